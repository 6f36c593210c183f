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
    aside: "Proof | None" = None  # that another option of the demand is false


class Proof(NamedTuple):
    """That what a trail supposed is false."""

    trail: "Trail"
    needed: Options  # the placements that it rests on
    kind: Kind  # of the demand that they leave with no option
    dead_end: Options  # the options that this had at the start

    @property
    def supposed(self) -> int:
        causes = self.trail.causes
        return next(option for option in reversed(causes) if causes[option].kind is None)

    def placements(self) -> list[int]:
        """Those that it needs after what it supposed, in order."""
        order = list(self.trail.causes)
        later = order[order.index(self.supposed) + 1 :]
        return [option for option in later if self.needed >> option & 1]


class Trail(NamedTuple):
    start: Position
    now: Position
    causes: dict[int, Cause]  # of what has been placed since, in order

    def placing(self, option: int, kind: Kind | None = None, aside: Proof | None = None) -> "Trail":
        """Then follows the nearest singles first, to a dead end or until there is none."""
        placed, live = self.now
        causes = self.causes | {option: Cause(kind, placed, aside)}
        placed, live = placed | 1 << option, live & compatible_with(option)
        while True:
            earlier, before = placed, live
            for its_kind in KINDS:
                for single in members(demands(its_kind).singles(before) & live & ~placed):
                    if live >> single & 1:
                        causes[single] = Cause(its_kind, earlier)
                        placed, live = placed | 1 << single, live & compatible_with(single)
            now = Position(placed, live)
            if placed == earlier or now.is_broken:
                return Trail(self.start, now, causes)

    def shortest_proof(self) -> Proof | None:
        proofs = []
        for kind in KINDS:
            for option in members(demands(kind).unmet(self.now.live)):
                dead_end = demands(kind).holding[option] & self.start.live
                proofs.append(Proof(self, self._needed_against(dead_end), kind, dead_end))
        return min(proofs, key=lambda proof: proof.needed.bit_count(), default=None)

    def others(self, option: int) -> Options:
        """What earlier placements had to rule out to force `option`."""
        kind, _, aside = self.causes[option]
        if not kind:
            return 0
        others = demands(kind).holding[option] & self.start.live ^ 1 << option
        return others ^ 1 << aside.supposed if aside else others

    def _needed_against(self, options: Options) -> Options:
        """Some placements that rule out `options`, and all that those rest on."""
        needed = 0
        tasks = [(options, self.now.placed)]
        while tasks:
            unwanted, earlier = tasks.pop()
            for option in members(unwanted):
                blocking = rivals(option) & earlier
                if blocking & needed:
                    continue
                # What is placed only grows, so the least is the earliest.
                blocker = min(members(blocking), key=lambda it: self.causes[it].earlier)
                cause = self.causes[blocker]
                needed |= 1 << blocker | (cause.aside.needed & cause.earlier if cause.aside else 0)
                tasks.append((self.others(blocker), cause.earlier))
        return needed
