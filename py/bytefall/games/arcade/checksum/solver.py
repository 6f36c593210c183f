"""Solving as a person does: always by the simplest technique that gets anywhere."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Final

from bytefall.games.arcade.checksum.logic import Position, with_singles
from bytefall.games.arcade.checksum.techniques import chains, subsets, wings
from bytefall.games.arcade.checksum.techniques.colouring import colouring
from bytefall.games.arcade.checksum.techniques.forcing import forcing_chain, nested_forcing_chain
from bytefall.games.arcade.checksum.techniques.singles import hidden_single, naked_single
from bytefall.games.arcade.checksum.techniques.step import Step, Technique, after
from bytefall.kit.work import Work

# Simplest first. The dealer grades by some of these, so what a name finds must never change.
TECHNIQUES: Final[Mapping[str, Technique]] = {
    "naked single": naked_single,
    "hidden single": hidden_single,
    "locked candidates": partial(subsets.LOCKED.find, 1),
    "naked pair": partial(subsets.NAKED.find, 2),
    "hidden pair": partial(subsets.HIDDEN.find, 2),
    "x-wing": partial(subsets.FISH.find, 2),
    "naked triple": partial(subsets.NAKED.find, 3),
    "hidden triple": partial(subsets.HIDDEN.find, 3),
    "swordfish": partial(subsets.FISH.find, 3),
    "skyscraper": wings.SKYSCRAPER.find,
    "two-string kite": wings.KITE.find,
    "turbot fish": wings.TURBOT_FISH.find,
    "xy-wing": wings.XY_WING.find,
    "xyz-wing": wings.xyz_wing,
    "w-wing": wings.W_WING.find,
    "naked quad": partial(subsets.NAKED.find, 4),
    "hidden quad": partial(subsets.HIDDEN.find, 4),
    "jellyfish": partial(subsets.FISH.find, 4),
    "colouring": colouring,
    "x-chain": chains.X_CHAIN.find,
    "xy-chain": chains.XY_CHAIN.find,
    "alternating chain": chains.ALTERNATING_CHAIN.find,
    "forcing chain": forcing_chain,
    "nested forcing chain": nested_forcing_chain,
}


def next_step(position: Position, techniques: Iterable[str] = TECHNIQUES) -> Work[Step | None]:
    for name in techniques:
        if step := (yield from TECHNIQUES[name](position)):
            return step._replace(technique=name)
    return None


def steps_from(position: Position) -> Work[list[Step]]:
    """To the end, or as far as the techniques go."""
    steps = []
    while not position.is_solved and (step := (yield from next_step(position))):
        steps.append(step)
        position = after(position, step)
    return steps


def deduce(position: Position, techniques: Iterable[str]) -> Work[Position]:
    """Goes as far as singles and `techniques` can."""
    while True:
        yield
        position = with_singles(position)
        if position.is_solved or not (step := (yield from next_step(position, techniques))):
            return position
        position = after(position, step)
