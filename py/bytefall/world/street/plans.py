"""The kinds of lot, and the four streets that are laid out from them."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from bytefall.world.dice import Dice
from bytefall.world.street import premises, shops, upstairs
from bytefall.world.street.lot import Lot

SHORTEST: Final = 720


class Kind(NamedTuple):
    width: int
    draw: Callable[[Lot], None]


KINDS: Final = {
    "shop": Kind(59, shops.shop),
    "shuttered shop": Kind(51, premises.shuttered_shop),
    "metro": Kind(60, premises.metro),
    "kiosk": Kind(48, shops.kiosk),
    "big window": Kind(52, premises.big_window),
    "food stall": Kind(46, shops.food_stall),
    "low building": Kind(52, premises.low_building),
    "alley": Kind(38, premises.alley),
    "arcade": Kind(62, shops.arcade),
    "clinic": Kind(55, shops.clinic),
    "vending row": Kind(56, shops.vending_row),
    "noodle bar": Kind(56, shops.noodle_bar),
    "gate": Kind(46, premises.gate),
    "barrel fire": Kind(42, premises.barrel_fire),
    "glass lobby": Kind(70, premises.glass_lobby),
    "holo column": Kind(56, premises.holo_column),
    "video wall": Kind(56, premises.video_wall),
}


class Street(NamedTuple):
    name: str
    lots: tuple[str, ...]  # dealt in a random order, and again until the street is long enough
    above: Callable[[Lot], None]
    crowd: Mapping[str, int]  # how common each figure is
    busy: float = 1  # figures in each 60 pixels
    polished: bool = False  # tiles with light strips, and no cables
    tracks: bool = False


class Plot(NamedTuple):
    kind: str
    left: int
    seed: str


_ANYWHERE: Final = {"hooded": 4, "umbrella": 2, "robot": 3, "droid": 2, "drone": 2, "cat": 2}

# fmt: off
STREETS: Final = (
    Street("MARKET STREET",
           ("shop", "shuttered shop", "metro", "kiosk", "big window", "food stall", "low building",
            "alley", "arcade", "clinic", "vending row", "noodle bar", "shop", "alley"),
           upstairs.town,
           {**_ANYWHERE, "android": 2, "cyborg": 2, "mech": 1, "courier": 2, "vendor": 1}),
    Street("UNDER THE TRACKS",
           ("noodle bar", "vending row", "gate", "barrel fire", "shuttered shop", "food stall"),
           upstairs.viaduct, {**_ANYWHERE, "hooded": 7, "cyborg": 4, "cat": 4, "courier": 2},
           tracks=True),
    Street("NIGHT MARKET",
           ("food stall", "food stall", "food stall", "noodle bar", "shop", "alley",
            "shuttered shop"),
           upstairs.market, {**_ANYWHERE, "vendor": 5, "umbrella": 4, "cyborg": 2}, busy=1.7),
    Street("CORPORATE PLAZA",
           ("glass lobby", "glass lobby", "holo column", "video wall", "holo column", "metro"),
           upstairs.plaza, {"android": 6, "mech": 3, "drone": 4, "droid": 3, "umbrella": 2,
                            "courier": 2}, polished=True),
)
# fmt: on


def laid_out(street: Street, dice: Dice) -> list[Plot]:
    plots: list[Plot] = []
    left, deck = 0, dice.shuffled(street.lots)
    while left < SHORTEST or len(plots) < len(street.lots):
        deck = deck or dice.shuffled(street.lots)
        last = plots[-1].kind if plots else ""
        kind = next((each for each in deck if each != last), deck[0])
        deck.remove(kind)
        plots.append(Plot(kind, left, str(dice.bits())))
        left += KINDS[kind].width
    return plots
