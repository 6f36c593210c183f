"""Random play in all the games, among reloads, second tabs, full stores, clocks and imports."""

import random
from collections import Counter
from functools import cache

from bytefall.career.shared.backup import import_backup, make_backup, read_backup
from bytefall.career.shared.storage import MemoryStorage
from tests.corpus.fixtures import first_release_with, rows
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.drop.stories import reader
from tests.ui.monkey import LISTENERS, use
from tests.ui.progress import moves
from tests.ui.progress.auditor import Auditor
from tests.ui.progress.visitor import Visitor
from tests.ui.starts import storage_of
from tests.ui.tab import NOON, walk

HOUR_MS = 3_600_000
CLOCK_CHANGES = (12, 12, 24, 24, -24, 72, -72, 24 * 400)  # in hours
PHONE = ("bytefall.html", "START", "CLASSIC", "#play", "Phone", "ARCADE", "#arcade-play")
WAYS_IN = (
    *((link,) for link in moves.DAILY_LINKS),
    *(("bytefall.html", "START", mode, "#play") for mode in ("CLASSIC", "BLITZ", "ZEN", "PUZZLE")),
    *(("bytefall.html", "START", mode, "#play") for mode in ("CLASSIC", "STORY", "DAILY")),
    ("bytefall.html", "START", "VS", "#play", "START"),
    *[PHONE] * 2,
    *(("arcade.html", name.upper(), "EASY", "#arcade-play") for name in moves.ARCADE),
    *((f"bytefall.html#play/{end}",) for end in ("classic/easy/a", "vs/a", "puzzle/easy/1")),
    ("arcade.html#play/merge/easy/a",),
    ("bloxorz.html", "#play"),
    ("bloxorz.html#stage-9",),
    ("bloxorz.html", "EDITOR"),
    ("tron.html", "#play"),
    ("tron.html#play/a",),
    ("workshop.html",),
)
AGAIN = ("NEW ", "TRY ", "PRACTICE", "PLAY AGAIN", "AGAIN", "NEXT", "TODAY", "Undo", "UNDO")
GIVE_UP = (
    ("Pause", "RESTART"),
    ("Pause", "QUIT"),
    ("Pause", "NEW GAME"),
    ("Pause", "MAIN MENU", "ZEN", "#play"),
    ("New game", "NEW GAME"),
    ("New game", "START OVER"),
    ("Restart",),
)


@cache
def _starts():
    kit = {"stock": {"RNG": 1, "RESTORE POINT": 1}, "bringing": ("RNG",), "free_exploit": "TROJAN"}
    kit["patches_on"] = dict.fromkeys(("classic", "zen", "blitz"), ("RESTORE POINT",))
    career = veteran(story=reader(13).story, **kit)
    released = rows("storage")[0]
    return [
        (storage_with(veteran(xp=0)).items, NOON),
        (storage_with(career).items, NOON),
        (storage_with(career).items, NOON + 11 * HOUR_MS),
        (released["items"], released["now"]),
        (first_release_with(links=39), released["now"]),  # one more, and it must be pruned
    ]


