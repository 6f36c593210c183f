"""Every weather."""

from typing import Final

from bytefall.world.marks import Swarm, Z
from bytefall.world.things import Script, Thing
from bytefall.world.weather.rows import Weather


def _drizzle(spell: Thing) -> Script:
    rain = Swarm(Z.WEATHER, ("#8fb8d8",), 30, 8 * spell.world.wind, -70, size=0.5, streak=0.04)
    while True:
        spell.marks = (rain._replace(alpha=spell.alpha),)
        yield


WEATHERS: Final = {row.name: row for row in (Weather("DRIZZLE", ("spring", "autumn"), _drizzle),)}
