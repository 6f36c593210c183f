"""RECORDS: unlocks with RANK UP, achievements, stats with RESET PROGRESS, and history."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.career.arcade import achievements as arcade_achievements
from bytefall.career.arcade import save as arcade_save
from bytefall.career.drop import records
from bytefall.career.drop.achievements import ACHIEVEMENTS, GROUPS, Achievement
from bytefall.career.drop.runs import shown_xp
from bytefall.career.drop.unlocks import TOP_LEVEL, TOP_XP, XP_PER_LEVEL, Unlock, unlocks
from bytefall.career.shared.save import Save
from bytefall.games.drop.dailies import DAILIES
from bytefall.kit.calendar import date_of
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.drop.features.rules.logs import history_tab
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.places import RECORDS_PART
from bytefall.ui.drop.widgets.chips import bar, held_level_bar, ledger_button
from bytefall.ui.game.chart import results_chart
from bytefall.ui.shell.cards import confirm_button, tabs
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.saving.safekeeping import ResetWanted
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import divider, facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h

_RANK_UP_WARNINGS: Final = ("BACK TO LV 0, ALL LOCKED?", "BOUGHT EXPLOITS ARE LOST", "CONFIRM?")


_OPEN_FOLDER: Final = Remembered("records-folder", str, "")


def records_tab(
    shell: Shell, career: DropCareer, launcher: Launcher, app: App
) -> tuple[str, Node, Child]:
    """The open part's name, the row of tabs, and the part."""
    parts: dict[str, Callable[[], Child]] = {
        "UNLOCKS": partial(_unlocks, shell, career, app),
        "ACHIEVEMENTS": partial(_achievements, shell, career),
        "STATS": partial(_stats, shell, career),
        "HISTORY": lambda: [ledger_button(shell), history_tab(career.now, launcher.replays.watch)],
    }
    part, row = tabs(shell, "Records", RECORDS_PART, {name: name for name in parts})
    return part, h("div.small-tabs", row), parts[part]()


