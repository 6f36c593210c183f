"""A replay's controls: play, step, scrub and speed, by touch and by keys."""

from functools import partial
from typing import Any, Final

from bytefall.ui.game.events import GameChanged
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, icon_button, key_only
from bytefall.ui.widgets.nodes import Child, Node, h

REPLAY_TIMER: Final = "replay"
SPEEDS: Final = (0.5, 1, 2, 4, 8)
_OPENING_MS: Final = 500  # on the first position, before the first move
_LEAPS: Final = 10  # that Page Up and Page Down take to cross a game


class Viewer:
    """The adapter's record must have been played through once, so that no move is refused."""

    def __init__(self, shell: Shell, adapter: Adapter[Any, Any]) -> None:
        self._shell = shell
        self._adapter = adapter
        self.playback = adapter.playback
        self.speed: float = 1
        adapter.set_up()
        shell.events.emit(GameChanged())

    @property
    def playing(self) -> bool:
        return self._shell.browser.waiting_on(REPLAY_TIMER)

    def play(self) -> None:
        if not self.playback.at_end:
            self._play_on()
        elif self.playback.moves:
            self.seek(0)
            self._shell.browser.after(REPLAY_TIMER, _OPENING_MS / self.speed, self._play_on)

    def pause(self) -> None:
        self._shell.browser.cancel(REPLAY_TIMER)

    def seek(self, position: int) -> None:
        self.pause()
        self.playback.seek(position)
        self._adapter.show()
        self._shell.events.emit(GameChanged())

    def step_on(self) -> None:
        self.pause()
        if not self.playback.at_end:
            self._act_out_next()

    def view(self, *buttons: Child) -> Node:
        """`buttons` stand beside the viewer's own."""
        position, length = self.playback.position, len(self.playback.moves)
        count = f"{position:,}/{length:,}"
        controls = h(
            "div.replay-controls",
            h(
                "div.replay-track",
                self._scrubber(position, length),
                h("span.replay-count", count, style={"--letters": str(2 * len(f"{length:,}") + 1)}),
                button(f"{self.speed:g}×", self._next_speed, aria_label=f"Speed {self.speed:g}×"),
            ),
            h("div.replay-buttons", self._transport(position), buttons),
            self._keys(position, length),
            role="group",
            aria_label="Replay",
        )
        return self._adapter.view(controls)

    def _scrubber(self, position: int, length: int) -> Node:
        return h(
            "input.slider",
            type="range",
            min=0,
            max=length,
            value=position,
            on_input=lambda text: self.seek(int(text)),
            style={"--played": f"{position / max(1, length):.1%}"},
            aria_label="Position in the replay",
            aria_valuetext=f"Move {position:,} of {length:,}",
        )

    def _transport(self, position: int) -> Child:
        def step(name: str, label: str, action: Action, possible: bool) -> Node:
            # Never `disabled`, which would take the focus away at either end.
            keys = {"data_keys": f"Arrow{name.title()}", "data_repeats": True, "data_silent": True}
            return icon_button(name, label, action, aria_disabled=not possible or None, **keys)

        if self.playing:
            toggle = icon_button("pause", "Pause", self.pause, data_keys="Space", data_lit=True)
        else:
            toggle = icon_button("play", "Watch", self.play, data_keys="Space", data_lit=True)
        return [
            step("left", "Step back", partial(self.seek, position - 1), position > 0),
            toggle,
            step("right", "Step on", self.step_on, not self.playback.at_end),
        ]

    def _keys(self, position: int, length: int) -> Child:
        """Those that have no button of their own."""
        leap = max(1, length // _LEAPS)
        actions = {
            "Home": partial(self.seek, 0),
            "End": partial(self.seek, length),
            "PageUp": partial(self.seek, position + leap),
            "PageDown": partial(self.seek, position - leap),
            "ArrowUp + =": partial(self._shift_speed, 1),
            "ArrowDown -": partial(self._shift_speed, -1),
        }
        return [key_only(keys, act) for keys, act in actions.items()]

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _shift_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))]
        self._shell.browser.say(f"Speed {self.speed:g}.")

    def _act_out_next(self) -> float:
        events = self.playback.forward()
        self._shell.preferences.pace = self.speed
        wait_ms = self._adapter.animate(events)
        self._shell.preferences.pace = 1
        self._shell.events.emit(GameChanged())
        return wait_ms

    def _play_on(self) -> None:
        wait_ms = self._act_out_next()
        if not self.playback.at_end:
            self._shell.browser.after(REPLAY_TIMER, max(1, wait_ms), self._play_on)
