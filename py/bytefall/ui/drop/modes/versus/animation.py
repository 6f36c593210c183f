"""What a match adds to a board's animation: blocks that rain down, and beats of the fight."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Final, NamedTuple, cast

from bytefall.games.drop.blocks import CRACKED_LAYER
from bytefall.games.drop.events import Event, Landed
from bytefall.games.drop.versus.events import FightEvent, MatchEvent, MatchWon
from bytefall.ui.drop.board.animation.animator import Animations, Animator
from bytefall.ui.drop.board.canvas import ALL_ANIMATIONS

BEAT_CUE: Final = "versus-beat"

_VERDICT_MS: Final = 1300
_HAIL_FALL_MS: Final = 200
_HAIL_GAP_MS: Final = 35


class Hail(NamedTuple):
    """A batch of the rival's blocks, which fall together and not one by one."""

    landings: tuple[Landed, ...]


class Beat(NamedTuple):
    """The moment at which some of the fight's events are to be shown."""

    ticket: int
    hold_ms: int


def staged(
    events: Iterable[MatchEvent], ticket_for: Callable[[list[MatchEvent]], int]
) -> tuple[Event, ...]:
    """One move's events for the mover's board, with a Hail or a Beat in place of each run."""
    steps: list[Event | Hail | Beat] = []
    for kind, group in groupby(events, _kind_of):
        run = list(group)
        if kind is Beat:
            decisive = isinstance(run[-1].event, MatchWon)
            steps.append(Beat(ticket_for(run), _VERDICT_MS if decisive else 0))
        elif kind is Hail:
            steps.append(Hail(tuple(cast("Landed", event) for _, event in run)))
        else:
            steps += [cast("Event", event) for _, event in run]
    return cast("tuple[Event, ...]", tuple(steps))


def _kind_of(news: MatchEvent) -> type | None:
    if isinstance(news.event, FightEvent):
        return Beat
    # No piece that is dropped is ever a layer.
    return Hail if isinstance(news.event, Landed) and news.event.block == CRACKED_LAYER else None


def _hail(show: Animator, event: Hail) -> None:
    sprites, line = show.sprites, show.line
    for cell, block in event.landings:
        if sprites.calm:
            line.tween(sprites.add(cell, block, alpha=0), _HAIL_FALL_MS, alpha=1)
        else:
            actor = sprites.add(cell, block, y=-1, flash=1.5)
            line.tween(actor, _HAIL_FALL_MS, "in", y=sprites.where(cell)[1], flash=0)
        line.wait(_HAIL_GAP_MS)
    line.wait(_HAIL_FALL_MS - _HAIL_GAP_MS)
    line.sound("rise")
    show.buzz(40)
    if not sprites.calm:
        line.jolt(200, min(0.12, 0.03 + 0.01 * len(event.landings)))
    line.wait(120)


def _beat(show: Animator, event: Beat) -> None:
    show.line.cue(BEAT_CUE, event.ticket)
    show.line.wait(event.hold_ms)


MATCH_ANIMATIONS: Final[Animations] = {**ALL_ANIMATIONS, Hail: _hail, Beat: _beat}
