"""All that a newcomer needs in order to write a bot for the game in the editor."""

from bytefall.career.workshop.save import GameName
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, h
from bytefall.ui.workshop.games import GAMES


def guide(name: GameName, move_seconds: int) -> Child:
    game = GAMES[name]
    keys = game.view | {"score": "So far.", "moves": f"The {game.move}s made so far."}
    return [
        heading(f"A BOT FOR {game.title}"),
        h(
            "p",
            "Your function ",
            h("strong", "choose(view)"),
            f" is called before each {game.move}, and returns {game.answer}. ",
            "The view is a dictionary of what a player can see:",
        ),
        h(
            "dl.keys-of-view",
            [[h("dt", f'"{key}"'), h("dd", about)] for key, about in keys.items()],
        ),
        heading("GOOD TO KNOW"),
        h(
            "ul.notes",
            h("li", "The file runs afresh for each game. Its globals are a memory for that game."),
            h("li", "It may import the standard library, and any wheel added under LIBRARIES."),
            h("li", f"It has {move_seconds} s for each {game.move}."),
            h("li", "It runs in a sandbox, away from your saves and the network."),
            h("li", "Ctrl+Enter runs it. Esc and then Tab leaves the editor."),
        ),
    ]
