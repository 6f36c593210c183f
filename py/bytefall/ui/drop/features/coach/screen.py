"""The coach's screen for a game: the graph, the drop being looked at, and the costliest drops."""

from functools import partial

from bytefall.ui.drop.features.coach import words
from bytefall.ui.drop.features.coach.analysis import Analysis, accuracy
from bytefall.ui.drop.features.coach.graph import course_graph
from bytefall.ui.drop.features.coach.review import Review
from bytefall.ui.drop.features.coach.study_view import answer_button, study_screen
from bytefall.ui.drop.game.coach_visit import PROGRESS_FROM_COACH
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h


def coach_screen(review: Review) -> Node:
    return study_screen(
        review.shell,
        review.study,
        _tally(review.analysis),
        course_graph(review),
        None if review.study.verdict else _progress(review.analysis),
        _costliest(review),
        _controls(review),
    )


def _tally(analysis: Analysis) -> dict[str, str]:
    if not analysis.done:
        return {"JUDGING": f"{int(100 * analysis.progress)}%"} if analysis.surveyed else {}
    if not (grades := analysis.grades):
        return {}
    return {
        "GOOD": f"{accuracy(grades)}%",
        "MISTAKES": f"{grades['mistake']:,}",
        "BLUNDERS": f"{grades['blunder']:,}",
    }


def _progress(analysis: Analysis) -> Node:
    percent = 100 if analysis.surveyed else int(100 * analysis.progress)
    bar = h(
        "div.coach-progress",
        role="progressbar",
        aria_label="Analysis",
        aria_valuenow=percent,
        style={"--done": f"{percent}%"},
    )
    return h("div.coach-words", h("p", f"ORACLE is going through your drops: {percent}%"), bar)


def _costliest(review: Review) -> Node:
    analysis, shell = review.analysis, review.shell

    def chip(drop: int) -> Node:
        opinion = analysis.opinions[drop]
        cost = "" if opinion.goal == "solve" else f"{words.MINUS}{opinion.cost:,}"
        return button(
            [
                f"DROP {drop + 1:,}",
                " ",
                h("small", f"{words.MARKS.get(opinion.grade, '')} {cost}".strip()),
            ],
            partial(review.look_at, drop),
            aria_description=words.cost(opinion, opinion.played),
            aria_pressed=drop == review.drop,
            data_grade=opinion.grade,
        )

    chips: Child = [chip(drop) for drop in analysis.costliest]
    if not chips:
        chips = h("p.note", "NO DROP COST YOU ANYTHING" if analysis.done else "THE COSTLIEST DROPS")
    group = h("div.row", chips, role="group", aria_label="The costliest drops")
    # The game joins the player's progress when its last drop has been judged.
    progress = button(
        "PROGRESS", partial(shell.router.enter, PROGRESS_FROM_COACH), disabled=not review.finished
    )
    return h("div.row.coach-costliest", group, progress)


def _controls(review: Review) -> Node:
    ready = review.study.verdict is not None

    def step(name: str, label: str, by: int) -> Node:
        to = review.drop + by
        return icon_button(
            name,
            label,
            partial(review.look_at, to),
            disabled=not ready,
            aria_disabled=not 0 <= to < review.analysis.drops or None,
            data_keys=f"Arrow{name.title()}",
            data_repeats=True,
        )

    style = "" if review.study.asking else ".primary"
    play_on = button("PLAY ON FROM HERE", review.play_on, style, disabled=not ready)
    return h(
        "div.coach-controls",
        step("left", "Drop before", -1),
        answer_button(review.study),
        None if review.analysis.goal == "win" else play_on,
        step("right", "Drop after", 1),
    )
