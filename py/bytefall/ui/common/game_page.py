"""LEGACY: to be deleted."""

from typing import TYPE_CHECKING, Any, ClassVar

from bytefall.career.shared.save_format import ProgressT, SaveKind
from bytefall.play.dailies import Daily
from bytefall.play.origin import Origin
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.common.page import Page
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.game.events import GameOpened
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.settings_rows import controls_feature
from bytefall.ui.widgets.control import ControlTable
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.game.replay.adapter import Adapter


class GamePage(Page[ProgressT]):
    home: ClassVar[str]
    controls: ClassVar[ControlTable]
    daily_games: ClassVar[tuple[str, ...]]

    def __init__(self, browser: Browser, save_kind: SaveKind[ProgressT]) -> None:
        super().__init__(browser, save_kind)
        self.replays = Replays(self.shell, self.home, self.adapter_for)
        links = {game: self.daily_link(game) for game in self.daily_games}
        self.dailies = Dailies(self.shell, self.career, links, lambda it: self.give_up(it.slot))
        self.shell.install(
            self.replays.feature(self.open_game_link),
            self.dailies.feature()._replace(listeners={}),
            controls_feature(self.shell, self.controls),
        )

    def adapter_for(self, record: Record) -> "Adapter[Any, Any]":
        raise NotImplementedError

    def open_game_link(self, fragment: str) -> None:
        raise NotImplementedError

    def played_session(self) -> Session[Any, Any, Any] | None:
        raise NotImplementedError

    def shown_daily(self) -> Daily | None:
        raise NotImplementedError

    def daily_link(self, game: str) -> str:
        raise NotImplementedError

    def give_up(self, slot: str) -> None:
        self.save.drop(slot)

    def open_link(self, fragment: str) -> None:
        self.router.open_link(fragment)

    def open_daily(self, game: str, day: int | None = None) -> None:
        self.dailies.open(game, day)

    def watch(self, code: str) -> None:
        self.replays.watch(code)

    def links_button(self, record: Record) -> Node:
        return self.replays.links_button(record)

    def offer_links(self, record: Record) -> None:
        self.replays.offer_links(record)

    def shown_session(self) -> Session[Any, Any, Any] | None:
        return self._router_session() if self.replays.opening else self.played_session()

    def settle(self) -> None:
        daily = self.shown_daily()
        self.dailies._hear_of_game(GameOpened(Origin(daily.slot if daily else "", daily)))
