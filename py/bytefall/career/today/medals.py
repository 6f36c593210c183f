"""A daily's result, the marks for its medals, and the medal that it has earned."""

from typing import Final, NamedTuple

from bytefall.career.today.catalog import DAILIES, Measure
from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.kit.work import Work

MEDALS: Final = ("BRONZE", "SILVER", "GOLD")
ANY_SOLVE: Final = 0  # as a mark for a time or a number of moves

Marks = tuple[int, ...]  # for bronze, silver and gold; empty where they are not known

BY_BOTS: Final = ("decrypt", "blitz", "breach")
# A reference score, and the percentage of it that each medal takes.
SHARES: Final = {
    "merge": (20_000, (10, 30, 100)),  # about what a QWORD scores
    "defrag": (2_200, (100, 140, 190)),  # its target
    "tron": (0xF600, (2, 15, 100)),  # the winning score
}
FIXED: Final[dict[str, Marks]] = {
    "puzzle": (4, 2, 1),
    "codebreaker": (10, 5, 4),
    "trace": (ANY_SOLVE, 180, 75),
    "checksum": (ANY_SOLVE, 600, 300),
    "decode": (ANY_SOLVE, 360, 180),
    "routing": (ANY_SOLVE, 120, 45),
    **{
        name: tuple(reference * share // 100 for share in shares)
        for name, (reference, shares) in SHARES.items()
    },
}

_worked_out: Final[dict[tuple[str, int], Marks]] = {}  # the bots take seconds on a phone


class DayResult(NamedTuple):
    figure: int | None = None  # by the daily's measure; None for a day that only says "played"
    won: bool = False
    aided: bool = False  # by a hint or an undo, which leaves only bronze
    late: bool = False  # begun after its day
    tries_left: bool = False
    marks: Marks = ()


def marks_by_par(par: int) -> Marks:
    return ANY_SOLVE, par + par // 2, par


def marks_by_bots(name: str, day: int) -> Work[Marks]:
    # Imported late: no other daily needs ByteFall's rules.
    from bytefall.games.drop import pacesetters
    from bytefall.games.drop.dailies import DAILIES as MODES
    from bytefall.games.drop.dailies import daily_game

    if (name, day) not in _worked_out:
        settings, seed = yield from daily_game(day, next(each for each in MODES if each == name))
        _worked_out[name, day] = yield from pacesetters.scores(settings, seed, day)
    return _worked_out[name, day]


def marks_so_far(name: str, day: int) -> Marks:
    """Empty until `marks_by_bots` has finished."""
    return _worked_out.get((name, day), ())


def meets(measure: Measure, figure: int, mark: int) -> bool:
    return figure >= mark if measure == "score" else mark == ANY_SOLVE or figure <= mark


def medal_of(name: str, result: DayResult) -> str:
    """Empty for none."""
    measure, figure = DAILIES[name].measure, result.figure
    if figure is None or not (result.won or measure == "score"):
        return ""
    medals = zip(MEDALS[:1] if result.aided else MEDALS, result.marks, strict=False)
    return ["", *(medal for medal, mark in medals if meets(measure, figure, mark))][-1]


def next_medal(name: str, so_far: DayResult) -> tuple[str, int] | None:
    """What to play for, and its mark: the next score to pass, or the best still in reach."""
    measure, figure = DAILIES[name].measure, so_far.figure or 0
    medals = list(zip(MEDALS[:1] if so_far.aided else MEDALS, so_far.marks, strict=False))
    if measure == "score":
        return next(((medal, mark) for medal, mark in medals if figure < mark), None)
    return next((each for each in reversed(medals) if meets(measure, figure, each[1])), None)


def figure_in_words(measure: Measure, figure: int) -> str:
    if measure == "tries":
        return counted(figure, "TRY", "TRIES")
    if measure == "moves":
        return counted(figure, "move").upper()
    return duration(figure * 1000) if measure == "time" else f"{figure:,}"


def mark_in_words(measure: Measure, mark: int) -> str:
    is_any = mark == ANY_SOLVE and measure != "score"
    return "SOLVE" if is_any else figure_in_words(measure, mark)


def result_in_words(name: str, result: DayResult) -> str:
    measure = DAILIES[name].measure
    if result.figure is None:
        return "SOLVED" if result.won and measure != "score" else "PLAYED"
    if result.tries_left:
        return f"{figure_in_words(measure, result.figure)} USED"
    if not (result.won or measure == "score"):
        return "MISSED"
    return figure_in_words(measure, result.figure) + "*" * result.aided
