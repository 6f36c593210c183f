"""Watching a replay link of any of the games. It touches no save."""

from typing import Any, Final

from bytefall.kit.errors import BadInput
from bytefall.play.record import Record
from bytefall.ui.arcade.board_view import CANVAS, AnyBoard, board_view
from bytefall.ui.arcade.cabinet import Cabinet
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.arcade.records import AIDS
from bytefall.ui.arcade.table_view import header, hud, table_layout
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.replay import Replay

_REST_MS: Final = 320


class ReplayView:
    def __init__(self, cabinet: Cabinet, record: Record) -> None:
        if record.game not in GAMES:
            raise BadInput("this replay is not of an Arcade game")
        self._cabinet = cabinet
        self._game = game = GAMES[record.game]
        self._aids = [aid for aid in AIDS if aid in record.marks]
        page = cabinet.page
        self.replay = Replay(
            page, game.rules, record, lambda state: self._board.show(state), self._animate
        )
        self._board: AnyBoard = game.board(page, CANVAS, self.replay.session.state)

    def view(self) -> Node:
        game, board, session = self._game, self._board, self.replay.session
        top = [
            header(self._cabinet, game, session.settings.level, "replay", *self._aids),
            hud(board, board.figures()),
            h("p.arcade-status", game.endings.get(session.summary.status, ""), data_news=True),
        ]
        table = table_layout(game, top, board_view(board, game.title), self.replay.view())
        return h("div.arcade", table)

    def _animate(self, after: Any, events: tuple[Any, ...]) -> float:
        page = self._cabinet.page
        motion = self._board.perform(after, events)
        page.browser.say(" ".join(motion.words))
        return (motion.timeline.at + _REST_MS) / page.animation_speed
