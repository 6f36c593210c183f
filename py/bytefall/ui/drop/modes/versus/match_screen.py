"""The screen of a match, with the pause over it, and the result."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bytefall.games.drop.state import State
from bytefall.games.drop.versus.attacks import POINTS_PER_BLOCK
from bytefall.games.drop.versus.state import Match
from bytefall.kit.calendar import duration
from bytefall.ui.drop.board.drop_buttons import drop_buttons, prompt
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.game.bottom_row import exploit_button
from bytefall.ui.drop.game.challenge import ghost_stacks, race_in_words
from bytefall.ui.drop.game.coach_visit import coach_button
from bytefall.ui.drop.game.covers import corner_button, keeping_note, pause_buttons, tally
from bytefall.ui.drop.modes.versus.arena_view import (
    count_in,
    final_scores,
    fuse,
    match_layout,
    match_line,
    rival_view,
    scoreboard,
    tray,
    verdict,
)
from bytefall.ui.drop.modes.versus.commentary import how_it_ended
from bytefall.ui.drop.modes.versus.faces import face
from bytefall.ui.drop.modes.versus.final import final_match_layout
from bytefall.ui.drop.modes.versus.game import VersusGame
from bytefall.ui.drop.widgets.notice import notice
from bytefall.ui.game.pause import PauseMenu, pause_cover
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.game.result import Result
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area


class Exits(NamedTuple):
    """Each ends the match."""

    to_setup: Callable[[], object]
    to_menu: Callable[[], object]


def match_screen(game: VersusGame, exits: Exits, replays: Replays) -> Node:
    match, arena, readout = game.match, game.arena, game.board.readout
    practice = "CHALLENGE" if game.controller.origin.challenge else "PRACTICE"
    line = match_line(match, practice if game.controller.practice else "")
    corner = corner_button(game, game.resume, exits.to_menu)
    if game.controller.shows_result:
        return final_match_layout(arena, line, corner, _result(game, exits, replays))
    size = len(game.state.board)
    return match_layout(
        match,
        [line, notice(readout.notice) if readout.notice else None],
        corner,
        scoreboard(
            arena,
            game.play if game.takes_drops else None,
            exploit_button(game) if match.settings.exploits else None,
        ),
        rival_view(arena, covered=game.paused),
        h("div.threats", tray(arena, "player"), fuse(game.match, game.referee.fuse)),
        board_view(
            game.state,
            readout,
            [
                game.aiming.view(),
                verdict(arena) or count_in(game.referee.count),
                _ghost_stacks(game),
            ],
            _pause(game, exits) if game.paused else None,
            **pointer_area(game.aiming.touch, size, size + 1),
        ),
        drop_buttons(game),
        _message(game),
        buttons=game.shell.settings.buttons,
    )


def _ghost(game: VersusGame) -> State | None:
    """In a challenge, the ghost's game after as many drops as the player has been shown."""
    if not (challenge := game.controller.origin.challenge) or not challenge.has_ghost:
        return None
    match: Match = challenge.after(game.board.shown.drops)
    return match.player.game


def _ghost_stacks(game: VersusGame) -> Child:
    ghost = _ghost(game)
    return ghost_stacks(ghost) if ghost else None


def _message(game: VersusGame) -> Node:
    warning = "" if game.shell.router.cards else game.shell.feedback.refusal
    news = prompt(game) or game.arena.news or game.board.readout.message
    words = warning or news or _advice(game)
    return h("p.message", words, data_news=bool(news), data_warning=bool(warning))


def _advice(game: VersusGame) -> str:
    if sniffs := game.board.shown.sniffs:
        return f"TAP CURRENT TO CHANGE IT: {sniffs} LEFT"
    if game.arena.tally.waiting_on("player"):
        return "SCORE NOW TO CANCEL THE RED BLOCKS"
    if (challenge := game.controller.origin.challenge) and (ghost := _ghost(game)):
        return race_in_words(game.state, ghost, challenge.last.player.game)
    if not game.match.player.sent:
        return f"{POINTS_PER_BLOCK} POINTS IN ONE DROP SEND A BLOCK"
    return ""


def _pause(game: VersusGame, exits: Exits) -> Node:
    ending = partial(confirm_button, game.shell, ask=game.state.drops > 0)
    first = [ending("RESTART", game.restart), ending("EXIT", exits.to_setup)]
    note = f"{keeping_note(game)} EXIT and QUIT end it."
    buttons = pause_buttons(game.shell, game.career, first, ending("QUIT", exits.to_menu))
    return pause_cover(game.shell, PauseMenu(buttons, note=note), game.resume)


def _result(game: VersusGame, exits: Exits, replays: Replays) -> Result:
    match, result, challenge = game.match, game.result, game.controller.origin.challenge
    bot, (mood, words) = match.settings.bot, game.arena.mood
    note = "PRACTICE: NO RECORD" if game.controller.practice and not challenge else ""
    if result and result.new_best:
        note = f"NEW BEST {result.game.score:,}"
    ghost = {challenge.rival: challenge.target.words.upper()} if challenge else {}
    return Result(
        match.status,
        title="YOU WIN" if match.status == "won" else "YOU LOSE",
        score=[
            h("p.verdict", challenge.verdict(match).upper()) if challenge else None,
            h("p.note.cause", how_it_ended(match)),
            final_scores(match, bot, note),
            h("div.opponent", face(bot, mood), h("span.bubble", words), data_bot=bot),
            _why_it_differs(match) if result else None,
        ],
        figures={
            **ghost,
            "SENT": match.player.sent,
            "CANCELLED": match.player.cancelled,
            "BEST CHAIN": f"×{game.state.best_chain}",
            "TIME": duration(match.clock_ms),
        },
        notes=tally(game.level_meter, result, game.career),
        onward=[
            button("REMATCH", game.restart, ".primary", data_autofocus=True),
            coach_button(game.shell, game.controller.session.record),
        ],
        buttons=[
            button("SETUP", exits.to_setup),
            button("MAIN MENU", exits.to_menu),
            replays.links_button(game.controller.session.record),
        ],
        extras=replays.challenge_button(game.controller),
    )


def _why_it_differs(match: Match) -> Child:
    """For a final score that is not the one on record."""
    made, left = match.player.game.score, match.player.score
    if made == left:
        return None
    why = f"{match.settings.bot} drained {made - left:,} of them."
    if match.match_type.has_pool:
        why = "The score above is your share of the pool."
    return h("p.note", f"HISTORY and BEST record the {made:,} points that you made. {why}")
