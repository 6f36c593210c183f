"""The way to the glue and back: calls go out to its services, and signals come in."""

from collections.abc import Callable
from itertools import count
from typing import Any, ClassVar


class Bridge:
    def __init__(self) -> None:
        self.outbox: list[tuple[object, ...]] = []
        self._listeners: dict[str, Callable[[Any], object]] = {}
        self._questions = count()

    def listen(self, signal: str, listener: Callable[[Any], object]) -> str:
        """Replaces the signal's listener. Returns its name, to hand to a service."""
        self._listeners[signal] = listener
        return signal

    def listen_once(self, listener: Callable[[Any], object]) -> str:
        """Returns a new signal, for a service to answer with."""
        signal = f"answer-{next(self._questions)}"

        def hear(answer: object) -> None:
            del self._listeners[signal]
            listener(answer)

        return self.listen(signal, hear)

    def receive(self, signal: str, value: object) -> None:
        self._listeners[signal](value)


class Service:
    """One of the glue's services. A test holds what each subclass calls against the glue."""

    name: ClassVar[str]

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def _call(self, method: str, *values: object) -> None:
        self._bridge.outbox.append((self.name, method, *values))

    def _ask(self, method: str, *values: object, then: Callable[[Any], object]) -> None:
        """For a method whose last argument is the signal that it answers with."""
        self._call(method, *values, self._bridge.listen_once(then))
