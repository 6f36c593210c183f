"""The screen of a match's result, with both boards as the match left them."""

from bytefall.ui.drop.board.final import column_letters, final_layout
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.drop.modes.versus.arena_view import rival_view
from bytefall.ui.game.result import Result
from bytefall.ui.widgets.nodes import Child, Node, h


def final_match_layout(arena: Arena, line: Child, corner: Node, result: Result) -> Node:
    match = arena.match
    rival = h("div.final-rival", rival_view(arena), column_letters(match.cpu.game))
    return final_layout(match.player.game, line, corner, rival, result, data_versus=True)