class Adventure:
    def __init__(self, seed):
        self.seed, self.chance = seed, random.Random(seed)
        items, now = self.chance.choice(_starts())
        self.visitor = Visitor(storage_of(items), now)
        self.auditor = Auditor(self.visitor)
        self.deeds = Counter()
        self._trail = []
        # A few games each, so that they are come back to.
        self._ways_in = self.chance.sample(WAYS_IN, 3)
        if PHONE in self._ways_in:
            self._ways_in = [PHONE, ("arcade.html", "#arcade-play")]
        self._backups = [make_backup(self.visitor.local, now, {}).as_file()]

    def run(self, steps):
        weights = {
            self.play: 24,
            self.press_anything: 22,
            self.visit: 10,
            self.open_a_second_tab: 5,
            self.close_a_tab: 2,
            self.reload: 6,
            self.go_back: 3,
            self.wait: 4,
            self.play_to_the_end: 4,
            self.begin_again: 5,
            self.change_the_clock: 6,
            self.fill_or_free_storage: 4,
            self.fill_or_free_the_database: 1,
            self.take_a_backup: 2,
            self.bring_in_a_backup: 3,
            self.restore_a_point: 2,
            self.reset: 1,
        }
        try:
            self.visit()
            for deed in self.chance.choices([*weights], weights.values(), k=steps):
                self._trail.append(deed.__name__)
                self.deeds[deed.__name__] += 1
                deed()
                self._check_what_is_said()
            self._check_that_it_exports()
        except Exception as error:
            error.add_note(f"seed {self.seed}: {', '.join(self._trail)}")
            raise
        return self

    @property
    def tab(self):
        """Mostly the newest."""
        return self.visitor.tabs[-1 if self.chance.random() < 0.8 else 0]

    # Playing

    def play(self):
        tab = self.tab
        for _ in range(self.chance.randint(1, 3)):
            if self._can_move(tab):
                moves.move(tab)
            elif tab.name == "bytefall" and tab.find("OK"):  # the story's phone
                self._press_if_there(tab, "#arcade-play", "HINT", "APPLY", "NEW GAME")

    def play_to_the_end(self):
        tab = self.tab
        for _ in range(25):
            if not self._can_move(tab):
                return
            moves.move(tab) if tab.name in ("arcade", "bloxorz") else moves.blunder(tab)

    def begin_again(self):
        """By the button on a result, or by giving up."""
        tab = self.tab
        if tab.state and tab.state["status"] != "playing":
            self._press_if_there(tab, self.chance.choice(AGAIN))
        else:
            self._press_if_there(tab, *self.chance.choice(GIVE_UP), "CONFIRM?")

    def press_anything(self):
        tab = self.tab
        for _ in range(2):
            nodes = [node for node in walk(tab.tree) if not node.get("disabled")]
            controls = [
                (node, name) for node in nodes for name in LISTENERS if node.get(name) is not None
            ]
            asking = [(node, name) for node, name in controls if node.get("data_asking")]
            if controls:
                use(tab, *self.chance.choice(asking or controls), self.chance)
                self._trail.append(repr(tab.cause))
                tab.wait()

    def wait(self):
        tab = self.tab
        tab.wait(self.chance.choice([500, 3000]))
        tab.finish_animation()

    def go_back(self):
        self.tab.signal("back")

    # Tabs

    def visit(self):
        for tab in list(self.visitor.tabs):
            tab.close()
        self.open_a_second_tab()

    def open_a_second_tab(self):
        for tab in self.visitor.tabs[:-1]:
            tab.close()
        address, *buttons = self.chance.choice(self._ways_in)
        self._trail.append(f"{address} {buttons}")
        self._press_if_there(self.visitor.open(address), *buttons)

    def close_a_tab(self):
        if self.visitor.tabs[1:]:
            self.tab.close()

    def reload(self):
        self.tab.reload()

    # The device

    def change_the_clock(self):
        hours, zone = self.chance.choice(CLOCK_CHANGES), self.chance.choice([0, 0, -300, 780])
        self.visitor.set_clock(self.visitor.now + hours * HOUR_MS, zone)

    def fill_or_free_storage(self):
        local = self.visitor.local
        if local.capacity < MemoryStorage().capacity:
            self.visitor.make_room()
        else:
            used = sum(map(len, local.items.values()))
            local.capacity = self.chance.choice([used // 2, used, used + 500])

    def fill_or_free_the_database(self):
        device = self.visitor.device
        device.database_room = 0 if device.database_room is None else None

    # Replacing progress

    def take_a_backup(self):
        self._backup_card().press("SAVE FILE")
        self._backups.append(self.visitor.device.downloads[-1][1])

    def bring_in_a_backup(self):
        tab = self._backup_card()
        tab.give_file(self.chance.choice(self._backups))
        self._press_if_there(tab, "IMPORT", "SAVE THE COPY", "IMPORT NOW")

    def restore_a_point(self):
        tab = self._backup_card()
        if points := tab.buttons("RESTORE"):
            tab.click(self.chance.choice(points))
            self._press_if_there(tab, "CONFIRM?", "SAVE THE COPY", "RESTORE NOW")

    def reset(self):
        tab = self.visitor.open("bytefall.html")
        to_reset = ("START", "RULES", "RECORDS", "STATS", "RESET PROGRESS", "CONFIRM?")
        self._press_if_there(tab, *to_reset, "SAVE THE COPY", "RESET NOW")

    # Checks that are not about one write

    def _check_what_is_said(self):
        for tab in self.visitor.tabs:
            assert not (tab.unwritten and "was saved" in tab.text)
        assert not [key for key in self.visitor.local.items if ".unreadable." in key]

    def _check_that_it_exports(self):
        backup, elsewhere = make_backup(self.visitor.local, 0, {}), MemoryStorage()
        import_backup(elsewhere, read_backup(backup.as_code().encode()))
        assert make_backup(elsewhere, 0, {}) == backup
        assert not backup.damaged

    def _backup_card(self):
        """In a tab of its own, so that a game goes on beside it."""
        return self.visitor.open("viz.html", "SETTINGS", "BACKUP")

    def _can_move(self, tab):
        return tab.state and tab.state["status"] == "playing" and moves.board_is_live(tab)

    def _press_if_there(self, tab, *names):
        for name in names:
            buttons = [
                node for node in walk(tab.tree) if "on_click" in node and not node.get("disabled")
            ]
            labelled = zip(buttons, map(tab.label_of, buttons), strict=True)
            found = [
                node
                for node, label in labelled
                if label.startswith(name) or f"{name}." in node["$"]
            ]
            if found:
                tab.click(found[-1])
