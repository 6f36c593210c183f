"""Simple colouring: one digit's strong links, followed until they split it into two camps."""

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.logic import Position
from bytefall.games.arcade.checksum.options import UNIT_KINDS, Options, first_of, rivals
from bytefall.games.arcade.checksum.techniques.links import Partners, strong_links
from bytefall.games.arcade.checksum.techniques.step import (
    Link,
    Step,
    digits_named,
    ruled_out,
    square_name,
    squares_named,
)
from bytefall.kit.work import Work


def colouring(position: Position) -> Work[Step | None]:
    """The step that needs the fewest candidates coloured."""
    candidates = position.candidates
    partners = strong_links(candidates, UNIT_KINDS)
    steps = []
    for start in sorted(partners):
        yield
        if step := _spread(start, partners, candidates):
            steps.append(step)
    return min(steps, key=lambda step: len(step.links), default=None)


def _spread(start: int, partners: Partners, candidates: Options) -> Step | None:
    camps = [1 << start, 0]
    seen = [rivals(start), 0]  # by each camp
    links = []
    queue = [(start, 0)]
    for option, colour in queue:
        other = 1 - colour
        for partner in members(partners[option] & ~(camps[0] | camps[1])):
            queue.append((partner, other))
            links.append(Link(option, partner, strong=True))
            camps[other] |= 1 << partner
            seen[other] |= rivals(partner)
            if twins := rivals(partner) & camps[other]:
                clash = f"{square_name(first_of(twins))} and {square_name(partner)} see each other"
                why = f"{clash}, so it is the first group, and"
                return _step(camps[colour], camps[other], links, camps[other], why)
            if removes := seen[0] & seen[1] & candidates & ~(camps[0] | camps[1]):
                why = "A square that sees both groups loses it either way, so"
                return _step(camps[0], camps[1], links, removes, why)
    return None


def _step(lit: Options, shaded: Options, links: list[Link], removes: Options, why: str) -> Step:
    digit = digits_named(lit)
    text = (
        f"Where a row, column or box has two places for a {digit}, give them opposite colours. "
        f"The {digit} is then in all of {squares_named(lit)}, or else in all of "
        f"{squares_named(shaded)}. {why} {ruled_out(removes)}."
    )
    return Step(text, removes, lit=lit, shaded=shaded, links=tuple(links))
