"""What follows from supposing a candidate true, single by single, and which of it a proof needs."""

from typing import NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import (
    KINDS,
    Kind,
    Options,
    compatible_with,
    demands,
    rivals,
)


class Cause(NamedTuple):
    kind: Kind | None  # of the demand that had only this option left; None if it was supposed
    earlier: Options  # what had been placed by then


class DeadEnd(NamedTuple):
    """A demand with no option left."""

    kind: Kind
    options: Options  # those that it had at the start


class Trail(NamedTuple):
    start: Position
    now: Position
    causes: dict[int, Cause]  # of what has been placed since, in order

    def supposing(self, option: int) -> "Trail":
        """Follows the nearest singles first, to a dead end or until there is none."""
        placed, live = self.now
        causes = self.causes | {option: Cause(None, placed)}
        placed, live = placed | 1 << option, live & compatible_with(option)
        while not Position(placed, live).is_broken:
            earlier, before = placed, live
            for kind in KINDS:
                for single in members(demands(kind).singles(before) & live & ~placed):
                    if live >> single & 1:
                        causes[single] = Cause(kind, earlier)
                        placed, live = placed | 1 << single, live & compatible_with(single)
            if placed == earlier:
                break
        return Trail(self.start, Position(placed, live), causes)

    def dead_ends(self) -> list[DeadEnd]:
        return [
            DeadEnd(kind, demands(kind).holding[option] & self.start.live)
            for kind in KINDS
            for option in members(demands(kind).unmet(self.now.live))
        ]

    def others(self, option: int) -> Options:
        """What had to be ruled out to force `option`."""
        kind = self.causes[option].kind
        return demands(kind).holding[option] & self.start.live ^ 1 << option if kind else 0

    def needed_against(self, options: Options, needed: Options = 0) -> Options:
        """Adds to `needed` some placements that rule out `options`, and all that those rest on."""
        tasks = [(options, self.now.placed)]
        while tasks:
            unwanted, earlier = tasks.pop()
            for option in members(unwanted):
                blocking = rivals(option) & earlier
                if not blocking & needed:
                    blocker = min(members(blocking), key=self._lateness)
                    needed |= 1 << blocker
                    tasks.append((self.others(blocker), self.causes[blocker].earlier))
        return needed

    def _lateness(self, option: int) -> Options:
        return self.causes[option].earlier  # it only ever grows
