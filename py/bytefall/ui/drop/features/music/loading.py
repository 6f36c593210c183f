"""The way into the music's pack."""

from importlib import import_module
from typing import TYPE_CHECKING, Final

from bytefall.kit.work import Work
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.features.music.jukebox import Jukebox

# The heavier of the modules that the jukebox imports, each ahead of those that need it.
_IN_TURN: Final = (
    "sound.notation",
    "sound.song",
    "sound.scales",
    "sound.instruments",
    "sound.score",
    "sound.tracks",
    "sound.seasons",
    "sound.generator.codes",
    "sound.generator.melody",
    "sound.generator.patterns",
    "sound.generator.styles",
    "sound.generator.composer",
    "sound.effect_sets",
    "ui.drop.features.music.playlist",
    "ui.drop.features.music.jukebox",
)


def make_jukebox(shell: Shell, career: DropCareer) -> "Work[Jukebox]":
    """Imports a part at a time, since all at once would hold up several frames."""
    for name in _IN_TURN:
        import_module(f"bytefall.{name}")
        yield
    from bytefall.ui.drop.features.music.jukebox import Jukebox

    return Jukebox(shell, career)


def settings_rows(jukebox: "Jukebox", visualizer: Child) -> Child:
    from bytefall.ui.drop.features.music.controls import sound_settings

    return sound_settings(jukebox, visualizer)


def player_controls(jukebox: "Jukebox") -> Child:
    from bytefall.ui.drop.features.player.controls import controls

    return controls(jukebox)
