"""The editor at work: its drafts, its tool, and the verdict that follows every change."""

import re
from itertools import count
from typing import Final

from bytefall.career.bloxorz.drafts import Drafts
from bytefall.career.bloxorz.save import Progress
from bytefall.games.bloxorz import editing
from bytefall.games.bloxorz.editing import BLANK, Draft, Verdict
from bytefall.games.bloxorz.routes import count_moves
from bytefall.games.bloxorz.stage import (
    BRIDGES,
    GOAL,
    MAX_COLUMNS,
    MAX_ROWS,
    PLAIN,
    SPLIT_SWITCH,
    START,
    SWITCHES,
    TILE_NAMES,
    VOID,
    Action,
    Cell,
    Stage,
)
from bytefall.games.bloxorz.validator import BadStage
from bytefall.kit.errors import BadInput
from bytefall.kit.words import counted
from bytefall.kit.work import Work
from bytefall.ui.bloxorz.editor.trail import trail
from bytefall.ui.bloxorz.search import JUDGE_TIMER, PAGE_STATE_LIMIT, sentence
from bytefall.ui.bloxorz.speech import cell_name
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Pointer

WIRE: Final = "wire"  # the one tool that is not a tile
FIRST_DRAFT: Final = Stage("Untitled", ("..#####", "..####G", "###.###", "S######", "#####.."))

_NOT_ADDED: Final = "That stage was not added"
_NEXT_ACTION: Final[dict[Action | None, Action | None]] = {
    None: "toggle",
    "toggle": "open",
    "open": "close",
    "close": None,
}


class Editor:
    def __init__(self, shell: Shell, career: Career[Progress]) -> None:
        self._shell, self._career = shell, career
        self.drafts = _restored(career.now.drafts)
        self._undone: list[Drafts] = []  # until the next change; the latest last
        self.tool = PLAIN
        self.chosen: Cell | None = None  # the switch that is being wired
        self.verdict: Verdict | None = None  # None while the solver is at work
        self.trail = ""  # the verdict's route, as an SVG path
        self._stroke_began_with = self.drafts
        self._stroke_tool = PLAIN
        self._stroke_at: Cell | None = None

    @property
    def draft(self) -> Draft:
        return self.drafts.current

    @property
    def par(self) -> int | None:
        return count_moves(self.verdict.route) if self.verdict and self.verdict.route else None

    @property
    def verdict_in_words(self) -> str:
        if self.par:
            return f"Best route: {counted(self.par, 'move')}."
        return sentence(_for_players(self.verdict.problem)) if self.verdict else "Solving…"

    def finished_stage(self) -> Stage | None:
        """The draft as a stage, if it is well formed."""
        try:
            return editing.to_stage(self.draft)
        except BadStage:
            return None

    def judge(self) -> None:
        def judged(findings: tuple[Verdict, str]) -> None:
            self.verdict, self.trail = findings
            self._shell.browser.say(self.verdict_in_words)

        self.verdict, self.trail = None, ""
        self._shell.browser.work(JUDGE_TIMER, _examine(self.draft), judged)

    def pick_tool(self, tool: str) -> None:
        self.tool = tool

    def replace(self, draft: Draft) -> None:
        """A change that is one step to undo."""
        if draft != self.draft:
            self._set(self.drafts.edited(draft))

    def edit_copy(self, stage: Stage) -> None:
        """Shows a copy of `stage`, kept beside the others, or says why not."""
        if self._add(_named(editing.to_draft(stage), stage.name)):
            self._shell.router.enter("editor")

    def start_afresh(self) -> None:
        """The stage that was open stays in the list."""
        if self.draft.rows != BLANK.rows:
            taken = {stage.name for stage in self.drafts.stages}
            names = (f"{BLANK.name} {number}" for number in count(2))
            self._add(BLANK._replace(name=next(name for name in names if name not in taken)))

    def open(self, at: int) -> None:
        self._set(self.drafts.opened(at))

    def delete(self) -> None:
        self._set(self.drafts.deleted())

    def rename(self, name: str) -> None:
        self._set(self.drafts.amended(_named(self.draft, name)))

    def undo(self) -> None:
        self._stroke_at = None
        redoable = [*self._undone, self.drafts]
        self._set(self.drafts.undone())
        self._undone = redoable

    def redo(self) -> None:
        if self._undone:
            *redoable, drafts = self._undone
            self._set(drafts)
            self._undone = redoable

    def press(self, cell: Cell) -> None:
        self.replace(self._applied(self.draft, self.tool, cell))

    def touch(self, pointer: Pointer) -> None:
        """A drag paints every cell on its way, and is one step to undo. The right button erases."""
        cell = pointer.column, pointer.row
        if pointer.phase == "down":
            self._stroke_began_with = self.drafts
            self._stroke_tool = VOID if pointer.secondary else self.tool
            self._stroke_at = cell
            self._extend_stroke([cell])
        elif pointer.phase == "move" and self._stroke_at:
            self._extend_stroke(_line(self._stroke_at, cell))
            self._stroke_at = cell
        else:
            self._stroke_at = None

    def _extend_stroke(self, cells: list[Cell]) -> None:
        began, draft = self._stroke_began_with, self.draft
        if self._stroke_tool in (START, GOAL):
            # There is only one, so a drag carries it and leaves the tiles on its way as they were.
            inside = [cell for cell in cells if editing.is_on_board(cell)]
            draft, cells = (began.current, inside[-1:]) if inside else (draft, [])
        for cell in cells:
            draft = self._applied(draft, self._stroke_tool, cell)
        if draft != self.draft:
            self._set(began if draft == began.current else began.edited(draft))

    def _add(self, draft: Draft) -> bool:
        try:
            self._set(self.drafts.added(draft))
        except BadInput as fault:
            self._shell.alerts.show_failure(_NOT_ADDED, fault)
            return False
        self._shell.alerts.clear_failure(_NOT_ADDED)
        return True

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

    def _set(self, drafts: Drafts) -> None:
        if drafts.at != self.drafts.at:
            self.chosen = None
        self.drafts, self._undone = drafts, []
        self._career.update(drafts=drafts)
        self.judge()


def _examine(draft: Draft) -> Work[tuple[Verdict, str]]:
    verdict = yield from editing.judge(draft, PAGE_STATE_LIMIT)
    drawn = (yield from trail(draft, verdict.route)) if verdict.route else ""
    return verdict, drawn


def _for_players(problem: str) -> str:
    """The validator speaks of a file, with its letters for tiles and its cells counted from 0."""
    words = re.sub(r" \(\w\)", "", problem)
    return re.sub(r"\[(\d+), (\d+)]", lambda at: cell_name((int(at[1]), int(at[2]))), words)


def _named(draft: Draft, name: str) -> Draft:
    return editing.rename(draft, name if name.strip() else BLANK.name)


def _restored(saved: Drafts) -> Drafts:
    """A save can come from anyone's backup, so its drafts may be any shape."""
    stages = tuple(map(_mended, saved.stages)) or (editing.to_draft(FIRST_DRAFT),)
    steps = (step._replace(stage=step.stage and _mended(step.stage)) for step in saved.steps)
    return Drafts(stages, max(0, min(saved.at, len(stages) - 1)), tuple(steps))


def _mended(saved: Draft) -> Draft:
    fits = [len(row) for row in saved.rows] == [MAX_COLUMNS] * MAX_ROWS
    if not (fits and set("".join(saved.rows)) <= set(TILE_NAMES)):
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
