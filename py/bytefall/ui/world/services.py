"""The glue's services for the world. A page has these before the world's pack has arrived."""

from collections.abc import Mapping, Sequence

from bytefall.ui.shell.bridge import Service


class LaneService(Service):
    name = "lane"

    def avoid(self, selector: str) -> None:
        """The page's own content, which "world-room" then measures."""
        self._call("avoid", selector)

    def idle_after(self, ms: int) -> None:
        """How long without a touch before "world-idle" comes; 0 for never."""
        self._call("idleAfter", ms)

    def saver(self, on: bool) -> None:
        self._call("saver", on)

    def open(self, fields: Mapping[str, Sequence[str]]) -> None:
        """Fetches all that draws. "world-open" says that it has come."""
        self._call("open", fields)

    def run(self, window: tuple[object, ...], veil: Mapping[str, str]) -> None:
        """Starts the ticks in a `showing.Window`. `veil` is where the page's content is."""
        self._call("run", window, veil)

    def pace(self, pace: tuple[int, bool]) -> None:
        """A `showing.Pace`. The first must come before `run`."""
        self._call("pace", pace)

    def rest(self) -> None:
        self._call("rest")

    def show(self, changes: tuple[object, ...]) -> None:
        """One tick's `picture.Changes`."""
        self._call("show", changes)


class SidewaysService(Service):
    name = "sideways"

    def turn(self) -> None:
        """Fills the screen and turns it, or signals "cannot-turn"."""
        self._call("turn")
