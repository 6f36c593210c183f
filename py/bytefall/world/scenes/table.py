"""Every scene."""

from typing import Final

from bytefall.world.scenes import city, country, shores
from bytefall.world.scenes import critters as life
from bytefall.world.scenes.outdoors import Outdoors
from bytefall.world.scenes.rows import Scene
from bytefall.world.street.scene import street
from bytefall.world.weather.rows import ALL_YEAR

_SNOWS: Final = ("SNOW", "BLIZZARD", "SLEET", "FLURRIES", "THUNDERSNOW", "DIAMOND DUST")
_BUGS: Final = (life.BEETLE, life.LADYBUG)

# fmt: off
_ROWS: Final = (
    Scene("MEADOW", ("spring", "summer"),
          Outdoors(country.meadow, (life.FAR_BUTTERFLY, life.FAR_BEE),
                   (life.BUTTERFLY, life.BEE, life.RABBIT)),
          suits=("SUNNY", "SUNSHOWER", "POLLEN", "DANDELION FLUFF", "FIREFLIES")),
    Scene("LAKE", ("spring", "summer", "autumn"),
          Outdoors(shores.lake, (life.JUMPING_FISH, life.RINGS, life.DUCK, life.DRAGONFLY),
                   (life.FROG,), shores.ripples),
          suits=("MORNING MIST", "DRIZZLE", "FIREFLIES", "SUNRISE", "MOON"), bars=("DUST STORM",)),
    Scene("BEACH", ("summer",),
          Outdoors(shores.beach, (life.JUMPING_FISH, life.GULL, life.HIGH_GULL, life.FAR_CRAB),
                   (life.CRAB,), shores.waves),
          suits=("SUNNY", "SUNSET", "THUNDERSTORM"), bars=_SNOWS),
    Scene("WOODLAND", ("spring", "summer", "autumn"),
          Outdoors(country.woodland, (*_BUGS, life.MOTH), (life.SQUIRREL,)),
          suits=("WIND", "MORNING MIST", "RAIN", "FIREFLIES"), bars=("DUST STORM",)),
    Scene("FARM", ("autumn",), Outdoors(country.farm, _BUGS, (life.CHICKEN,)),
          suits=("WIND", "SUNRISE", "SUNSET", "MOON")),
    Scene("CITY", ALL_YEAR,
          Outdoors(city.city, (life.FAR_PIGEON, life.OTHER_PIGEON), (life.PIGEON,),
                   in_winter="winter"),
          suits=("RAIN", "DRIZZLE", "OVERCAST")),
    Scene("DESERT", ("summer",), Outdoors(country.desert, _BUGS, (life.LIZARD,)),
          suits=("HEATWAVE", "DUST STORM", "SUNSET", "METEOR SHOWER"), bars=_SNOWS),
    Scene("SNOWFIELD", ("winter",), Outdoors(country.snowfield, (), (life.SNOW_RABBIT,)),
          suits=("SNOW", "BLIZZARD", "FLURRIES", "AURORA", "DIAMOND DUST"),
          bars=("HEATWAVE", "DUST STORM", "POLLEN", "DANDELION FLUFF", "FIREFLIES")),
    Scene("CYBERPUNK STREET", (), street, suits=("RAIN", "DRIZZLE", "THUNDERSTORM"),
          only=("RAIN", "DRIZZLE", "THUNDERSTORM", "HEAT LIGHTNING", "OVERCAST", "SNOW",
                "FLURRIES", "SLEET", "MOON"),
          fog_percent=12,
          night_sky=("#c2357f", "#8f2a80", "#55227a", "#33196b", "#170f3d")),
)
# fmt: on

SCENES: Final = {row.name: row for row in _ROWS}
