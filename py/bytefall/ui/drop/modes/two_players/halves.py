"""What a match and its replay both show: a half of the screen for each player."""

from typing import Any

from bytefall.games.drop.versus.state import SIDES, Match, SideName
from bytefall.ui.drop.board.hud import current_box, hud_box
from bytefall.ui.drop.board.layout import game_layout, mode_line
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.modes.two_players.boards import Boards
from bytefall.ui.drop.modes.two_players.words import NAMES, winner, wins
from bytefall.ui.drop.modes.versus.arena_view import tray_of
from bytefall.ui.widgets.nodes import Child, Node, h


def layout(match: Match, note: str, corner: Node, *parts: Child, **attributes: Any) -> Node:
    line = mode_line("TWO PLAYERS", note)
    return game_layout(match.player.game, line, corner, parts, **attributes)


def half(
    boards: Boards,
    side: SideName,
    *,
    fuse: Child = None,
    shout: Child = None,
    hand: Child = None,
    **touch: Any,
) -> Node:
    """`hand` is what the player drops with."""
    name, tally, readout = NAMES[side], boards.tally, boards.of[side].readout
    tray = tray_of("half", name, tally.waiting_on(side), tally.charging_at(side))
    game = boards.match.side(side).game
    return h(
        "section.half",
        _figures(boards, side),
        h("div.threats", tray, fuse),
        board_view(game, readout, _verdict(boards, side) or shout, owner=name, **touch),
        hand,
        aria_label=name,
        data_pad=SIDES.index(side) + 1 if hand else None,
    )


def _figures(boards: Boards, side: SideName) -> Node:
    match, readout = boards.match, boards.of[side].readout
    game, rises = match.side(side).game, match.settings.layers
    # The tally must not give the end away while it is still being shown.
    won = wins(match if boards.tally.decided else match._replace(status="playing"))[side]
    goal = f"TO {match.settings.target:,}" if match.match_type.has_target else "SCORE"
    return h(
        "div.figures",
        h("p.who", h("strong", NAMES[side].upper()), h("span", f" WINS {won}")),
        h(
            "dl",
            hud_box("score", goal, f"{boards.tally.score(side):,}"),
            current_box(game, None),
            hud_box("rise", "ENCRYPT IN", readout.drops_to_rise if rises else "-"),
            data_rise_due=rises and readout.drops_to_rise <= 1,
        ),
        h("p.news", boards.news[side] or readout.message),
    )


def _verdict(boards: Boards, side: SideName) -> Child:
    if not boards.tally.decided:
        return None
    won = winner(boards.match) == side
    return h("p.shout", "YOU WIN" if won else "YOU LOSE", key="verdict", data_lost=not won)
