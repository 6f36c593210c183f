"""BEST ROUTE: the search for a stage's shortest route, and the card that plays it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from bytefall.games.bloxorz.editing import Verdict
from bytefall.games.bloxorz.engine import RULES, opening
from bytefall.games.bloxorz.stage import Stage
from bytefall.games.bloxorz.state import Settings
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.bloxorz.search import best_route, sentence
from bytefall.ui.game.events import GameChanged
from bytefall.ui.shell.events import PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.game.replay.adapter import Adapter
    from bytefall.ui.game.replay.viewer import Viewer

_CARD: Final = "route"
_SEARCH_TIMER: Final = "search"


class RouteViewer:
    """The card borrows the board. `on_back` hears when Back hands it to the screen again."""

    def __init__(
        self,
        shell: Shell,
        adapter_for: Callable[[Record], "Adapter[Any, Any]"],
        on_back: Callable[[], object],
    ) -> None:
        self._shell, self._adapter_for, self._on_back = shell, adapter_for, on_back
        self._viewer: Viewer | None = None  # while the card is open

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
        from bytefall.ui.game.replay.viewer import Viewer

        shell = self._shell

        def found(verdict: Verdict) -> None:
            if not verdict.route:
                shell.feedback.refuse(sentence(verdict.problem))
                return
            record = Session.new(RULES, Settings(stage), "").record
            route = record._replace(moves=" ".join(verdict.route))
            self._viewer = Viewer(shell, self._adapter_for(route))
            shell.router.open_card(_CARD)
            self._viewer.play()

        shell.browser.work(_SEARCH_TIMER, best_route(opening(stage)), found)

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
        return self._viewer.view()
