"""The games that a bot can be written for, and the examples for each."""

from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from bytefall.bots.arena import Arena
from bytefall.career.workshop.save import Draft, GameName

EXAMPLES_FOLDER: Final = Path(__file__).parents[2] / "bots/examples"


class Game(NamedTuple):
    title: str
    move: str  # what it calls one
    answer: str  # what `choose` returns
    any_answer: str  # a legal one, in Python
    view: dict[str, str]  # by key
    examples: dict[str, str]  # what each file does, the simplest first
    quick_levels: tuple[str, ...]  # the built-in bots that play every game of a trial
    contest: str  # the label for playing against the bot


GAMES: Final[dict[GameName, Game]] = {
    "bytefall": Game(
        "BYTEFALL",
        "drop",
        "a column, from 0 at the left to 6",
        "3",
        {
            "board": "Rows of text, top row first, without the empty rows at the top. "
            "A dot is empty, a digit is a bit, = a layer and - a cracked one.",
            "bit": "The number to drop. A bit clears when it is the length of its line.",
            "drops_to_rise": "1 when a row of layers rises after this drop.",
        },
        {
            "lowest.py": "Drops on the lowest column.",
            "matcher.py": "Clears as many bits as it can.",
            "planner.py": "Plays each drop out, chains and all.",
        },
        ("random", "easy", "normal"),
        "PLAY VS",
    ),
    "tron": Game(
        "TRON",
        "move",
        '"U", "D", "L" or "R"',
        '"R"',
        {
            "field": "23 rows of 78 characters. A dot is empty, # is trail, 0 to 7 a bonus, "
            "and a to h a trap. h kills, and so does the wall outside.",
            "head": "[x, y], from 0 at the top left.",
            "heading": "The last move, or None before the first.",
            "rate": "Points per move. Each bonus raises it.",
        },
        {
            "cautious.py": "Takes the first safe way.",
            "hunter.py": "Goes for the nearest bonus.",
            "sweeper.py": "Fills the field, and often wins.",
        },
        ("random", "autopilot"),
        "RACE IT",
    ),
}


def arena_of(game: GameName) -> Arena[Any, Any]:
    # Imported late: the editor needs no engine.
    from bytefall.bots import drop, tron

    arenas: dict[GameName, Arena[Any, Any]] = {"bytefall": drop.ARENA, "tron": tron.ARENA}
    return arenas[game]


def bare_source(name: GameName) -> str:
    game = GAMES[name]
    return f"def choose(view):\n    # Return {game.answer}.\n    return {game.any_answer}\n"


@cache
def example(game: GameName, name: str) -> Draft:
    # The module's loader reads from a folder and from the browser's archive alike.
    loader: Any = __spec__.loader
    source = loader.get_data(str(EXAMPLES_FOLDER / name)).decode()
    return Draft(name, game, source.replace("\r\n", "\n"))
