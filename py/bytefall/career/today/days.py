"""How a daily enters the diary, and what is left of a day."""

from typing import Any, Final

from bytefall.career.today import archive
from bytefall.career.today.catalog import DAILIES, DailyGame
from bytefall.career.today.medals import FIXED, DayResult, Marks, marks_by_par
from bytefall.career.today.save import Diary
from bytefall.play.dailies import Daily
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.play.slots import Games, daily_in

_PUZZLE_TRIES: Final = FIXED["puzzle"][0]  # any official try wins a medal
# Their own records count a game that is given up. In the others it can be begun again.
_COUNTED_IF_GIVEN_UP: Final = ("bytefall", "tron")
_TRIED_AT_WILL: Final = ("bloxorz", "tron")


def standing(diary: Diary, daily: Daily, session: Session[Any, Any, Any]) -> DayResult:
    """The game's result as it stands. The marks that bots set are not yet in it."""
    game, summary = DAILIES[daily.game], session.summary
    aided = bool(session.record.aids)
    figure = summary.score if game.measure == "score" else summary.moves
    marks = FIXED.get(game.name, ())
    if game.measure == "time":
        figure = session.elapsed_ms // 1000
    elif game.name == "bloxorz" and session.settings.par:
        marks = marks_by_par(session.settings.par)
    elif game.name == "puzzle":
        earlier = archive.result_of(diary, game.name, daily.day) or DayResult()
        figure, aided = (earlier.figure or 0) + 1, aided or session.state.hints_used > 0
    won = summary.status == "won"
    tries_left = game.name == "puzzle" and not won and figure < _PUZZLE_TRIES
    return DayResult(figure, won, aided, not daily.counts, tries_left, marks)


def is_a_result(session: Session[Any, Any, Any]) -> bool:
    """Of a game that has ended or was given up. In Bloxorz a fall only starts the stage again."""
    if session.record.game == "bloxorz":
        return session.summary.status == "won"
    return session.over or session.summary.moves > 0


def one_try_at(games: Games, deal: Record) -> Record | None:
    """The player's official game, if `deal` is a daily that they cannot play afresh."""
    for slot, saved in games.items():
        own = saved.record
        is_official = daily_in(slot) and saved.over and "practice" not in own.marks
        is_same = own._replace(moves="", marks=()) == deal._replace(moves="", marks=())
        if is_official and is_same and own.game not in _TRIED_AT_WILL:
            return own
    return None


def counts(diary: Diary, daily: Daily, session: Session[Any, Any, Any]) -> bool:
    """Whether this game may yet become the day's result. Practice at today's does not."""
    if daily.counts and session.practice:
        return False
    earlier = archive.result_of(diary, daily.game, daily.day)
    # TronSolitare's daily is the best of as many runs as the day has room for.
    improves = daily.game == "tron" and earlier is not None and earlier.late != daily.counts
    return earlier is None or earlier.tries_left or improves


def with_game(
    diary: Diary, daily: Daily, session: Session[Any, Any, Any], began_on: int, marks: Marks
) -> Diary:
    """For one that has ended or was given up. `began_on` is the player's own date."""
    game, result = DAILIES[daily.game], standing(diary, daily, session)
    ended = is_a_result(session) and (session.over or game.page in _COUNTED_IF_GIVEN_UP)
    if not (ended and counts(diary, daily, session)):
        return diary
    earlier = archive.result_of(diary, game.name, daily.day)
    if earlier and not earlier.tries_left and (earlier.figure or 0) >= (result.figure or 0):
        return diary
    result = result._replace(marks=result.marks or marks)
    diary = archive.with_results(diary, {(game.name, daily.day): result})
    return diary if result.late else diary._replace(streak=diary.streak.after(daily.day, began_on))


def with_marks(diary: Diary, name: str, day: int, marks: Marks) -> Diary:
    """For a game that ended before the bots did, or before there were medals."""
    result = archive.result_of(diary, name, day)
    if not result or result.marks or not marks:
        return diary
    return archive.with_results(diary, {(name, day): result._replace(marks=marks)})


def my_dailies(diary: Diary) -> list[DailyGame]:
    """Never none."""
    chosen = [game for game in DAILIES.values() if game.name not in diary.left_out]
    return chosen or list(DAILIES.values())


def with_choice(diary: Diary, name: str, chosen: bool) -> Diary:
    others = tuple(each for each in diary.left_out if each != name)
    return diary._replace(left_out=others if chosen else (*others, name))


def left_on(diary: Diary, day: int) -> list[DailyGame]:
    """Those of the player's day that are still to be played."""
    results = archive.results_on(diary, day)
    done = [name for name, result in results.items() if not result.tries_left]
    return [game for game in my_dailies(diary) if game.name not in done]


def next_after(diary: Diary, name: str, day: int) -> DailyGame | None:
    names = list(DAILIES)
    left = [game for game in left_on(diary, day) if game.name != name]
    later = [game for game in left if names.index(game.name) > names.index(name)]
    return next(iter(later or left), None)
