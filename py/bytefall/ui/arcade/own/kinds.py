"""The kinds of puzzle that a player may bring, and telling which a text holds."""

import re
from typing import Any, Final, NamedTuple

from bytefall.games.arcade.checksum import own as checksum
from bytefall.games.arcade.decode import own as decode
from bytefall.games.arcade.own import OwnPuzzle, OwnPuzzles
from bytefall.games.arcade.own_text import USUAL_LIMITS, is_blank, lines_of
from bytefall.games.arcade.routing import own as routing
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.ui.arcade.games import GAMES, Game

MOST_BYTES: Final = USUAL_LIMITS.characters


class Kind(NamedTuple):
    game: Game
    own: OwnPuzzles[Any]
    sign: str  # a pattern that its texts usually have, even with a fault in them
    formats: str

    @property
    def noun(self) -> str:
        return self.game.known_as


# The likeliest kind of a text is the first whose sign it has.
_KINDS: Final = (
    Kind(
        GAMES["decode"],
        decode.OWN,
        r"(?im)^\W?(rows|columns|width|height)\b|\dx\d+: ?[\d.]*/|\b([5-9]|\d\d)x\d+#",
        "A .non file or a Pattern game ID, in black and white, up to 80×80.",
    ),
    Kind(
        GAMES["routing"],
        routing.OWN,
        # A letter beside empty squares, on a line with no digit; or digits in twos, never threes.
        r"(?m)^(?!.*[1-9])[A-Za-z._ -]*([A-Za-z]( ?[._-]){2}|([._-] ?){2}[A-Za-z])"
        r"|\A(?![\s\S]*?(?P<thrice>[1-9])([\s\S]*?(?P=thrice)){2})"
        r"[\s\S]*?(?P<twice>[1-9])[\s\S]*(?P=twice)",
        f"A grid of letters or numbers, with . for an empty square, {routing.LIMITS}."
        " A text may hold many.",
    ),
    Kind(
        GAMES["checksum"],
        checksum.OWN,
        "",
        "81 squares on one line or nine, with 0 or . for an empty one; an .sdk file;"
        " or a Solo game ID. A text may hold many.",
    ),
)
KINDS: Final = {kind.game.name: kind for kind in _KINDS}


def read(text: str, chosen: Kind | None) -> Work[tuple[Kind, list[OwnPuzzle]]]:
    """If no kind can read it, the fault is that which the likeliest found."""
    if is_blank(text):
        raise BadInput("there is no text to read")
    faults = []
    for kind in [chosen] if chosen else _likeliest_first(text):
        yield
        try:
            return kind, kind.own.read(text)
        except BadInput as fault:
            names_itself = kind.noun in str(fault)
            faults.append(fault if names_itself else BadInput(f"as a {kind.noun}, {fault}"))
    raise faults[0]


def _likeliest_first(text: str) -> list[Kind]:
    plain = "\n".join(lines_of(text))
    return sorted(_KINDS, key=lambda kind: not re.search(kind.sign, plain))
