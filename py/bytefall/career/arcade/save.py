"""What the Arcade keeps between games: records, dailies, pictures and the player's puzzles."""

import zlib
from typing import Final, NamedTuple

from bytefall.career.shared.recent import Recent
from bytefall.career.shared.save_format import SaveKind
from bytefall.kit.streaks import Streak

OWN: Final = "own"  # the mode of a puzzle that the player has brought


class Result(NamedTuple):
    """A finished game, as the records see it."""

    won: bool
    aided: bool  # by a hint or an undo
    figure: int | None  # tries, seconds or points; None if it can set no best
    lower_is_better: bool
    flawless: bool = False
    tries: int | None = None

    def beats(self, best: int | None) -> bool:
        if self.figure is None or best is None:
            return self.figure is not None
        return self.figure < best if self.lower_is_better else self.figure > best


class Tally(NamedTuple):
    """The record of one game in one mode."""

    finished: int = 0
    wins: int = 0
    unaided_wins: int = 0
    flawless_wins: int = 0  # unaided, and meeting the game's own higher standard
    best: int | None = None
    aided_best: int | None = None
    peak: int = 0  # MERGE's top rank, or DEFRAG's longest chain, reached unaided
    wins_by_tries: dict[str, int] = {}

    def is_beaten_by(self, result: Result) -> bool:
        """An aided game never displaces an unaided best; it has to beat both to be news."""
        return result.beats(self.best) and (not result.aided or result.beats(self.aided_best))

    def after(self, result: Result) -> "Tally":
        unaided_win = result.won and not result.aided
        tally = self._replace(
            finished=self.finished + 1,
            wins=self.wins + result.won,
            unaided_wins=self.unaided_wins + unaided_win,
            flawless_wins=self.flawless_wins + (unaided_win and result.flawless),
        )
        if result.won and result.tries:
            count = self.wins_by_tries.get(str(result.tries), 0) + 1
            tally = tally._replace(wins_by_tries=self.wins_by_tries | {str(result.tries): count})
        return tally.with_best(result)

    def with_best(self, result: Result) -> "Tally":
        if not self.is_beaten_by(result):
            return self
        if result.aided:
            return self._replace(aided_best=result.figure)
        return self._replace(best=result.figure)


class Daily(NamedTuple):
    """A game's latest finished daily puzzle, by its UTC day, and all of its days."""

    day: int = 0
    share: str = ""
    finished: Streak = Streak()

    def after(self, day: int, began_on: int, share: str, today: int) -> "Daily":
        """An earlier day's puzzle, finished late, leaves today's result to be shared."""
        latest = self if self.day == today != day else Daily(day, share)
        return latest._replace(finished=self.finished.after(day, began_on))


def own_slot(game: str, code: str) -> str:
    return f"{OWN}/{game}/{zlib.crc32(code.encode(errors='replace')):08x}"


class KeptPuzzle(NamedTuple):
    """One of the player's own, which has been found to have one solution."""

    game: str
    code: str
    title: str
    columns: int
    rows: int
    grade: str = ""  # none, where the hints' reasoning does not finish it
    solved: bool = False

    @property
    def slot(self) -> str:
        return own_slot(self.game, self.code)


class Progress(NamedTuple):
    game: str = ""  # the card in the middle of the menu
    modes: dict[str, str] = {}  # the one last chosen, by game
    tallies: dict[str, Tally] = {}  # by game and mode: "trace/hard", "trace/hard/30x16"
    dailies: dict[str, Daily] = {}  # by game
    pictures: dict[str, Tally] = {}  # by name, for each one solved
    pictures_seen: tuple[str, ...] = ()
    recent: dict[str, tuple[Recent, ...]] = {}  # by game, the latest first
    sizes: dict[str, str] = {}  # the one last chosen, by game
    own: tuple[KeptPuzzle, ...] = ()  # the latest first

    def tally(self, game: str, mode: str) -> Tally:
        return self.tallies.get(f"{game}/{mode}") or Tally()

    def with_tally(self, game: str, mode: str, tally: Tally) -> "Progress":
        return self._replace(tallies=self.tallies | {f"{game}/{mode}": tally})

    def daily(self, game: str) -> Daily:
        return self.dailies.get(game) or Daily()


def games_finished(progress: Progress) -> int:
    return sum(tally.finished for tally in progress.tallies.values())


def reset(progress: Progress) -> Progress:
    """Only the menu's choices and the player's own puzzles outlive ByteFall's RESET PROGRESS."""
    return Progress(progress.game, progress.modes, sizes=progress.sizes, own=progress.own)


def describe(progress: Progress) -> str:
    own = f", {len(progress.own)} of your own" if progress.own else ""
    return f"{games_finished(progress):,} finished, {len(progress.pictures)} pictures{own}"


def _worth(progress: Progress) -> int:
    return games_finished(progress) + len(progress.own)


def _titles(progress: Progress) -> dict[str, str]:
    return {puzzle.slot: f"{puzzle.game.upper()} {puzzle.title}" for puzzle in progress.own}


SAVE: Final = SaveKind("arcade", "The Arcade", Progress, describe, _worth, titles=_titles)
