"""Dailies of other days that are still under way: the button on a menu, and its card."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.kit.calendar import date_of
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.widgets import button, confirm_button, dialog

if TYPE_CHECKING:
    from bytefall.ui.common.game_page import GamePage

UNFINISHED_CARD: Final = "unfinished"


def unfinished_button(page: "GamePage[Any]") -> Child:
    count = len(_of_other_days(page))
    label = f"{count} EARLIER {'DAILY' if count == 1 else 'DAILIES'} UNFINISHED"
    show = partial(page.open_card, UNFINISHED_CARD)
    return button(label, show, "#unfinished.accent") if count else None


def unfinished_card(page: "GamePage[Any]") -> Node:
    waiting, today = _of_other_days(page), page.browser.now.utc_day
    todays = [
        button(f"TODAY'S {game.upper()}", partial(page.open_daily, game, today))
        for game in dict.fromkeys(daily.game for daily in waiting)
    ]
    return dialog(
        page,
        "UNFINISHED",
        h("p.note", "A daily waits for you, and counts for the day on which you began it."),
        h("ol.unfinished", [_row(page, daily) for daily in waiting]) if waiting else None,
        todays,
    )


def _of_other_days(page: "GamePage[Any]") -> list[Daily]:
    today = page.browser.now.utc_day
    begun = dailies.under_way(page.save.games)
    return [daily for daily in begun if daily.day != today and daily.game in page.daily_games]


def _row(page: "GamePage[Any]", daily: Daily) -> Node:
    def give_up() -> None:
        page.give_up(daily.slot)
        if not _of_other_days(page):
            page.back()

    name = f"{daily.game.upper()} {date_of(daily.day)}"
    resume = partial(page.open_daily, daily.game, daily.day)
    return h(
        "li",
        h("p", h("strong", daily.game.upper()), " ", h("small", str(date_of(daily.day)))),
        button("RESUME", resume, ".accent", aria_label=f"Resume {name}"),
        confirm_button(page, "GIVE UP", give_up, about=daily.slot),
        key=daily.slot,
    )
