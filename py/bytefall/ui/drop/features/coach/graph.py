"""The graph of a game's course, which is also the slider that picks a drop."""

from typing import Final

from bytefall.ui.drop.features.coach import words
from bytefall.ui.drop.features.coach.review import Review
from bytefall.ui.widgets.nodes import Child, Node, h

_WIDTH: Final = 1000
_HEADROOM: Final = 1.1


def course_graph(review: Review) -> Node:
    analysis = review.analysis
    drops, top = max(1, analysis.drops), 100.0
    if analysis.goal == "points":
        top = _HEADROOM * max([1, *(value for _, value in analysis.curve)])
    points, end = "", 0
    for drop, value in analysis.curve:
        end = round(_WIDTH * drop / drops)
        points += f"{end},{100 - round(100 * value / top)} "
    picture = h(
        "svg",
        h("path.rules", d=f"M0 25H{_WIDTH}M0 50H{_WIDTH}M0 75H{_WIDTH}"),
        h("polygon", points=f"0,100 {points}{end},100"),
        h("polyline", points=points),
        viewBox=f"0 0 {_WIDTH} 100",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    return h("div.coach-graph", picture, _controls(review, drops, top))


def _controls(review: Review, drops: int, top: float) -> Child:
    opinions, verdict = review.analysis.opinions, review.study.verdict
    if not verdict:
        return None
    standing = words.standing(verdict.opinion)

    def place(drop: int) -> dict[str, str]:
        return {
            "--at": f"{drop / drops:.2%}",
            "--value": f"{min(1, opinions[drop].value / top):.0%}",
        }

    dots = [
        h("span.costly", style=place(drop), data_grade=opinions[drop].grade)
        for drop in review.analysis.costliest
    ]
    slider = h(
        "input",
        type="range",
        min=0,
        max=drops,
        value=review.drop,
        on_input=lambda text: review.look_at(int(text)),
        aria_label=f"{words.GOALS[review.analysis.goal].graph}, drop by drop",
        aria_valuetext=f"Drop {review.drop + 1:,} of {drops:,}, {standing.lower()}",
    )
    caption = " // ".join([standing, *words.circumstances(verdict.position)])
    return [h("span.caption", caption), h("span.needle", style=place(review.drop)), dots, slider]
