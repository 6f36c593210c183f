"""The drawn pictures as puzzles, and the order in which a player meets them."""

from itertools import count
from typing import Final

from bytefall.games.arcade.decode.engine import Settings, settings_for
from bytefall.games.arcade.decode.pictures import PICTURES, Picture
from bytefall.games.arcade.decode.solver import grade
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

# What a link's seed draws from. By name, since the draw would change with any picture added.
_LINKED: Final = (
    *("HEART", "KEY", "PADLOCK", "HOUSE", "FIR TREE", "MUSHROOM"),
    *("UMBRELLA", "ANCHOR", "SAILBOAT", "ROCKET", "SKULL", "GHOST"),
    *("CAT", "RABBIT", "DUCK", "FISH", "WHALE", "TURTLE"),
    *("SNAIL", "OWL", "PENGUIN", "BUTTERFLY", "CRAB", "ELEPHANT"),
    *("GIRAFFE", "DOG", "APPLE", "CHERRIES", "ICE CREAM", "MUG"),
    *("WINE GLASS", "CANDLE", "LIGHT BULB", "BELL", "CROWN", "STAR"),
    *("MOON", "LIGHTNING", "MUSIC", "HOURGLASS", "TROPHY", "CASTLE"),
    *("CAR", "TRAIN", "AIRPLANE", "ROBOT", "COMPUTER", "FLOPPY DISK"),
    *("ENVELOPE", "CAMERA", "SNOWMAN", "PUMPKIN", "CACTUS", "TULIP"),
)


def deal_picture(picture: Picture) -> Work[Settings]:
    """Its level is the one whose techniques it needs."""
    settings = settings_for("hard", picture.rows, picture.name)
    level = yield from grade(settings)
    return settings._replace(level=level or settings.level)


def picture_of(settings: Settings, among: tuple[Picture, ...] = PICTURES) -> Picture | None:
    """None for a generated grid, or for one that only claims a picture's name."""
    for picture in among:
        if picture.name == settings.picture:
            drawn = settings_for(settings.level, picture.rows, picture.name)
            return picture if drawn == settings else None
    return None


def next_picture(seen: tuple[str, ...], seed: str) -> tuple[Picture, tuple[str, ...]]:
    """A picture, and the `seen` to keep for next time. None repeats until all have been seen."""
    unseen = [picture for picture in PICTURES if picture.name not in seen]
    if not unseen:
        unseen = [picture for picture in PICTURES if picture.name != seen[-1]]
        seen = ()
    picture = _dice(seed).choice(unseen)
    return picture, (*seen, picture.name)


def linked_picture(seed: str) -> Picture:
    name = _dice(seed).choice(_LINKED)
    return next(picture for picture in PICTURES if picture.name == name)


def seed_of(name: str) -> str | None:
    """One whose link leads to this picture, if any does."""
    if name not in _LINKED:
        return None
    return next(seed for seed in map(str, count(1)) if _dice(seed).choice(_LINKED) == name)


def _dice(seed: str) -> Rng:
    return Rng(stream(seed, "decode/picture"))
