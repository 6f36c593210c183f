"""The fight in words and sounds. The CPU's ordinary drops pass in silence."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from bytefall.games.drop.board import overflowing
from bytefall.games.drop.versus.events import (
    BatchArrived,
    Cancelled,
    ChargeCrossed,
    Charged,
    MatchEvent,
    MatchWon,
    TimedOut,
)
from bytefall.games.drop.versus.state import Ending, Match, SideName
from bytefall.games.rules import Status
from bytefall.ui.drop.board.speech import over_the_line


class Remark(NamedTuple):
    words: Callable[[Any], str]
    sound: str = ""


def blocks(count: int) -> str:
    return f"{count} block{'' if count == 1 else 's'}"


_REMARKS: Final[dict[tuple[SideName, type], Remark]] = {
    ("player", Charged): Remark(lambda event: f"Charging {blocks(event.charge)}"),
    ("player", Cancelled): Remark(lambda event: f"Cancelled {blocks(sum(event))}", "buy"),
    ("player", ChargeCrossed): Remark(lambda event: f"Sent {blocks(event.blocks)}", "zap"),
    ("player", BatchArrived): Remark(lambda event: f"Hit by {blocks(event.blocks)}"),
    ("player", TimedOut): Remark(lambda _: "Too slow: dropped for you", "refuse"),
    ("player", MatchWon): Remark(lambda _: "You win", "win"),
    ("cpu", Cancelled): Remark(lambda event: f"The CPU cancels {blocks(sum(event))}"),
    ("cpu", ChargeCrossed): Remark(lambda event: f"Incoming: {blocks(event.waiting)}", "warn"),
    ("cpu", MatchWon): Remark(lambda _: "You lose"),
}

_ENDINGS: Final[dict[tuple[Status, Ending | None], str]] = {
    ("won", "target"): "You reached {target:,} first.",
    ("lost", "target"): "{bot} reached {target:,} first.",
    ("won", "bankrupt"): "You took {bot}'s last point.",
    ("lost", "bankrupt"): "{bot} took your last point.",
}


def remark_on(news: MatchEvent) -> tuple[str, str]:
    """The words and the sound, either of which may be empty."""
    remark = _REMARKS.get((news.side, type(news.event)))
    return (remark.words(news.event), remark.sound) if remark else ("", "")


def how_it_ended(match: Match) -> str:
    settings = match.settings
    if match.ending == "traced":
        won = match.status == "won"
        loser, whose = (match.cpu, f"{settings.bot}'s") if won else (match.player, "Your")
        return over_the_line(overflowing(loser.game.board), whose)
    return _ENDINGS[match.status, match.ending].format(bot=settings.bot, target=settings.target)
