"""What the parts of a page tell each other.

An event waits until the signal that caused it has been handled, so a listener always finds the
page in a settled state. All are delivered before the save is written and the view is drawn.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Listeners = Mapping[type, Callable[[Any], object]]


class Opened(NamedTuple):
    """The page has started, and is on its first screen or the one that a link leads to."""


class PlaceChanged(NamedTuple):
    """Another screen shows, a card has opened or closed, or a `Remembered` has a new value."""


class VisibilityChanged(NamedTuple):
    """The tab was hidden or shown, or another tab has taken a save or let go of it."""


class RestChanged(NamedTuple):
    """`Shell.rest` has changed. The view is kept, unless a listener asks to redraw it."""


class SettingsChanged(NamedTuple):
    """The player's settings, the address's switches or the facts of the device."""


class CareerChanged(NamedTuple):
    save: str


class StoredElsewhere(NamedTuple):
    """Another tab has written to storage."""

    key: str


class NewDay(NamedTuple):
    """The date has changed, here or in UTC. It may have gone back."""


class GamepadLost(NamedTuple):
    """It was unplugged, or its battery ran out."""


class PackArrived(NamedTuple):
    pack: str


def on_any(action: Callable[[], object], *kinds: type) -> Listeners:
    """For an action that does not care which of these it was."""
    return dict.fromkeys(kinds, lambda _: action())


class Events:
    def __init__(self) -> None:
        self._listeners: defaultdict[type, list[Callable[[Any], object]]] = defaultdict(list)
        self._waiting: deque[tuple[type, object]] = deque()

    def subscribe(self, listeners: Listeners) -> Callable[[], None]:
        """They hear after those that subscribed earlier. Returns the way to unsubscribe."""
        for kind, listener in listeners.items():
            self._listeners[kind].append(listener)

        def unsubscribe() -> None:
            for kind, listener in listeners.items():
                self._listeners[kind] = [
                    other for other in self._listeners[kind] if other is not listener
                ]

        return unsubscribe

    def emit(self, event: object) -> None:
        """It takes the place of an equal one that is still waiting."""
        entry = type(event), event  # as tuples, events of two kinds may be equal
        if entry in self._waiting:
            self._waiting.remove(entry)
        self._waiting.append(entry)

    @property
    def waiting(self) -> bool:
        return bool(self._waiting)

    def deliver(self) -> None:
        while self._waiting:
            kind, event = self._waiting.popleft()
            for listener in tuple(self._listeners[kind]):
                if listener in self._listeners[kind]:  # an earlier one may have closed its part
                    listener(event)
