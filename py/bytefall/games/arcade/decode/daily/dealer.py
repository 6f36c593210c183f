"""Deals a day's picture. The drawings are imported late, since no other game needs them."""

from typing import Final

from bytefall.games.arcade.decode import gallery
from bytefall.games.arcade.decode.engine import Settings, settings_for
from bytefall.games.arcade.decode.pictures import Picture
from bytefall.kit.calendar import day_of

FIRST_DAY: Final = day_of("2027-03-01")  # earlier dailies are generated grids


def deal(day: int) -> Settings:
    from bytefall.games.arcade.decode.daily.drawings import DRAWINGS
    from bytefall.games.arcade.decode.daily.order import ORDER

    name = ORDER[(day - FIRST_DAY) % len(ORDER)]
    picture = next(picture for picture in DRAWINGS if picture.name == name)
    return settings_for("normal", picture.rows, name)


def picture_of(settings: Settings) -> Picture | None:
    """None unless the puzzle is one of the daily's drawings."""
    if not settings.picture:
        return None
    from bytefall.games.arcade.decode.daily.drawings import DRAWINGS

    return gallery.picture_of(settings, DRAWINGS)
