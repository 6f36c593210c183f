"""Plays every branch of the tutorial's first lessons on the real page, for the glue to play back.

Each card is opened afresh, as a refresh would open it, because that is how Python takes over.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Final

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.career.shared.storage import MemoryStorage
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.ui.drop.board.patterns import WELL, choosing, touching
from bytefall.ui.drop.features.tutorial import playing
from bytefall.ui.drop.features.tutorial.lessons import LESSONS
from bytefall.ui.registry import make_page
from bytefall.ui.shell.browser import Browser, DeviceFacts
from bytefall.ui.shell.recording import (
    KEPT,
    Answer,
    Answers,
    Call,
    Pattern,
    Recording,
    Step,
    name_controls,
    pressing,
)
from bytefall.ui.shell.runner import Runner
from bytefall.ui.shell.take_over import shown_position

PAGE: Final = "bytefall"
# Read at a natural pace, these outlast the download on a slow connection.
CARDS: Final = LESSONS[TUTORIAL][: LESSONS[TUTORIAL].index(playing.LAYERS[0])]

# The rest, such as the look and the saves, is the same for no two visits or can wait for Python.
RECORDED: Final = (
    ("device", "say"),
    ("navigation",),
    ("sound", "define"),
    ("sound", "play"),
    ("spotlight",),
    ("stage", "apply"),
    ("stage", "play"),
    ("stage", "show"),
    ("timers", "set", "annoyed"),
    ("view", "focus"),
    ("view", "ignoreRepeat"),
    ("view", "render"),
    ("voice",),
)
_SIZE: Final = DIFFICULTIES["normal"].size
_AIM_KEYS: Final = ("span.aim-key", "span.aim-key+", "span.aim-key++")
_LEFTOVERS: Final = ("back", "drop-key", "readout", "timer", "view")  # of no use to Python later

Path = tuple[str, ...]  # for each card passed, the move made on it, if any


def is_recorded(call: Call) -> bool:
    return any(tuple(call[: len(start)]) == start for start in RECORDED)


class _Visit:
    """A first visitor's page, opened at a place."""

    def __init__(self, place: str | None, calm: bool) -> None:
        self._session = MemoryStorage()
        self._session.put(f"place.{PAGE}", place)
        browser = Browser(session=self._session)
        browser.device_facts = DeviceFacts(reduced_motion=calm, vibrates=True)
        self._runner = Runner(make_page(PAGE, browser))
        self.shell = self._runner.page.shell
        self.controls: dict[str, int] = {}
        self.opened = self.signal("open", "")

    def signal(self, name: str, value: object = None) -> list[Call]:
        calls = json.loads(self._runner.receive(json.dumps([name, value, 0, 0, 0])))
        for call in calls:
            if call[:2] == ["view", "render"]:
                call[2], self.controls = name_controls(call[2])
        return list(filter(is_recorded, calls))

    def press(self, control: str, *values: object) -> list[Call]:
        return self.signal("view", [self.controls[control], *values])

    def touch(self, phase: str, column: int) -> list[Call]:
        return self.press(WELL, [phase, column, 0, False])

    @property
    def place(self) -> str:
        return self._session.items[f"place.{PAGE}"]

    def step(self) -> Step:
        """One that ignores the player, so far."""
        game = json.loads(self._runner.game_state())
        answers: Answers = [([[_LEFTOVERS]], {})]
        return {"position": shown_position(self.shell), "game": game, "answers": answers}


