"""The cards that hide a game, and so stop its clock: RULES, RECORDS, the pause and CHECKSUM's."""

from collections.abc import Callable
from functools import cache, partial
from typing import Final

from bytefall.career.arcade import achievements as arcade_achievements
from bytefall.career.arcade import records
from bytefall.career.arcade.save import Progress, Tally
from bytefall.career.arcade.scoring import DAILY, PICTURES, TRIES, mode_in_words
from bytefall.games.arcade.decode.pictures import PICTURES as DRAWINGS
from bytefall.games.arcade.decode.pictures import Picture
from bytefall.ui.arcade import manuals
from bytefall.ui.arcade.checksum.glossary import (
    GLOSSARY_CARD,
    LESSON_CARD,
    LessonCard,
    glossary_card,
)
from bytefall.ui.arcade.checksum.tools import TOOLS_CARD, tools_card
from bytefall.ui.arcade.games import GAMES, Game
from bytefall.ui.arcade.setups import Setup
from bytefall.ui.game.chart import results_chart
from bytefall.ui.game.pause import PauseMenu, pause_dialog
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.clock import daily_countdown
from bytefall.ui.widgets.layout import divider, facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h

PAUSED_CARD: Final = "arcade-paused"

Watch = Callable[[str], object]  # plays the replay that has this code


def game_cards(
    shell: Shell, career: Career[Progress], *, dailies: bool = False, watch: Watch | None = None
) -> dict[str, Callable[[], Node]]:
    """The view of each, by name. Without `watch` they list no history."""

    def records_of(game: Game) -> Node:
        return _records_card(shell, career.now, game, watch, dailies=dailies)

    paused = partial(pause_dialog, shell, PauseMenu(None, note="The clock has stopped."))
    views: dict[str, Callable[[], Node]] = {
        PAUSED_CARD: paused,
        TOOLS_CARD: partial(tools_card, shell),
        GLOSSARY_CARD: partial(glossary_card, shell),
        LESSON_CARD: LessonCard(shell).view,
    }
    for name, game in GAMES.items():
        views[f"arcade-rules-{name}"] = partial(_rules_card, shell, game)
        views[f"arcade-records-{name}"] = partial(records_of, game)
    return views


def open_rules(shell: Shell, game: Game) -> None:
    shell.router.open_card(f"arcade-rules-{game.name}")


def open_records(shell: Shell, game: Game) -> None:
    shell.router.open_card(f"arcade-records-{game.name}")


def share_button(shell: Shell, game: Game, day: int, daily_result: str) -> Node:
    link = Setup(game.name, DAILY, day=day).link(shell.browser.surroundings.site)
    return shell.clipboard.button("SHARE", lambda: f"{daily_result}\n{link}")


def _rules_card(shell: Shell, game: Game) -> Node:
    manual = manuals.MANUALS[game.name]
    return card(
        shell,
        game.title,
        [h("p", rule) for rule in manual.rules],
        manual.glossary and button("TECHNIQUES", partial(shell.router.open_card, manual.glossary)),
        divider(),
        heading("CONTROLS"),
        h("p", manual.touch),
        game.board.zooms_beyond and h("p", manuals.ZOOM),
        facts(manuals.keys_of(game, shell.settings)),
        divider(),
        heading("LEVELS"),
        facts({mode.upper(): game.about(mode) for mode in game.modes}),
        h("p.note", manuals.AID),
        game.is_logic and h("p.note", manuals.NUDGE),
    )


def _records_card(
    shell: Shell, progress: Progress, game: Game, watch: Watch | None, *, dailies: bool
) -> Node:
    tallies = {}
    for mode in (*game.modes, DAILY):
        tallies[mode] = progress.tally(game.name, mode)
        for size in game.sizes.at(mode):
            sized = Setup(game.name, mode, size=size).ranked_as
            if (tally := progress.tally(game.name, sized)).finished:
                tallies[sized] = tally
    return card(
        shell,
        "RECORDS",
        heading(game.title),
        _bests(game, tallies),
        h("p.note", "* With a hint or an undo."),
        facts(_totals(game, list(tallies.values()))),
        dailies and [_daily(shell, progress, game), results_chart(shell, game.name)],
        _history(progress, game, watch) if watch else None,
        _achievements(game, progress),
        game.measure is TRIES and _spread(list(tallies.values())),
        PICTURES in game.modes and _gallery(game, progress),
        scroll=f"records-{game.name}",
    )


