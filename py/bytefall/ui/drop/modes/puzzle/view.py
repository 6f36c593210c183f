"""A puzzle's share of the game screen."""

from typing import TYPE_CHECKING

from bytefall.career.drop import store
from bytefall.career.drop.puzzles import solved_in
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.games.drop.names import PatchName
from bytefall.games.drop.puzzles.hints import clue
from bytefall.games.drop.state import State
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.drop.controls import HINT, RETRY, UNDO
from bytefall.ui.drop.modes.puzzle.hints import hint_layer
from bytefall.ui.drop.modes.puzzle.hints import wording
from bytefall.ui.drop.game.parts import Epilogue
from bytefall.ui.drop.game.parts import Trim
from bytefall.ui.drop.game.parts import onward_button
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.puzzle.game import PuzzleTable


def goal(state: State) -> str:
    bits = "THIS BIT" if state.bits_left == 1 else f"{state.bits_left} BITS"
    return f"EMPTY THE BOARD WITH {bits}"


class PuzzleTrim(Trim["PuzzleTable"]):
    def title(self) -> tuple[str, ...]:
        puzzle = self.table.puzzle
        return f"PUZZLE {puzzle.number}", puzzle.set_name.upper()

    def controls(self) -> Child:
        table = self.table
        can_retry = table.state.drops > 0 and table.takes_drops
        return h(
            "div.bottom-row.aids",
            self._aid("HINT", table.hint, table.takes_drops, HINT),
            icon_button("restart", "Retry", table.restart, disabled=not can_retry, data_keys=RETRY),
            self._aid("UNDO", table.undo, table.can_undo, UNDO),
        )

    def overlay(self) -> Child:
        return hint_layer(self.table.state)

    def advice(self) -> str:
        table, state = self.table, self.table.state
        if table.page.confirming in ("HINT", "UNDO"):
            return f"TAP AGAIN TO BUY ONE: YOU HAVE {table.page.profile.purse.keys:,} KEYS"
        if table.hinter.thinking:
            return "SEARCHING..."
        return wording(clue(state, state.hints[0])).upper() if state.hints else goal(state)

    def epilogue(self) -> Epilogue:
        table, puzzle = self.table, self.table.puzzle
        unpaid = table.result and table.result.run.unpaid
        notes = (
            h("p.note", "Already solved today: no XP or KEYS until tomorrow.") if unpaid else None
        )
        if table.state.status == "lost":
            left = sum(map(len, table.state.board))
            verdict = f"{left} {'BLOCK' if left == 1 else 'BLOCKS'} LEFT"
            undo = self._aid("UNDO", table.undo, table.can_undo, UNDO)
            retry = onward_button("RETRY", table.restart) | {"data_keys": ("Enter", RETRY)}
            return Epilogue(verdict, retry, [undo, self.way_out()], notes)
        solved = solved_in(table.page.profile, puzzle.set_name)
        verdict = f"{solved} OF {SET_LENGTH} {puzzle.set_name.upper()} SOLVED"
        again = button("RETRY", table.restart, data_keys=RETRY)
        if puzzle.number == SET_LENGTH:
            onward = onward_button("PUZZLES", table.quit)
            return Epilogue(f"{puzzle.set_name.upper()} SET COMPLETE", onward, [again], notes)
        onward = onward_button("NEXT PUZZLE", table.go_on)
        return Epilogue(verdict, onward, [again, self.way_out()], notes)

    def way_out(self) -> Node:
        return button("PUZZLES", self.table.quit)

    def _aid(self, name: PatchName, use: Action, usable: bool, keys: Control) -> Node:
        """Shows how many are owned, or else the price of one."""
        table, page = self.table, self.table.page
        asking = page.confirming == name
        tag: Child = None
        if table.must_buy(name):
            tag = amounts(store.cost(page.profile, name, page.browser.now, master_key=False))
        elif not table.practice:
            tag = h("span", f"×{page.profile.stock[name]}")
        return button(
            [emblem(name), "BUY?" if asking else name, [" ", tag] if tag else None],
            use,
            f"#{name.lower()}.aid" + (".accent" if asking else ""),
            aria_description=f"Buys one {name}." if asking else None,
            disabled=not usable,
            data_keys=keys,
        )
