"""The screen of a match, with the pause and the result over it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bytefall.games.drop.state import State
from bytefall.games.drop.versus.attacks import POINTS_PER_BLOCK
from bytefall.games.drop.versus.state import Match
from bytefall.kit.calendar import duration
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.widgets.chips import rules_button
from bytefall.ui.drop.features.notices import notice
from bytefall.ui.drop.controls import PAUSE
from bytefall.ui.drop.game.covers import cover
from bytefall.ui.drop.game.covers import haul
from bytefall.ui.drop.game.bottom_row import exploit_button
from bytefall.ui.drop.game.screen import drop_buttons
from bytefall.ui.drop.game.screen import prompt
from bytefall.ui.drop.game.challenge import ghost_stacks
from bytefall.ui.drop.game.challenge import race_in_words
from bytefall.ui.drop.modes.versus.arena_view import count_in
from bytefall.ui.drop.modes.versus.arena_view import desk
from bytefall.ui.drop.modes.versus.arena_view import fuse
from bytefall.ui.drop.modes.versus.arena_view import match_layout
from bytefall.ui.drop.modes.versus.arena_view import match_line
from bytefall.ui.drop.modes.versus.arena_view import rival_view
from bytefall.ui.drop.modes.versus.arena_view import tray
from bytefall.ui.drop.modes.versus.arena_view import verdict
from bytefall.ui.drop.modes.versus.commentary import how_it_ended
from bytefall.ui.drop.modes.versus.faces import face
from bytefall.ui.drop.modes.versus.match import MatchTable
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area


class Exits(NamedTuple):
    """Each ends the match."""

    to_setup: Callable[[], object]
    to_menu: Callable[[], object]


def match_screen(table: MatchTable, exits: Exits) -> Node:
    match, arena, readout = table.match, table.arena, table.board.readout
    practice = "CHALLENGE" if table.challenge else "PRACTICE"
    line = match_line(match, practice if table.practice else "")
    if table.shows_result:
        return match_layout(match, line, _corner(table, exits), _result_cover(table, exits))
    size = len(table.state.board)
    return match_layout(
        match,
        [line, notice(readout.notice) if readout.notice else None],
        _corner(table, exits),
        desk(
            arena,
            table.play if table.takes_drops else None,
            exploit_button(table) if match.settings.exploits else None,
        ),
        rival_view(arena, covered=table.paused),
        h("div.threats", tray(arena, "player"), fuse(table.match, table.referee)),
        board_view(
            table.state,
            readout,
            [table.aiming.view(), verdict(arena) or count_in(table.referee), _ghost_stacks(table)],
            _pause_cover(table, exits) if table.paused else None,
            **pointer_area(table.aiming.touch, size, size + 1),
        ),
        drop_buttons(table),
        _message(table),
        buttons=table.page.settings.buttons,
    )


def _corner(table: MatchTable, exits: Exits) -> Node:
    if table.shows_result:
        return icon_button("back", "Main menu", exits.to_menu, data_keys="Escape")
    if table.paused:
        return icon_button("play", "Carry on", table.resume, data_keys=("Escape", PAUSE))
    return icon_button(
        "pause", "Pause", table.pause, data_keys=("Escape", PAUSE), data_lit=table.pause_wanted
    )


def _ghost(table: MatchTable) -> State | None:
    """In a challenge, the ghost's game after as many drops as the player has been shown."""
    if not table.challenge:
        return None
    match: Match = table.challenge.after(table.board.shown.drops)
    return match.player.game


def _ghost_stacks(table: MatchTable) -> Child:
    ghost = _ghost(table)
    return ghost_stacks(ghost) if ghost else None


def _message(table: MatchTable) -> Node:
    warning = "" if table.page.place.cards else table.page.refusal
    news = prompt(table) or table.arena.news or table.board.readout.message
    words = warning or news or _advice(table)
    return h("p.message", words, data_news=bool(news), data_warning=bool(warning))


def _advice(table: MatchTable) -> str:
    if sniffs := table.board.shown.sniffs:
        return f"TAP CURRENT TO CHANGE IT: {sniffs} LEFT"
    if table.arena.tally.waiting_on("player"):
        return "SCORE NOW TO CANCEL THE RED BLOCKS"
    if table.challenge and (ghost := _ghost(table)):
        return race_in_words(table.state, ghost, table.challenge.last.player.game)
    if not table.match.player.sent:
        return f"{POINTS_PER_BLOCK} POINTS IN ONE DROP SEND A BLOCK"
    return ""


def _pause_cover(table: MatchTable, exits: Exits) -> Node:
    page, ask = table.page, table.state.drops > 0
    return cover(
        "pause",
        heading("PAUSED"),
        button("RESUME", table.resume, ".primary", data_autofocus=True),
        h(
            "div.pairs",
            confirm_button(page, "RESTART", table.restart, ask=ask),
            confirm_button(page, "EXIT", exits.to_setup, ask=ask),
            rules_button(page),
            button("SETTINGS", partial(page.open_card, "settings")),
            button("EXPLOITS", partial(page.open_card, "loadout")),
            page.music.mute_button(),
            confirm_button(page, "QUIT", exits.to_menu, ask=ask),
            button("MAIN MENU", partial(page.go, "menu")),
        ),
    )


def _result_cover(table: MatchTable, exits: Exits) -> Node:
    page, match, result = table.page, table.match, table.result
    bot, (mood, words) = match.settings.bot, table.arena.mood
    note = "PRACTICE: NO RECORD" if table.practice else ""
    if result and result.new_best:
        note = f"NEW BEST {result.game.score:,}"
    figures: dict[str, Child] = {
        "SENT": match.player.sent,
        "CANCELLED": match.player.cancelled,
        "BEST CHAIN": f"×{table.state.best_chain}",
        "TIME": duration(match.clock_ms),
    }
    race = None
    if challenge := table.challenge:
        note, race = "", h("p.verdict", challenge.verdict(match).upper())
        figures = {"THE GHOST": challenge.target.words.upper(), **figures}
    return cover(
        "result",
        h(
            "div.scroller",
            heading("YOU WIN" if match.status == "won" else "YOU LOSE"),
            race,
            h("p.note", how_it_ended(match)),
            h("div.opponent", face(bot, mood), h("span.bubble", words), data_bot=bot),
            h(
                "div.scores",
                h("p.yours", h("span", "YOU "), h("strong", f"{match.player.score:,}")),
                h("p.verdict", note),
                h("p.theirs", h("span", f"{bot} "), h("strong", f"{match.cpu.score:,}")),
                data_bot=bot,
            ),
            facts(figures),
            [table.level_meter.view(result.xp_after), haul(result)] if result else None,
            tabindex=0,
            role="region",
            aria_label="Result",
            data_status=match.status,
        ),
        button("REMATCH", table.restart, ".primary", data_autofocus=True),
        h(
            "div.row",
            button("SETUP", exits.to_setup),
            button("MAIN MENU", exits.to_menu),
            page.links_button(table.session.record),
        ),
    )
