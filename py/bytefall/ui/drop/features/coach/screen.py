"""The coach's screen: the graph, the board with both columns marked, and the costliest drops."""

from functools import partial

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.drop.board.layout import state_title
from bytefall.ui.drop.board.veil import spot
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.controls import COLUMNS
from bytefall.ui.drop.features.coach import words
from bytefall.ui.drop.features.coach.graph import safety_graph
from bytefall.ui.drop.features.coach.review import Review
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h


def coach_screen(review: Review) -> Node:
    state, board = review.state, review.board
    header = h(
        "header.coach-head",
        icon_button("back", "Back", review.shell.router.back, data_keys="Escape"),
        h("div", h("h1.heading", "COACH"), h("p.note", " // ".join(state_title(state)))),
        _tally(review),
    )
    marks = _marks(review) if review.ready and review.trying is None else None
    return screen(
        "coach",
        h(
            "div.game.coach",
            header,
            safety_graph(review),
            board_view(board.shown, board.readout, marks),
            _columns(review),
            _verdict(review) if review.ready else _progress(review),
            _costliest(review),
            _controls(review),
            style={"--size": str(len(state.board))},
        ),
    )


def _tally(review: Review) -> Child:
    grades = review.analysis.grades
    if not grades:
        return None
    figures = {
        "GOOD": f"{(grades['best'] + grades['good']) / grades.total():.0%}",
        "MISTAKES": f"{grades['mistake']:,}",
        "BLUNDERS": f"{grades['blunder']:,}",
    }
    return h("dl", [h("div", h("dt", label), h("dd", value)) for label, value in figures.items()])


def _marks(review: Review) -> Child:
    """The bit where it landed, and where it would have done better."""
    opinion, board = review.opinion, review.state.board

    def mark(kind: str, label: str, column: int) -> Child:
        size, landing = len(board), (column, len(board[column]))
        lane = spot((column, size), size) | {"--tall": str(size - landing[1] + 1)}
        common = {"data_grade": opinion.grade, "data_over": landing[1] == size}
        return h(
            f"div.spot.coach-mark.{kind}",
            h("span", label),
            h("b", review.state.queue[0], data_number=review.state.queue[0]),
            style=lane,
            key=f"{kind} {review.drop}",
            aria_hidden=True,
            **common,
        )

    if opinion.played is None or opinion.best is None:
        return None
    if opinion.played == opinion.best:
        return mark("better", "YOU", opinion.played)
    return [mark("played", "YOU", opinion.played), mark("better", "BEST", opinion.best)]


def _columns(review: Review) -> Node:
    """Each shows the safety that it would have left, and acts its drop out."""
    opinion = review.opinion if review.ready else None

    def column_button(column: int) -> Node:
        name, safety = COLUMN_NAMES[column], opinion.columns.get(column) if opinion else None
        return button(
            [name, " ", h("small", "-" if safety is None else f"{safety}%")],
            partial(review.try_column, column),
            disabled=safety is None,
            aria_description=f"Shows the drop in column {name}.",
            aria_pressed=review.trying == column,
            data_best=bool(opinion and opinion.best == column),
            data_grade=opinion.grade if opinion and opinion.played == column else None,
            data_keys=COLUMNS[column],
        )

    return h("div.drops", [column_button(column) for column in range(len(review.state.board))])


def _verdict(review: Review) -> Node:
    headline, detail = words.verdict(review.drop, review.opinion, review.state)
    grade = review.opinion.grade if review.opinion.safety and not review.opinion.excuse else None
    return h("div.coach-words", h("p", h("strong", headline), " ", detail), data_grade=grade)


def _progress(review: Review) -> Node:
    percent = int(100 * review.analysis.progress)
    bar = h(
        "div.coach-progress",
        role="progressbar",
        aria_label="Analysis",
        aria_valuenow=percent,
        style={"--done": f"{percent}%"},
    )
    return h("div.coach-words", h("p", f"ORACLE is going through your drops: {percent}%"), bar)


def _costliest(review: Review) -> Node:
    def chip(drop: int) -> Node:
        opinion = review.analysis.opinions[drop]
        cost = f"{words.MARKS.get(opinion.grade, '')} \N{MINUS SIGN}{opinion.cost}".strip()
        return button(
            [f"DROP {drop + 1:,}", " ", h("small", cost)],
            partial(review.look_at, drop),
            aria_description=f"It cost {opinion.cost} points of safety.",
            aria_pressed=drop == review.drop,
            data_grade=opinion.grade,
        )

    chips: Child = [chip(drop) for drop in review.analysis.costliest]
    if not chips:
        chips = h("p.note", "NO DROP COST YOU ANYTHING" if review.ready else "THE COSTLIEST DROPS")
    return h("div.row.coach-costliest", chips, role="group", aria_label="The costliest drops")


def _controls(review: Review) -> Node:
    def step(name: str, label: str, by: int) -> Node:
        to = review.drop + by
        return icon_button(
            name,
            label,
            partial(review.look_at, to),
            disabled=not review.ready,
            aria_disabled=not 0 <= to < len(review.analysis.opinions) or None,
            data_keys=f"Arrow{name.title()}",
            data_repeats=True,
        )

    return h(
        "div.coach-controls",
        step("left", "Drop before", -1),
        button("PLAY ON FROM HERE", review.play_on, ".primary", disabled=not review.ready),
        step("right", "Drop after", 1),
    )
