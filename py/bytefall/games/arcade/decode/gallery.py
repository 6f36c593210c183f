"""The drawn pictures as puzzles, and the order in which a player meets them."""

from bytefall.games.arcade.decode.engine import Settings, settings_for
from bytefall.games.arcade.decode.pictures import PICTURES, Picture
from bytefall.games.arcade.decode.solver import grade
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work


def deal_picture(picture: Picture) -> Work[Settings]:
    """Its level is the one whose techniques it needs."""
    settings = settings_for("hard", picture.rows, picture.name)
    level = yield from grade(settings)
    return settings._replace(level=level or settings.level)


def picture_of(settings: Settings) -> Picture | None:
    """None for a generated grid, or for one that only claims a picture's name."""
    for picture in PICTURES:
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
    picture = Rng(stream(seed, "decode/picture")).choice(unseen)
    return picture, (*seen, picture.name)
