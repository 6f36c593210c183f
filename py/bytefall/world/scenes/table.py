"""Every scene."""

from typing import Final

from bytefall.world.art import Collage
from bytefall.world.dice import dice
from bytefall.world.marks import FLOOR, Stamp, Wash, Z
from bytefall.world.scenes.rows import Scene
from bytefall.world.things import Script, Thing


def _meadow(place: Thing) -> Script:
    layout = dice(place.world.seed, "meadow")
    hills = Collage(240, 30)
    for x in range(40, 220, 40):
        hills.oval("#2f6b45", x, 0, 40, layout.between(12, 28))
    place.marks = (
        Wash(Z.SKY, ("#8fc7e8", "#3a78c2", "#3a78c200"), top=100),
        Stamp(Z.FAR, hills, 0, 4, tiled=True),
        Wash(Z.GROUND, ("#24552f", "#3f8f48"), -FLOOR, 4),
    )
    while True:
        yield


SCENES: Final = {row.name: row for row in (Scene("MEADOW", ("spring", "summer"), _meadow),)}
