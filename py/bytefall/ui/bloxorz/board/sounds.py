"""What each event sounds like."""

from bytefall.games.bloxorz.events import (
    Crumbled,
    Divided,
    Event,
    Fell,
    Pressed,
    Rejoined,
    Rolled,
    Swapped,
    Won,
)

_PLAIN_SOUNDS = {
    Divided: "split",
    Swapped: "swap",
    Rejoined: "rejoin",
    Crumbled: "crumble",
    Fell: "fall",
    Won: "win",
}


def sound_of(event: Event) -> list[tuple[str, int]]:
    """Effects, each with the semitones that it is raised by."""
    match event:
        case Rolled(after=after, cube=cube):
            return [("thud", 7 if cube else 2 * len(after) - 2)]
        case Pressed(hard=hard, opened=opened, closed=closed):
            swings = {"bridge-opens": opened, "bridge-closes": closed}
            moved = [(effect, 0) for effect, tiles in swings.items() if tiles]
            return [("switch", -7 if hard else 0), *moved]
    return [(_PLAIN_SOUNDS[type(event)], 0)]
