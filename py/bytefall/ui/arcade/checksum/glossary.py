"""The cards that teach the techniques. An example is explained by the technique itself."""

from functools import partial
from typing import Final

from bytefall.games.arcade.checksum.engine import Settings, State
from bytefall.games.arcade.checksum.hints import explain
from bytefall.games.arcade.checksum.logic import position_of
from bytefall.games.arcade.checksum.solver import next_step
from bytefall.games.arcade.common import Hint
from bytefall.kit.work import Work
from bytefall.ui.arcade.checksum.diagram import illustration, legend
from bytefall.ui.arcade.checksum.lessons import CHAPTERS, LESSONS
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Node, h

GLOSSARY_CARD: Final = "arcade-sudoku-glossary"
LESSON_CARD: Final = "arcade-sudoku-lesson"
_TECHNIQUE: Final = Remembered("sudoku-technique", str, "")
_TIMER: Final = "arcade-sudoku-example"
_WORDS: Final = (
    "A candidate is a number that may still go in a square. Two squares see each other if they"
    " share a row, column or box. A hint uses the simplest technique that gets anywhere."
)


def open_lesson(shell: Shell, technique: str) -> None:
    shell.router.remember(_TECHNIQUE, technique)
    shell.router.open_card(LESSON_CARD)


def glossary_card(shell: Shell) -> Node:
    def entry(technique: str) -> Node:
        return button(technique.upper(), partial(open_lesson, shell, technique))

    chapters = [
        [heading(title), h("div.pairs", list(map(entry, lessons)))]
        for title, lessons in CHAPTERS.items()
    ]
    return card(shell, "TECHNIQUES", h("p", _WORDS), chapters)


def example_of(technique: str) -> Work[Hint]:
    grid = LESSONS[technique].grid
    position = position_of(grid)
    step = yield from next_step(position, [technique])
    assert step, "a test holds each example to its technique"
    return explain(State(Settings("expert", grid), grid), position, step)


class LessonCard:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._examples: dict[str, Hint] = {}

    def view(self) -> Node:
        shell, names = self._shell, list(LESSONS)
        technique = shell.router.recall(_TECHNIQUE)
        at = names.index(technique) if technique in names else 0
        lesson, example = LESSONS[names[at]], self._example(names[at])

        def turn(way: str, label: str, by: int) -> Node:
            onward = partial(open_lesson, shell, names[(at + by) % len(names)])
            return icon_button(way, label, onward, data_keys=f"Arrow{way.title()}")

        page = h(
            "div.sudoku-lesson",
            h("p", lesson.idea),
            illustration(lesson.grid, example, f"A grid with an example: {names[at]}"),
            h("p.example", example and example.reason),
        )
        pager = h(
            "div.sudoku-pager",
            turn("left", "Previous technique", -1),
            h("p", f"{at + 1} OF {len(names)}"),
            turn("right", "Next technique", 1),
        )
        key = example and example.diagram and [divider(), legend()]
        title = names[at].upper()
        # One card throughout, so that the pager keeps the focus.
        return card(shell, title, page, key, foot=pager, scroll=title) | {"key": LESSON_CARD}

    def _example(self, technique: str) -> Hint | None:
        browser = self._shell.browser
        if technique not in self._examples and not browser.waiting_on(_TIMER):
            keep = partial(self._examples.__setitem__, technique)
            browser.work(_TIMER, example_of(technique), keep)
        return self._examples.get(technique)
