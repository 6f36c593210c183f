"""The list of the player's own puzzles. When it is full it refuses more, and never drops one."""

import json
from typing import Final

from bytefall.career.arcade.save import KeptPuzzle, Progress
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import to_plain
from bytefall.play.slots import Games

MOST_KEPT: Final = 100
LONGEST_TITLE: Final = 40
ROOM: Final = 130_000  # characters of the save, for the list and its games together

# Room is set aside for a game as it starts, since a move cannot be refused for the lack of it.
_ROOM_PER_GAME: Final = 2500
_ROOM_PER_SQUARE: Final = 12


def find(progress: Progress, slot: str) -> KeptPuzzle | None:
    return next((puzzle for puzzle in progress.own if puzzle.slot == slot), None)


def with_puzzle(progress: Progress, puzzle: KeptPuzzle, games: Games) -> Progress:
    if len(progress.own) >= MOST_KEPT:
        raise BadInput(f"your list is full, at {MOST_KEPT} puzzles; delete one first")
    if _length(puzzle) > room_left(progress, games):
        raise BadInput("your list has no room left; finish or delete a puzzle first")
    return progress._replace(own=(puzzle, *progress.own))


def with_changed(progress: Progress, changed: KeptPuzzle) -> Progress:
    own = (changed if puzzle.slot == changed.slot else puzzle for puzzle in progress.own)
    return progress._replace(own=tuple(own))


def without(progress: Progress, slot: str) -> Progress:
    return progress._replace(own=tuple(puzzle for puzzle in progress.own if puzzle.slot != slot))


def has_room_to_play(progress: Progress, puzzle: KeptPuzzle, games: Games) -> bool:
    return _room_to_play(puzzle) <= room_left(progress, games)


def room_left(progress: Progress, games: Games) -> int:
    taken = _length(progress.own)
    for puzzle in progress.own:
        if game := games.get(puzzle.slot):
            taken += max(_length(game), _room_to_play(puzzle))
    return ROOM - taken


def _room_to_play(puzzle: KeptPuzzle) -> int:
    return _ROOM_PER_GAME + _ROOM_PER_SQUARE * puzzle.columns * puzzle.rows


def _length(value: object) -> int:
    return len(json.dumps(to_plain(value), separators=(",", ":")))