class _Recorder:
    def __init__(self, calm: bool) -> None:
        self._calm = calm
        self.entrances: dict[str, Answer] = {}
        self.steps: dict[str, Step] = {}

    def record_start(self) -> None:
        visit = _Visit(None, self._calm)
        self.entrances[""] = {"calls": visit.opened, "to": "start"}
        step = visit.step()
        started: Answer = {"calls": visit.press("#start"), "to": _name(()), "place": visit.place}
        self.steps["start"] = _with(step, ([pressing("#start")], started), ([pressing()], KEPT))
        self._record_card((), visit.place, None)

    def _record_card(self, path: Path, place: str, place_before: str | None) -> None:
        visit, name = _Visit(place, self._calm), _name(path)
        self.entrances[place] = {"calls": visit.opened, "to": name, "place": place}
        hushed: Answer = {"calls": visit.press("div.speech")}
        refused: Answer = {"calls": visit.press("#pause"), "to": f"{name} annoyed"}
        calmed: Answer = {"calls": visit.signal("timer", "annoyed"), "to": name}
        answers: Answers = [
            ([pressing("#lesson-exit", "#lesson-play", *_AIM_KEYS)], KEPT),
            ([pressing("div.speech")], hushed),
        ]
        if CARDS[len(path)].moves:
            answers += self._drops(path, place) + _touches(visit, refused)
        else:
            answers.append(([pressing("#lesson-next")], self._next(path, place)))
        step = visit.step()
        if place_before:
            calls = visit.press("#lesson-back")
            back: Answer = {"calls": calls, "to": _name(path[:-1]), "place": place_before}
            answers.append(([pressing("#lesson-back")], back))
        answers.append(([pressing(), _signal("back")], refused))
        self.steps[name] = _with(step, *answers)
        self.steps[refused["to"]] = _with(step, ([_signal("timer", "annoyed")], calmed), *answers)

    def _next(self, path: Path, place: str) -> Answer:
        if len(path) == len(CARDS) - 1:
            return KEPT
        visit, onward = _Visit(place, self._calm), (*path, "")
        calls = visit.press("#lesson-next")
        self._record_card(onward, visit.place, place)
        return {"calls": calls, "to": _name(onward), "place": visit.place}

    def _drops(self, path: Path, place: str) -> Answers:
        answers: Answers = []
        for move in CARDS[len(path)].moves:
            visit, onward = _Visit(place, self._calm), (*path, move)
            patterns = choosing(COLUMN_NAMES.index(move), _SIZE, visit.shell.settings)
            calls = visit.press(f"#drop-{move}")
            # The timeline names its actors as they are numbered on a board that is newly set up.
            set_up = [call for call in visit.opened if call[:2] == ["stage", "show"]][-1:]
            dropped: Answer = {"calls": [*set_up, *calls], "to": f"{_name(onward)} cue 0"}
            answers.append((patterns, dropped))
            self._record_cues(visit, onward, place, _cues_in(calls))
        return answers

    def _record_cues(self, visit: _Visit, path: Path, place_before: str, cues: list[Call]) -> None:
        """The figures follow the animation, and its last cue turns to the card at `path`."""
        name = _name(path)
        for number, (signal, value) in enumerate(cues):
            falling = visit.step()
            cued: Answer = {"calls": visit.signal(signal, value), "to": f"{name} cue {number + 1}"}
            self.steps[f"{name} cue {number}"] = _with(falling, ([_signal(signal)], cued))
        cued.update({"to": name, "place": visit.place})
        self._record_card(path, visit.place, place_before)


def _touches(visit: _Visit, refused: Answer) -> Answers:
    """The aim shows only on the board: to light the column's button would multiply every view."""
    answers: Answers = []
    for column in range(_SIZE):
        aimed: Answer = {"calls": _on_the_board(visit.touch("move", column))}
        answers.append(([touching(column, _SIZE, "down", "move")], aimed))
    unaimed = _on_the_board(visit.touch("cancel", 0))
    let_go: Answer = refused | {"calls": [*refused["calls"], *unaimed]}
    lifted = [touching(column, _SIZE, "up") for column in range(_SIZE)]
    return [*answers, (lifted, let_go), ([pressing(WELL)], {"calls": unaimed})]


def _with(step: Step, *answers: tuple[Sequence[Pattern], Answer]) -> Step:
    return {**step, "answers": [*answers, *step["answers"]]}


def _signal(*words: str) -> Pattern:
    return [[word] for word in words]


def _name(path: Path) -> str:
    return f"{len(path)}{''.join(path)}"


def _on_the_board(calls: Iterable[Call]) -> list[Call]:
    return [call for call in calls if call[0] == "stage"]


def _cues_in(calls: Iterable[Call]) -> list[Call]:
    steps: list[Any] = next(call[3]["steps"] for call in calls if call[:2] == ["stage", "play"])
    return [step[2:] for step in sorted(steps, key=lambda step: step[0]) if step[1] == "cue"]


def record_opening(*, calm: bool) -> Recording:
    """`calm` is for a device that asks for less motion."""
    recorder = _Recorder(calm)
    recorder.record_start()
    return {"entrances": recorder.entrances, "steps": recorder.steps}
