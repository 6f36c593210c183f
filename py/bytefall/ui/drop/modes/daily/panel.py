"""DAILY on the menu: a card for each of the four games."""

from functools import partial
from typing import Final

from bytefall.career.drop import dailies
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName
from bytefall.games.drop.modes import MODES
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.launcher import Launcher, Offer
from bytefall.ui.drop.modes.daily.places import PICKED_DAILY, current_daily, link_to
from bytefall.ui.drop.modes.daily.sharing import can_share, share_button
from bytefall.ui.drop.modes.daily.words import RULES, changeover
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import choice
from bytefall.ui.widgets.nodes import Child, h

_EMBLEMS: Final[dict[DailyName, str]] = {
    "decrypt": "KEYS",
    "puzzle": "HINT",
    "blitz": "OVERTIME",
    "breach": "FIREWALL DELAY",
}


def offer(shell: Shell, career: DropCareer) -> Offer:
    name, today = _picked(shell, career), shell.browser.now.utc_day
    attempt = dailies.next_try(career.now, name, today)
    label = "PRACTICE" if attempt is None else "PLAY" if attempt == 1 else f"TRY {attempt}"
    slot, streak = career.slot_of(current_daily(shell, career, name).slot), career.now.daily_days
    return Offer(link_to(name), slot, label, ("STREAK", str(streak.standing(shell.browser.now))))


def options(shell: Shell, career: DropCareer, launcher: Launcher) -> Child:
    name, now = _picked(shell, career), shell.browser.now
    cards = {each: _card(shell, career, each) for each in DAILIES}
    wins = dailies.win_streak(career.now, name, now)
    rule = h("p", RULES[name])
    shareable = can_share(career.now, name, now.utc_day)
    return [
        choice("Daily game", cards, name, partial(shell.router.remember, PICKED_DAILY))
        | {"id": "dailies"},
        h(
            "div.daily-rule",
            rule,
            share_button(shell, career, name, now.utc_day) if shareable else None,
        ),
        h("p.daily-facts", h("span", "WIN STREAK ", h("strong", wins)), changeover(now)),
        launcher.dailies.unfinished_button(),
    ]


def _picked(shell: Shell, career: DropCareer) -> DailyName:
    """Until this tab picks one, it is the one left under way, or else the first."""
    picked = [name for name in DAILIES if name == shell.router.recall(PICKED_DAILY)]
    paused = [name for name in DAILIES if _is_paused(shell, career, name)]
    return (picked or paused or list(DAILIES))[0]


def _is_paused(shell: Shell, career: DropCareer, name: DailyName) -> bool:
    return career.save.under_way(career.slot_of(current_daily(shell, career, name).slot))


def _card(shell: Shell, career: DropCareer, name: DailyName) -> Child:
    status = h("small", _status(shell, career, name))
    return h("span.daily-card", emblem(_EMBLEMS[name]), f"{name.upper()} ", status)


def _status(shell: Shell, career: DropCareer, name: DailyName) -> str:
    """Today's official result, in the room of a few letters."""
    profile, today = career.now, shell.browser.now.utc_day
    record, standing = (
        dailies.result_of(profile, name, today),
        dailies.standing(profile, name, today),
    )
    if dailies.standing(profile, name, current_daily(shell, career, name).day) == "playing":
        return "PAUSED"
    if standing == "new":
        return "NEW"
    if record is None:
        return "PLAYED"
    if not MODES[DAILIES[name]].puzzle:
        return f"{record.score:,}"
    left = f"{OFFICIAL_TRIES - record.tries} LEFT"
    return {"won": "SOLVED", "lost": "MISSED"}.get(standing, left)
