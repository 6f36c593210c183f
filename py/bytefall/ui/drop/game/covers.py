"""What the pause and the result of a game played alone have in common with those of a match."""

from functools import partial
from typing import Any, Final

from bytefall.career.drop.entries import Entry
from bytefall.career.drop.introductions import CURRENCY_TOPICS
from bytefall.career.drop.profile import Result
from bytefall.play.slots import is_linked
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.controls import PAUSE
from bytefall.ui.drop.game.base import BoardGame
from bytefall.ui.drop.game.level_meter import LevelMeter
from bytefall.ui.drop.widgets.chips import rules_button
from bytefall.ui.drop.widgets.entries import change_of, entry_list, totals
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h

_SOUND_SWITCHES: Final = ("sound", "music")


def corner_button(game: BoardGame[Any, Any], resume: Action, leave: Action) -> Node:
    if game.controller.shows_result:
        return icon_button("back", "Main menu", leave, data_keys="Escape")
    if game.paused:
        return icon_button("play", "Carry on", resume, data_keys=("Escape", PAUSE))
    waiting = game.controller.pause_wanted
    return icon_button(
        "pause", "Pause", game.pause, "#pause", data_keys=("Escape", PAUSE), data_lit=waiting
    )


def pause_buttons(shell: Shell, career: DropCareer, first: Child, quit_button: Node) -> Child:
    return [
        first,
        rules_button(shell, career),
        button("SETTINGS", partial(shell.router.open_card, "settings"), "#open-settings"),
        button("EXPLOITS", partial(shell.router.open_card, "loadout"), "#open-loadout"),
        _mute_button(shell),
        quit_button,
        button("MAIN MENU", partial(shell.router.go, "menu")),
    ]


def keeping_note(game: BoardGame[Any, Any]) -> str:
    """The menu has no way back to a game that a link opened."""
    by_link = is_linked(game.controller.origin.slot) and game.shell.router.place.fragment
    return "Its link opens this game again." if by_link else "MAIN MENU keeps this game."


def tally(level_meter: LevelMeter, result: Result | None, career: DropCareer) -> Child:
    return [level_meter.view(result.xp_after), _earnings(result, career)] if result else None


def _mute_button(shell: Shell) -> Node:
    """Silences both effects and music. UNMUTE brings back those that were on."""
    change, settings = shell.preferences.change, shell.settings
    on = tuple(name for name in _SOUND_SWITCHES if getattr(settings, name))
    if on:
        return button("MUTE", partial(change, muted=on, sound=False, music=False))
    before = {name: name in (settings.muted or _SOUND_SWITCHES) for name in _SOUND_SWITCHES}
    return button("UNMUTE", partial(change, muted=(), **before), ".accent")


def _earnings(result: Result, career: DropCareer) -> Child:
    run, entries = result.run, result.game.itemised
    used = {"PATCHED": run.patches, "EXPLOITS": run.starters, "BLACK MARKET": run.bought}
    losses = tuple(line for line in entries if any(line.lost))
    gains = {line.cause: line for line in entries if not any(line.lost)}
    # A phone shows only the first few, and what has opened matters most.
    notices = sorted(run.notices, key=lambda news: news.kind not in ("level", "unlock"))
    rows = [_row(news.headline, news.detail, gains.pop(news.headline, None)) for news in notices]
    rows += [_row(cause, "", line) for cause, line in gains.items()]
    earned = [h("li", row, style={"--place": str(at)}) for at, row in enumerate(rows)]
    theft = f"A CRYPTOJACKER stole {run.stolen.spoken()} before you were paid."
    # For a newcomer, the totals are the key to the icons below them.
    named = not all(map(career.knows, CURRENCY_TOPICS))
    return [
        h("div.named-chips", totals(entries)) if named else totals(entries),
        [h("p.note", f"{label}: {' / '.join(names)}") for label, names in used.items() if names],
        [h("h3.sub-heading", "EARNED"), h("ul.earned", earned)] if earned else None,
        [h("h3.sub-heading", "SPENT"), entry_list(losses)] if losses else None,
        h("p.note", theft) if any(run.stolen) else None,
    ]


def _row(title: str, detail: str, line: Entry | None) -> Child:
    says_more = detail and not (line and detail == line.gained.spoken())
    return [
        h("span.spread", h("strong", title), [" ", change_of(line)] if line else None),
        h("span.note", detail) if says_more else None,
    ]