def _bests(game: Game, tallies: dict[str, Tally]) -> Node:
    def shown(best: int | None) -> str:
        return "–" if best is None else game.measure.shown(best)

    can_win = "won" in game.endings
    titles = ("MODE", "WON" if can_win else "GAMES", "BEST", "BEST*")
    rows = [
        h(
            "tr",
            h("th", mode_in_words(mode), scope="row"),
            h("td", f"{tally.wins}/{tally.finished}" if can_win else tally.finished),
            h("td", shown(tally.best)),
            h("td", shown(tally.aided_best)),
        )
        for mode, tally in tallies.items()
    ]
    head = h("tr", [h("th", title, scope="col") for title in titles])
    return h("table.table", h("thead", head), h("tbody", rows))


def _totals(game: Game, tallies: list[Tally]) -> dict[str, Child]:
    totals: dict[str, Child] = {}
    if "won" in game.endings:
        totals["UNAIDED WINS"] = sum(tally.unaided_wins for tally in tallies)
    if game.flawless:
        totals[game.flawless.label] = sum(tally.flawless_wins for tally in tallies)
    if game.peak:
        peak = max(tally.peak for tally in tallies)
        totals[game.peak.label] = game.peak.shown(peak) if peak else "–"
    return totals


def _daily(shell: Shell, progress: Progress, game: Game) -> Child:
    daily, now = progress.daily(game.name), shell.browser.now
    figures: dict[str, Child] = {
        "DAYS IN A ROW": daily.finished.standing(now),
        "LONGEST RUN": daily.finished.longest,
        "NEXT PUZZLE IN": daily_countdown(now),
    }
    share = daily.day == now.utc_day and share_button(shell, game, daily.day, daily.share)
    return [divider(), heading("DAILY"), facts(figures), share]


def _history(progress: Progress, game: Game, watch: Watch) -> Child:
    from bytefall.ui.game.replay.cards import recent_games

    games = progress.recent.get(game.name, ())
    return [divider(), heading("HISTORY"), recent_games(games, watch)]


def _achievements(game: Game, progress: Progress) -> Child:
    values = arcade_achievements.counters(progress)
    items = []
    for row in (*arcade_achievements.BY_GAME.get(game.name, ()), *arcade_achievements.FOR_ANY_GAME):
        value = values[row.counter]
        earned = value >= row.goal
        standing = h("span", "EARNED" if earned else f"{value:,}/{row.goal:,}")
        items.append(h("li", h("strong", row.name), standing, h("p", row.task), data_earned=earned))
    count = f"{len(arcade_achievements.earned(progress))}/{len(arcade_achievements.ACHIEVEMENTS)}"
    return [
        divider(),
        heading("ACHIEVEMENTS"),
        h("ul.arcade-achievements", items),
        h("p.note", f"{count} earned in the whole Arcade. Unaided means with no hint or undo."),
    ]


def _spread(tallies: list[Tally]) -> Child:
    wins = {
        tries: sum(tally.wins_by_tries.get(str(tries), 0) for tally in tallies)
        for tries in range(1, 11)
    }
    most = max(1, *wins.values())
    bars = [
        h("div", h("dt", tries), h("dd", count, style={"--share": f"{count / most:.2f}"}))
        for tries, count in wins.items()
    ]
    return [divider(), heading("WINS BY TRIES"), h("dl.arcade-spread", bars)]


def _gallery(game: Game, progress: Progress) -> Child:
    frames = []
    for picture in DRAWINGS:
        if tally := progress.pictures.get(picture.name):
            best = h("span", records.best_in_words(game, tally))
            frames.append(h(f"li.hue-{picture.colour}", _thumbnail(picture), picture.name, best))
        else:
            frames.append(h("li.unsolved", "?", aria_label="Not solved yet"))
    title = f"PICTURES {len(progress.pictures)}/{len(DRAWINGS)}"
    return [divider(), heading(title), h("ul.arcade-gallery", frames)]


@cache
def _thumbnail(picture: Picture) -> Node:
    rows = picture.rows
    outline = "".join(
        f"M{column} {row}h1v1h-1z"
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
        if mark == "#"
    )
    box = f"0 0 {len(rows[0])} {len(rows)}"
    return h("svg", h("path", d=outline), viewBox=box, aria_hidden=True)
