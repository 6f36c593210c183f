"""The parts of the game screen that differ from mode to mode. These are CLASSIC's."""

from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from bytefall.games.drop.state import State
from bytefall.ui.drop.game.bottom_row import bottom_row
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node

if TYPE_CHECKING:
    from bytefall.ui.drop.game.solo import Table

TableT_co = TypeVar("TableT_co", bound="Table", covariant=True)


class Epilogue(NamedTuple):
    """A mode's share of the result screen."""

    verdict: str
    onward: Node  # the main button
    buttons: list[Node]
    notes: Child = None


class Trim(Generic[TableT_co]):
    def __init__(self, table: TableT_co) -> None:
        self.table = table

    def title(self) -> tuple[str, ...]:
        """The parts of the line under the wordmark, apart from PRACTICE."""
        return state_title(self.table.state)

    def corner(self) -> Child:
        """What stands across from PAUSE."""
        return None

    def rival(self) -> tuple[str, int] | None:
        """A score to beat and its label, in place of BEST."""
        return None

    def gauge(self) -> Child:
        """What runs along the foot of SCORE."""
        return None

    def interlude(self) -> Node | None:
        """A card that holds the game, in place of all that is under the title."""
        return None

    def controls(self) -> Child:
        """What lies under the drop buttons."""
        return bottom_row(self.table)

    def overlay(self) -> Child:
        """What lies on the board."""
        return None

    def advice(self) -> str:
        """For the message line, when there is no news."""
        state = self.table.state
        if state.mode.seconds and not state.drops:
            return "YOUR FIRST DROP STARTS THE CLOCK"
        return "" if state.decrypted else "A [3] CLEARS IN A LINE OF EXACTLY 3"

    def stakes(self) -> str:
        """What the pause says that RESTART and QUIT would cost."""
        return "MAIN MENU keeps this game. QUIT ends it." if self.table.under_way else ""

    def ending(self) -> str:
        return self.table.state.ending

    def epilogue(self) -> Epilogue:
        table = self.table
        verdict = "NEW BEST" if table.result and table.result.new_best else ""
        return Epilogue(verdict, onward_button("NEW SESSION", table.restart), [self.way_out()])

    def way_out(self) -> Node:
        return button("MAIN MENU", self.table.quit)


def onward_button(label: str, action: Action) -> Node:
    return button(label, action, ".primary", data_autofocus=True, data_keys="Enter")


def state_title(state: State) -> tuple[str, ...]:
    settings = state.settings
    if state.key:
        return state.mode.label, state.key.name
    graded = settings.mode in ("classic", "puzzle")
    return (state.mode.label, settings.difficulty.upper()) if graded else (state.mode.label,)
