"""What a move earns: the totals, and for a win its record and its row in the history."""

from bytefall.career.bloxorz.save import Best, Progress, Totals, daily_key
from bytefall.career.shared.recent import Recent, code_to_keep, with_latest
from bytefall.games.bloxorz.events import Event
from bytefall.games.bloxorz.state import State
from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.play.origin import Origin, Played


def best_key(origin: Origin) -> str:
    daily = origin.daily
    return daily_key(daily.day) if daily and daily.counts else origin.slot


def credit(
    progress: Progress,
    played: Played[State, Event],
    *,
    title: str,
    next_stage: int | None,
    level: str | None,
) -> tuple[Progress, bool]:
    """The progress after a move, and whether it won in fewer moves than the best before it.

    A campaign stage has a `next_stage`, and an endless one a `level`.
    """
    state = played.session.state
    won, fell = state.status == "won", state.status == "lost"
    progress = progress.with_totals(Totals(state.moves - played.before.moves, fell, won))
    if not won:
        return progress, False
    key, run = best_key(played.origin), Best(state.moves, played.session.elapsed_ms)
    new_best = run.moves < progress.bests.get(key, run).moves
    progress = progress.with_endless_win(level) if level else progress.with_best(key, run)
    outcome = f"{counted(run.moves, 'move')} in {duration(run.ms)}"
    latest = Recent(title, outcome, played.now, code_to_keep(played.session.record))
    recent = with_latest(progress.recent, latest)
    return progress._replace(stage=next_stage or progress.stage, recent=recent), new_best
