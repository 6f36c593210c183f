"""The editor at work: its draft, its tool, and the verdict that follows every change."""

from collections import deque
from typing import TYPE_CHECKING, Final

from bytefall.games.bloxorz import editing
from bytefall.games.bloxorz.editing import BLANK, Draft, Verdict
from bytefall.games.bloxorz.routes import count_moves
from bytefall.games.bloxorz.stage import (
    BRIDGES,
    MAX_COLUMNS,
    MAX_ROWS,
    PLAIN,
    SPLIT_SWITCH,
    SWITCHES,
    TILE_NAMES,
    VOID,
    Action,
    Cell,
    Stage,
)
from bytefall.games.bloxorz.validator import BadStage
from bytefall.kit.words import counted
from bytefall.kit.work import Work
from bytefall.ui.bloxorz.editor.trail import trail
from bytefall.ui.bloxorz.search import JUDGE_TIMER, PAGE_STATE_LIMIT, sentence
from bytefall.ui.common.nodes import Pointer

if TYPE_CHECKING:
    from bytefall.ui.bloxorz.page import BloxorzPage

WIRE: Final = "wire"  # the one tool that is not a tile
FIRST_DRAFT: Final = Stage("Untitled", ("..#####", "..####G", "###.###", "S######", "#####.."))

_UNDO_DEPTH: Final = 200
_NEXT_ACTION: Final[dict[Action | None, Action | None]] = {
    None: "toggle",
    "toggle": "open",
    "open": "close",
    "close": None,
}


class Editor:
    def __init__(self, page: "BloxorzPage") -> None:
        self.page = page
        self.draft = _restored(page.save.progress.draft)
        self.tool = PLAIN
        self.chosen: Cell | None = None  # the switch that is being wired
        self.verdict: Verdict | None = None  # None while the solver is at work
        self.trail = ""  # the verdict's route, as an SVG path
        self.earlier: deque[Draft] = deque(maxlen=_UNDO_DEPTH)
        self._stroke_began_with = self.draft
        self._stroke_tool = PLAIN
        self._stroke_at: Cell | None = None

    @property
    def par(self) -> int | None:
        return count_moves(self.verdict.route) if self.verdict and self.verdict.route else None

    @property
    def verdict_in_words(self) -> str:
        if self.par:
            return f"Best route: {counted(self.par, 'move')}."
        return sentence(self.verdict.problem) if self.verdict else "Solving…"

    def finished_stage(self) -> Stage | None:
        """The draft as a stage, if it is well formed."""
        try:
            return editing.to_stage(self.draft)
        except BadStage:
            return None

    def judge(self) -> None:
        def judged(findings: tuple[Verdict, str]) -> None:
            self.verdict, self.trail = findings
            self.page.browser.say(self.verdict_in_words)

        self.verdict, self.trail = None, ""
        self.page.browser.work(JUDGE_TIMER, _examine(self.draft), judged)

    def pick_tool(self, tool: str) -> None:
        self.tool = tool

    def replace(self, draft: Draft) -> None:
        """A change that is one step to undo."""
        if draft != self.draft:
            self.earlier.append(self.draft)
            self._set(draft)

    def open(self, stage: Stage) -> None:
        self.replace(_named(editing.to_draft(stage), stage.name))

    def rename(self, name: str) -> None:
        self._set(_named(self.draft, name))

    def undo(self) -> None:
        self._set(self.earlier.pop())

    def press(self, cell: Cell) -> None:
        self.replace(self._applied(self.draft, self.tool, cell))

    def touch(self, pointer: Pointer) -> None:
        """A drag paints every cell on its way, and is one step to undo. The right button erases."""
        cell = pointer.column, pointer.row
        if pointer.phase == "down":
            self._stroke_began_with = self.draft
            self._stroke_tool = VOID if pointer.secondary else self.tool
            self._stroke_at = cell
            self._extend_stroke([cell])
        elif pointer.phase == "move" and self._stroke_at:
            self._extend_stroke(_line(self._stroke_at, cell))
            self._stroke_at = cell
        else:
            self._stroke_at = None

    def _extend_stroke(self, cells: list[Cell]) -> None:
        draft = self.draft
        for cell in cells:
            draft = self._applied(draft, self._stroke_tool, cell)
        if self.draft is self._stroke_began_with:
            self.replace(draft)
        elif draft != self.draft:
            self._set(draft)

    def _applied(self, draft: Draft, tool: str, cell: Cell) -> Draft:
        tile = draft.tile(cell) if tool == WIRE else tool
        if tile in SWITCHES + SPLIT_SWITCH:
            self.chosen = cell
            if tool == WIRE:
                return draft
        if tool != WIRE:
            return editing.paint(draft, cell, tool)
        if self.chosen and draft.tile(self.chosen) in SWITCHES and tile in BRIDGES:
            action = _NEXT_ACTION[draft.switch_at(self.chosen).action_on(cell)]
            return editing.wire(draft, self.chosen, cell, action)
        return editing.place_pad(draft, self.chosen, cell) if self.chosen else draft

    def _set(self, draft: Draft) -> None:
        self.draft = draft
        self.page.save.progress = self.page.save.progress._replace(draft=draft)
        self.judge()


def _examine(draft: Draft) -> Work[tuple[Verdict, str]]:
    verdict = yield from editing.judge(draft, PAGE_STATE_LIMIT)
    drawn = (yield from trail(draft, verdict.route)) if verdict.route else ""
    return verdict, drawn


def _named(draft: Draft, name: str) -> Draft:
    return editing.rename(draft, name if name.strip() else BLANK.name)


def _restored(saved: Draft | None) -> Draft:
    """A save can come from anyone's backup, so its draft may be any shape."""
    rows = saved.rows if saved else ()
    fits = [len(row) for row in rows] == [MAX_COLUMNS] * MAX_ROWS
    if not (saved and fits and set("".join(rows)) <= set(TILE_NAMES)):
        return editing.to_draft(FIRST_DRAFT)
    # Painting, even with no change, makes the wiring match the tiles.
    return _named(editing.paint(saved, (0, 0), saved.tile((0, 0))), saved.name)


def _line(start: Cell, end: Cell) -> list[Cell]:
    """The cells after `start`, up to `end`, which a quick drag would skip."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down))
    return [
        (start[0] + round(across * step / length), start[1] + round(down * step / length))
        for step in range(1, length + 1)
    ]
