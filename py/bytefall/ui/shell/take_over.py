"""Carries on from a recording that the glue has been playing, as if Python had been there."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from bytefall.ui.shell.place import parse_place
from bytefall.ui.shell.recording import name_controls, position_of
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node

# The player would notice these, if they were made a second time.
_NOTICED: Final = {
    ("device", "say"),
    ("sound", "play"),
    ("spotlight", "reveal"),
    ("view", "focus"),
    ("view", "ignoreRepeat"),
    ("voice", "speak"),
}
_DRAWN: Final = {("stage", "show"), ("stage", "apply"), ("stage", "play")}


class Heard(NamedTuple):
    position: str  # that the player saw
    signal: str
    value: Any


def shown_position(shell: Shell) -> str:
    router, session = shell.router, shell.router.shown_session()
    return position_of(router.screen, router.cards, session.record if session else None)


class TakeOver:
    """The glue sends its signal in place of "open"."""

    def __init__(self, shell: Shell, view: Callable[[], Node], finish: Callable[[], None]) -> None:
        self._shell, self._view, self._finish_signal = shell, view, finish
        shell.browser.listen("take-over", self._catch_up)

    def _catch_up(self, history: dict[str, Any]) -> None:
        browser, router = self._shell.browser, self._shell.router
        browser.receive("open", history["fragment"])
        self._finish_signal()
        # Where the tab's storage is blocked, the place was not there for "open" to find.
        if (place := parse_place(history["place"])) and place != router.place:
            router.return_to(place)
            self._finish_signal()
        same_way = all(self._hear(Heard(*heard)) for heard in history["answered"])
        if same_way and shown_position(self._shell) == history["position"]:
            self._leave_out_repeats()
            if history["kept"]:
                self._hear(Heard(*history["kept"]))
                # Whoever taps again just now is repeating that tap, and means no second one.
                browser.view.ignore_all()
        browser.redraw()

    def _hear(self, heard: Heard) -> bool:
        """A signal counts only where it was made."""
        if heard.position != shown_position(self._shell):
            return False
        if heard.signal == "view":
            name, *values = heard.value
            if handler := name_controls(self._view())[1].get(name):
                handler(*values)
        else:
            self._shell.browser.receive(heard.signal, heard.value)
        self._finish_signal()
        return True

    def _leave_out_repeats(self) -> None:
        """A board at rest is set up again, unseen. One in the middle of a move plays on."""
        outbox = self._shell.browser.outbox
        is_moving = any(call[:2] == ("stage", "play") for call in outbox)
        made = _NOTICED | _DRAWN if is_moving else _NOTICED
        outbox[:] = [call for call in outbox if call[:2] not in made]
