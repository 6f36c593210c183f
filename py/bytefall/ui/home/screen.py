"""TODAY's own screen: the streak, the games under way, and the thirteen dailies."""

from functools import partial
from typing import Final

from bytefall.career.today import days, summary
from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.save import Diary
from bytefall.kit.calendar import Moment, date_of
from bytefall.kit.words import counted
from bytefall.ui.home.home import Home
from bytefall.ui.home.tiles import share_button, tiles
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.widgets.buttons import button, link_button
from bytefall.ui.widgets.clock import daily_countdown
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Child, Node, h

_CARDS: Final = {
    "archive": "ARCHIVE",
    "rallies": "RALLIES",
    "medals": "MEDALS",
    "open-link": "OPEN A LINK",
}
_GAMES_SHOWN: Final = 3  # under CONTINUE, before the rest fold away


def today_screen(shell: Shell, home: Home) -> Node:
    cards = [
        button(label, partial(shell.router.open_card, card), f"#{card}")
        for card, label in _CARDS.items()
    ]
    body: Child = h("p.note", "Reading your saves...")
    if home.is_open:
        body = [
            h("div.beside", _standing(shell, home.diary.now), _continue(shell, home)),
            _dailies(shell, home),
        ]
    return screen(
        "today",
        site_bar(shell, h("h1.wordmark", "TO", h("span", "DAY"))),
        shell.updates.button(),
        h("div.scroller", body, data_scroll="today", tabindex=0, role="region", aria_label="Today"),
        h("nav.row.today-cards", cards, aria_label="More"),
    )


def _standing(shell: Shell, diary: Diary) -> Node:
    now = shell.browser.now
    left = days.left_on(diary, now.utc_day)
    play = left and link_button(f"PLAY {left[0].title}", left[0].link(now.utc_day), "#play.primary")
    return h(
        "section.panel.streak",
        h("div.spread", h("h2", summary.streak_in_words(diary, now)), _week(diary, now)),
        h("p", summary.day_in_words(diary, now)),
        h("div.row", play or None, share_button(shell, diary, now.utc_day)),
    )


def _week(diary: Diary, now: Moment) -> Node:
    week = range(now.utc_day - 6, now.utc_day + 1)
    pips = [
        h("i", "MTWTFSS"[date_of(day).weekday()], data_lit=diary.streak.has(day)) for day in week
    ]
    played = sum(map(diary.streak.has, week))
    return h(
        "div.week", pips, role="img", aria_label=f"{played} of the last 7 days", translate="no"
    )


def _continue(shell: Shell, home: Home) -> Child:
    links = [link_button(game.title, game.link) for game in home.under_way]
    if turns := len(home.diary.now.turns):
        label = f"YOUR TURN IN {counted(turns, 'rally', 'rallies').upper()}"
        links.insert(0, button(label, partial(shell.router.open_card, "rallies"), ".accent"))
    if not links:
        return None
    rest = links[_GAMES_SHOWN:]
    more = h("details", h("summary.button", f"{len(rest)} MORE"), h("div.pairs", rest))
    return h(
        "section.setting.continue",
        heading("CONTINUE"),
        h("div.pairs", links[:_GAMES_SHOWN]),
        more if rest else None,
    )


def _dailies(shell: Shell, home: Home) -> Node:
    diary, now = home.diary.now, shell.browser.now
    chosen, begun = days.my_dailies(diary), home.links_under_way
    others = [game for game in DAILIES.values() if game not in chosen]
    choose = button("CHOOSE", partial(shell.router.open_card, "my-day"), "#my-day")
    return h(
        "section.setting.dailies",
        h(
            "div.spread",
            h("div", heading("YOUR DAY"), h("p.note", "NEW IN ", daily_countdown(now))),
            choose,
        ),
        tiles(diary, chosen, now.utc_day, begun),
        [heading("THE OTHERS"), tiles(diary, others, now.utc_day, begun)] if others else None,
    )
