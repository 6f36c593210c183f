"""A stand-in for `js-glue/playback/`, and for the canvas that it draws on."""

import json

from bytefall.career.shared.storage import MemoryStorage
from bytefall.ui.shell.recording import name_controls
from tests.ui.tab import NOON, Tab


def flat(value):
    return [each for item in value for each in flat(item)] if isinstance(value, list) else [value]


def shown_by(tab):
    return name_controls(tab.tree)[0]


def send(tab, name, value=None):
    """A signal as a recording has it, where a control goes by its name."""
    if name == "view":
        value = [name_controls(tab.tree)[1][value[0]], *value[1:]]
    tab.signal(name, value)


def picture_after(calls):
    """What is left on the board once these calls have played out."""
    actors = {}
    for _, method, *values in (call for call in calls if call[0] == "stage"):
        if method == "define":
            continue
        if method == "show":
            actors = {}
        steps = values[1]["steps"] if method == "play" else values[-1]
        for _, action, actor, *details in sorted(steps, key=lambda step: step[0]):
            if action == "put":
                actors[actor] = {"look": details[0], **details[1]}
            elif action == "tween" and actor in actors:
                actors[actor] |= details[-1]
            elif action == "remove":
                actors.pop(actor, None)
    return sorted((json.dumps(it["look"]), it["x"], it.get("y", 0)) for it in actors.values())


class Playback:
    def __init__(self, recording, way_in=""):
        self.steps = recording["steps"]
        self.step = self.place = self.kept = None
        self.answered, self.calls, self.cues = [], [], []
        self._follow(recording["entrances"][way_in])

    def signal(self, name, value=None):
        words = flat([name, value])

        def matches(pattern):
            return all(word in choices for word, choices in zip(words, pattern, strict=False))

        answer = next(it for patterns, it in self.step["answers"] if any(map(matches, patterns)))
        heard = [self.step["position"], name, value]
        if answer.get("waits"):
            self.kept = heard
        elif answer:
            self.answered.append(heard)
        self._follow(answer)

    def _follow(self, answer):
        arrival = self.steps.get(answer.get("to"), {})
        if "place" in answer:
            self.place, self.answered, self.kept = answer["place"], [], None
        self.step = arrival or self.step
        for call in [*answer.get("calls", []), *arrival.get("calls", [])]:
            self.calls.append(tuple(call))
            if call[:2] == ["view", "render"]:
                self.tree = call[2]
            elif call[:2] == ["stage", "play"]:
                steps = sorted(call[3]["steps"], key=lambda step: step[0])
                self.cues += [step[2:] for step in steps if step[1] == "cue"]

    def hand_over(self, fragment="", *, local=None, session=None, now=NOON):
        """The tab in which Python has taken over."""
        story = {"fragment": fragment, "position": self.step["position"], "place": self.place}
        story |= {"answered": self.answered, "kept": self.kept}

        class TakingOver(Tab):
            def signal(self, name, value=None):
                super().signal(*(("take-over", story) if name == "open" else (name, value)))

        tab = TakingOver("bytefall", local=local, session=session or MemoryStorage(), now=now)
        tab.cues += self.cues
        return tab
