"""Who each bot is, how its needs drift, and which faces and words are like it."""

from math import exp
from typing import Final, NamedTuple

from bytefall.career.world.save import Mind
from bytefall.world.bots.figure import Face, Temper
from bytefall.world.dice import Dice
from bytefall.world.letters import HEART


class Personality(NamedTuple):
    calm: float  # the temper that it settles at
    # How much it is given to each, where 1 is usual.
    resting: float = 1
    hopping: float = 1
    snacking: float = 1
    listening: float = 1
    company: float = 1
    curiosity: float = 1
    cheerless: bool = False


PERSONALITIES: Final = {
    "BOT": Personality(0.12, hopping=1.6, curiosity=2),
    "GRIFTER": Personality(0.22, snacking=1.8, company=1.8),
    "BUNKER": Personality(0.34, resting=2.5, hopping=0.3, company=0.6, curiosity=0.5),
    "GLITCH": Personality(0.44, resting=0.5, hopping=2, listening=2, cheerless=True),
}


class Band(NamedTuple):
    top: float
    percent: int  # of arrivals


TEMPERS: Final[dict[Temper, Band]] = {
    "easy": Band(0.25, 35),
    "normal": Band(0.55, 45),
    "hard": Band(0.8, 14),
    "insane": Band(1, 6),
}
COOLING_SECONDS: Final = 150
_COOLING_AWAY_SECONDS: Final = 400
_RESTED_SECONDS: Final = 60
_GRUDGE: Final = 0.15  # this far above its calm, it comes back in the temper that it left in

_WITHOUT_CHEER: Final[dict[Face, Face]] = {
    "easy": "normal",
    "happy": "skeptic",
    "love": "worried",
    "laugh": "smug",
}
CHEERY_WORDS: Final = frozenset((HEART, "<3", "^^", "haha", "aww", "yay"))


class Needs:
    __slots__ = ("calm", "energy", "fun", "social", "temper")

    def __init__(self, mind: Mind, calm: float) -> None:
        self.energy, self.social, self.fun, self.temper = map(_within, mind[:4])
        self.calm = calm

    def drift(self, seconds: float, walking: bool) -> None:
        self.energy = _within(self.energy + seconds * (-0.012 if walking else 0.002))
        self.social = _within(self.social - seconds * 0.006)
        self.fun = _within(self.fun - seconds * 0.005)
        self.temper += (self.calm - self.temper) * seconds / COOLING_SECONDS

    def nudge(
        self, temper: float = 0, fun: float = 0, social: float = 0, energy: float = 0
    ) -> None:
        self.temper = _within(self.temper + temper)
        self.fun = _within(self.fun + fun)
        self.social = _within(self.social + social)
        self.energy = _within(self.energy + energy)

    @property
    def face(self) -> Temper:
        return next(face for face, band in TEMPERS.items() if self.temper <= band.top)

    def mind(self, epoch_ms: int) -> Mind:
        energy, social, fun, temper = (
            round(need, 3) for need in (self.energy, self.social, self.fun, self.temper)
        )
        return Mind(energy, social, fun, temper, epoch_ms)


def needs_on_arrival(name: str, before: Mind | None, epoch_ms: int, dice: Dice) -> Needs:
    """Time away rests a bot and cools it. With no grudge left, it turns up in any temper."""
    calm = PERSONALITIES[name].calm
    needs = Needs(before or Mind(temper=calm), calm)
    if before:
        away = min(max(0, epoch_ms - before.at), 10**9) / 1000
        needs.nudge(energy=away / _RESTED_SECONDS)
        needs.temper = calm + (needs.temper - calm) * exp(-away / _COOLING_AWAY_SECONDS)
    if needs.temper < calm + _GRUDGE:
        band = dice.weighted((band, band.percent) for band in TEMPERS.values())
        needs.temper = band.top - dice.uniform(0.01, 0.12)
    return needs


def without_cheer(face: Face) -> Face:
    return _WITHOUT_CHEER.get(face, face)


def _within(need: float) -> float:
    return min(1, max(0, need))
