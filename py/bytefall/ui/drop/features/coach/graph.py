"""The graph of a game's safety, which is also the slider that picks a drop."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.features.coach.review import Desk

_WIDTH: Final = 1000


def safety_graph(desk: "Desk") -> Node:
    analysis = desk.analysis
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
    return h("div.coach-graph", picture, _controls(desk, drops) if desk.ready else None)


def _controls(desk: "Desk", drops: int) -> Child:
    opinions = desk.analysis.opinions

    def place(drop: int) -> dict[str, str]:
        return {"--at": f"{drop / drops:.2%}", "--safety": f"{opinions[drop].safety}%"}

    dots = [
        h("span.costly", style=place(drop), data_grade=opinions[drop].grade)
        for drop in desk.analysis.costliest
    ]
    slider = h(
        "input",
        type="range",
        min=0,
        max=drops,
        value=desk.drop,
        on_input=lambda text: desk.look_at(int(text)),
        aria_label="Safety of the board, drop by drop",
        aria_valuetext=f"Drop {desk.drop + 1:,} of {drops:,}, {desk.opinion.safety}% safe",
    )
    caption = f"SAFETY {desk.opinion.safety}%"
    if desk.state.mode.rises:
        caption += f" // ENCRYPT IN {desk.state.drops_to_rise}"
    return [h("span.caption", caption), h("span.needle", style=place(desk.drop)), dots, slider]
