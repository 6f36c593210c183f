"""Speech bubbles: each stays in sight, near its speaker and clear of the others."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from bytefall.world.letters import bubble
from bytefall.world.marks import Stamp, Z
from bytefall.world.things import Thing

if TYPE_CHECKING:
    from bytefall.world.world import World

_EARSHOT: Final = 8  # past either end of the lane


def place_bubbles(world: "World") -> None:
    """Whoever spoke first keeps its place. One with no place left waits for a gap."""
    speakers = []
    for thing in world.things:
        thing.bubble = None
        speaking = world.time < thing.quiet_at and thing.look
        if speaking and -_EARSHOT < thing.x < world.width + _EARSHOT:
            speakers.append(thing)
    placed: list[Stamp] = []
    for speaker in sorted(speakers, key=lambda thing: thing.spoke_at):
        for place in places_for(speaker, speaker.words):
            if not any(overlap(place, other) for other in placed):
                speaker.bubble = place
                placed.append(place)
                break


def overlap(first: Stamp, second: Stamp) -> bool:
    across = abs(first.x - second.x) < (first.art.width + second.art.width) / 2
    return across and abs(first.y - second.y) < first.art.height


def places_for(speaker: Thing, words: str) -> Iterator[Stamp]:
    """Best first: over its head, a row or two higher, then at its side."""
    world, (width, height) = speaker.world, speaker.size
    art = bubble(words, speaker.ink)
    ceiling = world.clearance if speaker.y < world.clearance else world.height
    half, highest = art.width / 2, min(ceiling, world.height) - art.height
    x = min(max(speaker.x, half), world.width - half)
    for row in range(3):
        y = speaker.y + height + 1 + row * art.height
        if y <= highest:
            yield Stamp(Z.WORDS, art, x, y)
    for side in (-speaker.facing, speaker.facing):
        x = speaker.x + side * (width / 2 + half + 1)
        if half <= x <= world.width - half:
            yield Stamp(Z.WORDS, art, x, min(speaker.y + height / 2, highest))
