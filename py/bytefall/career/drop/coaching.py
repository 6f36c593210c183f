"""What the coach remembers of the player's own games: their accuracy, and drops to solve again."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple

from bytefall.games.drop.coach.goals import Goal
from bytefall.games.drop.difficulty import DifficultyName
from bytefall.games.drop.modes import ModeName

GAMES_KEPT: Final = 30
LESSONS_KEPT: Final = 18
DAYS_UNTIL_AGAIN: Final = (1, 3, 7)  # by the times in a row that it has been solved


class Lesson(NamedTuple):
    """A costly drop, as the player saw it. It holds no seed, so it gives no game away."""

    mode: ModeName
    difficulty: DifficultyName
    goal: Goal
    board: tuple[str, ...]
    bit: int
    drops_to_rise: int  # 0 where no row rises
    score: int
    drops_left: int
    waiting: int  # in a match, the blocks about to land
    charge: int  # and those that the rival had yet to send
    played: int
    values: tuple[int | None, ...]  # of each column that was open
    previews: tuple[int, ...] = ()
    due: int = 0  # a local day
    solved: int = 0  # times in a row


class CoachedGame(NamedTuple):
    id: str
    day: int
    accuracy: int  # percent
    mistakes: dict[str, int]  # by kind


class Coaching(NamedTuple):
    games: tuple[CoachedGame, ...] = ()  # oldest first
    lessons: tuple[Lesson, ...] = ()  # likewise

    def due(self, today: int) -> list[Lesson]:
        """One that is set further ahead than any can be comes from a clock that was wrong."""
        latest = today + DAYS_UNTIL_AGAIN[-1] + 1
        return [lesson for lesson in self.lessons if not today < lesson.due <= latest]

    def mistakes(self) -> Counter[str]:
        return sum((Counter(game.mistakes) for game in self.games), Counter[str]())

    def with_game(self, game: CoachedGame, lessons: Iterable[Lesson]) -> "Coaching":
        """A game counts once, however often it is coached."""
        if any(known.id == game.id for known in self.games):
            return self
        fresh = [lesson._replace(due=game.day + DAYS_UNTIL_AGAIN[0]) for lesson in lessons]
        return Coaching((*self.games, game)[-GAMES_KEPT:], (*self.lessons, *fresh)[-LESSONS_KEPT:])

    def with_answer(self, lesson: Lesson, today: int, *, right: bool) -> "Coaching":
        """A miss starts it over. One that is solved each time that it comes back is done with."""
        solved, again = max(0, lesson.solved + 1) if right else 0, []
        if solved < len(DAYS_UNTIL_AGAIN):
            again = [lesson._replace(solved=solved, due=today + DAYS_UNTIL_AGAIN[solved])]
        return self._replace(lessons=(*self.without(lesson).lessons, *again))

    def without(self, lesson: Lesson) -> "Coaching":
        return self._replace(lessons=tuple(other for other in self.lessons if other != lesson))
