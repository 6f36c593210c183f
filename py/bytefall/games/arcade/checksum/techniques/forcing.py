"""Forcing chains: a candidate is false if singles lead from it to a dead end.

In a nested one the singles run out, and a second chain inside the first settles an either-or.
"""

from collections.abc import Iterator
from typing import Final

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import (
    KINDS,
    Kind,
    Options,
    demands,
    first_of,
    rivals,
    set_of,
)
from bytefall.games.arcade.checksum.techniques.step import (
    Link,
    Step,
    digit_name,
    forced,
    fullest,
    ruled_out,
    shorthand,
    square_name,
    stated,
    unit_name,
)
from bytefall.games.arcade.checksum.techniques.trail import Proof, Trail
from bytefall.kit.work import Work

MOST_TRIALS: Final = 2_500  # of inner chains, which keeps a hint within a second


def forcing_chain(position: Position) -> Work[Step | None]:
    """The one with the fewest placements."""
    start = Trail(position, position, {})
    proofs = []
    for option in members(position.candidates):
        yield
        if proof := start.placing(option).shortest_proof():
            proofs.append(proof)
    shortest = min(proofs, key=lambda proof: proof.needed.bit_count(), default=None)
    return _step(shortest) if shortest else None


def nested_forcing_chain(position: Position) -> Work[Step | None]:
    """The first that is short enough to tell, trying first what leaves the fewest candidates."""
    start = Trail(position, position, {})
    trails = []
    for option in members(position.candidates):
        yield
        if not (trail := start.placing(option)).now.is_broken:
            trails.append(trail)
    trials = 0
    for trail in sorted(trails, key=lambda trail: trail.now.candidates.bit_count()):
        trials += _paired(trail.now.candidates).bit_count()
        if trials > MOST_TRIALS:
            break
        if steps := (yield from _nested_steps(trail)):
            return min(steps, key=lambda step: len(step.links))
    return None


def _paired(candidates: Options) -> Options:
    paired = 0
    for kind in KINDS:
        paired |= demands(kind).pairs(candidates)
    return paired


def _nested_steps(trail: Trail) -> Work[list[Step]]:
    """One for each either-or of which both sides are dead ends."""
    candidates = trail.now.candidates
    steps = []
    for option in members(_paired(candidates)):
        yield
        if aside := trail.placing(option).shortest_proof():
            for partner, kind in _partners(option, candidates).items():
                proof = trail.placing(partner, kind, aside).shortest_proof()
                if proof and (step := _step(proof)):
                    steps.append(step)
    return steps


def _partners(option: int, candidates: Options) -> dict[int, Kind]:
    left = {kind: demands(kind).holding[option] & candidates ^ 1 << option for kind in KINDS}
    return {first_of(rest): kind for kind, rest in left.items() if rest.bit_count() == 1}


def _step(proof: Proof) -> Step | None:
    opening = f"Suppose {stated(proof.supposed)}."
    ending = f"That leaves {_left_empty(proof)}, so {ruled_out(1 << proof.supposed)}."
    text = fullest(*(" ".join([opening, *_told(proof, brief), ending]) for brief in (False, True)))
    if not text:
        return None
    links = tuple(_links(proof))
    lit = set_of(link.end for link in links if link.strong)
    shaded = set_of(option for link in links for option in link[:2]) & ~lit & ~(1 << proof.supposed)
    return Step(text, 1 << proof.supposed, lit=lit, shaded=shaded, links=links)


def _told(proof: Proof, brief: bool) -> Iterator[str]:
    """The sentences between what it supposes and its dead end."""

    def placed(trail: Trail, option: int) -> str:
        kind = trail.causes[option].kind
        return shorthand(option) if brief else forced(option, kind or "square")

    lead = "That forces, in turn:"
    run: list[str] = []
    for option in proof.placements():
        if aside := proof.trail.causes[option].aside:
            if run:
                yield f"{lead} {', '.join(run)}."
            results = ", ".join(placed(aside.trail, it) for it in aside.placements())
            then = f"then {results}, leaving" if results else "there is"
            yield f"If {placed(aside.trail, aside.supposed)}, {then} {_left_empty(aside)}."
            lead, run = "So", []
        run.append(placed(proof.trail, option))
    if run:
        yield f"{lead} {', '.join(run)}."


def _left_empty(proof: Proof) -> str:
    option = first_of(proof.dead_end)
    if proof.kind == "square":
        return f"no number for {square_name(option)}"
    return f"no {digit_name(option)} for {unit_name(proof.kind, option)}"


def _links(proof: Proof) -> Iterator[Link]:
    """To each placement from the latest that it needs, and so to each option of the dead end."""
    trail = proof.trail
    order = [option for option in trail.causes if proof.needed >> option & 1]

    def latest_against(options: Options) -> int:
        blockers = (next(it for it in order if rivals(it) >> lost & 1) for lost in members(options))
        return max(blockers, key=order.index)

    for option in proof.placements():
        if aside := trail.causes[option].aside:
            yield from _links(aside)
            yield Link(aside.supposed, option, strong=True)
        elif others := trail.others(option):
            yield Link(latest_against(others), option, strong=True)
    for option in members(proof.dead_end):
        yield Link(latest_against(1 << option), option, strong=False)
