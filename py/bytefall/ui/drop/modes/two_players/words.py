"""What the two players are called, and what is said of their match."""

from collections.abc import Callable
from typing import Any, Final

from bytefall.games.drop.versus.events import (
    BatchArrived,
    Cancelled,
    ChargeCrossed,
    Charged,
    MatchWon,
    TimedOut,
)
from bytefall.games.drop.versus.state import RIVAL, SIDES, Ending, Match, SideName
from bytefall.ui.drop.modes.versus.commentary import blocks

NAMES: Final[dict[SideName, str]] = {"player": "Player 1", "cpu": "Player 2"}

# By the type of event: the words for the side that it happened to, and a sound.
REMARKS: Final[dict[type, tuple[Callable[[Any], str], str]]] = {
    Charged: (lambda event: f"Charging {blocks(event.charge)}", ""),
    Cancelled: (lambda event: f"Cancelled {blocks(sum(event))}", "buy"),
    ChargeCrossed: (lambda event: f"Sent {blocks(event.blocks)}", "zap"),
    BatchArrived: (lambda event: f"Hit by {blocks(event.blocks)}", ""),
    TimedOut: (lambda _: "Too slow", "refuse"),
    MatchWon: (lambda _: "You win", "win"),
}

_ENDINGS: Final[dict[Ending | None, str]] = {
    "traced": "{loser} went over the line.",
    "target": "{winner} reached {target:,} first.",
    "bankrupt": "{winner} took the last point.",
}


def winner(match: Match) -> SideName:
    return "player" if match.status == "won" else "cpu"


def how_it_ended(match: Match) -> str:
    won = winner(match)
    return _ENDINGS[match.ending].format(
        winner=NAMES[won], loser=NAMES[RIVAL[won]], target=match.settings.target
    )


def wins(match: Match) -> dict[SideName, int]:
    """The running tally, with this match in it once it is over."""
    tally = dict(zip(SIDES, match.settings.wins, strict=True))
    if match.status != "playing":
        tally[winner(match)] += 1
    return tally
