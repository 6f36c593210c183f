"""The screen of a game: header, HUD, board and controls, with the pause over it, and the result."""

from bytefall.career.drop.records import best_score
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.drop_buttons import drop_buttons, prompt
from bytefall.ui.drop.board.final import fatal_note, final_layout
from bytefall.ui.drop.board.hud import hud
from bytefall.ui.drop.board.infection_view import infection_layer
from bytefall.ui.drop.board.layout import game_layout, mode_line
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.game.coach_visit import coach_button
from bytefall.ui.drop.game.covers import corner_button, pause_buttons, tally
from bytefall.ui.drop.game.parts import Epilogue, OpenGame
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.drop.widgets.notice import notice
from bytefall.ui.game.medals import Medals
from bytefall.ui.game.pause import PauseMenu, pause_cover
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.game.result import Result, with_extras
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, Node, h, pointer_area


def game_screen(
    opened: OpenGame,
    replays: Replays,
    medals: Medals,
    introduction: Child,
) -> Node:
    """`introduction` is for the message line, or for the result when that shows."""
    game, parts = opened.game, opened.parts()
    state, readout, origin = game.state, game.board.readout, game.controller.origin
    late = origin.daily and not origin.daily.counts
    practice = "CHALLENGE" if origin.challenge else "LATE" if late else "PRACTICE"
    line = mode_line(*parts.title, *([practice] if game.practice and origin.slot else []))
    corners = [parts.corner, corner_button(game, game.resume, game.quit)]
    if game.controller.shows_result:
        epilogue = opened.epilogue()
        result = _result(game, epilogue, replays)
        result = result._replace(notes=[introduction, result.notes])
        # STORY is played with the player's own files and kit.
        challenges = epilogue.replayable and state.key is None
        result = with_extras(result, game.controller, medals, replays if challenges else None)
        return final_layout(state, line, corners, _summary(state), result)
    if parts.interlude:
        return game_layout(state, line, corners, parts.interlude)
    size, play = len(state.board), game.play if game.takes_drops else None
    overlay = [infection_layer(game.board.shown, state, game), game.aiming.view(), parts.overlay]
    cover = _pause(game, parts.stakes) if game.paused else None
    rival = parts.rival or _next_medal(game, medals) or ("BEST", _best(game))
    return game_layout(
        state,
        [line, notice(readout.notice) if readout.notice else None],
        corners,
        hud(_in_hand(game), readout, rival, play, game.clocks.time_left(), parts.gauge),
        board_view(
            state, readout, overlay, cover, **pointer_area(game.aiming.touch, size, size + 1)
        ),
        drop_buttons(game),
        parts.controls,
        _message(game, parts.advice, introduction),
        data_buttons=game.shell.settings.buttons,
        data_alone=True,
    )


def _next_medal(game: SoloGame, medals: Medals) -> tuple[str, int | str] | None:
    """It keeps step with the score on screen."""
    return medals.next_mark(game.controller, game.board.readout.score)


def _in_hand(game: SoloGame) -> State:
    """CURRENT does not show what a box holds while its reel is still spinning."""
    state, board = game.state, game.board
    return state if board.readout.spinning is None else state._replace(armed=board.shown.armed)


def _best(game: SoloGame) -> int:
    """A new best climbs with the score on screen, not ahead of it."""
    profile, board = game.career.now, game.board
    best = best_score(profile, game.state.settings)
    if game.practice or best != game.state.peak:
        return best
    run = profile.runs.get(game.controller.session.record.seed)
    return max(run.best_before if run else 0, board.shown.peak, board.readout.score)


def _message(game: SoloGame, advice: str, introduction: Child) -> Node:
    refusal = "" if game.shell.router.cards else game.shell.feedback.refusal
    tainted = "INFECTED BIT: CLEAR IT WITH THIS DROP" if game.board.shown.tainted else ""
    warning, news = refusal or tainted, prompt(game) or game.board.readout.message
    words = warning or news or _advice(game, advice) or introduction
    return h("p.message", words, data_news=bool(news), data_warning=bool(warning))


def _advice(game: SoloGame, of_the_mode: str) -> str:
    shown = game.board.shown
    if shown.sniffs:
        return f"TAP CURRENT TO CHANGE IT: {shown.sniffs} LEFT"
    if shown.infections:
        return " // ".join(f"{running.name} {running.left}" for running in shown.infections[-2:])
    return of_the_mode if game.takes_drops else ""


def _pause(game: SoloGame, stakes: str) -> Node:
    shell = game.shell
    restart = confirm_button(shell, "RESTART", game.restart, ask=game.under_way)
    quit_button = confirm_button(shell, "QUIT", game.quit, ask=game.under_way)
    buttons = pause_buttons(shell, game.career, restart, quit_button)
    return pause_cover(shell, PauseMenu(buttons, note=stakes), game.resume)


def _summary(state: State) -> Node:
    counter = {"--to": str(state.score), "--digits": str(len(str(state.score)))}
    return h(
        "div.summary",
        h("p.final-score", h("span.hidden", f"Score {state.score}"), style=counter),
        facts(
            {"DROPS": state.drops, "BITS": state.decrypted, "BEST CHAIN": f"×{state.best_chain}"}
        ),
    )


def _result(game: SoloGame, epilogue: Epilogue, replays: Replays) -> Result:
    state, record = game.state, game.controller.session.record
    unrecorded = game.practice and not game.controller.origin.challenge
    return Result(
        "won" if game.controller.session.ended or epilogue.is_a_win else state.status,
        title=epilogue.ending or game.ending,
        score=fatal_note(state),
        verdict="PRACTICE: NO RECORD" if unrecorded else epilogue.verdict,
        notes=[_peak_note(game), epilogue.notes, tally(game.level_meter, game.result, game.career)],
        onward=[epilogue.onward, coach_button(game.shell, record) if epilogue.replayable else None],
        buttons=[epilogue.buttons, replays.links_button(record) if epilogue.replayable else None],
    )


def _peak_note(game: SoloGame) -> Child:
    past = game.result.game if game.result else None
    if not past or past.for_best == past.score:
        return None
    return h(
        "p.note",
        f"BEST counts your peak of {past.for_best:,}."
        f" Infected bits left you {past.for_best - past.score:,} below it.",
    )
