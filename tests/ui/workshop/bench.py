"""The Workshop under CPython. The real guest answers, in place of the one in a worker."""

import asyncio
import base64
import json

from bytefall.bots.guest import Guest
from tests.ui.tab import Tab, text_of, walk


class Bench(Tab):
    def __init__(self, fragment="", *, shelf=None, **where):
        self.shelf = shelf
        self.guest = self.question = None
        self.questions, self.installed, self.printed = [], [], ""
        self.hangs = False  # leaves `choose` unanswered
        self._calls_seen = 0
        super().__init__("workshop", fragment, **where)
        self.signal("shelf", shelf)

    def reload(self):
        where = {"local": self.local, "session": self.session, "now": self.now + self.clock + 1}
        return Bench(self.router.place.fragment, shelf=self.shelf, **where)

    def signal(self, name, value=None):
        super().signal(name, value)
        calls, self._calls_seen = self.calls[self._calls_seen :], len(self.calls)
        for call in calls:
            match call:
                case "sandbox", "open", _:
                    self.guest, self.question = Guest(self._print, self._install), ("start", None)
                    self.installed = []
                case "sandbox", "close":
                    self.guest = self.question = None
                case "sandbox", "ask", method, value, _:
                    assert self.guest and not self.question, "one question at a time"
                    self.question = method, value
                    self.questions.append(self.question)
                case "editor", "reveal", line:
                    assert line <= self.page.drafts.current.source.count("\n") + 1
                case "shelf", "put", value, _:
                    self.shelf = value

    def answer(self):
        """Answers the question that waits. False if there is none to answer."""
        if not self.question or (self.hangs and self.question[0] == "choose"):
            return False
        method, value = self.question
        reply = "{}" if method == "start" else getattr(self.guest, method)(json.dumps(value))
        self.reply("answered", asyncio.run(reply) if method == "install" else reply)
        return True

    def reply(self, outcome, text=""):
        printed, self.printed, self.question = self.printed, "", None
        self.signal("sandbox", [outcome, text, printed])

    def run(self, ms=0):
        """Lets the sandbox, the page's work and `ms` of time go as far as they will."""
        end = self.clock + ms
        for _ in range(200_000):
            self.finish_animation()
            if not self.answer():
                due = min(self.timers.values(), default=end + 1)
                if due > end:
                    self.clock = end
                    return self
                self.wait(max(0, due - self.clock))
        raise AssertionError("it never came to rest")

    def write(self, source):
        self.signal("edited", source)
        return self

    def pick_file(self, name, data):
        limit, answer = self.last_call("files", "pick")
        content = base64.b64encode(data).decode() if len(data) <= limit else None
        self.signal(answer, {"name": name, "size": len(data), "base64": content})

    def open_bots(self):
        draft = self.page.drafts.current
        self.press(f"Bots: {draft.name} {draft.game.upper()}")

    def open_example(self, name):
        self.open_bots()
        self.press(self.entry(name))
        return self

    def entry(self, name):
        entries = [text_of(node) for node in walk(self.tree) if ".entry" in node["$"]]
        return next(text for text in entries if text.startswith(name))

    def _print(self, text):
        self.printed += text

    async def _install(self, path):
        self.installed.append(path.name)
