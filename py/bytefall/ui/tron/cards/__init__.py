"""The cards that fill the screen. Each is imported when it is first opened."""

from functools import partial

from bytefall.career.tron.save import Progress
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.launcher import Launcher
from bytefall.ui.widgets.nodes import Node


def cards_feature(
    shell: Shell, career: Career[Progress], board: Board, launcher: Launcher, replays: Replays
) -> Feature:
    def cheats() -> Node:
        from bytefall.ui.tron.cards.cheats import cheats_card

        return cheats_card(shell, career, partial(launcher.play_own, anew=True))

    def records() -> Node:
        from bytefall.ui.tron.cards.records import records_card

        return records_card(shell, career.now, replays)

    def rules() -> Node:
        from bytefall.ui.tron.cards.rules import rules_card

        return rules_card(shell, career.now.decimal)

    def settings() -> Node:
        from bytefall.ui.tron.cards.settings import settings_card

        return settings_card(shell, career, board.redraw)

    views = {"cheats": cheats, "records": records, "rules": rules, "settings": settings}
    return Feature(cards={name: Card(view) for name, view in views.items()})
