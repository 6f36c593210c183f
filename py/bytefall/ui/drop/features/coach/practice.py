"""Playing on from a drop of a finished game. It is practice, in a slot of its own."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.games.drop import moves
from bytefall.games.drop.engine import RULES
from bytefall.play.record import SavedGame
from bytefall.play.session import Session
from bytefall.ui.drop.features.coach.visit import PRACTICE_LINK
from bytefall.ui.drop.game.solo import DropSession
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.drop.game.parts import Epilogue
from bytefall.ui.drop.game.parts import Trim
from bytefall.ui.drop.game.parts import onward_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


class PracticeTable(Table):
    def __init__(self, page: "DropPage", branch: SavedGame) -> None:
        super().__init__(page, page.slot_of(PRACTICE_LINK), partial(_branch_off, branch))
        self.first_drop = _branch_off(branch).state.drops
        self.trim = _PracticeTrim(self)

    def settle(self) -> None:
        """In STORY a cracked key opens no file here, so the game goes deeper by itself."""
        if self.state.key and self.state.key.cracked and not self.board.busy:
            self.play(moves.GO_DEEPER)
        super().settle()

    def quit(self) -> None:
        self.page.give_up(self.slot)
        self.page.enter("coach")


class _PracticeTrim(Trim[PracticeTable]):
    def advice(self) -> str:
        table = self.table
        if table.state.drops > table.first_drop:
            return ""
        return f"FROM DROP {table.first_drop + 1:,} // THE SAME BITS WILL COME"

    def stakes(self) -> str:
        return f"RESTART goes back to drop {self.table.first_drop + 1:,}, and QUIT to the coach."

    def epilogue(self) -> Epilogue:
        return Epilogue("", onward_button("TRY AGAIN", self.table.restart), [self.way_out()])

    def way_out(self) -> Node:
        return button("BACK", self.table.quit)


def _branch_off(branch: SavedGame) -> DropSession:
    session = Session.resume(RULES, branch)
    session.mark("practice")
    return session
