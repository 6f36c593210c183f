"""Every weather."""

from typing import Final

from bytefall.world.bots.bot import Reaction
from bytefall.world.layers import Frames, steady
from bytefall.world.letters import HEART
from bytefall.world.weather import airborne as air
from bytefall.world.weather import falling as fall
from bytefall.world.weather import heavens
from bytefall.world.weather.clouds import DARK, GREY, PALE, WHITE, clouds, flickers, lightning
from bytefall.world.weather.falling import blown, felt, puddles, settling, umbrellas
from bytefall.world.weather.rows import ALL_YEAR, Cast, Weather
from bytefall.world.world import World

_GREY: Final = Cast("#8794a3", 0.75)
_STORM: Final = Cast("#323950", 0.85)
_PALE: Final = Cast("#b9c5d6", 0.75)

_SHIVER: Final = Reaction("worried", "brr", "shake")
_OW: Final = Reaction("hurt", "ow", "jump", temper=0.05)
_PUFF: Final = Reaction("tired", "phew", seconds=2)
_SNEEZE: Final = Reaction("hurt", "achoo!", "jump")
_COUGH: Final = Reaction("hurt", "koff", "shake")
_WONDER: Final = Reaction("surprised", "ooh", fun=0.1)
_DELIGHT: Final = Reaction("love", HEART, fun=0.1)


def _summer_heat(world: World) -> Frames:
    hot = zip(air.shimmer(world), felt(_PUFF, 20)(world), strict=True)
    while True:
        yield next(hot)[0] if world.when.quarter == "summer" else ()


