import json

from bytefall.career.drop.coaching import GAMES_KEPT, LESSONS_KEPT, CoachedGame, Coaching, Lesson
from bytefall.games.drop.coach.mistakes import MISTAKES
from bytefall.kit.plain import to_plain

LESSON = Lesson(
    "classic", "hard", "points", ("=-=-=-=-",) * 8, 8, 4, 99999, 40, 32, 32, 3, (9999,) * 8
)


def coached(day):
    return CoachedGame(f"{day:016x}", day, 50, dict.fromkeys(MISTAKES, 1))


def test_a_lesson_comes_back_after_one_three_and_seven_days_and_is_then_done_with():
    coaching, asked = Coaching().with_game(coached(100), [LESSON]), []
    for day in range(100, 130):
        for lesson in coaching.due(day):
            asked.append(day)
            coaching = coaching.with_answer(lesson, day, right=True)

    assert asked == [101, 104, 111] and not coaching.lessons


def test_a_miss_starts_a_lesson_over():
    lesson = LESSON._replace(solved=2)

    after = Coaching(lessons=(lesson,)).with_answer(lesson, 100, right=False)

    assert after.lessons == (LESSON._replace(due=101),)


def test_a_lesson_set_by_a_clock_that_was_years_ahead_is_not_lost():
    assert Coaching().with_game(coached(5000), [LESSON]).due(100)


def test_what_is_kept_stays_small_however_many_games_are_coached():
    coaching = Coaching()
    for day in range(20_000, 20_200):
        coaching = coaching.with_game(coached(day), [LESSON] * 3)

    assert (len(coaching.games), len(coaching.lessons)) == (GAMES_KEPT, LESSONS_KEPT)
    assert coaching.games[-1].day == 20_199 and coaching.mistakes()["clear"] == GAMES_KEPT
    assert len(json.dumps(to_plain(coaching), separators=(",", ":"))) < 12_000
