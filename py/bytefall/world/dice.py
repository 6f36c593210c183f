"""The kit's random numbers, in the forms that a simulation wants."""

from collections.abc import Iterable
from typing import TypeVar

from bytefall.kit.rng import Rng, stream

T = TypeVar("T")


class Dice(Rng):
    __slots__ = ()

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.bits() / 2**64

    def percent(self, chance: float) -> bool:
        return self.uniform(0, 100) < chance

    def side(self) -> int:
        return 1 if self.bits() & 1 else -1

    def weighted(self, options: Iterable[tuple[T, float]]) -> T:
        """One of the options, each as likely as its weight. One weight must be above zero."""
        possible = [(option, weight) for option, weight in options if weight > 0]
        roll = self.uniform(0, sum(weight for _, weight in possible))
        for option, weight in possible:
            roll -= weight
            if roll < 0:
                return option
        return possible[-1][0]


def dice(seed: str, purpose: str) -> Dice:
    return Dice(stream(seed, purpose))
