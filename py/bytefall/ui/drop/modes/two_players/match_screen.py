"""The screen of two players' match, and its pause and its result."""

from functools import partial

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.versus.state import SIDES, Match, SideName
from bytefall.kit.calendar import duration
from bytefall.ui.drop.board.final import fatal_note, final_board, final_layout
from bytefall.ui.drop.board.layout import mode_line
from bytefall.ui.drop.controls import HANDS
from bytefall.ui.drop.game.covers import corner_button
from bytefall.ui.drop.modes.two_players.game import TwoPlayerGame
from bytefall.ui.drop.modes.two_players.halves import half, layout
from bytefall.ui.drop.modes.two_players.legend import controls_button, legend
from bytefall.ui.drop.modes.two_players.words import NAMES, how_it_ended, winner, wins
from bytefall.ui.drop.modes.versus.arena_view import count_in, fuse
from bytefall.ui.game.pause import PauseMenu, pause_cover
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.game.result import Result
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.buttons import Action, button, key_only
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area


def match_screen(game: TwoPlayerGame, end: Action, replays: Replays) -> Node:
    """`end` ends the match and the tally."""
    to_menu = partial(game.shell.router.go, "menu")
    corner = corner_button(game, game.resume, to_menu)
    frame = partial(layout, game.match, game.match.settings.match_type, corner)
    if game.controller.shows_result:
        return _final(game.match, corner, _result(game, end, to_menu, replays))
    if game.paused:
        return frame(h("div.shared-pause", _pause(game, end, to_menu)))
    return frame([_half(game, side) for side in SIDES], data_halves="played")


def _final(match: Match, corner: Node, result: Result) -> Node:
    line = mode_line("TWO PLAYERS", match.settings.match_type)
    second = h("div.final-rival", final_board(match.cpu.game, NAMES["cpu"]))
    first = match.player.game
    return final_layout(first, line, corner, second, result, NAMES["player"], data_versus=True)


def _half(game: TwoPlayerGame, side: SideName) -> Node:
    timekeeper, size = game.timekeeper, len(game.state.board)
    return half(
        game.boards,
        side,
        fuse=fuse(game.match, timekeeper.fuses[side]),
        shout=count_in(timekeeper.count) if game.takes_drops else None,
        hand=_hand(game, side),
        **pointer_area(partial(game.touch, side), size, size + 1),
    )


def _hand(game: TwoPlayerGame, side: SideName) -> Child:
    keys = HANDS[SIDES.index(side)]
    # `on_press`, since a browser makes no click of a finger that lands while another is down.
    buttons = [
        h(
            "button.button",
            name,
            on_press=partial(game.tap, side, column),
            aria_label=f"{NAMES[side]}: drop in column {name}",
            disabled=game.over,
            data_lit=game.aims[side] == column,
            data_silent=True,
        )
        for column, name in enumerate(COLUMN_NAMES[: len(game.state.board)])
    ]
    return [
        h("div.drops", buttons, translate="no"),
        legend(keys, game.shell.settings),
        key_only(keys.left, partial(game.steer, side, -1), data_repeats=True),
        key_only(keys.right, partial(game.steer, side, 1), data_repeats=True),
        key_only(keys.drop, partial(game.drop_at_aim, side)),
    ]


def _pause(game: TwoPlayerGame, end: Action, to_menu: Action) -> Node:
    shell, match = game.shell, game.match
    buttons = [
        confirm_button(shell, "RESTART", game.play_again, ask=match.steps > 0),
        confirm_button(shell, "EXIT", end, ask=match.steps > 0 or any(match.settings.wins)),
        controls_button(shell),
        button("SETTINGS", partial(shell.router.open_card, "settings")),
        button("MAIN MENU", to_menu),
    ]
    note = "MAIN MENU keeps this match. EXIT ends it, and clears the tally."
    return pause_cover(shell, PauseMenu(buttons, note=note), game.resume)


def _result(game: TwoPlayerGame, end: Action, to_menu: Action, replays: Replays) -> Result:
    match = game.match
    sides = [match.side(side) for side in SIDES]
    rows: dict[str, list[Child]] = {
        "WINS": list(wins(match).values()),
        "SCORE": [f"{side.score:,}" for side in sides],
        "SENT": [side.sent for side in sides],
        "BEST CHAIN": [f"×{side.game.best_chain}" for side in sides],
    }
    names = [h("th", NAMES[side].upper(), scope="col") for side in SIDES]
    lines = [
        h("tr", h("td", first), h("th", label, scope="row"), h("td", second))
        for label, (first, second) in rows.items()
    ]
    return Result(
        "won",
        title=f"{NAMES[winner(match)].upper()} WINS",
        score=[
            h("p.note", how_it_ended(match)),
            h(
                "table.head-to-head",
                h("thead", h("tr", names[0], h("td", duration(match.clock_ms)), names[1])),
                h("tbody", lines),
                data_winner=SIDES.index(winner(match)) + 1,
            ),
        ],
        notes=[fatal_note(match.side(side).game, f"{NAMES[side]}'s") for side in SIDES],
        onward=button("REMATCH", game.play_again, ".primary", data_autofocus=True),
        buttons=[
            button("NEW TALLY", end),
            button("MAIN MENU", to_menu),
            replays.links_button(game.controller.session.record),
        ],
    )
