"""A sudoku that the player brings. Its code is its 81 squares, with 0 for an empty one."""

import re
from typing import Final

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.checksum.dealer import RECIPES
from bytefall.games.arcade.checksum.engine import Settings
from bytefall.games.arcade.checksum.grid import EMPTY, SQUARES, Grid, has_clash, rows_of
from bytefall.games.arcade.checksum.logic import position_of
from bytefall.games.arcade.checksum.options import candidate_of, grid_of
from bytefall.games.arcade.checksum.reading import read
from bytefall.games.arcade.checksum.search import solutions
from bytefall.games.arcade.checksum.solver import steps_from
from bytefall.games.arcade.checksum.techniques.step import Step
from bytefall.games.arcade.common import Grade
from bytefall.games.arcade.own import OwnPuzzles, Verdict
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work


def check(code: str) -> Work[Verdict]:
    grid = _grid(code)
    found = [] if has_clash(grid) else (yield from solutions(grid))
    if len(found) != 1:
        return Verdict(len(found))
    steps = yield from steps_from(position_of(grid))
    finished = sum(bool(step.places) for step in steps) == grid.count(EMPTY)
    solution = tuple(rows_of(grid_of(found[0])))
    return Verdict(1, solution, _grade(steps) if finished else None, tuple(map(_plain, steps)))


def settings(code: str, verdict: Verdict) -> Settings:
    return Settings(verdict.grade or "expert", _grid(code))


def _grid(code: str) -> Grid:
    if not re.fullmatch(f"[0-9.]{{{SQUARES}}}", code):
        raise BadInput(f"a sudoku is {SQUARES} digits, with 0 or . for an empty square")
    return code.replace("0", EMPTY)


def _grade(steps: list[Step]) -> Grade:
    used = {step.technique for step in steps} - {"naked single"}
    if not used:
        return "easy"
    if not (used := used - {"hidden single"}):
        return "normal"
    return "hard" if used.issubset(RECIPES["hard"].techniques) else "expert"


def _plain(step: Step) -> dict[str, object]:
    return {
        "technique": step.technique,
        "text": step.text,
        "places": [list(candidate_of(option)) for option in members(step.places)],
        "removes": [list(candidate_of(option)) for option in members(step.removes)],
    }


OWN: Final = OwnPuzzles(read, check, settings)
