"""DAILY on the menu: a card for each of the four games."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.drop import dailies
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName
from bytefall.games.drop.modes import MODES
from bytefall.ui.common.unfinished import unfinished_button
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.drop.modes.daily.dealer import current_daily
from bytefall.ui.drop.modes.daily.dealer import link_to
from bytefall.ui.drop.modes.daily.sharing import can_share
from bytefall.ui.drop.modes.daily.sharing import share_button
from bytefall.ui.drop.modes.daily.words import RULES
from bytefall.ui.drop.modes.daily.words import changeover
from bytefall.ui.drop.launcher import Offer
from bytefall.ui.widgets.buttons import choice
from bytefall.ui.widgets.nodes import Child, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

DAILY_TAB: Final = "daily"

_EMBLEMS: Final[dict[DailyName, str]] = {
    "decrypt": "KEYS",
    "puzzle": "HINT",
    "blitz": "OVERTIME",
    "breach": "FIREWALL DELAY",
}


def offer(page: "DropPage") -> Offer:
    name, today = _picked(page), page.browser.now.utc_day
    attempt = dailies.next_try(page.profile, name, today)
    label = "PRACTICE" if attempt is None else "PLAY" if attempt == 1 else f"TRY {attempt}"
    slot, streak = page.slot_of(current_daily(page, name).slot), page.profile.daily_days
    return Offer(link_to(name), slot, label, ("STREAK", str(streak.standing(page.browser.now))))


def options(page: "DropPage") -> Child:
    name, now = _picked(page), page.browser.now
    cards = {each: _card(page, each) for each in DAILIES}
    wins = dailies.win_streak(page.profile, name, now)
    rule = h("p", RULES[name])
    shareable = can_share(page.profile, name, now.utc_day)
    return [
        choice("Daily game", cards, name, partial(page.pick_tab, DAILY_TAB)) | {"id": "dailies"},
        h("div.daily-rule", rule, share_button(page, name, now.utc_day) if shareable else None),
        h("p.daily-facts", h("span", "WIN STREAK ", h("strong", wins)), changeover(now)),
        unfinished_button(page),
    ]


def _picked(page: "DropPage") -> DailyName:
    """Until this tab picks one, it is the one left under way, or else the first."""
    picked = [name for name in DAILIES if name == page.tab(DAILY_TAB, "")]
    paused = [name for name in DAILIES if _is_paused(page, name)]
    return (picked or paused or list(DAILIES))[0]


def _is_paused(page: "DropPage", name: DailyName) -> bool:
    return page.save.under_way(page.slot_of(current_daily(page, name).slot))


def _card(page: "DropPage", name: DailyName) -> Child:
    status = h("small", _status(page, name))
    return h("span.daily-card", emblem(_EMBLEMS[name]), f"{name.upper()} ", status)


def _status(page: "DropPage", name: DailyName) -> str:
    """Today's official result, in the room of a few letters."""
    profile, today = page.profile, page.browser.now.utc_day
    record, standing = (
        dailies.result_of(profile, name, today),
        dailies.standing(profile, name, today),
    )
    if dailies.standing(profile, name, current_daily(page, name).day) == "playing":
        return "PAUSED"
    if standing == "new":
        return "NEW"
    if record is None:
        return "PLAYED"
    if not MODES[DAILIES[name]].puzzle:
        return f"{record.score:,}"
    left = f"{OFFICIAL_TRIES - record.tries} LEFT"
    return {"won": "SOLVED", "lost": "MISSED"}.get(standing, left)
