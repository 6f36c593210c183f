"""The screen of a match against the player's bot."""

from functools import partial

from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.controls import PAUSE
from bytefall.ui.drop.game.covers import cover
from bytefall.ui.drop.game.screen import drop_buttons, mode_line, prompt
from bytefall.ui.drop.modes.versus.arena_view import (
    count_in,
    desk,
    fuse,
    match_layout,
    rival_view,
    tray,
    verdict,
)
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area
from bytefall.ui.workshop.duel import Duel
from bytefall.ui.workshop.output_view import fault_view


def duel_view(duel: Duel) -> Node:
    page, arena, size = duel.page, duel.arena, len(duel.state.board)
    line = mode_line("VS", duel.bot.draft.name[:20])
    leave = icon_button("back", "Back to the code", page.to_code, data_keys="Escape")
    if duel.over and not arena.busy:
        return match_layout(duel.match, line, leave, _result(duel))
    toggle = partial(setattr, duel, "paused", not duel.paused)
    corner = ("play", "Carry on") if duel.paused else ("pause", "Pause")
    pause = cover(
        "pause",
        heading("PAUSED"),
        button("RESUME", toggle, ".primary", data_autofocus=True),
        button("STOP", page.to_code, ".danger"),
    )
    shout = count_in(duel.referee) if duel.bot.awake else h("p.shout", "STARTING")
    news = page.refusal or prompt(duel) or arena.news or duel.board.readout.message
    return match_layout(
        duel.match,
        line,
        icon_button(*corner, toggle, data_keys=("Escape", PAUSE)),
        desk(arena),
        rival_view(arena, covered=duel.paused),
        h("div.threats", tray(arena, "player"), fuse(duel.match, duel.referee)),
        board_view(
            duel.state,
            duel.board.readout,
            [duel.aiming.view(), verdict(arena) or shout],
            pause if duel.paused else None,
            **pointer_area(duel.aiming.touch, size, size + 1),
        ),
        drop_buttons(duel),
        h("p.message", news, data_news=True),
        buttons=page.settings.buttons,
    )


def _result(duel: Duel) -> Node:
    page, match = duel.page, duel.match
    titles = {"won": "YOU WIN", "lost": "YOUR BOT WINS", "playing": "YOUR BOT STOPPED"}
    scores: Child = h(
        "div.scores",
        h("p.yours", h("span", "YOU "), h("strong", f"{match.player.score:,}")),
        h("p.verdict", "NO RECORD"),
        h("p.theirs", h("span", "YOUR BOT "), h("strong", f"{match.cpu.score:,}")),
        data_bot=match.settings.bot,
    )
    return cover(
        "result",
        h(
            "div.scroller",
            heading(titles[match.status]),
            scores,
            fault_view(page),
            tabindex=0,
            role="region",
            aria_label="Result",
            data_status=match.status,
        ),
        button("REMATCH", page.contest, ".primary", data_autofocus=True),
        h(
            "div.row",
            button("BACK TO CODE", page.to_code),
            page.clipboard.replay_button(duel.session.record),
        ),
    )
