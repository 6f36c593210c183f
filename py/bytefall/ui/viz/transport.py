"""The playing song's name and its three buttons, for ByteFall's music and for files alike."""

from typing import NamedTuple

from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h


class Playback(NamedTuple):
    title: str
    details: str
    playing: bool
    toggle: Action
    previous: Action
    next: Action


def transport(playback: Playback) -> Child:
    return [
        h("div.now-playing", h("h2", playback.title), h("p.note", playback.details), role="status"),
        h("div.transport", _buttons(playback)),
    ]


def transport_keys(playback: Playback) -> Node:
    """For when the buttons are covered: a key works only while its button is in the page."""
    return h("div", _buttons(playback), hidden=True)


def _buttons(playback: Playback) -> Child:
    toggle = ("pause", "Pause") if playback.playing else ("play", "Play")
    return [
        _key("first", "Previous", playback.previous, "ArrowLeft"),
        _key(*toggle, playback.toggle, "Space", ".primary"),
        _key("last", "Next", playback.next, "ArrowRight"),
    ]


def _key(name: str, label: str, action: Action, keys: str, selector: str = "") -> Node:
    return button(icon(name), action, selector, aria_label=label, data_keys=keys, data_silent=True)
