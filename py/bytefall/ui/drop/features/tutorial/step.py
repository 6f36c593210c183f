"""One card of a lesson: what BOT says, what is on screen, and what the player is asked to do."""

from typing import Any, NamedTuple

from bytefall.games.drop.names import ExploitName
from bytefall.games.drop.state import Settings, Setup
from bytefall.ui.drop.modes.versus.faces import Mood
from bytefall.ui.shell.place import Remembered


class Step(NamedTuple):
    """A card that asks for neither a move nor a tap has a NEXT button.

    `frames` and `tap` are targets, as `targets.py` reads them.
    """

    words: str
    mood: Mood = "easy"
    frames: tuple[str, ...] = ()
    scene: Settings | None = None  # a new board; without one, the game goes on
    moves: tuple[str, ...] = ()  # any one of these leads on
    tap: str = ""  # or else this control does
    shows_sum: bool = False  # of the last drop
    offers_play: bool = False
    on_menu: bool = False
    cards: tuple[str, ...] = ()  # open over the screen
    remembered: tuple[tuple[Remembered[Any], object], ...] = ()  # screen state, and its values

    @property
    def asks(self) -> bool:
        return bool(self.moves or self.tap)


Lesson = tuple[Step, ...]


def scene(
    *rows: str,
    bits: tuple[int, ...],
    reveals: tuple[int, ...] = (),
    meter: int = 0,
    rise_in: int = Setup().drops_to_rise,
    earned: ExploitName | None = None,
) -> Settings:
    """A set board, on which a full meter always earns the WORM VIRUS."""
    setup = Setup(rows, (), bits, reveals, meter, rise_in, earned)
    return Settings(mode="tutorial", loadout=("WORM VIRUS",), setup=setup)
