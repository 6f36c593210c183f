"""BEST ROUTE and REVIEW: the search for a shortest route, and the card that plays it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from bytefall.games.bloxorz.editing import Verdict
from bytefall.games.bloxorz.engine import RULES, opening
from bytefall.games.bloxorz.review import Stray, first_stray
from bytefall.games.bloxorz.solver import TooManyStates
from bytefall.games.bloxorz.stage import Stage
from bytefall.games.bloxorz.state import Settings, State
from bytefall.kit.work import Work
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.bloxorz.search import PAGE_STATE_LIMIT, best_route, sentence
from bytefall.ui.game.events import GameChanged
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.game.replay.adapter import Adapter
    from bytefall.ui.game.replay.viewer import Viewer

_CARD: Final = "route"
_SEARCH_TIMER: Final = "search"


class Caption(NamedTuple):
    title: str
    note: str = ""


class RouteViewer:
    """The card borrows the board. `on_back` hears when Back hands it to the screen again."""

    def __init__(
        self,
        shell: Shell,
        adapter_for: Callable[[Record, Caption], "Adapter[Any, Any]"],
        on_back: Callable[[], object],
    ) -> None:
        self._shell, self._adapter_for, self._on_back = shell, adapter_for, on_back
        self._viewer: Viewer | None = None  # while the card is open
        self._show_route: Action | None = None  # while it shows the roll that strayed

    def feature(self) -> Feature:
        return Feature(
            cards={_CARD: Card(self._view, session=self._session)},
            listeners=on_any(self._interrupt, GameChanged, PlaceChanged, VisibilityChanged),
            back=self._go_back,
        )

    @property
    def searching(self) -> bool:
        return self._shell.browser.waiting_on(_SEARCH_TIMER)

    def watch(self, stage: Stage) -> None:
        shell = self._shell

        def found(verdict: Verdict) -> None:
            if not verdict.route:
                shell.feedback.refuse(sentence(verdict.problem))
                return
            record = Session.new(RULES, Settings(stage), "").record
            route = record._replace(moves=" ".join(verdict.route))
            self._open(route, Caption("BEST ROUTE")).play()

        shell.browser.work(_SEARCH_TIMER, best_route(opening(stage)), found)

    def review(self, session: Session[Settings, State, Any]) -> None:
        """Shows the first roll that left the shortest route, and then offers that route."""
        record, moves = session.record, session.record.moves.split()

        def search() -> Work[Stray | str]:
            try:
                stray = yield from first_stray(
                    opening(session.state.stage), moves, PAGE_STATE_LIMIT
                )
            except TooManyStates as refusal:
                return sentence(str(refusal))
            return stray or "No route is shorter than yours."

        def show_roll(stray: Stray | str) -> None:
            if isinstance(stray, str):
                self._shell.feedback.refuse(stray)
                return
            note = f"Roll {stray.roll} left the shortest route."
            note += f" You took {session.state.moves:,} moves, and it takes {stray.shortest}."
            viewer = self._open(record, Caption("REVIEW", note))
            viewer.seek(stray.place)
            viewer.step_on()
            self._show_route = partial(show_route, stray)
            self._shell.browser.say(note)

        def show_route(stray: Stray) -> None:
            better = record._replace(moves=" ".join([*moves[: stray.place], *stray.route]))
            note = f"The shortest route, which parts from yours at roll {stray.roll}."
            viewer = self._open(better, Caption("REVIEW", note))
            viewer.seek(stray.place)
            viewer.play()

        self._shell.browser.work(_SEARCH_TIMER, search(), show_roll)

    def _open(self, record: Record, caption: Caption) -> "Viewer":
        from bytefall.ui.game.replay.viewer import Viewer

        self._viewer = Viewer(self._shell, self._adapter_for(record, caption))
        self._show_route = None
        self._shell.router.open_card(_CARD)
        return self._viewer

    def _interrupt(self) -> None:
        shell = self._shell
        shell.browser.cancel(_SEARCH_TIMER)
        if not self._viewer:
            shell.router.close_card(_CARD)  # a refresh brings back the card, but not the route
        elif not shell.router.is_open(_CARD):
            self._viewer.pause()
            self._viewer = None
        elif not shell.active:
            self._viewer.pause()

    def _go_back(self) -> bool:
        if self._shell.router.cards[-1:] != (_CARD,):
            return False
        self._shell.router.close_card(_CARD)
        self._on_back()
        return True

    def _session(self) -> Session[Any, Any, Any] | None:
        return self._viewer.playback.session if self._viewer else None

    def _view(self) -> Node:
        assert self._viewer
        show = self._show_route
        return self._viewer.view(button("SHOW THE ROUTE", show, ".accent") if show else None)
