"""The seven games in the replay viewer."""

from typing import Any, Final

from bytefall.kit.calendar import daily_seed
from bytefall.kit.errors import BadInput
from bytefall.play.challenge import Challenge, Standing, by_moves, by_score
from bytefall.play.record import Record
from bytefall.ui.arcade.board_view import CANVAS, board_view
from bytefall.ui.arcade.cabinet import Cabinet
from bytefall.ui.arcade.games import GAMES, SCORE
from bytefall.ui.arcade.records import AIDS
from bytefall.ui.arcade.table_view import header, hud, table_layout
from bytefall.ui.arcade.ticket import Ticket
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

_REST_MS: Final = 320


class ArcadeReplay(Adapter[Any, Any]):
    def __init__(self, cabinet: Cabinet, record: Record) -> None:
        if record.game not in GAMES:
            raise BadInput("this replay is not of an Arcade game")
        self._cabinet = cabinet
        self._game = GAMES[record.game]
        super().__init__(self._game.rules, record)

    def spoils_daily(self) -> bool:
        todays = daily_seed(self._cabinet.page.browser.now.utc_day, self._game.name)
        return self.record.seed == todays and not self._cabinet.has_played_daily(self._game)

    def set_up(self) -> None:
        self._board = self._game.board(self._cabinet.page, CANVAS, self.state)

    def show(self) -> None:
        self._board.show(self.state)

    def animate(self, events: tuple[Any, ...]) -> float:
        page = self._cabinet.page
        motion = self._board.perform(self.state, events)
        page.browser.say(" ".join(motion.words))
        return (motion.timeline.at + _REST_MS) / page.animation_speed

    def view(self, controls: Node) -> Node:
        game, board = self._game, self._board
        aids = [aid for aid in AIDS if aid in self.record.marks]
        top = [
            header(self._cabinet, game, self.playback.settings.level, "replay", *aids),
            hud(board, board.figures()),
            h("p.arcade-status", game.endings.get(self.state.status, ""), data_news=True),
        ]
        table = table_layout(game, top, board_view(board, game.title), controls)
        return screen("replay", h("div.arcade", table))

    def judge(self, state: Any) -> Standing:
        summary = self._game.rules.summary(state)
        return by_score(summary) if self._game.measure is SCORE else by_moves(summary)

    def take_on(self, challenge: Challenge[Any]) -> None:
        level = self.playback.settings.level
        self._cabinet.sit(Ticket(self._game.name, level, challenge=challenge))
