"""A player's browser, with tabs that hear of each other as real ones do.

The journeys in this folder use only what a player has: addresses, buttons, files and the screen.
"""

import base64
import json
from pathlib import Path
from urllib.parse import urlsplit

from bytefall.career.shared.storage import MemoryStorage
from tests.corpus.fixtures import record_in
from tests.ui.device import device_of
from tests.ui.tab import NOON, Tab, text_of, walk
from tests.ui.workshop.bench import Bench


class Visitor:
    def __init__(self, local=None, now=NOON):
        self.local = local or MemoryStorage()
        self.device = device_of(self.local)
        self.tabs = []
        self.minutes_east = 0
        self.watch = lambda tab, cause, before: None  # hears of each change to storage
        self._now = now

    @property
    def now(self):
        return int(max([self._now, *(tab.now + tab.clock for tab in self.tabs)]))

    def open(self, address, *buttons):
        """In a new tab, beside any others."""
        parts = urlsplit(address)
        tab_type = _WorkshopTab if parts.path == "workshop.html" else _Tab
        tab = tab_type(self, Path(parts.path).stem, parts.query, parts.fragment, MemoryStorage())
        tab.press(*buttons)
        return tab

    def visit(self, address, *buttons):
        """With every other tab closed."""
        for tab in list(self.tabs):
            tab.close()
        return self.open(address, *buttons)

    def set_clock(self, now, minutes_east=None):
        """The tabs are out of sight meanwhile."""
        self._now = now
        self.minutes_east = self.minutes_east if minutes_east is None else minutes_east
        for tab in list(self.tabs):
            tab.signal("visible", False)
            tab.now, tab.minutes_east = now - tab.clock, self.minutes_east
            tab.signal("visible", True)
            tab.wait()

    def fill_storage(self):
        """Nothing can be written, though what is there stays."""
        self.local.capacity = 0

    def make_room(self):
        self.local.capacity = MemoryStorage().capacity

    def saved(self, name):
        return json.loads(self.local.get(name) or '{"progress": {}, "games": {}}')

    def backup(self):
        """The text of a file saved just now."""
        self.visit("tron.html", "SETTINGS", "BACKUP", "SAVE FILE")
        return self.device.downloads[-1][1]


class _InABrowser:
    def __init__(self, visitor, name, query, fragment, session):
        self.visitor, self.minutes_east = visitor, visitor.minutes_east
        self.fragment, self.cause, self._depth = fragment, "", 0
        self.unwritten = []  # the causes of what storage has refused
        self._asked = ""  # the button that now reads CONFIRM?
        visitor._now = now = visitor.now + 1
        visitor.tabs.append(self)
        self._start(name, fragment, local=visitor.local, session=session, query=query, now=now)
        self.wait()

    def close(self):
        self.signal("visible", False)
        self.visitor._now = self.visitor.now
        self.visitor.tabs.remove(self)
        for lock in list(self.device.queues):
            self._release(lock)

    def reload(self):
        self.close()
        self.__init__(self.visitor, self.name, self.query, self.fragment, self.session)
        return self

    def follow(self, fragment):
        self.signal("link", fragment)
        self.wait()

    def press(self, *names):
        for name in names:
            super().press(name)
            self.wait()
            self.finish_animation()

    def give_file(self, content, button="OPEN FILE"):
        self.press(button)
        data = content.encode() if isinstance(content, str) else content
        encoded = base64.b64encode(data).decode()
        self.signal("file-picked", {"name": "file", "size": len(data), "base64": encoded})
        self.wait()

    def buttons(self, name):
        """Every one with this label, from the top."""
        nodes = (node for node in walk(self.tree) if "on_click" in node)
        return [node for node in nodes if name in (node.get("aria_label"), text_of(node))]

    @property
    def labels(self):
        return [self.label_of(node) for node in walk(self.tree) if "on_click" in node]

    @staticmethod
    def label_of(node):
        return node.get("aria_label") or text_of(node)

    def click(self, node):
        self.signal("view", [node["on_click"]])
        self.wait()

    @property
    def record(self):
        return record_in(self)

    def signal(self, name, value=None):
        if not self._depth:
            label = self._label_by(value[0]) if name == "view" else f"({name})"
            self.cause = self._asked if label.startswith("CONFIRM?") else label
        before, seen = dict(self.local.items), len(self.calls)
        self._depth += 1
        # The glue's answers come as signals of their own, which the outermost one takes in.
        try:
            super().signal(name, value)
        finally:
            self._depth -= 1
        if not self._depth:
            self._take_in(self.calls[seen:], before)

    def _take_in(self, calls, before):
        items, cause = self.local.items, self.cause
        changed = [key for key in sorted(before | items) if before.get(key) != items.get(key)]
        if changed:
            self.visitor.watch(self, cause, before)
        if ("device", "say", "Press again to confirm.") in calls:
            self._asked = cause
        self.unwritten = [*self.unwritten, cause] if self.shell.saves.are_ahead else []
        for call in calls:
            match call:
                case "storage", "claim", lock:
                    if loser := self.device.claim(self, lock):
                        loser.signal("lock-lost", lock)
                case "storage", "release", lock:
                    self._release(lock)
                case "navigation", "stand", _, fragment:
                    self.fragment = fragment
        for other in [tab for tab in self.visitor.tabs if tab is not self]:
            for key in changed:
                other.signal("stored-elsewhere", key)
        if ("navigation", "reload") in calls:
            self.reload()

    def _release(self, lock):
        if heir := self.device.release(self, lock):
            heir.signal("lock-back", lock)

    def _label_by(self, handler):
        for node in walk(self.tree):
            for key, value in node.items():
                if key.startswith("on_") and value == handler:
                    return self.label_of(node)[:40]
        return ""


class _Tab(_InABrowser, Tab):
    def _start(self, *place, **where):
        Tab.__init__(self, *place, **where)


class _WorkshopTab(_InABrowser, Bench):
    def _start(self, _name, fragment, **where):
        Bench.__init__(self, fragment, **where)
