"""The switches on the dev page, by section. Any page reads one with `Browser.switch`."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple, get_args

from bytefall.ui.drop.features.dev.switches import DEV_MODE, TWINKLE
from bytefall.world.scenes.table import SCENES
from bytefall.world.seasons.table import SEASONS
from bytefall.world.weather.table import WEATHERS
from bytefall.world.when import Quarter
from bytefall.world.world import slug

ON: Final = {"1": "ON"}
_OFTEN: Final = {"often": "OFTEN"}


class Switch(NamedTuple):
    name: str  # as in an address
    label: str
    note: str = ""
    values: Mapping[str, str] = ON  # with their labels
    off: str = "OFF"


def by_slug(names: Iterable[str]) -> dict[str, str]:
    return {slug(name): name for name in names}


UNLOCKS: Final = (
    Switch(
        DEV_MODE,
        "DEV MODE",
        "Opens everything, on a copy of your career that is never saved. In EXPLOITS, three quick"
        " taps on one make it your next drop.",
    ),
)
OWNERSHIP: Final = (
    Switch("fullaccess", "UNLOCK EVERYTHING", "As if you owned FULL ACCESS."),
    Switch("noads", "OWN REMOVE ADS"),
    Switch("preregistered", "PRE-REGISTERED", "Previews the DAY ONE reward."),
    Switch(
        "adpreview",
        "AD BANNER PREVIEW",
        "A grey strip, this many pixels high, where a phone's banner would go.",
        {"50": "50", "60": "60", "90": "90"},
    ),
    Switch("adpos", "AD BANNER SPOT", "", {"bottom": "BOTTOM"}, off="TOP"),
)
LOOK: Final = (
    Switch(TWINKLE, "BACKGROUND", "", {"1": "TWINKLE"}, off="PLAIN"),
    Switch("live", "LIVE SIGN", "The neon sign that the app's live build shows."),
)
WORLD: Final = (
    Switch("season", "SEASON", "", {"off": "OFF"} | by_slug(SEASONS), off="BY THE DATE"),
    Switch(
        "weather",
        "WEATHER",
        "",
        _OFTEN
        | {quarter: f"{quarter.upper()}'S" for quarter in get_args(Quarter)}
        | by_slug(WEATHERS),
        off="AS IT COMES",
    ),
    Switch("scene", "SCENE", "", _OFTEN | by_slug(("THE GRID", *SCENES)), off="AS IT COMES"),
    Switch("fog", "FOG", "", {"1": "OFTEN"}, off="AS IT COMES"),
    Switch("virus", "VIRUSES", "", {"1": "OFTEN"}, off="AS THEY COME"),
)
SWITCHES: Final = (*UNLOCKS, *OWNERSHIP, *LOOK, *WORLD)
NO_GAIN: Final = "While any of these is on, the world earns nothing and the bots remember nothing."
