"""Groups decrypt, bits fall, and so on until the board is still."""

from typing import Final

from bytefall.games.arcade.defrag.board import (
    HOLE,
    NEIGHBOURS,
    SIZE,
    SQUARES,
    Bit,
    Board,
    cell_of,
    fill,
    groups,
    square_of,
)
from bytefall.games.arcade.defrag.events import Arrival, Decrypted, Fell, Group
from bytefall.kit.rng import Rng

FREED_POINTS: Final = 30
CLEANED_POINTS: Final = 20


def settle(board: list[Bit], rng: Rng) -> list[Decrypted | Fell]:
    events: list[Decrypted | Fell] = []
    link = 1
    while found := groups(board):
        events += (decrypt(board, found, link), _fall(board, rng))
        link += 1
    return events


def decrypt(board: list[Bit], found: list[list[int]], link: int) -> Decrypted:
    """Leaves holes where the groups were, and cures the bits beside them."""
    decrypted = appraise(board, found, link)
    for square in map(square_of, decrypted.freed + decrypted.cleaned):
        board[square] = Bit(board[square].number)
    for group in found:
        for square in group:
            board[square] = HOLE
    return decrypted


def appraise(board: Board, found: list[list[int]], link: int) -> Decrypted:
    """What decrypting the groups `found` would do and pay."""
    scored = tuple(
        Group(board[group[0]].number, tuple(map(cell_of, group)), _points(len(group)) * link)
        for group in found
    )
    # Each bit of a group is beside another, so this takes in the groups themselves.
    reached = sorted({side for group in found for square in group for side in NEIGHBOURS[square]})
    freed = tuple(cell_of(square) for square in reached if board[square].kind == "encrypted")
    cleaned = tuple(cell_of(square) for square in reached if board[square].kind == "infected")
    bonus = FREED_POINTS * len(freed) + CLEANED_POINTS * len(cleaned)
    return Decrypted(link, scored, freed, cleaned, sum(group.points for group in scored) + bonus)


def _points(size: int) -> int:
    return size * 5 * (size - 2)


def _fall(board: list[Bit], rng: Rng) -> Fell:
    falls = []
    drops = {}  # for each square left open, how far its new bit falls
    for column in range(SIZE):
        holes = 0
        squares = SQUARES[column::SIZE]
        for square in reversed(squares):
            if board[square] == HOLE:
                holes += 1
            elif holes:
                below = square + holes * SIZE
                board[below], board[square] = board[square], HOLE
                falls.append((cell_of(square), cell_of(below)))
        drops.update(dict.fromkeys(reversed(squares[:holes]), holes))
    fill(board, list(drops), rng)
    arrivals = []
    for square, drop in drops.items():
        column, row = cell_of(square)
        arrivals.append(Arrival(board[square], (column, row - drop), (column, row)))
    return Fell(tuple(falls), tuple(arrivals))
