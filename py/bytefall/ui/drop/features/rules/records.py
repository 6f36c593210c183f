"""RECORDS: unlocks with RANK UP, achievements, stats with RESET PROGRESS, and history."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.arcade import achievements as arcade_achievements
from bytefall.career.arcade import save as arcade_save
from bytefall.career.drop import records
from bytefall.career.drop.achievements import ACHIEVEMENTS, GROUPS, Achievement
from bytefall.career.drop.runs import shown_xp
from bytefall.career.drop.unlocks import TOP_LEVEL, TOP_XP, XP_PER_LEVEL, Unlock, unlocks
from bytefall.career.shared.save import Save
from bytefall.kit.calendar import date_of
from bytefall.ui.common.widgets import tabs
from bytefall.ui.drop.widgets.chips import bar
from bytefall.ui.drop.widgets.chips import held_level_bar
from bytefall.ui.drop.features.rules.logs import history_tab
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import divider, facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_RANK_UP_WARNINGS: Final = ("BACK TO LV 0, ALL LOCKED?", "BOUGHT EXPLOITS ARE LOST", "CONFIRM?")


def records_tab(page: "DropPage") -> tuple[str, Node, Child]:
    """The open part's name, the row of tabs, and the part."""
    part, row = tabs(page, "Records", {name: name for name in _PARTS})
    return part, h("div.small-tabs", row), _PARTS[part](page)


def _folder(
    page: "DropPage", title: str, done: int, count: int, rows: Callable[[], Child]
) -> Child:
    """One group is open at a time, which keeps a list of hundreds quick to draw and to scan."""
    is_open = page.tab("folder", "") == title
    cover = button(
        [icon("down" if is_open else "right"), h("span", title), f" {done}/{count}"],
        partial(page.pick_tab, "folder", "" if is_open else title),
        ".folder",
        aria_expanded=is_open,
        style={"--share": f"{100 * done // count}%"},
    )
    return [cover, h("ul.entries", rows()) if is_open else None]


def _tracker(name: str, task: str, value: int, goal: int, counts: str, tag: str = "") -> Node:
    done = value >= goal
    tag = tag or ("DONE" if done else "")
    return h(
        "li.entry",
        h("span.spread", h("strong", name), h("span.tag", tag, data_lit=done) if tag else None),
        h("span", task),
        None if done else [bar(value, goal), h("span.note", f"{value:,}/{goal:,} {counts}")],
        data_lit=done,
    )


def _unlock_rows(rows: list[Unlock], xp: int) -> Child:
    return [
        _tracker(name, f"Reach Lv {level}.", xp, level * XP_PER_LEVEL, "XP")
        for level, _, name in rows
    ]


def _unlocks(page: "DropPage") -> Child:
    xp = TOP_XP if page.app.full_access else shown_xp(page.profile)
    kinds: dict[str, list[Unlock]] = {}
    for unlock in unlocks(page.profile.rank):
        kind = "cpu level" if unlock.kind == "cpu" else unlock.kind
        kinds.setdefault(f"{kind.upper()}S", []).append(unlock)
    folders = [
        _folder(
            page,
            title,
            sum(row.level * XP_PER_LEVEL <= xp for row in rows),
            len(rows),
            partial(_unlock_rows, rows, xp),
        )
        for title, rows in kinds.items()
    ]
    note = (
        f"Each bit is 1 XP. At Lv {TOP_LEVEL} you can RANK UP: everything locks again, but you keep"
        " one more loadout slot, and earnings and prices rise by 5%."
    )
    return [held_level_bar(page), h("p.note", note), _rank_up_button(page), divider(), folders]


def _rank_up_button(page: "DropPage") -> Node:
    ready, warnings = page.profile.xp >= TOP_XP, _RANK_UP_WARNINGS
    warned = warnings.index(page.confirming) + 1 if page.confirming in warnings else 0

    def press() -> None:
        if ready and warned < len(warnings):
            page.confirmed(warnings[warned])
            page.browser.say(f"{warnings[warned]} Press again.")
        elif page.attempt(records.rank_up, page.browser.now):
            page.feedback.confirming = ""
            page.play_sound("win")
            page.browser.say(f"You are now DECRYPTOR {page.profile.rank}.")

    label = page.confirming if warned else f"RANK UP TO DECRYPTOR {page.profile.rank + 1}"
    return button(label, press, "#rank-up.accent", aria_disabled=not ready, data_asking=warned > 0)


def _achievement(page: "DropPage", row: Achievement) -> Node:
    name, task, value, goal, counts, earned_ms = records.progress(page.profile, row)
    tag = "" if row.kind == "standard" else row.kind.upper()
    if earned_ms is not None:
        tag = date_of(page.browser.now._replace(epoch_ms=earned_ms).local_day).isoformat()
    return _tracker(name, task, value, goal, counts, tag)


def _achievements(page: "DropPage") -> Child:
    profile = page.profile

    def trackers(rows: tuple[Achievement, ...]) -> Child:
        return [_achievement(page, row) for row in rows]

    folders = [
        _folder(
            page,
            title,
            sum(row.name in profile.achievements for row in rows),
            len(rows),
            partial(trackers, rows),
        )
        for title, rows in GROUPS.items()
    ]
    in_arcade, arcade_folder = _arcade_folder(page)
    earned = in_arcade + sum(name in ACHIEVEMENTS for name in profile.achievements)
    count = len(ACHIEVEMENTS) + len(arcade_achievements.ACHIEVEMENTS)
    total = h("span.level", h("strong", "EARNED"), bar(earned, count), f" {earned}/{count}")
    return [total, folders, arcade_folder]


def _arcade_folder(page: "DropPage") -> tuple[int, Child]:
    """How many the Arcade has earned, and their folder. Its save is only read."""
    progress = Save(arcade_save.SAVE, page.browser.local).progress
    values, rows = arcade_achievements.counters(progress), arcade_achievements.ACHIEVEMENTS.values()

    def trackers() -> Child:
        labels = records.COUNT_LABELS
        return [
            _tracker(row.name, row.task, values[row.counter], row.goal, labels[row.counts])
            for row in rows
        ]

    earned = len(arcade_achievements.earned(progress))
    return earned, _folder(page, "THE ARCADE", earned, len(rows), trackers)


def _stats(page: "DropPage") -> Child:
    profile = page.profile
    bests = {title: f"{score:,}" for title, score in records.bests(profile).items()}
    return [
        heading("BEST SCORES"),
        facts(bests) if bests else h("p.empty", "No scores yet."),
        divider(),
        heading("LIFETIME"),
        facts({label: f"{count:,}" for label, count in records.stats(profile).items()}),
        divider(),
        h(
            "p.note",
            "A reset wipes your level, resources, records and games."
            " Settings stay, and BACKUP keeps a restore point.",
        ),
        confirm_button(page, "RESET PROGRESS", partial(_reset, page)),
    ]


def _reset(page: "DropPage") -> None:
    def erase() -> None:
        # First, since leaving a game saves it.
        page.go("menu")
        for slot in list(page.save.games):
            if slot.startswith(page.slot_of("")):
                page.save.drop(slot)
        page.profile = records.reset(page.profile)
        page.browser.say("Progress has been reset.")

    if page.previewing:
        erase()
    else:
        page.backups.reset(page.save, erase)


_PARTS: Final[dict[str, Callable[["DropPage"], Child]]] = {
    "UNLOCKS": _unlocks,
    "ACHIEVEMENTS": _achievements,
    "STATS": _stats,
    "HISTORY": lambda page: history_tab(page.profile, page.watch),
}
