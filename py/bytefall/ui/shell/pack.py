"""Code that a page fetches after it is ready. `ui/registry.py` lists each page's packs."""

from collections.abc import Callable
from types import GeneratorType
from typing import Any, Generic, TypeVar

from bytefall.kit.work import Work
from bytefall.ui.shell.events import PackArrived
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, h

T = TypeVar("T")


class Pack(Generic[T]):
    """`unpack` imports from the pack and makes what it is for: between frames, if it yields.

    `PackArrived` tells when that is done.
    """

    def __init__(
        self,
        shell: Shell,
        name: str,
        unpack: Callable[[], Work[T]] | Callable[[], T],
        on_failure: Callable[[], object] = lambda: None,
    ) -> None:
        self._shell = shell
        self.name = name
        self._unpack: Callable[[], Any] = unpack
        self._on_failure = on_failure
        self._asked = False
        self.failed = False
        self.value: T | None = None

    def fetch(self) -> None:
        """Asks for it, unless it has been asked for."""
        if not self._asked:
            self._asked = True
            self._shell.browser.packs.fetch(self.name, self._hear)

    def retry(self) -> None:
        """Like `fetch`, but also after a failure."""
        if self.failed:
            self._asked = self.failed = False
        self.fetch()

    def placeholder(self, what: str) -> Child:
        """Stands in for `what`, such as "the music", until it arrives."""
        if not self.failed:
            return h("p.note", f"Loading {what}...")
        fault = f"{what[0].upper()}{what[1:]} did not load. Check your connection."
        return [h("p.fault", fault, role="alert"), button("TRY AGAIN", self.retry)]

    def _hear(self, arrived: bool) -> None:
        self.failed = not arrived
        if not arrived:
            self._on_failure()
            return
        made = self._unpack()
        if isinstance(made, GeneratorType):
            self._shell.browser.work(f"unpack-{self.name}", made, self._take)
        else:
            self._take(made)

    def _take(self, value: T) -> None:
        self.value = value
        self._shell.events.emit(PackArrived(self.name))
