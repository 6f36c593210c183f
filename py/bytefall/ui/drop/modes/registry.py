"""Every mode. A new one is a folder here, and a line below."""

from bytefall.ui.drop.launcher import Launcher, Mode
from bytefall.ui.drop.modes.classic.mode import blitz_mode, classic_mode, zen_mode
from bytefall.ui.drop.modes.daily.mode import daily_mode
from bytefall.ui.drop.modes.puzzle.mode import puzzle_mode
from bytefall.ui.drop.modes.story.mode import StoryMode
from bytefall.ui.drop.modes.versus.mode import versus_mode


def all_modes(launcher: Launcher, story: StoryMode) -> list[Mode]:
    """In the menu's order. Of two that share a button, the second shows only once picked."""
    return [
        daily_mode(launcher),
        classic_mode(launcher),
        story.mode(),
        puzzle_mode(launcher),
        blitz_mode(launcher),
        versus_mode(launcher),
        zen_mode(launcher),
    ]
