"""The settings that every page shares. The first script of a page reads the look from here too."""

from typing import Final, NamedTuple

from bytefall.career.shared.save_format import SaveKind


class Settings(NamedTuple):
    # Choices are plain text, so that one added by a newer release does not make this unreadable.
    theme: str = "terminal"
    shelved_theme: str = ""  # a DAY ONE theme that was taken away, and comes back with DAY ONE
    font: str = "courier"
    crt: str = "off"
    banner: str = "dots"
    contrast: str = "normal"
    text: str = "normal"
    numbers: str = "plain"  # or "coloured"
    effects: str = "full"
    speed: str = "normal"
    sound: bool = True
    vibration: bool = True
    buttons: str = "under"
    confirm_drops: bool = False
    bots: bool = True
    saver: bool = True
    output: str = ""  # empty until it is chosen
    effect_set: str = "TERMINAL"
    music: bool = True
    track: str = "BYTEFALL THEME"  # as chosen; it may be locked
    song: str = ""  # what GENERATED plays: a song code, "random", or else the song of the day
    made_up: str = ""  # the code of the random song that is playing, which only this remembers
    heard: tuple[tuple[str, str], ...] = ()  # each earlier track and its song, the latest last
    full_speed: bool = False  # for a track whose tempo follows the stack
    game_music: str = "layered"
    play_mode: str = "repeat"
    background_play: bool = False
    before_seasonal: dict[str, str] = {}  # the track and effects that SEASONAL replaced
    muted: tuple[str, ...] = ()  # the switches that MUTE turned off
    controls: dict[str, str] = {}  # the keys and buttons of each control that has been changed
    sudoku_tools: tuple[str, ...] = ()  # those of CHECKSUM's that are on


ANIMATION_SPEEDS: Final = {"slow": 0.65, "normal": 1.0, "fast": 1.7, "instant": 12.0}

SAVE: Final = SaveKind(
    "settings",
    "Settings",
    Settings,
    lambda settings: f"{settings.theme.upper()} theme",
    incidental=("made_up", "heard"),
    shared=True,
)
