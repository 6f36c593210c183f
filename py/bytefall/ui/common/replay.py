"""The controls under a replay, for any game. A replay opens at its last move."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from bytefall.games.rules import EventT, Rules, SettingsT, StateT
from bytefall.kit.work import finish
from bytefall.play.playback import Playback
from bytefall.play.record import Record
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.page import REPLAY_TIMER, Page
from bytefall.ui.common.widgets import icon_button


class Replay(Generic[SettingsT, StateT, EventT]):
    """`show` draws a state at once. `animate` plays a move, and returns the ms to wait."""

    def __init__(
        self,
        page: Page[Any],
        rules: Rules[SettingsT, StateT, EventT],
        record: Record,
        show: Callable[[StateT], object],
        animate: Callable[[StateT, tuple[EventT, ...]], float],
    ) -> None:
        self._browser = page.browser
        self._show = show
        self._animate = animate
        self.playback = Playback(rules, record)
        self.session = self.playback.session
        finish(self.playback.run_to_end())

    def stop(self) -> None:
        self._browser.cancel(REPLAY_TIMER)

    def seek(self, position: int) -> None:
        self.stop()
        self.playback.seek(position)
        self._show(self.session.state)

    def watch(self) -> None:
        if self.playback.at_end:
            self.seek(0)
        self._play_on()

    def view(self) -> Node:
        position, length = self.playback.position, len(self.playback.moves)
        if self._browser.waiting_on(REPLAY_TIMER):
            toggle = icon_button("pause", "Pause", self.stop, data_keys="Space")
        else:
            toggle = icon_button("play", "Watch", self.watch, data_keys="Space")
        step_back = partial(self.seek, position - 1)
        return h(
            "div.replay-bar",
            icon_button("left", "Step back", step_back, data_keys="ArrowLeft", data_repeats=True),
            toggle,
            icon_button("right", "Step on", self._step, data_keys="ArrowRight", data_repeats=True),
            h(
                "input.slider",
                type="range",
                min=0,
                max=length,
                value=position,
                on_input=lambda text: self.seek(int(text)),
                aria_label="Position in the replay",
            ),
            h("span.replay-count", f"{position}/{length}"),
            role="group",
            aria_label="Replay",
        )

    def _step(self) -> float:
        self.stop()
        if self.playback.at_end:
            return 0
        events = self.playback.forward()
        return self._animate(self.session.state, events)

    def _play_on(self) -> None:
        wait_ms = self._step()
        if not self.playback.at_end:
            self._browser.after(REPLAY_TIMER, wait_ms, self._play_on)
