"""A drop on screen: the board with both columns marked, the columns' buttons, and the verdict."""

from collections.abc import Mapping
from functools import partial

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.drop.board.layout import state_title
from bytefall.ui.drop.board.veil import spot
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.controls import COLUMNS
from bytefall.ui.drop.features.coach import words
from bytefall.ui.drop.features.coach.study import Study, Verdict
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, Pointer, h, pointer_area


def study_screen(
    shell: Shell, study: Study, figures: Mapping[str, str], above: Node, *below: Child
) -> Node:
    state, board = study.state, study.board
    tally = [h("div", h("dt", label), h("dd", value)) for label, value in figures.items()]
    header = h(
        "header.coach-head",
        icon_button("back", "Back", shell.router.back, data_keys="Escape"),
        h("div", h("h1.heading", "COACH"), h("p.note", " // ".join(state_title(state)))),
        h("dl", tally) if tally else None,
    )
    overlay = _overlay(study, study.verdict) if study.verdict else None
    touch = pointer_area(partial(_touch, study), len(state.board), rows=1)
    return screen(
        "coach",
        h(
            "div.game.coach",
            header,
            above,
            board_view(board.shown, board.readout, overlay, **touch),
            h("div.drops", [_column_button(study, column) for column in range(len(state.board))]),
            _verdict(study, study.verdict) if study.verdict else None,
            below,
            style={"--size": str(len(state.board))},
        ),
    )


def answer_button(study: Study) -> Node:
    """It gives the answer, and after that has the board act out both lines."""
    if study.asking:
        return button("SHOW ME", study.reveal, ".accent", data_keys="s")
    lines = study.verdict.reason.lines if study.verdict else ()
    return button("PLAY BOTH", study.compare, disabled=not lines, data_keys="s")


def _touch(study: Study, pointer: Pointer) -> None:
    """A column is picked on the board as it is in play."""
    is_open = study.verdict and pointer.column in study.verdict.opinion.columns
    if pointer.phase == "up" and pointer.row == 0 and is_open:
        study.pick(pointer.column)


def _overlay(study: Study, verdict: Verdict) -> Child:
    opinion, size = verdict.opinion, len(study.state.board)
    if line := study.acting:
        grades = {opinion.played: opinion.grade, opinion.best: "best"}
        label = f"COLUMN {line.letters.replace('-', ', THEN ')}"
        place = spot((0, size), size, wide=size)
        return h("div.spot.coach-line", label, style=place, data_grade=grades.get(line.columns[0]))
    if opinion.excuse:
        return None
    if opinion.played == opinion.best:
        return [_lit_cells(verdict), _mark(verdict, "better", "YOU", opinion.played)]
    played = _mark(verdict, "played", "YOU", opinion.played)
    if study.asking:
        return played
    best = _mark(verdict, "better", "BEST", opinion.best)
    return [_lit_cells(verdict), played, best, _follow_ups(verdict)]


def _follow_ups(verdict: Verdict) -> Child:
    """The bit that a chain is set up for, over its column, unless a mark is there."""
    opinion, size = verdict.opinion, len(verdict.position.state.board)
    return [
        h("div.spot.coach-next", bit, style=spot((column, size), size), aria_hidden=True)
        for bit, column in filter(None, (fact.follow_up for fact in verdict.reason.facts))
        if column not in (opinion.played, opinion.best)
    ]


def _lit_cells(verdict: Verdict) -> Child:
    """Where the dropped bit is among them, its mark already shows it."""
    board, opinion = verdict.position.state.board, verdict.opinion
    return [
        h(
            f"div.spot.coach-lit.{'better' if fact.column == opinion.best else 'played'}",
            style=spot((column, row), len(board)),
            key=f"{verdict.title} {fact.column} {column} {row}",
            aria_hidden=True,
            data_grade=opinion.grade,
        )
        for fact in verdict.reason.facts
        for column, row in fact.cells
        if row < len(board[column])
    ]


def _mark(verdict: Verdict, kind: str, label: str, column: int) -> Node:
    """From the top of a column down to where the bit lands."""
    state = verdict.position.state
    size, row, bit = len(state.board), len(state.board[column]), state.queue[0]
    return h(
        f"div.spot.coach-mark.{kind}",
        h("span", label),
        h("b", bit, data_number=bit),
        style=spot((column, size), size, tall=size - row + 1),
        key=f"{kind} {verdict.title}",
        aria_hidden=True,
        data_grade=verdict.opinion.grade,
        data_over=row == size,
    )


def _column_button(study: Study, column: int) -> Node:
    """While a question stands, it shows its figure only once it has been tried."""
    name, opinion = COLUMN_NAMES[column], study.verdict.opinion if study.verdict else None
    if not (opinion and column in opinion.columns):
        return button([name, " ", h("small", "-")], partial(study.pick, column), disabled=True)
    known = not study.asking or column in (opinion.played, *study.tries)
    about = "Answers with column {}." if study.asking else "Shows the drop in column {}."
    return button(
        [name, " ", h("small", words.figure(opinion, column) if known else "?")],
        partial(study.pick, column),
        aria_description=about.format(name),
        aria_pressed=bool(study.acting and study.acting.columns[0] == column),
        data_best=known and opinion.best == column,
        data_grade=opinion.grade if opinion.played == column else None,
        data_keys=COLUMNS[column],
    )


def _verdict(study: Study, verdict: Verdict) -> Node:
    (headline, detail), opinion = study.wording(), verdict.opinion
    grade = None if opinion.excuse or opinion.is_hopeless else opinion.grade
    found = study.tries and not study.asking
    return h(
        "div.coach-words",
        h("p", h("strong", headline), " ", detail),
        data_grade="best" if found else grade,
    )
