"""What the glue plays before Python is ready: signals, and the answers that Python gave them.

`js-glue/playback/` plays a recording, and `take_over.py` carries on from it.
"""

import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, NotRequired, TypedDict

from bytefall.kit.plain import to_plain
from bytefall.play.record import Record
from bytefall.ui.shell.bridge import Service
from bytefall.ui.widgets.nodes import Node

Call = Sequence[Any]  # a service, a method and its values
# For the signal's name and then each of its values, flattened: those that match. It may stop short.
Pattern = Sequence[Sequence[object]]

_ID: Final = re.compile(r"#[\w-]+")


class Answer(TypedDict):
    calls: NotRequired[Sequence[Call]]
    to: NotRequired[str]  # the next step, if it is another
    place: NotRequired[str]  # from here on, Python needs only this place to catch up
    waits: NotRequired[bool]  # only Python can answer it, so the latest such signal is kept


KEPT: Final[Answer] = {"waits": True}
# The first with a pattern that matches is the one that counts. An empty answer ignores the signal.
Answers = list[tuple[Sequence[Pattern], Answer]]


class Step(TypedDict):
    position: str
    calls: NotRequired[Sequence[Call]]  # made on arriving
    answers: Answers
    game: NotRequired[Mapping[str, Any] | None]  # for `window.gameState()`


class Recording(TypedDict):
    # How it begins: by the link's fragment, or after a refresh by the text of the place.
    entrances: Mapping[str, Answer]
    steps: Mapping[str, Step]


class Playback(Service):
    name = "playback"

    def keep(self, recording: Recording, until_ms: int | None) -> None:
        """For the next visit, if the save, the settings and the release are then the same."""
        self._call("keep", recording, until_ms)


def position_of(screen: str, cards: Iterable[str] = (), record: Record | None = None) -> str:
    """Equal only on the same screen, in the same game, at the same move."""
    game = zlib.crc32(json.dumps(to_plain(record), sort_keys=True).encode())
    return " ".join([screen, *cards, str(game)])


def name_controls(view: Node) -> tuple[Node, dict[str, Any]]:
    """A copy with a name in place of each handler, and the handlers by name.

    A live view numbers its handlers, but one more button would shift every later number.

    >>> from bytefall.ui.widgets.nodes import h
    >>> view = h("div", h("button#go.big", on_click=1), h("p", on_click=2), h("p", on_click=3))
    >>> name_controls(view)[1]
    {'#go': 1, 'p': 2, 'p+': 3}
    """
    handlers: dict[str, Any] = {}

    def rename(child: Any) -> Any:
        if isinstance(child, list | tuple):
            return [rename(item) for item in child]
        if not isinstance(child, dict):
            return child
        node = dict(child)
        for key, handler in child.items():
            if key.startswith("on_") and handler is not None:
                name = found[0] if (found := _ID.search(child["$"])) else child["$"]
                while name in handlers:
                    name += "+"
                node[key], handlers[name] = name, handler
        node["_"] = rename(child["_"])
        return node

    return rename(view), handlers


def pressing(*controls: str) -> Pattern:
    """The signal of any of these controls, or with none given, of any control at all."""
    return (("view",), controls) if controls else (("view",),)
