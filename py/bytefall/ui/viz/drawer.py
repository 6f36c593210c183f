"""The STYLES drawer: every visualizer by name, then the settings of the one that is on."""

from functools import partial
from itertools import groupby

from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.viz.deck import Deck
from bytefall.ui.viz.visualizers import VISUALIZERS, Knob
from bytefall.ui.widgets.buttons import button, switch
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Node, h


def drawer(deck: Deck) -> Node:
    groups = groupby(VISUALIZERS, lambda name: VISUALIZERS[name].group)
    tuned = deck.choices.tuned
    return h(
        "div#viz-drawer.scroller.panel",
        [_group(deck, group, list(names)) for group, names in groups],
        heading(f"{deck.style} SETTINGS"),
        [_knob(deck, knob) for knob in VISUALIZERS[deck.style].knobs],
        h(
            "div.row",
            button("DEFAULT", deck.reset, aria_disabled=deck.style not in tuned or None),
            confirm_button(
                deck.shell,
                "ALL DEFAULTS",
                deck.reset_all,
                ask=bool(tuned),
                aria_disabled=not tuned or None,
            ),
        ),
        role="region",
        aria_label="Styles and settings",
    )


def _group(deck: Deck, group: str, names: list[str]) -> Node:
    buttons = [
        button(name, partial(deck.pick, name), aria_pressed=name == deck.style) for name in names
    ]
    return h(
        "div.setting",
        h("h2.sub-heading", group),
        h("div.viz-names", buttons, role="group", aria_label=group),
    )


def _knob(deck: Deck, knob: Knob) -> Node:
    value = deck.settings[knob.key]
    if knob.is_switch:
        return switch(knob.label, bool(value), partial(deck.tune, knob))
    reading = knob.reading(value)
    counted = knob.key == "density" and deck.points_in_view is not None
    slider = h(
        "input.slider",
        type="range",
        min=knob.low,
        max=knob.high,
        step=knob.step,
        value=f"{value:g}",
        on_input=lambda text: deck.tune(knob, float(text)),
        aria_label=knob.label,
        aria_valuetext=reading,
    )
    return h(
        "div.viz-knob",
        h("span", knob.label),
        h("strong", reading, h("small", f" // {deck.points_in_view:,} NOW") if counted else None),
        slider,
        key=f"{deck.style} {knob.key}",
    )
