"""Chains of any length. Of each sort, the shortest that removes a candidate."""

from typing import Final, NamedTuple

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import (
    KINDS,
    UNIT_KINDS,
    Kind,
    Options,
    rivals,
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
    Step,
    digit_name,
    forced,
    fullest,
    ruled_out,
    shared_kind,
    shorthand,
    square_name,
    stated,
)
from bytefall.kit.work import Work

_MOST_STRONG_LINKS: Final = 14


class Sort(NamedTuple):
    strong: tuple[Kind, ...]
    weak_in_a_square: bool = False

    def find(self, position: Position) -> Work[Step | None]:
        candidates = position.candidates
        strong = strong_links(candidates, self.strong)
        weak = {option: self._rivals(option) & candidates for option in strong}
        linked = set_of(strong)
        onward = {option: seen & linked for option, seen in weak.items()}
        best: Chain = ()
        most = _MOST_STRONG_LINKS
        for start in sorted(strong):
            yield
            if chain := _shortest(start, weak[start], strong, weak, onward, most):
                best, most = chain, len(chain) // 2 - 1
        if not best:
            return None
        removes = weak[best[0]] & weak[best[-1]]
        return chain_step(self._text(best, removes, candidates), best, removes)

    def _rivals(self, option: int) -> Options:
        return rivals(option) if self.weak_in_a_square else rivals(option) & same_digit(option)

    def _text(self, chain: Chain, removes: Options, candidates: Options) -> str:
        first, last = chain[0], chain[-1]
        links = list(zip(chain[::2], chain[1::2], strict=True))
        kinds = [shared_kind(set_of(link), self.strong, candidates) for link in links]
        results = [forced(true, kind) for (_, true), kind in zip(links, kinds, strict=True)]
        in_full = [
            f"Then {_denied(false)}, so {result}."
            for (false, _), result in zip(links[1:], results[1:], strict=True)
        ]
        opening = f"If {_denied(first)},"
        ending = f"So {stated(first)} or {stated(last)}. Either way, {ruled_out(removes)}."
        return fullest(
            f"{opening} {results[0]}. {' '.join(in_full)} {ending}",
            f"{opening} {', so '.join(results)}. {ending}",
            f"{opening} that forces in turn {', '.join(map(shorthand, chain[1::2]))}. {ending}",
        )


X_CHAIN: Final = Sort(UNIT_KINDS)
XY_CHAIN: Final = Sort(("square",))
ALTERNATING_CHAIN: Final = Sort(KINDS, weak_in_a_square=True)


def _denied(option: int) -> str:
    return f"{square_name(option)} is not {digit_name(option)}"


def _shortest(
    start: int, targets: Options, strong: Partners, weak: Partners, onward: Partners, most: int
) -> Chain:
    """Breadth first from a false `start`, to a true option that is a rival of a target."""
    made_true: dict[int, int] = {}  # each by its cause
    made_false: dict[int, int] = {}
    frontier, true, false = [start], 0, 1 << start
    for length in range(1, most + 1):
        reached = []
        for cause in frontier:
            for option in members(strong[cause] & ~true):
                made_true[option] = cause
                if length > 1 and weak[option] & targets:
                    return _traced(option, made_true, made_false)
                reached.append(option)
            true |= strong[cause]
        frontier = []
        for cause in reached:
            for option in members(onward[cause] & ~false):
                made_false[option] = cause
                frontier.append(option)
            false |= onward[cause]
        if not frontier:
            break
    return ()


def _traced(end: int, made_true: dict[int, int], made_false: dict[int, int]) -> Chain:
    chain = [end, made_true[end]]
    while chain[-1] in made_false:
        true = made_false[chain[-1]]
        chain += [true, made_true[true]]
    return chain[::-1]
