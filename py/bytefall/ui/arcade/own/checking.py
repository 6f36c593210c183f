"""The small card that shows while a puzzle is read or checked, and then says how that went."""

from collections.abc import Callable
from typing import Final, TypeVar

from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.ui.arcade.layout import waiting
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.events import PlaceChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h

T = TypeVar("T")

_CARD: Final = "own-check"
_TIMER: Final = "own-check"


class Checking:
    """Closing the card cancels the work."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._title = self._close = ""
        self._body: Child = None
        shell.install(
            Feature(
                cards={_CARD: Card(self._view, covers=False)},
                listeners=on_any(self._stop_if_closed, PlaceChanged),
            )
        )

    def run(
        self,
        job: Work[T],
        then: Callable[[T], object],
        fail: Callable[[BadInput], object] | None = None,
    ) -> None:
        """`fail` also hears of BadInput from `then`."""

        def finish(outcome: tuple[T] | BadInput) -> None:
            self._shell.browser.readiness.hold(False)
            try:
                if isinstance(outcome, BadInput):
                    raise outcome
                then(*outcome)
            except BadInput as fault:
                (fail or self.show_fault)(fault)

        self._show("CHECKING", waiting("Checking the puzzle"), "CANCEL")
        self._shell.browser.work(_TIMER, _caught(job), finish)

    def show_fault(self, fault: BadInput, title: str = "NOT ADDED") -> None:
        words = f"{str(fault)[0].upper()}{str(fault)[1:]}."
        self._show(title, h("p.fault", words, role="alert"), "OK")

    def show_verdict(self, words: str, play: Action) -> None:
        start = button("PLAY", play, ".primary", data_autofocus=True, data_keys="Enter")
        self._show("ONE SOLUTION", [h("p", words), start], "LATER")
        self._shell.browser.say(f"One solution. {words}")

    def close(self) -> None:
        self._shell.router.close_card(_CARD)

    def _show(self, title: str, body: Child, close: str) -> None:
        self._title, self._body, self._close = title, body, close
        self._shell.router.open_card(_CARD)

    def _view(self) -> Node:
        return dialog(self._shell, self._title, self._body, close=self._close)

    def _stop_if_closed(self) -> None:
        browser, router = self._shell.browser, self._shell.router
        if browser.waiting_on(_TIMER) and not router.is_open(_CARD):
            browser.cancel(_TIMER)
            browser.readiness.hold(False)


def _caught(job: Work[T]) -> Work[tuple[T] | BadInput]:
    try:
        return ((yield from job),)
    except BadInput as fault:
        return fault
