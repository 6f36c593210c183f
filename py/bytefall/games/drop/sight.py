"""What the player may know. Drawing and speech both ask here, so they hide the same things."""

from typing import Final

from bytefall.games.drop.state import State

KEYLOGGER_PREVIEWS: Final = 3


def visible_bits(state: State) -> tuple[int | None, ...]:
    """The current bit and then each one previewed; None for a bit that SPYWARE hides.

    An armed exploit is dropped before the first of these.
    """
    previews = max(
        state.difficulty.previews,
        1 if "LOOKAHEAD" in state.working else 0,
        KEYLOGGER_PREVIEWS if state.keylogger else 0,
    )
    spyware = state.infection("SPYWARE")
    hidden = spyware.left if spyware else 0
    shown = state.queue[: 1 + previews]
    return tuple(None if place < hidden else bit for place, bit in enumerate(shown))


def board_is_readable(state: State) -> bool:
    """Under MALWARE no bit on the board shows its number. For a move's events, ask before it."""
    return state.infection("MALWARE") is None
