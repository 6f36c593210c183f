"""Sets of codes, as integers with one binary digit for each code.

The hardest lock has 32,768 codes. Sorting them all by their pips takes about a hundred
operations on such integers, where marking them one by one would take a tenth of a second.
"""

from collections.abc import Iterable
from functools import cache

from bytefall.games.arcade.codebreaker.engine import Lock, Pips

Codes = int


class Codebook:
    """Every code of one lock, numbered in counting order."""

    def __init__(self, lock: Lock) -> None:
        self.lock = lock
        self._size: int = len(lock.bits) ** lock.length
        self._every_row: Codes = (1 << self._size) - 1
        # with_bit_at[place][bit], and with_at_least[bit][times]
        self.with_bit_at = [self._by_bit_at(place) for place in range(lock.length)]
        self.with_at_least = {
            bit: self._in_at_least(by_bit[bit] for by_bit in self.with_bit_at) for bit in lock.bits
        }
        self.possible = self._every_row
        if not lock.repeats:
            for by_times in self.with_at_least.values():
                self.possible &= ~by_times[2]

    def by_pips(self, codes: Codes, attempt: str) -> dict[Pips, Codes]:
        """`codes`, grouped by the pips that `attempt` would earn against each."""
        placed = self._in_exactly(self.with_bit_at[at][bit] for at, bit in enumerate(attempt))
        # The second 3 of a try finds a partner only in a code that has two 3s or more.
        partnered = self._in_exactly(
            self.with_at_least[bit][attempt.count(bit, 0, at + 1)] for at, bit in enumerate(attempt)
        )
        groups = {}
        for shared, sharing in enumerate(partnered):
            for lit in range(shared + 1):
                if group := codes & sharing & placed[lit]:
                    groups[Pips(lit, shared - lit, len(attempt) - shared)] = group
        return groups

    def nth(self, codes: Codes, skipped: int) -> str:
        """The code that comes after `skipped` others of `codes`."""
        code = ""
        for by_bit in self.with_bit_at:
            for bit, having in by_bit.items():
                count = (codes & having).bit_count()
                if skipped < count:
                    code += bit
                    codes &= having
                    break
                skipped -= count
        return code

    def _by_bit_at(self, place: int) -> dict[str, Codes]:
        bits = self.lock.bits
        run = len(bits) ** (self.lock.length - 1 - place)
        with_lowest, width = (1 << run) - 1, run * len(bits)
        while width < self._size:
            with_lowest |= with_lowest << width
            width *= 2
        with_lowest &= self._every_row
        return {bit: with_lowest << run * rank for rank, bit in enumerate(bits)}

    def _in_at_least(self, sets: Iterable[Codes]) -> list[Codes]:
        """Item n holds the codes that are in n or more of `sets`."""
        tally = [self._every_row]
        for codes in sets:
            tally.append(0)
            for times in range(len(tally) - 1, 0, -1):
                tally[times] |= tally[times - 1] & codes
        return tally

    def _in_exactly(self, sets: Iterable[Codes]) -> list[Codes]:
        tally = self._in_at_least(sets)
        return [these ^ more for these, more in zip(tally, [*tally[1:], 0], strict=True)]


@cache
def codebook(lock: Lock) -> Codebook:
    return Codebook(lock)
