"""What the menu and the game screen show for each mode. A new mode is a row here."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from bytefall.games.drop.state import Settings, State
from bytefall.ui.common.nodes import Child
from bytefall.ui.drop import classic
from bytefall.ui.drop.extras.bottom_row import bottom_row
from bytefall.ui.drop.versus import panel as versus_panel

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.drop.table import Table


class ModeRow(NamedTuple):
    label: str
    about: str
    options: Callable[["DropPage"], Child]  # the buttons on the menu's panel
    settings: Callable[["DropPage"], Settings]  # of the next game
    title: Callable[[Settings], tuple[str, ...]]  # the parts of the line under the wordmark
    controls: Callable[["Table"], Child]  # under the drop buttons
    screen: str = "game"  # where PLAY leads


MODE_ROWS: Final[dict[str, ModeRow]] = {
    "classic": ModeRow(
        "CLASSIC",
        "Drop each bit where its number equals the length of its line, across or down."
        " Layers keep rising: stay under the red line.",
        classic.options,
        classic.next_settings,
        lambda settings: ("CLASSIC", settings.difficulty.upper()),
        bottom_row,
    ),
    "vs": ModeRow(
        "VS",
        "Play a CPU on its own board, with the same bits. Your chains are your attacks.",
        versus_panel.options,
        versus_panel.next_settings,
        lambda settings: ("VS",),
        lambda table: None,
        screen="versus",
    ),
}
MODE_ROWS["tutorial"] = MODE_ROWS["classic"]._replace(title=lambda settings: ("TUTORIAL",))


def state_title(state: State) -> tuple[str, ...]:
    """A replay link may hold a mode that has no row."""
    row = MODE_ROWS.get(state.settings.mode)
    return row.title(state.settings) if row else (state.mode.label,)
