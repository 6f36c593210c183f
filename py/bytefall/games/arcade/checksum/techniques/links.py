"""Chains of candidates, as every technique that follows one sees them.

A strong link joins the last two options of a demand: if one is false, the other is true. A weak
link joins rivals: if one is true, the other is false. A chain goes strong, weak ... strong, so if
its first option is false its last is true, and a rival of both is false either way.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.options import Kind, Options, demands, set_of
from bytefall.games.arcade.checksum.techniques.step import Link, Step

Chain = Sequence[int]  # false, true, false ... true
Partners = dict[int, Options]


def strong_links(candidates: Options, kinds: Iterable[Kind]) -> Partners:
    partners: Partners = {}
    for kind in kinds:
        holding = demands(kind).holding
        for option in members(demands(kind).pairs(candidates)):
            partners[option] = partners.get(option, 0) | holding[option] & candidates ^ 1 << option
    return partners


def chain_step(text: str, chain: Chain, removes: Options) -> Step:
    links = (Link(*ends, strong=at % 2 == 0) for at, ends in enumerate(pairwise(chain)))
    lit, shaded = set_of(chain[1::2]), set_of(chain[::2])
    return Step(text, removes, lit=lit, shaded=shaded, links=tuple(links))
