"""From an analysis to what the career keeps of it, and from a kept lesson back to a position."""

from collections import Counter
from typing import Final

from bytefall.career.drop.coaching import CoachedGame, Lesson
from bytefall.games.drop.board import format_board, overflowing, parse_board
from bytefall.games.drop.coach.opinion import Opinion
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.coach.reasons import facts_of
from bytefall.games.drop.difficulty import DIFFICULTIES, RISE_GAP
from bytefall.games.drop.engine import QUEUE_LENGTH
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.search.lookahead import Rival
from bytefall.games.drop.state import Settings, State
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import stream
from bytefall.kit.work import Work
from bytefall.ui.drop.features.coach.analysis import Analysis, accuracy

_MOST_SORTED: Final = 12  # of a game's costly drops, into kinds of mistake
_LEAST_JUDGED: Final = 5  # drops, for an accuracy to mean anything


def worth_keeping(analysis: Analysis) -> bool:
    """A puzzle turns on what its layers hide, which is no lesson for another day."""
    return analysis.goal != "solve" and analysis.grades.total() >= _LEAST_JUDGED


def sum_up(analysis: Analysis, today: int) -> Work[tuple[CoachedGame, list[Lesson]]]:
    mistakes, lessons, record = Counter[str](), [], analysis.playback.record
    for drop in analysis.worst(_MOST_SORTED):
        opinion = analysis.opinions[drop]
        if opinion.is_costly(opinion.played):
            position = analysis.position(drop)
            facts = yield from facts_of(position, opinion)
            mistakes.update(fact.mistake for fact in facts[:1])
            if drop in analysis.costliest:
                lessons.append(lesson_of(position, opinion))
    name = f"{stream(record.seed, f'{analysis.drops} {record.moves[:200]}'):x}"
    return CoachedGame(name, today, accuracy(analysis.grades), dict(mistakes)), lessons


def lesson_of(position: Position, opinion: Opinion) -> Lesson:
    state = position.state
    return Lesson(
        state.settings.mode,
        state.settings.difficulty,
        position.goal,
        tuple(format_board(state.board)),
        state.queue[0],
        state.drops_to_rise if state.mode.rises else 0,
        state.score,
        position.drops_left,
        position.waiting,
        position.rival.charge if position.rival else 0,
        opinion.played,
        tuple(opinion.columns.get(column) for column in range(len(state.board))),
        position.previews,
    )


def restored(lesson: Lesson) -> tuple[Position, Opinion]:
    """Raises BadInput for one that a damaged or edited save holds."""
    size, mode = DIFFICULTIES[lesson.difficulty].size, MODES[lesson.mode]
    board = parse_board(lesson.board, size)
    values = {at: value for at, value in enumerate(lesson.values[:size]) if value is not None}
    counts = lesson.drops_to_rise, lesson.waiting, lesson.charge
    bits = lesson.bit, *lesson.previews[: QUEUE_LENGTH - 1]
    in_range = all(1 <= bit <= size for bit in bits) and min(counts) >= 0
    has_drops = lesson.drops_left > 0 if lesson.goal == "points" else lesson.goal != "solve"
    fits_its_mode = not (mode.puzzle or (mode.daily and lesson.difficulty != "normal"))
    if overflowing(board) or not (
        in_range and has_drops and fits_its_mode and lesson.played in values
    ):
        raise BadInput("this is no position")
    state = State(
        Settings(lesson.difficulty, lesson.mode, layers=lesson.drops_to_rise > 0 or not mode.rises),
        board,
        (bits * QUEUE_LENGTH)[:QUEUE_LENGTH],
        deal_stream=0,
        reveal_stream=stream("", " ".join(lesson.board)),
        score=lesson.score,
        drops_to_rise=lesson.drops_to_rise or RISE_GAP,
        bits_dropped=max(0, mode.bits - lesson.drops_left),
    )
    best = max(values, key=values.__getitem__)
    # The rival's board is not kept. One like the player's own serves for the reasons.
    rival = Rival(board, lesson.drops_to_rise or None, lesson.charge)
    position = Position(state, lesson.goal, lesson.drops_left, lesson.waiting, rival, bits[1:])
    return position, Opinion(lesson.goal, values[best], lesson.played, best, values)
