"""The glue's services that only the Workshop has."""

from collections.abc import Callable, Sequence

from bytefall.ui.shell.bridge import Service


class Editor(Service):
    name = "editor"

    def on_edit(self, then: Callable[[str], object]) -> None:
        self._bridge.listen("edited", then)

    def show(self, source: str) -> None:
        """Opens another file."""
        self._call("show", source)

    def replace(self, source: str) -> None:
        """Changes the text of the file that is open."""
        self._call("replace", source)

    def type(self, text: str) -> None:
        self._call("type", text)

    def command(self, command: str) -> None:
        self._call("command", command)

    def mark(self, faults: Sequence[tuple[int, str]]) -> None:
        """Each is a line and its message. They take the place of any earlier marks."""
        self._call("mark", faults)

    def reveal(self, line: int) -> None:
        self._call("reveal", line)


class SandboxWorker(Service):
    name = "sandbox"

    def on_reply(self, then: Callable[[tuple[str, str, str]], object]) -> None:
        """`then` is given the outcome, the reply's text and what was printed meanwhile."""
        self._bridge.listen("sandbox", then)

    def open(self, limit_ms: int) -> None:
        self._call("open", limit_ms)

    def ask(self, method: str, value: object, limit_ms: int) -> None:
        self._call("ask", method, value, limit_ms)

    def close(self) -> None:
        self._call("close")


class Shelf(Service):
    """Keeps the wheels between visits."""

    name = "shelf"

    def get(self, then: Callable[[object], object]) -> None:
        self._call("get", self._bridge.listen("shelf", then))

    def put(self, wheels: object, then: Callable[[bool], object]) -> None:
        self._call("put", wheels, self._bridge.listen("shelved", then))
