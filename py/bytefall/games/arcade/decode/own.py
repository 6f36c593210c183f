"""A nonogram that the player brings: a `.non` file, or game ids from Simon Tatham's Pattern."""

import re
from collections.abc import Iterator
from typing import Final

from bytefall.games.arcade.common import GRADES, OutOfEffort
from bytefall.games.arcade.decode.engine import Clue, Settings, check_size, start
from bytefall.games.arcade.decode.explanations import GRADE_OF
from bytefall.games.arcade.decode.grid import MILLISECOND
from bytefall.games.arcade.decode.non_file import is_non_file, read_non_file
from bytefall.games.arcade.decode.own_code import CODE, decode, encode
from bytefall.games.arcade.decode.reasoner import Reasoner
from bytefall.games.arcade.decode.search import solutions
from bytefall.games.arcade.own import OwnPuzzle, OwnPuzzles, Step, Verdict
from bytefall.games.arcade.own_text import gathered, is_blank, lines_of
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.work import Work

EFFORT_TO_COUNT: Final = 5000 * MILLISECOND
_EFFORT_TO_EXPLAIN: Final = 2000 * MILLISECOND

# An id may stand alone, after a label, or at the end of an address.
_GAME_ID: Final = re.compile(r"(?<![0-9])([0-9]{1,9})x([0-9]{1,9}): ?([0-9./]*/.*)")
_RANDOM_SEED: Final = re.compile(r"[0-9]x[0-9]{1,9}(#|%23)[0-9A-Za-z]")
_REST_OF_ID: Final = re.compile(r"[0-9./]+")


def read(text: str) -> list[OwnPuzzle]:
    lines = [line.strip() for line in lines_of(text)]
    puzzles = gathered(read_non_file(lines) if is_non_file(lines) else _read_ids(lines))
    if not puzzles:
        raise BadInput(_why_none(text))
    return puzzles


def check(code: str) -> Work[Verdict]:
    puzzle = decode(code)
    try:
        found = yield from solutions(puzzle, EFFORT_TO_COUNT)
    except OutOfEffort:
        raise BadInput(
            "the search gave up: this nonogram needs too much trial and error to tell whether it "
            "has exactly one solution"
        ) from None
    if len(found) != 1:
        return Verdict(len(found))
    return (yield from _explained(puzzle, found[0]))


def settings(code: str, verdict: Verdict) -> Settings:
    """It carries the solution, so that no hint has to search for it again."""
    return decode(code)._replace(level=verdict.grade or "expert", solution=verdict.solution or ())


def _explained(puzzle: Settings, answer: tuple[str, ...]) -> Work[Verdict]:
    """Follows the hints from a blank grid."""
    reasoner = Reasoner(start(puzzle, ""))
    steps: list[Step] = []
    hardest = 0
    while not reasoner.finished:
        yield
        hint = yield from reasoner.by_one_line()
        if not hint and reasoner.effort < _EFFORT_TO_EXPLAIN:
            hint = yield from reasoner.by_what_if(answer)
        if not hint:
            return Verdict(1, answer, None, tuple(steps))
        steps.append({"technique": hint.technique, "text": hint.reason})
        hardest = max(hardest, GRADES.index(GRADE_OF[hint.technique]))
        for cell in hint.cells:
            reasoner.mark(cell, answer)
    return Verdict(1, answer, GRADES[hardest], tuple(steps))


def _read_ids(lines: list[str]) -> Iterator[OwnPuzzle]:
    """One a line, each under its title if it has one. A puzzle's own code counts as an id."""
    waiting = [(number, line) for number, line in enumerate(lines, 1) if line][::-1]
    title = ""
    while waiting:
        number, line = waiting.pop()
        try:
            code = _code_in(line, waiting)
        except BadInput as fault:
            raise BadInput(f"line {number}: {fault}") from None
        if code:
            yield OwnPuzzle(code, title)
        title = "" if code else title or line.lstrip("# ")


def _code_in(line: str, waiting: list[tuple[int, str]]) -> str | None:
    """An id that has been wrapped takes the rest of its clues off the end of `waiting`."""
    if CODE.fullmatch(line):
        decode(line)
        return line
    if not (game_id := _GAME_ID.search(line)):
        return None
    width, height, parts = int(game_id[1]), int(game_id[2]), [game_id[3]]
    missing = width + height - 1 - parts[0].count("/")
    while missing > 0 and waiting and _REST_OF_ID.fullmatch(waiting[-1][1]):
        parts.append(waiting.pop()[1])
        missing -= parts[-1].count("/")
    return _code_of_id(width, height, "".join(parts))


def _code_of_id(width: int, height: int, description: str) -> str:
    """Pattern lists the columns first."""
    check_size(width, height)
    listed, comma, _ = description.partition(",")
    if comma:
        raise BadInput("this Pattern id has squares given in advance, which DECODE does not play")
    clues = tuple(map(_clue_of_id, listed.split("/")))
    if len(clues) != width + height:
        needed = f"a {width}x{height} Pattern id needs {width + height} clues"
        fault = "some are missing" if len(clues) < width + height else "too many"
        raise BadInput(f"{needed}, and this has {len(clues)}: {fault}")
    return encode(clues[width:], clues[:width])


def _clue_of_id(clue: str) -> Clue:
    if clue in ("", "0"):
        return ()
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", clue):
        raise BadInput(f"{excerpt(clue)} in this Pattern id is not a list of run lengths")
    return tuple(map(int, clue.split(".")))


def _why_none(text: str) -> str:
    if is_blank(text):
        return "the text is empty"
    if _RANDOM_SEED.search(text):
        return "this is a random seed; copy Pattern's game id, which has a colon after the size"
    return (
        "no nonogram was found: a .non file lists its clues under 'rows' and 'columns', and a "
        "Pattern id begins like 5x5:1.2/3/"
    )


OWN: Final = OwnPuzzles(read, check, settings)
