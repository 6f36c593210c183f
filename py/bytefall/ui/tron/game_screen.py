"""The screen of a game, with its pause card and its result."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.games.tron.engine import obstacle_at
from bytefall.games.tron.field import ahead
from bytefall.games.tron.settings import has_cheats
from bytefall.games.tron.state import State
from bytefall.kit.calendar import duration
from bytefall.kit.words import counted
from bytefall.play.links import code_of
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.pad import pad
from bytefall.ui.common.widgets import button, confirm_button, dialog, icon_button, screen
from bytefall.ui.tron.board.board import board_view
from bytefall.ui.tron.controls import PAUSE, STEER
from bytefall.ui.tron.feedback import CRASHES
from bytefall.ui.tron.hud import hud
from bytefall.ui.tron.lettering import hexadecimal, lettering
from bytefall.ui.tron.runs import run_of
from bytefall.ui.tron.table import Table

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage


def game_screen(page: "TronPage", table: Table) -> Node:
    over = table.session.over
    if over:
        corner = icon_button("back", "Main menu", page.back, data_keys="Escape")
    else:
        pause = partial(page.open_card, "pause")
        corner = icon_button("pause", "Pause", pause, data_keys=("Escape", PAUSE), data_silent=True)
    across, down = page.board.place_of_head()
    title = f"TronSolitare {table.caption}".strip()
    return screen(
        "game",
        hud(corner, title, table.state, table.ghost.state if table.ghost else None),
        board_view(_notice(table)),
        # Even when it is not shown, the pad is what takes the keys.
        h(
            "div.controls",
            pad(table.steer, STEER, disabled=over),
            hidden=not page.save.progress.pad,
        ),
        table.shows_result and _result(page, table),
        on_swipe=table.swipe,
        # Notices and the result keep clear of the head.
        data_head_right=across > 0.5,
        data_head_low=down > 0.6,
    )


def pause_card(page: "TronPage", table: Table) -> Node:
    return dialog(
        page,
        "PAUSED",
        h(
            "div.pairs",
            confirm_button(page, "NEW GAME", page.play_again, ask=table.state.moves > 0),
            page.clipboard.replay_button(table.session.record),
            button("HOW TO PLAY", partial(page.open_card, "rules")),
            button("SETTINGS", partial(page.open_card, "settings")),
            button("MAIN MENU", page.to_title),
        ),
        h("span", on_click=page.back, data_keys=PAUSE, hidden=True),
        close="RESUME",
    )


def _notice(table: Table) -> Node | None:
    if table.count:
        return h("p.notice.count", lettering(str(table.count)), key=table.count)
    if not table.state.heading:
        return h("p.notice", lettering("STEER TO START"), h("span", "Arrows, swipe or the pad"))
    return None


def _result(page: "TronPage", table: Table) -> Node:
    state, record = table.state, table.session.record
    figures = (
        counted(state.score, "point"),
        counted(state.moves, "move"),
        duration(run_of(state).ms),
    )
    verdict = "YOU WIN" if state.status == "won" else "CRASH"
    return h(
        "section.panel.result",
        h("h2", lettering(verdict), " ", lettering(hexadecimal(state.score))),
        h("p", " · ".join(figures)),
        h("p.remark", " ".join(filter(None, (_cause(state), _standing(table))))),
        button("PLAY AGAIN", page.play_again, ".primary", data_keys="Enter r", data_autofocus=True),
        h(
            "div.row",
            button("WATCH", lambda: page.watch(code_of(record))),
            button("RACE IT", lambda: page.race(code_of(record))),
            button("SHARE", partial(page.offer_links, record)),
        ),
        aria_label="Result",
        data_status=state.status,
    )


def _cause(state: State) -> str:
    if state.status == "won" or not state.heading:
        return ""
    obstacle = obstacle_at(state, ahead(state.head, state.heading))
    share = state.score * 100 // state.settings.win_score
    return f"{CRASHES[obstacle or 'wall']} {share}% of the way."


def _standing(table: Table) -> str:
    if challenge := table.course.challenge:
        return f"{challenge.verdict(table.state)} Its run: {challenge.target.words}."
    if has_cheats(table.state.settings):
        return "Cheats: no record."
    if table.course.kind == "practice":
        return "Practice: no record."
    return table.page.honours.get(table.course.slot, "")
