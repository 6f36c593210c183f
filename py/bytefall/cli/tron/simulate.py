"""Play one TronSolitare game for each case, with the items that it lists."""

import argparse
from collections.abc import Iterator
from typing import Final, NamedTuple

from bytefall.cli.inputs import Result, run_cases
from bytefall.games.tron.engine import opening, place, play_tick
from bytefall.games.tron.field import (
    HEADINGS,
    HEIGHT,
    HIGHEST_DIGIT,
    MARKS,
    TRAIL,
    WIDTH,
    Cell,
    Item,
    ItemKind,
    inside,
    mark_at,
)
from bytefall.games.tron.settings import Settings
from bytefall.games.tron.state import wait_units
from bytefall.kit.errors import BadInput, excerpt

_OUTCOMES: Final = {"playing": "playing", "won": "won", "lost": "crashed"}


class Spawn(NamedTuple):
    after_move: int
    at: Cell
    kind: ItemKind
    digit: int

    @property
    def item(self) -> Item:
        return Item(self.kind, self.digit)


class Case(NamedTuple):
    moves: str
    spawns: tuple[Spawn, ...] = ()


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a JSON file of cases, or - for stdin")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    return run_cases(arguments.file, Case, play_case)


def play_case(case: Case) -> Result:
    for letter in case.moves:
        if letter not in HEADINGS:
            raise BadInput(f"moves are the letters U, D, L and R, not {excerpt(letter)}")
    spawns = _by_move(case.spawns)
    state = opening(Settings())
    for letter in case.moves:
        if spawn := spawns.get(state.moves):
            if mark_at(state.field, spawn.at) == TRAIL:
                raise BadInput(f"the spawn after move {state.moves} is on the trail")
            state = place(state, spawn.at, spawn.item)
        state, _ = play_tick(state, letter)
        if state.status != "playing":
            break
    next_wait = wait_units(state) if state.status == "playing" else None
    return {
        "outcome": _OUTCOMES[state.status],
        "moves": state.moves,
        "score": state.score,
        "waits": {"total": state.waited, "next": next_wait},
    }


def _by_move(spawns: tuple[Spawn, ...]) -> dict[int, Spawn]:
    by_move = {}
    for spawn in spawns:
        name = f"the spawn after move {excerpt(spawn.after_move)}"
        if spawn.after_move < 0:
            raise BadInput(f"{name} comes before the game: after_move counts from 0")
        if spawn.after_move in by_move:
            raise BadInput(f"{name} is listed twice: a tick has one at most")
        if not inside(spawn.at):
            raise BadInput(f"{name} must be between [0, 0] and [{WIDTH - 1}, {HEIGHT - 1}]")
        if spawn.item not in MARKS:
            raise BadInput(f"{name} must have a digit from 0 to {HIGHEST_DIGIT}")
        by_move[spawn.after_move] = spawn
    return by_move