# fmt: off
_WINTRY: Final = (
    Weather("SNOW", ("winter",), 10, "wet",
            (clouds(PALE), blown(fall.FAR_SNOW, fall.SNOW), settling),
            cast=_PALE, falls="snow"),
    Weather("BLIZZARD", ("winter",), 4, "stormy",
            (clouds(PALE, haste=5), blown(fall.DRIVEN_SNOW, air.WHITEOUT), settling,
             felt(_SHIVER, 9)),
            cast=_PALE, falls="snow", collection="storms"),
    Weather("SLEET", ("winter",), 4, "wet",
            (clouds(GREY, haste=2), puddles, umbrellas, felt(_SHIVER, 25),
             blown(fall.RAIN._replace(density=35, vx=40, vy=-95),
                   fall.SNOW._replace(density=25, vx=28, vy=-55))),
            cast=_GREY, falls="rain"),
    Weather("FLURRIES", ("winter", "autumn", "spring"), 5, "calm",
            (clouds(PALE, 2), blown(fall.SNOW._replace(density=14, vx=13, vy=-9, sway=7))),
            cast=Cast("#b9c5d6", 0.4), falls="snow",
            by_month={9: 0, 10: 0.1, 11: 0.6, 3: 0.4, 4: 0.1, 5: 0}),
    Weather("THUNDERSNOW", ("winter",), 1, "stormy",
            (clouds(DARK, haste=3), blown(fall.SNOW._replace(density=85, vx=34, vy=-28)),
             settling, lightning(13)),
            cast=_STORM, falls="snow"),
    Weather("DIAMOND DUST", ("winter",), 6, "calm", (blown(air.GLITTER), felt(_SHIVER, 25)),
            ("day", "dawn"), Cast("#d9ecff", 0.3), clear=True, until_hour=11),
)
_WET: Final = (
    Weather("DRIZZLE", ("spring", "autumn"), 7, "wet", (clouds(GREY, 2), blown(fall.DRIZZLE)),
            cast=Cast("#8794a3", 0.55), falls="rain"),
    Weather("RAIN", ("spring", "autumn"), 8, "wet",
            (clouds(GREY, haste=1.5), blown(fall.RAIN, fall.SPLASHES), puddles, umbrellas),
            cast=_GREY, falls="rain"),
    Weather("THUNDERSTORM", ("spring", "summer", "autumn"), 5, "stormy",
            (clouds(DARK, haste=3), blown(fall.DOWNPOUR, fall.SPLASHES), puddles, umbrellas,
             flickers("#cfd8ff", 5), lightning(9)),
            cast=_STORM, falls="rain", collection="storms"),
    Weather("SUNSHOWER", ("spring", "summer"), 4, "wet",
            (clouds(WHITE, 1), puddles,
             blown(fall.RAIN._replace(looks=("#fff3c4", "#d6ecff"), density=32), fall.SPLASHES)),
            ("day",), clear=True, falls="rain"),
    Weather("HAIL", ("spring", "autumn"), 2.5, "stormy",
            (clouds(DARK, haste=2), blown(fall.HAIL, fall.BOUNCES), felt(_OW, 5)),
            cast=Cast("#4d6068", 0.8), collection="storms"),
    Weather("OVERCAST", ALL_YEAR, 5, "calm", (clouds(GREY),), cast=_GREY),
    Weather("RAINBOW", ("spring", "summer", "autumn"), 0, "wet",
            (heavens.rainbow, clouds(WHITE, 1), felt(_DELIGHT, 20)), ("day", "dawn", "dusk")),
)
_DRY: Final = (
    Weather("SUNNY", ALL_YEAR, 9, "dry", (clouds(WHITE, 1), _summer_heat), ("day",), clear=True),
    Weather("HEATWAVE", ("summer",), 4, "dry",
            (heavens.glare, air.shimmer, air.shimmer, felt(_PUFF, 8)),
            ("day",), Cast("#ffc46b", 0.6), clear=True, own_sky=True),
    Weather("DUST STORM", ("summer",), 2, "stormy",
            (blown(air.DUST, air.DUST_BANK), felt(_COUGH, 14), air.tumbleweed),
            cast=Cast("#a8763e", 0.88), own_sky=True),
    Weather("WIND", ("spring", "summer", "autumn"), 6, "dry", (clouds(WHITE, 1, 4), air.leaves),
            by_month={10: 2, 11: 2}),
    Weather("POLLEN", ("spring", "summer"), 3, "dry", (blown(air.POLLEN), felt(_SNEEZE, 9)),
            ("day",), Cast("#e9edaa", 0.3), clear=True),
    Weather("DANDELION FLUFF", ("spring", "summer"), 3, "calm",
            (blown(air.FLUFF), felt(_SNEEZE, 20)), ("day",), clear=True),
    Weather("MORNING MIST", ("spring", "summer", "autumn"), 8, "calm", (blown(*air.MIST),),
            ("dawn", "day"), Cast("#cfd8de", 0.55), until_hour=10),
)
_ALOFT: Final = (
    Weather("AURORA", ("winter",), 7, "calm", (heavens.aurora, felt(_WONDER, 25)),
            ("night",), clear=True, own_sky=True, collection="night skies"),
    Weather("FIREFLIES", ("summer",), 9, "calm", (steady(*air.FIREFLIES), felt(_DELIGHT, 30)),
            ("night", "dusk"), clear=True, collection="night skies"),
    Weather("METEOR SHOWER", ("summer",), 4, "dry", (felt(_WONDER, 20), heavens.meteors),
            ("night",), clear=True, own_sky=True, by_month={8: 4}, collection="night skies"),
    Weather("HEAT LIGHTNING", ("summer",), 4, "stormy",
            (clouds(GREY), flickers("#ffc9a0", 2.5), heavens.far_bolts),
            ("night",), Cast("#8a5f8f", 0.5)),
    Weather("SUNRISE", ALL_YEAR, 25, "calm",
            (heavens.low_sun("#fff6c8", "#ffab7a", rising=True), clouds(WHITE, 1)),
            ("dawn",), Cast("#ffa9c0", 0.25), own_sky=True),
    Weather("SUNSET", ALL_YEAR, 25, "calm",
            (heavens.low_sun("#ffe98a", "#ff5a3c", rising=False), clouds(WHITE, 1)),
            ("dusk",), Cast("#ff8a3c", 0.2), own_sky=True),
    Weather("MOON", ALL_YEAR, 10, "dry", (), ("night",), clear=True, own_sky=True),
)
# fmt: on

WEATHERS: Final = {row.name: row for row in (*_WINTRY, *_WET, *_DRY, *_ALOFT)}
