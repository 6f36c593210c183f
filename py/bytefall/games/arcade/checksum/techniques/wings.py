"""The short chains that have names of their own, and the XYZ-wing."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import (
    UNIT_KINDS,
    Kind,
    Options,
    demands,
    first_of,
    rivals,
    rivals_of_all,
    same_digit,
    set_of,
)
from bytefall.games.arcade.checksum.techniques.links import (
    Chain,
    Partners,
    chain_step,
    strong_links,
)
from bytefall.games.arcade.checksum.techniques.step import (
    Link,
    Step,
    digit_name,
    digits_named,
    places_named,
    ruled_out,
    shared_kind,
    square_name,
    squares_named,
)
from bytefall.kit.work import Work

Kinds = tuple[Kind, ...]
Shape = tuple[Kinds, ...]  # for each link, strong and weak in turn, the kinds that it may be

_SQUARE: Final[Kinds] = ("square",)
_ROW: Final[Kinds] = ("row",)
_COLUMN: Final[Kinds] = ("column",)


class Pattern(NamedTuple):
    """In `text`, `at` and `digit` are by option, and `unit` is by strong link."""

    shapes: tuple[Shape, ...]
    text: str

    def find(self, position: Position) -> Work[Step | None]:
        candidates = position.candidates
        for shape in self.shapes:
            strong = [strong_links(candidates, kinds) for kinds in shape[::2]]
            for start in sorted(strong[0]):
                yield
                targets = rivals(start) & same_digit(start) & candidates
                for chain in _chains([start], strong, shape[1::2]):
                    if same_digit(start) >> chain[-1] & 1 and targets & rivals(chain[-1]):
                        return self._step(chain, shape, targets & rivals(chain[-1]), candidates)
        return None

    def _step(self, chain: Chain, shape: Shape, removes: Options, candidates: Options) -> Step:
        pairs = [set_of(chain[at : at + 2]) for at in range(0, len(chain), 2)]
        units = [
            places_named(shared_kind(pair, kinds, candidates), pair)
            for pair, kinds in zip(pairs, shape[::2], strict=True)
        ]
        text = self.text.format(
            at=list(map(square_name, chain)),
            digit=list(map(digit_name, chain)),
            unit=units,
            ruled_out=ruled_out(removes),
        )
        return chain_step(text, chain, removes)


def _chains(chain: list[int], strong: Sequence[Partners], weak: Sequence[Kinds]) -> Iterator[Chain]:
    """Every way to carry on from a false option, with no option used twice."""
    for true in members(strong[0][chain[-1]] & ~set_of(chain)):
        if not weak:
            yield [*chain, true]
            continue
        seen = 0
        for kind in weak[0]:
            seen |= demands(kind).holding[true]
        for false in members(seen & ~(1 << true)):
            if false in strong[1] and false not in chain:
                yield from _chains([*chain, true, false], strong[1:], weak[1:])


_TWO_LINKS: Final = (
    "The {digit[0]} of {unit[0]} is at {at[0]} or {at[1]}, and that of {unit[1]} is at {at[2]} or "
    "{at[3]}. {at[1]} and {at[2]} see each other, so they are not both {digit[0]}. Then {at[0]} "
    "or {at[3]} is, so {ruled_out}."
)
SKYSCRAPER: Final = Pattern(((_ROW, _COLUMN, _ROW), (_COLUMN, _ROW, _COLUMN)), _TWO_LINKS)
KITE: Final = Pattern(((_ROW, ("box",), _COLUMN),), _TWO_LINKS)
TURBOT_FISH: Final = Pattern(((UNIT_KINDS,) * 3,), _TWO_LINKS)
XY_WING: Final = Pattern(
    ((_SQUARE, UNIT_KINDS, _SQUARE, UNIT_KINDS, _SQUARE),),
    "{at[2]} is {digit[2]} or {digit[3]}. If it is {digit[2]}, {at[0]} has only {digit[0]} left. "
    "If it is {digit[3]}, {at[5]} has only {digit[0]} left. Either way {at[0]} or {at[5]} is "
    "{digit[0]}, so {ruled_out}.",
)
W_WING: Final = Pattern(
    ((_SQUARE, UNIT_KINDS, UNIT_KINDS, UNIT_KINDS, _SQUARE),),
    "{at[0]} and {at[5]} are each {digit[0]} or {digit[1]}. The {digit[1]} of {unit[1]} is at "
    "{at[2]}, which sees {at[0]}, or at {at[3]}, which sees {at[5]}. Either way {at[0]} or "
    "{at[5]} is {digit[0]}, so {ruled_out}.",
)


def xyz_wing(position: Position) -> Work[Step | None]:
    candidates = position.candidates
    partners = strong_links(candidates, _SQUARE)
    pairs = set_of(partners)
    for square in demands("square").all:
        pivot = square & candidates
        if pivot.bit_count() != 3:
            continue
        yield
        for first, second in combinations(members(pivot), 2):
            shared = first_of(pivot ^ set_of([first, second]))
            wings = [
                [
                    (option, seen, first_of(partners[seen]))
                    for seen in members(rivals(option) & pairs)
                    if partners[seen] & same_digit(shared)
                ]
                for option in (first, second)
            ]
            for one, other in product(*wings):
                if removes := candidates & rivals_of_all(set_of([shared, one[2], other[2]])):
                    return _xyz_step(pivot, shared, [one, other], removes)
    return None


def _xyz_step(
    pivot: Options, shared: int, wings: Sequence[tuple[int, int, int]], removes: Options
) -> Step:
    """A wing is an option of the pivot, the rival that it rules out, and what that leaves."""
    digit = digit_name(shared)
    ends = set_of([shared, *(left for _, _, left in wings)])
    cases = " ".join(
        f"If it is {digit_name(option)}, {square_name(left)} has only {digit} left."
        for option, _, left in wings
    )
    text = (
        f"{square_name(shared)} is {digits_named(pivot, 'or')}. {cases} So one of "
        f"{squares_named(ends)} is {digit}, and {ruled_out(removes)}."
    )
    links = tuple(Link(option, seen, strong=False) for option, seen, _ in wings)
    shaded = set_of(option for wing in wings for option in wing[:2])
    return Step(text, removes, lit=ends, shaded=shaded, links=links)
