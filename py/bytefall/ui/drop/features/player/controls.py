"""What lies under the player's three buttons. It travels in the music's pack, with what it uses."""

from bytefall.ui.drop.features.music.controls import code_buttons, code_entry, track_list
from bytefall.ui.drop.features.music.jukebox import Jukebox
from bytefall.ui.drop.features.music.playlist import PLAY_MODES
from bytefall.ui.widgets.buttons import choice, switch
from bytefall.ui.widgets.nodes import Child, h


def controls(jukebox: Jukebox) -> Child:
    mode = (
        jukebox.shell.settings.play_mode
        if jukebox.shell.settings.play_mode in PLAY_MODES
        else "repeat"
    )
    modes = {name: name.upper() for name in PLAY_MODES}
    return [
        code_buttons(jukebox),
        choice("PLAY MODE", modes, mode, jukebox.shell.preferences.setter("play_mode")),
        h("p.note", PLAY_MODES[mode].note),
        h("h2.sub-heading", "TRACKS"),
        track_list(jukebox),
        code_entry(jukebox),
        jukebox.has_background_play
        and switch(
            "BACKGROUND PLAY",
            jukebox.shell.settings.background_play,
            jukebox.shell.preferences.setter("background_play"),
            "The music goes on when the screen is off, or this tab is hidden.",
        ),
    ]
