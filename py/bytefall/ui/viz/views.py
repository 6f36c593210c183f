"""A visualizer at its three sizes: over its controls, edge to edge, and small."""

from functools import partial
from typing import Final

from bytefall.ui.viz.deck import DRAWER, FULL_SCREEN, Deck
from bytefall.ui.viz.drawer import drawer
from bytefall.ui.viz.transport import Playback, transport_keys
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h

_CORNERS: Final = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"


def deck_screen(
    deck: Deck, header: Node, controls: Child, playback: Playback | None, source_tab: Child = None
) -> Node:
    if deck.is_open(FULL_SCREEN):
        return _full_screen(deck, playback)
    pulled_out = deck.is_open(DRAWER)
    tabs = h(
        "div.viz-tabs",
        button(
            ["STYLES", icon("up" if pulled_out else "down")],
            deck.toggle_drawer,
            aria_expanded=pulled_out,
        ),
        source_tab,
        button(["FULL SCREEN", drawing(_CORNERS)], deck.fill_screen, data_keys="f"),
    )
    tap = deck.toggle_drawer if pulled_out else deck.step
    fault = h("p.fault", deck.source.fault, role="alert") if deck.source.fault else None
    return screen(
        "viz",
        header,
        h(
            "div.scroller.viz-body",
            h("div.viz-deck", _window(deck, deck.style, tap, cycles=not pulled_out), tabs, fault),
            drawer(deck) if pulled_out else h("div.viz-controls", controls),
            transport_keys(playback) if pulled_out and playback else None,
            data_drawer=pulled_out,
            key=pulled_out,
        ),
        on_outside=deck.toggle_drawer if pulled_out else None,
    )


def small_visualizer(deck: Deck) -> Node:
    return h("div.viz-small", _window(deck, deck.small_style, deck.step_small))


def _window(deck: Deck, style: str, tap: Action, *, cycles: bool = True) -> Node:
    label = f"{style} visualizer: {'next style' if cycles else 'close the styles'}"
    return h(
        "div.viz-window",
        h("div.viz-canvas"),
        h("button.viz-tap", on_click=tap, aria_label=label, data_silent=True),
        _labels(deck, style),
    )


def _labels(deck: Deck, style: str) -> Child:
    readout = deck.source.readout
    return [
        h("div.viz-labels", h("span", style), h("span.viz-readout", readout) if readout else None),
        h("p.viz-trouble", deck.trouble, role="alert") if deck.trouble else None,
    ]


def _full_screen(deck: Deck, playback: Playback | None) -> Node:
    def step(by: int) -> None:
        deck.step(by)
        deck.show_labels()

    def tap_middle() -> None:
        deck.show_labels()
        if playback:
            deck.flash("pause" if playback.playing else "play")
            playback.toggle()

    middle = ("Pause" if playback.playing else "Play") if playback else "Show the labels"
    return screen(
        "viz-full",
        h("div.viz-canvas"),
        _zone("Previous style", icon("left"), partial(step, -1), "ArrowLeft"),
        _zone(middle, None, tap_middle, "Space"),
        _zone("Next style", icon("right"), partial(step, 1), "ArrowRight"),
        h("h1.hidden", "Full screen"),
        _labels(deck, deck.style),
        h("p.viz-song", playback.title) if playback else None,
        h("div.viz-sign", icon(deck.sign), key=deck.sign) if deck.sign else None,
        icon_button("close", "Leave full screen", deck.shell.router.back, data_keys="Escape f"),
        data_faded=not deck.labels_shown,
    )


def _zone(label: str, hint: Child, action: Action, keys: str) -> Node:
    return h(
        "button.viz-zone", hint, on_click=action, aria_label=label, data_keys=keys, data_silent=True
    )