def _folder(shell: Shell, title: str, done: int, count: int, rows: Callable[[], Child]) -> Child:
    """One group is open at a time, which keeps a list of hundreds quick to draw and to scan."""
    is_open = shell.router.recall(_OPEN_FOLDER) == title
    cover = button(
        [icon("down" if is_open else "right"), h("span", title), f" {done}/{count}"],
        partial(shell.router.remember, _OPEN_FOLDER, "" if is_open else title),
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


def _unlocks(shell: Shell, career: DropCareer, app: App) -> Child:
    xp = TOP_XP if app.full_access else shown_xp(career.now)
    kinds: dict[str, list[Unlock]] = {}
    for unlock in unlocks(career.now.rank):
        kind = "cpu level" if unlock.kind == "cpu" else unlock.kind
        kinds.setdefault(f"{kind.upper()}S", []).append(unlock)
    folders = [
        _folder(
            shell,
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
    return [
        held_level_bar(career),
        h("p.note", note),
        _rank_up_button(shell, career),
        divider(),
        folders,
    ]


def _rank_up_button(shell: Shell, career: DropCareer) -> Node:
    ready, warnings = career.now.xp >= TOP_XP, _RANK_UP_WARNINGS
    warned = (
        warnings.index(shell.feedback.confirming) + 1
        if shell.feedback.confirming in warnings
        else 0
    )

    def press() -> None:
        if ready and warned < len(warnings):
            shell.feedback.confirmed(warnings[warned])
            shell.browser.say(f"{warnings[warned]} Press again.")
        elif career.attempt(records.rank_up, shell.browser.now):
            shell.feedback.confirming = ""
            shell.browser.sound.play("win")
            shell.browser.say(f"You are now DECRYPTOR {career.now.rank}.")

    label = shell.feedback.confirming if warned else f"RANK UP TO DECRYPTOR {career.now.rank + 1}"
    return button(label, press, "#rank-up.accent", aria_disabled=not ready, data_asking=warned > 0)


def _achievement(shell: Shell, career: DropCareer, row: Achievement) -> Node:
    name, task, value, goal, counts, earned_ms = records.progress(career.now, row)
    tag = "" if row.kind == "standard" else row.kind.upper()
    if earned_ms is not None:
        tag = date_of(shell.browser.now._replace(epoch_ms=earned_ms).local_day).isoformat()
    return _tracker(name, task, value, goal, counts, tag)


def _achievements(shell: Shell, career: DropCareer) -> Child:
    profile = career.now

    def trackers(rows: tuple[Achievement, ...]) -> Child:
        return [_achievement(shell, career, row) for row in rows]

    folders = [
        _folder(
            shell,
            title,
            sum(row.name in profile.achievements for row in rows),
            len(rows),
            partial(trackers, rows),
        )
        for title, rows in GROUPS.items()
    ]
    in_arcade, arcade_folder = _arcade_folder(shell)
    earned = in_arcade + sum(name in ACHIEVEMENTS for name in profile.achievements)
    count = len(ACHIEVEMENTS) + len(arcade_achievements.ACHIEVEMENTS)
    total = h("span.level", h("strong", "EARNED"), bar(earned, count), f" {earned}/{count}")
    return [total, folders, arcade_folder]


def _arcade_folder(shell: Shell) -> tuple[int, Child]:
    """How many the Arcade has earned, and their folder. Its save is only read."""
    progress = Save(arcade_save.SAVE, shell.browser.local).progress
    values, rows = arcade_achievements.counters(progress), arcade_achievements.ACHIEVEMENTS.values()

    def trackers() -> Child:
        labels = records.COUNT_LABELS
        return [
            _tracker(row.name, row.task, values[row.counter], row.goal, labels[row.counts])
            for row in rows
        ]

    earned = len(arcade_achievements.earned(progress))
    return earned, _folder(shell, "THE ARCADE", earned, len(rows), trackers)


def _stats(shell: Shell, career: DropCareer) -> Child:
    profile = career.now
    bests = {title: f"{score:,}" for title, score in records.bests(profile).items()}
    return [
        heading("BEST SCORES"),
        facts(bests) if bests else h("p.empty", "No scores yet."),
        divider(),
        heading("DAILIES"),
        [results_chart(shell, name) for name in DAILIES],
        divider(),
        heading("LIFETIME"),
        facts({label: f"{count:,}" for label, count in records.stats(profile).items()}),
        divider(),
        h(
            "p.note",
            "A reset wipes your level, resources, records and games, and the Arcade's records and"
            " achievements."
            " Settings stay, and BACKUP keeps a restore point.",
        ),
        confirm_button(shell, "RESET PROGRESS", partial(_reset, shell, career)),
    ]


def _reset(shell: Shell, career: DropCareer) -> None:
    def erase() -> None:
        # First, since leaving a game saves it.
        shell.router.go("menu")
        for slot in list(career.save.games):
            if slot.startswith(career.slot_of("")):
                career.save.drop(slot)
        career.change(records.reset)
        if not career.previewing:
            _reset_arcade(shell)
        shell.alerts.show("Progress has been reset.")

    if career.previewing:
        erase()
    else:
        shell.events.emit(ResetWanted((career.save.kind.name, arcade_save.SAVE.name), erase))


def _reset_arcade(shell: Shell) -> None:
    """Its achievements are read off its records. A tab that has it open pauses, as for any tab."""
    save = shell.saves.open(arcade_save.SAVE)
    save.catch_up()
    if save.progress == arcade_save.reset(save.progress):
        return
    shell.saves.claim(save)
    save.take_back()
    for slot in [slot for slot in save.games if not save.under_way(slot)]:
        save.drop(slot)
    Career(save, shell.events).change(arcade_save.reset)
    save.commit()
    shell.saves.release(save)
