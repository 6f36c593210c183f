"""The screen of a match against the player's bot."""

from typing import Final

from bytefall.ui.drop.board.drop_buttons import drop_buttons, prompt
from bytefall.ui.drop.board.final import fatal_note
from bytefall.ui.drop.board.layout import mode_line
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.game.covers import corner_button
from bytefall.ui.drop.modes.versus.arena_view import (
    count_in,
    final_scores,
    fuse,
    match_layout,
    rival_view,
    scoreboard,
    tray,
    verdict,
)
from bytefall.ui.drop.modes.versus.final import final_match_layout
from bytefall.ui.game.pause import PauseMenu, pause_cover
from bytefall.ui.game.result import Result
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.nodes import Node, h, pointer_area
from bytefall.ui.workshop.duel import Duel
from bytefall.ui.workshop.output import Output
from bytefall.ui.workshop.output_view import fault_view

_TITLES: Final = {"won": "YOU WIN", "lost": "YOUR BOT WINS", "playing": "YOUR BOT STOPPED"}


def duel_view(duel: Duel, output: Output, rematch: Action, to_code: Action) -> Node:
    shell, arena, size = duel.shell, duel.arena, len(duel.state.board)
    line = mode_line("VS", duel.bot.draft.name[:20])
    if duel.over and not arena.busy:
        result = _result(duel, output, rematch, to_code)
        back = icon_button("back", "Back to the code", to_code, data_keys="Escape")
        return final_match_layout(arena, line, back, result)
    menu = PauseMenu(button("STOP", to_code, ".danger"))
    shout = count_in(duel.referee.count) if duel.bot.awake else h("p.shout", "STARTING")
    news = shell.feedback.refusal or prompt(duel) or arena.news or duel.board.readout.message
    return match_layout(
        duel.match,
        line,
        corner_button(duel, duel.resume, to_code),
        scoreboard(arena),
        rival_view(arena, covered=duel.paused),
        h("div.threats", tray(arena, "player"), fuse(duel.match, duel.referee.fuse)),
        board_view(
            duel.state,
            duel.board.readout,
            [duel.aiming.view(), verdict(arena) or shout],
            pause_cover(shell, menu, duel.resume) if duel.paused else None,
            **pointer_area(duel.aiming.touch, size, size + 1),
        ),
        drop_buttons(duel),
        h("p.message", news, data_news=True),
        buttons=shell.settings.buttons,
    )


def _result(duel: Duel, output: Output, rematch: Action, to_code: Action) -> Result:
    return Result(
        duel.match.status,
        title=_TITLES[duel.match.status],
        score=[
            fatal_note(duel.match.player.game, "Your"),
            fatal_note(duel.match.cpu.game, "Your bot's"),
            final_scores(duel.match, "YOUR BOT", "NO RECORD"),
        ],
        notes=fault_view(output.fault),
        onward=button("REMATCH", rematch, ".primary", data_autofocus=True),
        buttons=[
            button("BACK TO CODE", to_code),
            duel.shell.clipboard.replay_button(duel.session.record),
        ],
    )
