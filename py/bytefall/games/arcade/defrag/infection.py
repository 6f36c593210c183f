"""Where the infection is, and how it spreads."""

from bytefall.games.arcade.defrag.board import NEIGHBOURS, SQUARES, Bit, Board, cell_of
from bytefall.games.arcade.defrag.events import Spread
from bytefall.kit.rng import Rng


def infected_squares(board: Board) -> list[int]:
    return [square for square in SQUARES if board[square].kind == "infected"]


def spread(board: list[Bit], rng: Rng) -> list[Spread]:
    """Infects one plain neighbour of an infected bit, if there is any."""
    sources = {
        side: square
        for square in infected_squares(board)
        for side in NEIGHBOURS[square]
        if board[side].kind == "plain"
    }
    if not sources:
        return []
    victim = rng.choice(list(sources))
    board[victim] = Bit(board[victim].number, "infected")
    return [Spread(cell_of(sources[victim]), cell_of(victim))]
