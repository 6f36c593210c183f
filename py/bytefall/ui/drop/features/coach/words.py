"""What the coach says about a drop."""

from typing import Final

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.oracle.review import Excuse, Grade, Opinion
from bytefall.games.drop.search.kernel import kernel_for
from bytefall.games.drop.state import State

MARKS: Final[dict[Grade, str]] = {"blunder": "??", "mistake": "?", "slip": "?!"}

_EXCUSES: Final[dict[Excuse, str]] = {
    "exploit": "This drop was an exploit, and the coach judges only bits.",
    "blind": "An infection hid the bit or the board from you.",
    "infected": "You had an infected bit to deal with.",
    "devices": "The coach does not plan around bombs, traps or locked bits.",
}
_ANY_REVEAL: Final = (8,)  # matches no line of a 7 by 7 board, and only a full one of a larger


def verdict(drop: int, opinion: Opinion, state: State) -> tuple[str, str]:
    """A headline, and a sentence or two."""
    title = f"DROP {drop + 1:,}"
    if opinion.played is None or opinion.best is None:
        return f"{title}: NOT JUDGED.", _EXCUSES[opinion.excuse or "exploit"]
    played, best = COLUMN_NAMES[opinion.played], COLUMN_NAMES[opinion.best]
    if not opinion.safety:
        return f"{title}: TOO LATE.", "No column could have made this board safe."
    headline = f"{title}: {opinion.grade.upper()}."
    if not opinion.cost:
        return headline, f"Nothing was safer than {played}, at {opinion.safety}%."
    left = opinion.columns[opinion.played]
    reason = _reason(state, opinion.played, opinion.best)
    advice = f"{best}\N{NO-BREAK SPACE}{reason} and leaves {opinion.safety}%."
    return headline, f"{played} left the board {left}% safe. {advice}"


def _reason(state: State, played: int, best: int) -> str:
    """What the better column plainly does that the played one does not."""
    yours, better = _decrypted(state, played), _decrypted(state, best)
    if better > yours:
        return f"decrypts {better} {'bit' if better == 1 else 'bits'}"
    if len(state.board[best]) < len(state.board[played]) - 1:
        return "builds lower"
    return "holds back" if better < yours else "keeps a better shape"


def _decrypted(state: State, column: int) -> int:
    """The bits that a player could count on: none from an opened layer, and none from a rise."""
    kernel = kernel_for(len(state.board))
    board, heights = kernel.pack(state.board)
    after, *_ = kernel.drop(board, heights, column, state.queue[0], _ANY_REVEAL, rise=False)
    return board.bit_count() + 1 - after.bit_count()
