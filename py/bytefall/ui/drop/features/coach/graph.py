"""The graph of a game's safety, which is also the slider that picks a drop."""

from typing import Final

from bytefall.ui.drop.features.coach.review import Review
from bytefall.ui.widgets.nodes import Child, Node, h

_WIDTH: Final = 1000


def safety_graph(review: Review) -> Node:
    analysis = review.analysis
    drops = max(1, len(analysis.opinions), 0 if analysis.done else analysis.expected_drops)
    points, end = "", 0
    for drop, safety in analysis.curve:
        end = round(_WIDTH * drop / drops)
        points += f"{end},{100 - safety} "
    picture = h(
        "svg",
        h("path.rules", d=f"M0 25H{_WIDTH}M0 50H{_WIDTH}M0 75H{_WIDTH}"),
        h("polygon", points=f"0,100 {points}{end},100"),
        h("polyline", points=points),
        viewBox=f"0 0 {_WIDTH} 100",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    return h("div.coach-graph", picture, _controls(review, drops) if review.ready else None)


def _controls(review: Review, drops: int) -> Child:
    opinions = review.analysis.opinions

    def place(drop: int) -> dict[str, str]:
        return {"--at": f"{drop / drops:.2%}", "--safety": f"{opinions[drop].safety}%"}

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
        aria_label="Safety of the board, drop by drop",
        aria_valuetext=f"Drop {review.drop + 1:,} of {drops:,}, {review.opinion.safety}% safe",
    )
    caption = f"SAFETY {review.opinion.safety}%"
    if review.state.mode.rises:
        caption += f" // ENCRYPT IN {review.state.drops_to_rise}"
    return [h("span.caption", caption), h("span.needle", style=place(review.drop)), dots, slider]
