"""From a game's settings to its first board. The settings may come from a stranger's link."""

from collections.abc import Sequence
from typing import Final

from bytefall.games.drop.blocks import CRACKED_LAYER, LAYER, Block
from bytefall.games.drop.board import Board, blocks, find_matches, overflowing, parse_board
from bytefall.games.drop.difficulty import DIFFICULTIES, METER_SEGMENTS, RISE_GAP
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.modes import MODES, Mode
from bytefall.games.drop.state import Settings, Setup
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng, stream

MOST_PUZZLE_BITS: Final = 5  # a hint tries every way to drop them
MOST_SET_NUMBERS: Final = 100
MOST_SET_SCORE: Final = 1_000_000


def opening_board(settings: Settings, seed: str) -> Board:
    size = DIFFICULTIES[settings.difficulty].size
    if settings.setup:
        return set_board(settings.setup, size)
    rng = Rng(stream(seed, "layers"))
    rows = range(MODES[settings.mode].layer_rows)
    return tuple(tuple(rng.choice((CRACKED_LAYER, LAYER)) for _ in rows) for _ in range(size))


def set_board(setup: Setup, size: int) -> Board:
    """The setup's board, with each hidden number inside its layer."""
    board = parse_board(setup.board, size)
    if overflowing(board):
        raise BadInput("the board starts over the line")
    if not setup.hidden:
        return board
    hidden = parse_board(setup.hidden, size)
    if blocks(board).keys() != blocks(hidden).keys():
        raise BadInput("the hidden rows must have the board's shape")
    return tuple(tuple(map(_hide, *stacks)) for stacks in zip(board, hidden, strict=True))


def _hide(shown: Block, hidden: Block) -> Block:
    if shown.kind == "layer" and hidden.kind == "bit":
        return shown._replace(hidden=hidden.number)
    if shown != hidden:
        raise BadInput("the hidden rows may differ from the board only by a number for a layer")
    return shown


def check_opening(settings: Settings) -> None:
    mode = MODES[settings.mode]
    if settings.mode != "vs" and not (settings.layers and settings.exploits):
        raise BadInput("only VS can switch layers or exploits off")
    if mode.daily:
        _check_daily(settings, mode)
    if mode.puzzle:
        _check_puzzle(settings.setup or Setup(), DIFFICULTIES[settings.difficulty].size)
    if settings.setup:
        _check_setup(settings.setup, mode, DIFFICULTIES[settings.difficulty].size)


def _check_daily(settings: Settings, mode: Mode) -> None:
    if settings.difficulty != "normal":
        raise BadInput(f"{mode.label} is played on NORMAL")
    if settings.loadout != (STANDARD_FIVE if mode.meter else ()):
        raise BadInput(f"{mode.label} does not take a player's own exploits")


def _check_setup(setup: Setup, mode: Mode, size: int) -> None:
    if not mode.set_up:
        raise BadInput(f"{mode.label} does not start from a set board")
    _check_numbers("bits", setup.bits, size)
    _check_numbers("reveals", setup.reveals, size)
    for field, value, least, most in (
        ("meter", setup.meter, 0, METER_SEGMENTS - 1),
        ("drops_to_rise", setup.drops_to_rise, 1, RISE_GAP),
        ("score", setup.score, 0, MOST_SET_SCORE),
    ):
        if not least <= value <= most:
            raise BadInput(f"{field} must be from {least} to {most}")


def _check_numbers(field: str, numbers: Sequence[int], size: int) -> None:
    if len(numbers) > MOST_SET_NUMBERS or not all(1 <= number <= size for number in numbers):
        raise BadInput(f"{field} must be at most {MOST_SET_NUMBERS} numbers from 1 to {size}")


def _check_puzzle(setup: Setup, size: int) -> None:
    if not 1 <= len(setup.bits) <= MOST_PUZZLE_BITS:
        raise BadInput(f"a puzzle has from 1 to {MOST_PUZZLE_BITS} bits")
    if setup != Setup(setup.board, setup.hidden, setup.bits):
        raise BadInput("a puzzle has only a board, hidden numbers and bits")
    board = set_board(setup, size)
    if not any(board) or find_matches(board):
        raise BadInput("a puzzle starts with blocks, none of which matches")
    if not all(block.kind == "bit" or block.hidden for block in blocks(board).values()):
        raise BadInput("a puzzle holds only bits, and layers that each hide a number")
