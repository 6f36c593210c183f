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
from bytefall.ui.bloxorz import speech
from bytefall.ui.bloxorz.search import PAGE_STATE_LIMIT, best_route, sentence
from bytefall.ui.game.events import GameChanged
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node

if TYPE_CHECKING:
    from bytefall.ui.game.replay.adapter import Adapter
    from bytefall.ui.game.replay.viewer import Viewer

_CARD: Final = "route"
_SEARCH_TIMER: Final = "search"


class Caption(NamedTuple):
    title: str
    note: str = ""
    ghost: State | None = None  # where the other way went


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
        self._other_way: Child = None  # a review's button, from the run to the route and back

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

    def review_button(self, record: Record, settings: Settings, ending: State) -> Child:
        """For a win that may have been longer than it need be."""
        if ending.status != "won" or ending.moves == settings.par:
            return None
        review = partial(self._review, record, ending)
        return button("REVIEW", review, ".accent", data_keys="c", data_lit=self.searching)

    def _review(self, record: Record, ending: State) -> None:
        from bytefall.ui.game.replay.viewer import REPLAY_TIMER

        def search() -> Work[Stray | str]:
            try:
                start, moves = opening(ending.stage), record.moves.split()
                stray = yield from first_stray(start, moves, PAGE_STATE_LIMIT)
            except TooManyStates as refusal:
                return sentence(str(refusal))
            return stray or "No route is shorter than this one."

        def found(stray: Stray | str) -> None:
            if isinstance(stray, str):
                self._shell.feedback.refuse(stray)
            else:
                self._show_roll(record, ending.moves, stray)

        self._shell.browser.cancel(REPLAY_TIMER)  # a replay's next move would end the search
        self._shell.browser.work(_SEARCH_TIMER, search(), found)

    def _show_roll(self, record: Record, rolls: int, stray: Stray) -> None:
        note = (
            f"Roll {stray.roll} strayed from the shortest route, which goes to the ghost "
            f"and takes {stray.shortest} moves, not {rolls:,}."
        )
        viewer = self._open(record, Caption("REVIEW", note, stray.instead))
        viewer.seek(stray.place)
        viewer.step_on()
        show_route = partial(self._show_route, record, rolls, stray)
        self._other_way = button("SHOW THE ROUTE", show_route, ".accent")
        self._shell.browser.say(f"{note} The ghost: {speech.position(stray.instead)}")

    def _show_route(self, record: Record, rolls: int, stray: Stray) -> None:
        moves = " ".join([*record.moves.split()[: stray.place], *stray.route])
        note = f"The shortest route, from roll {stray.roll} on."
        viewer = self._open(record._replace(moves=moves), Caption("REVIEW", note))
        viewer.seek(stray.place)
        viewer.play()
        show_roll = partial(self._show_roll, record, rolls, stray)
        self._other_way = button(f"BACK TO ROLL {stray.roll}", show_roll, ".accent")

    def _open(self, record: Record, caption: Caption) -> "Viewer":
        from bytefall.ui.game.replay.viewer import Viewer

        self._viewer = Viewer(self._shell, self._adapter_for(record, caption))
        self._other_way = None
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
        return self._viewer.view(self._other_way)
