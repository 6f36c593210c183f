"""What Bloxorz keeps between stages."""

from typing import Final, NamedTuple

from bytefall.career.bloxorz.drafts import Drafts
from bytefall.career.shared.recent import Recent
from bytefall.career.shared.save_format import SaveKind

STAGE_PREFIX: Final = "stage-"


class Best(NamedTuple):
    """The fewest moves and the shortest time, which may come from different runs."""

    moves: int
    ms: int


class Totals(NamedTuple):
    moves: int = 0
    falls: int = 0
    wins: int = 0
    ms: int = 0


class Extras(NamedTuple):
    """What the 2007 game did not have."""

    undo: bool = False
    par: bool = False
    hint: bool = False
    sound: bool = False
    reduced_motion: bool = False


class Endless(NamedTuple):
    """One level of the endless stages."""

    seed: str = ""  # of the stage that was dealt last
    cleared: bool = False
    wins: int = 0


def stage_key(number: int) -> str:
    return f"{STAGE_PREFIX}{number}"


def daily_key(day: int) -> str:
    return f"daily-{day}"


class Progress(NamedTuple):
    stage: int = 1  # where PLAY starts to look for one that is not cleared
    bests: dict[str, Best] = {}  # by keys such as stage-7 and daily-20605
    passcodes: tuple[int, ...] = ()  # the stages that a passcode has opened
    endless: dict[str, Endless] = {}
    totals: Totals = Totals()
    extras: Extras = Extras()
    help_offered: bool = False  # the player knows of hints and undo
    turn_wide_stages: bool = True
    drafts: Drafts = Drafts()
    recent: tuple[Recent, ...] = ()  # stages cleared, the latest first

    @property
    def stages_cleared(self) -> int:
        return sum(key.startswith(STAGE_PREFIX) for key in self.bests)

    def is_open(self, number: int) -> bool:
        reached = stage_key(number - 1) in self.bests or stage_key(number) in self.bests
        return number == 1 or reached or number in self.passcodes

    def with_totals(self, more: Totals) -> "Progress":
        sums = (total + added for total, added in zip(self.totals, more, strict=True))
        return self._replace(totals=Totals(*sums))

    def with_time(self, ms: int) -> "Progress":
        return self.with_totals(Totals(ms=ms))

    def with_passcode(self, number: int) -> "Progress":
        return self if self.is_open(number) else self._replace(passcodes=(*self.passcodes, number))

    def with_best(self, key: str, run: Best) -> "Progress":
        before = self.bests.get(key, run)
        best = Best(min(before.moves, run.moves), min(before.ms, run.ms))
        return self._replace(bests=self.bests | {key: best})

    def with_endless_seed(self, level: str, seed: str) -> "Progress":
        dealt = Endless(seed, wins=self.endless.get(level, Endless()).wins)
        return self._replace(endless=self.endless | {level: dealt})

    def with_endless_win(self, level: str) -> "Progress":
        """A stage counts once, however often it is played again."""
        seed, cleared, wins = self.endless[level]
        won = Endless(seed, True, wins if cleared else wins + 1)
        return self._replace(endless=self.endless | {level: won})


def describe(progress: Progress) -> str:
    drawn = f", drawn: {count}" if (count := len(progress.drafts.stages)) > 1 else ""
    return f"stages cleared: {progress.stages_cleared}, moves: {progress.totals.moves:,}{drawn}"


def worth(progress: Progress) -> int:
    return progress.totals.wins + len(progress.drafts.stages)


SAVE: Final = SaveKind("bloxorz", "Bloxorz", Progress, describe, worth)
