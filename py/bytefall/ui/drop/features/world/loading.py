"""The way into the world's pack."""

from importlib import import_module
from typing import TYPE_CHECKING, Final

from bytefall.kit.work import Work
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from bytefall.ui.drop.features.world.lane import Lane

# Each brings in only a few modules more than those before it.
_STEPS: Final = """
    art marks things world bots.figure bots.bot bots.pastimes bots.crew
    weather.airborne weather.heavens weather.table scenes.city scenes.shores scenes.outdoors
    street.skyline street.upstairs street.plans street.view street.crowd street.scene
    scenes.director weather.director seasons.director
    visitors.monsters visitors.mist visitors.fog visitors.props visitors.holiday visitors.scares
    visitors.director picture
"""


def make_lane(shell: Shell, career: DropCareer, end_saver: Action) -> "Work[Lane]":
    """Imports the world a part at a time, so that a game under way never stalls for all of it."""
    for module in _STEPS.split():
        import_module(f"bytefall.world.{module}")
        yield
    from bytefall.ui.drop.features.world.lane import Lane

    return Lane(shell, career, end_saver)
