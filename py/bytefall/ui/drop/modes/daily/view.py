"""A daily's share of the game screen: the rule for a newcomer, and the day's result."""

from functools import partial

from bytefall.career.drop import dailies
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName, official_tries
from bytefall.games.drop.modes import MODES
from bytefall.play.dailies import Daily
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.controls import DROP, HINT, RETRY
from bytefall.ui.drop.game.bottom_row import exploit_button
from bytefall.ui.drop.game.parts import (
    Epilogue,
    ModeParts,
    OpenGame,
    menu_button,
    usual_advice,
    usual_stakes,
)
from bytefall.ui.drop.modes.daily.dealer import Dealer
from bytefall.ui.drop.modes.daily.game import DailyGame
from bytefall.ui.drop.modes.daily.puzzle import DailyPuzzleGame
from bytefall.ui.drop.modes.daily.sharing import can_share, share_button, trail_view
from bytefall.ui.drop.modes.daily.words import RULES, changeover
from bytefall.ui.drop.modes.puzzle.hints import goal, hint_layer
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.game.result import onward_button
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h


def daily_game(
    shell: Shell, career: DropCareer, dealer: Dealer, name: DailyName, daily: Daily
) -> OpenGame:
    if MODES[DAILIES[name]].puzzle:
        puzzle = DailyPuzzleGame(shell, career, dealer, name, daily)
        return OpenGame(puzzle, partial(_puzzle_parts, puzzle), partial(_epilogue, puzzle))
    game = DailyGame(shell, career, dealer, name, daily)
    return OpenGame(game, partial(_parts, game), partial(_epilogue, game))


def _parts(game: DailyGame) -> ModeParts:
    label, begun = game.state.mode.label, game.state.drops > 0
    ends_a_try = "RESTART or QUIT ends this official try."
    return ModeParts(
        (label,) if game.is_todays or not game.daily.counts else (label, "EARLIER DAY"),
        h("div.bottom-row", exploit_button(game)),
        usual_advice(game) if game.practice or begun else "OFFICIAL FROM YOUR FIRST DROP",
        ends_a_try if begun and not game.practice else usual_stakes(game),
        None if game.briefed or game.practice else _briefing(game),
    )


def _puzzle_parts(game: DailyPuzzleGame) -> ModeParts:
    parts, asking = _parts(game), game.shell.feedback.confirming == "retry"
    counted = game.is_todays and not game.practice
    advice = "SEARCHING..." if game.controller.thinking else goal(game.state)
    hint = button(
        [emblem("HINT"), f"HINT ×{game.hints_left}"],
        game.hint,
        ".aid",
        aria_disabled=not game.hints_left or None,
        disabled=not game.takes_drops,
        data_keys=HINT,
    )
    retry = button(
        "CONFIRM?" if asking else "RETRY",
        game.retry,
        ".aid",
        disabled=not (game.takes_drops and game.state.drops),
        data_asking=asking,
        data_keys=RETRY,
    )
    return parts._replace(
        title=(*parts.title, f"TRY {game.attempt}/{OFFICIAL_TRIES}") if counted else parts.title,
        controls=h("div.bottom-row.aids", hint, retry),
        advice="RETRY ENDS THIS OFFICIAL TRY" if asking else advice,
        overlay=[hint_layer(game.state), parts.overlay],
    )


def _epilogue(game: DailyGame) -> Epilogue:
    profile, again = game.career.now, _again_label(game)
    shareable = can_share(profile, game.name, game.day)
    share = partial(share_button, game.shell, game.career, game.name, game.day)
    if shareable and not game.practice:
        onward = share(".primary.accent") | {"data_autofocus": True}
        buttons = [button(again, game.restart)]
    else:
        onward, buttons = onward_button(again, game.restart), [share()] if shareable else []
    tries_left = game.career.daily_awaiting(game.daily.seed, game.shell.browser.now)
    buttons.append(menu_button(game))
    return Epilogue(_verdict(game), onward, buttons, _notes(game), replayable=not tries_left)


def _again_label(game: DailyGame) -> str:
    attempt = dailies.next_try(game.career.now, game.name, game.shell.browser.now.utc_day)
    if attempt is None or not game.daily.counts:
        return "PRACTICE"
    return f"TRY {attempt} OF {official_tries(game.name)}" if attempt > 1 else "TODAY'S GAME"


def _verdict(game: DailyGame) -> str:
    if game.state.mode.puzzle:
        return f"OFFICIAL // TRY {game.attempt} OF {OFFICIAL_TRIES}"
    return "OFFICIAL // NEW BEST" if game.result and game.result.new_best else "OFFICIAL"


def _notes(game: DailyGame) -> Child:
    profile, now = game.career.now, game.shell.browser.now
    record = dailies.result_of(profile, game.name, game.day)
    streaks = {
        "STREAK": profile.daily_days.standing(now),
        "WIN STREAK": dailies.win_streak(profile, game.name, now),
    }
    figures = [h("span", f"{label} ", h("strong", count)) for label, count in streaks.items()]
    return [
        trail_view(record, game.name) if record and not game.practice else None,
        h("p.daily-facts", figures, changeover(now)),
    ]


def _briefing(game: DailyGame) -> Node:
    """It lies on the board and blocks nothing, since a link leads straight into its game."""

    def dismiss() -> None:
        game.briefed = True

    example = [h("span", number, data_lit=number == "3") for number in "635"]
    return h(
        "section.briefing",
        heading("HOW TO PLAY"),
        h(
            "div.first-rule",
            h("div", example, aria_hidden=True),
            h("p", "A [3] clears in a line of exactly 3, across or down."),
        ),
        h("p", RULES[game.name]),
        button("GOT IT", dismiss, data_keys=DROP),
        aria_label="How to play",
    )
