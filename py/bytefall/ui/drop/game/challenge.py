"""A challenge's ghost on ByteFall's screen: its stacks, its score, and the race in words."""

from typing import TYPE_CHECKING

from bytefall.games.drop.state import State
from bytefall.ui.drop.game.bottom_row import bottom_row
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.drop.game.parts import Epilogue
from bytefall.ui.drop.game.parts import Trim
from bytefall.ui.drop.game.parts import onward_button
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge
    from bytefall.ui.drop.page import DropPage


def ghost_stacks(ghost: State) -> Node:
    """A line over each column, as high as the ghost's stack there."""
    lines = [h("i", style={"--height": str(len(stack))}) for stack in ghost.board]
    return h("div.ghost-stacks", lines, aria_hidden=True)


def race_in_words(player: State, ghost: State, last: State) -> str:
    """`ghost` has had as many drops as `player`, and `last` is how its game ended."""
    if not player.drops:
        return f"THE GHOST SCORED {last.score:,}"
    lead = player.score - ghost.score
    standing = f"{abs(lead):,} {'AHEAD' if lead > 0 else 'BEHIND'}" if lead else "LEVEL"
    ending = "IT STOPPED HERE" if ghost.drops == last.drops else f"IT ENDS ON {last.score:,}"
    return f"{standing} // {'IT HAS STOPPED' if player.drops > last.drops else ending}"


def challenge_table(page: "DropPage", challenge: "Challenge[State]") -> Table:
    table = Table(page, challenge.slot, challenge.new_session)
    table.challenge = challenge
    table.trim = ChallengeTrim(table, challenge)
    return table


class ChallengeTrim(Trim[Table]):
    def __init__(self, table: Table, challenge: "Challenge[State]") -> None:
        super().__init__(table)
        self._challenge = challenge

    @property
    def _ghost(self) -> State:
        """It keeps step with the animation, so it gives nothing away."""
        return self._challenge.after(self.table.board.shown.drops)

    def rival(self) -> tuple[str, int]:
        return "GHOST", self._ghost.score

    def controls(self) -> Child:
        return None if self.table.state.mode.puzzle else bottom_row(self.table)

    def overlay(self) -> Child:
        return ghost_stacks(self._ghost)

    def advice(self) -> str:
        return race_in_words(self.table.board.shown, self._ghost, self._challenge.last)

    def epilogue(self) -> Epilogue:
        table, challenge = self.table, self._challenge
        notes = [
            facts({"THE GHOST": challenge.target.words.upper()}),
            h("p.note", "Practice: no record."),
        ]
        again = onward_button("TRY AGAIN", table.restart)
        return Epilogue(challenge.verdict(table.state).upper(), again, [self.way_out()], notes)
