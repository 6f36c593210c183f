"""The way into the music's pack."""

from typing import TYPE_CHECKING

from bytefall.kit.work import Work
from bytefall.ui.common.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.music.jukebox import Jukebox
    from bytefall.ui.drop.page import DropPage


def make_jukebox(page: "DropPage") -> "Work[Jukebox]":
    """Imports a part at a time, since all at once would hold up several frames."""
    import bytefall.sound.instruments

    yield
    import bytefall.sound.tracks

    yield
    import bytefall.sound.generator.composer

    yield
    import bytefall.sound.effect_sets  # noqa: F401

    yield
    from bytefall.ui.drop.music.jukebox import Jukebox

    return Jukebox(page)


def settings_rows(jukebox: "Jukebox") -> Child:
    from bytefall.ui.drop.music.controls import sound_settings

    return sound_settings(jukebox)


def player_controls(jukebox: "Jukebox") -> Child:
    from bytefall.ui.drop.player.controls import controls

    return controls(jukebox)
