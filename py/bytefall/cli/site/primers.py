"""Each game's rules in brief, which its page shows while Python downloads."""

from collections.abc import Callable, Iterable
from typing import Final

from bytefall.games.tron.settings import Settings as TronSettings
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.arcade.manuals import MANUALS
from bytefall.ui.bloxorz.cards import rules as bloxorz
from bytefall.ui.drop.features.rules import playing as bytefall
from bytefall.ui.tron.briefing import goal_and_items
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h

_TITLE: Final = "HOW TO PLAY"
_LAYERS: Final = (
    "Layers rise from below, and crack when a bit beside them decrypts."
    " Anything left above the top line ends the game."
)
_ROLLING: Final = "Swipe, or use the arrows. Orange tiles break under a standing block."


def _primer(title: str, body: Child, game: str = "") -> Node:
    """`js-glue/boot/primer.js` shows one of a page's."""
    return h("section.primer", heading(title), body, data_game=game or None, hidden=True)


def _paragraphs(lines: Iterable[str]) -> Child:
    return [h("p", line) for line in lines]


def _arcade() -> Child:
    return [
        _primer(game.title, _paragraphs([*MANUALS[name].rules[:2], MANUALS[name].touch]), name)
        for name, game in GAMES.items()
    ]


_PRIMERS: Final[dict[str, Callable[[], Child]]] = {
    "arcade": _arcade,
    "bloxorz": lambda: _primer(_TITLE, _paragraphs([bloxorz.GOAL, _ROLLING])),
    "bytefall": lambda: _primer(_TITLE, _paragraphs([bytefall.DECRYPTING, _LAYERS])),
    "tron": lambda: _primer(_TITLE, goal_and_items(TronSettings().win_score, decimal=False)),
}


def primers_of(page: str) -> Child:
    return _PRIMERS[page]() if page in _PRIMERS else None
