"""Sound from outside the page: which kind is on, what is coming in, and why one did not start."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

from bytefall.ui.shell.shell import Shell
from bytefall.ui.viz.services import VizService

Kind = Literal["apps", "microphone", "tab", "file"]

_SILENT_DB: Final = -80
_FAINTEST_DB: Final = -60  # level 1 of 100


class SourceChanged(NamedTuple):
    """`Source.kind` has a new value."""


class Faults(NamedTuple):
    known: dict[str, str]  # by the name of the browser's error
    other: str = ""


FAULTS: Final[dict[Kind, Faults]] = {
    "apps": Faults(
        {
            "NoPermission": "Android needs its audio permission for this, though nothing is"
            " recorded. Allow Microphone in this app's settings, then try again.",
            "NotAllowedError": "Android was not allowed to share what is playing.",
        },
        "This phone will not let other apps be heard. The microphone can hear them out loud.",
    ),
    "microphone": Faults(
        {
            "NotAllowedError": "The microphone was refused. Allow it in this site's settings in"
            " your browser, then try again.",
            "NotFoundError": "No microphone was found.",
            "NotReadableError": "The microphone is busy. Close the app that is using it.",
        },
        "This browser cannot listen to a microphone here.",
    ),
    "tab": Faults(
        {
            "NotAllowedError": "Nothing was shared: the request was cancelled or refused.",
            "NoSound": "That was shared without its sound. In Chrome or Edge, pick a tab and"
            " switch on its audio.",
        },
        "This browser cannot share a tab's sound. Chrome and Edge can, on a computer.",
    ),
    "file": Faults(
        {"NotAllowedError": "The browser would not start the file by itself. Press Play."}
    ),
}


class Source:
    def __init__(self, shell: Shell) -> None:
        self.kind: Kind | None = None
        self.hearing = False  # false while the browser is still asking
        self.stopped = False  # by the browser or the device, not by a choice made here
        self.fault = ""
        self.decibels: int | None = None
        self.on_start: Callable[[], object] = lambda: None
        self.on_end: Callable[[], object] = lambda: None
        self.on_broken_file: Callable[[], object] = lambda: None
        self.last: Kind | None = None  # the latest to be started
        self._browser, self._events = shell.browser, shell.events
        self._glue = VizService(shell.browser)
        shell.browser.listen("viz-source", self._hear)

    @property
    def live_kinds(self) -> tuple[Kind, ...]:
        """What can be listened to here, other than files."""
        where = self._browser.surroundings
        if where.edition == "release":
            return ()
        if where.app:
            return ("apps", "microphone")
        # No phone's browser can share a tab.
        return ("microphone",) if self._browser.device_facts.phone else ("microphone", "tab")

    @property
    def readout(self) -> str:
        if not self.kind:
            return "STOPPED: TAP SOURCE" if self.stopped else ""
        if not self.hearing:
            return "OPENING..." if self.kind == "file" else "ASKING..."
        if self.decibels is None:
            return "IN: NO DATA"
        if self.decibels <= _SILENT_DB:
            return "IN: SILENT"
        if self.kind == "apps":
            return f"IN: {self.decibels} DB"
        return f"IN: LEVEL {min(max(round(100 - 100 * self.decibels / _FAINTEST_DB), 1), 100)}"

    def start(self, kind: Kind, file_number: int = 0) -> None:
        self._become(kind)
        self.last = kind
        self._glue.listen(kind, file_number)

    def stop(self) -> None:
        if self.kind:
            self._glue.stop_listening()
        self._become(None)

    def toggle(self, kind: Kind) -> None:
        if self.kind == kind:
            self.stop()
        else:
            self.start(kind)

    def move_on(self, kinds: tuple[Kind, ...]) -> None:
        """To the next of `kinds`, and from the last to none. One that was stopped starts again."""
        ahead = kinds
        if self.last in kinds and (self.kind or self.fault or self.stopped):
            ahead = kinds[kinds.index(self.last) + (not self.stopped) :]
        if ahead or not self.kind:
            self.start((ahead or kinds)[0])
        else:
            self.stop()

    def _become(self, kind: Kind | None) -> None:
        if kind != self.kind:
            self._events.emit(SourceChanged())
        self.kind, self.fault = kind, ""
        self.hearing = self.stopped = False

    def _hear(self, news: str) -> None:
        kind = self.kind
        if not kind:
            return
        if news == "on":
            self.hearing = True
            self.on_start()
        elif news == "ended" and kind == "file":
            self.on_end()
        elif kind == "file" and news not in FAULTS[kind].known:
            self.on_broken_file()
        else:
            self.stop()
            self.stopped = news == "ended"
            self.fault = "" if self.stopped else FAULTS[kind].known.get(news, FAULTS[kind].other)
