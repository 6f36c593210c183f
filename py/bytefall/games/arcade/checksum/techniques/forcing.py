"""Forcing chains: a candidate is false if singles lead from it to a dead end."""

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import Options, first_of, rivals, set_of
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
from bytefall.games.arcade.checksum.techniques.trail import DeadEnd, Trail
from bytefall.kit.work import Work


def forcing_chain(position: Position) -> Work[Step | None]:
    """The one with the fewest placements."""
    start = Trail(position, position, {})
    best: tuple[Options, DeadEnd, Trail] | None = None
    for option in members(position.candidates):
        yield
        trail = start.supposing(option)
        if proof := shortest_proof(trail):
            needed, dead_end = proof
            if not best or needed.bit_count() < best[0].bit_count():
                best = needed, dead_end, trail
    return _step(*best) if best else None


def shortest_proof(trail: Trail, needed: Options = 0) -> tuple[Options, DeadEnd] | None:
    proofs = [(trail.needed_against(end.options, needed), end) for end in trail.dead_ends()]
    return min(proofs, key=lambda proof: proof[0].bit_count(), default=None)


def left_empty(dead_end: DeadEnd) -> str:
    option = first_of(dead_end.options)
    if dead_end.kind == "square":
        return f"no number for {square_name(option)}"
    return f"no {digit_name(option)} for {unit_name(dead_end.kind, option)}"


def links_of(trail: Trail, needed: Options, dead_end: DeadEnd) -> list[Link]:
    """To each placement from the latest that it needs, and to each option of the dead end."""
    order = [option for option in trail.causes if needed >> option & 1]

    def latest_against(options: Options, earlier: Options) -> int:
        blockers = set_of(
            next(it for it in order if (rivals(option) & earlier) >> it & 1)
            for option in members(options)
        )
        return max(members(blockers), key=order.index)

    links = [
        Link(latest_against(others, trail.causes[option].earlier), option, strong=True)
        for option in order
        if (others := trail.others(option))
    ]
    for option in members(dead_end.options):
        links.append(Link(latest_against(1 << option, needed), option, strong=False))
    return links


def _step(needed: Options, dead_end: DeadEnd, trail: Trail) -> Step | None:
    supposed = next(iter(trail.causes))
    results = {
        option: cause.kind
        for option, cause in trail.causes.items()
        if cause.kind and needed >> option & 1
    }
    opening = f"Suppose {stated(supposed)}."
    ending = f"That leaves {left_empty(dead_end)}, so {ruled_out(1 << supposed)}."
    in_full = ", ".join(forced(option, kind) for option, kind in results.items())
    in_short = ", ".join(map(shorthand, results))
    text = fullest(
        f"{opening} Then, in turn: {in_full}. {ending}" if results else f"{opening} {ending}",
        f"{opening} These are then singles, in turn: {in_short}. {ending}",
    )
    links = tuple(links_of(trail, needed, dead_end))
    step = Step(text, 1 << supposed, lit=set_of(results), shaded=dead_end.options, links=links)
    return step if text else None
