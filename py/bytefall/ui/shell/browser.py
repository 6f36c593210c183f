"""The browser as a page sees it: its address, its clock and timers, and the glue's services."""

from collections.abc import Callable
from time import perf_counter
from typing import Final, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from bytefall.career.shared.storage import MemoryStorage, Storage
from bytefall.kit.calendar import Moment
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work
from bytefall.ui.shell import services
from bytefall.ui.shell.bridge import Bridge

T = TypeVar("T")

SWITCHES_KEY: Final = "switches"  # those set on the dev page, written as in an address
_SLICE_SECONDS: Final = 0.004
_SEED_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz23456789"


class Surroundings(NamedTuple):
    site: str = ""  # the address of the site's folder
    query: str = ""
    entropy: str = ""
    build: str = ""
    edition: str = "web"
    app: str = ""  # inside an Android app, its flavour: "test", "live", "release" or "viz"


class DeviceFacts(NamedTuple):
    reduced_motion: bool = False
    vibrates: bool = False
    installable: bool = False
    installed: bool = False
    phone: bool = False


def read_query(query: str) -> dict[str, str]:
    """
    >>> read_query("theme=paper&unlockall")
    {'theme': 'paper', 'unlockall': ''}
    """
    return dict(parse_qsl(query, keep_blank_values=True))


class Browser(Bridge):
    def __init__(
        self,
        surroundings: Surroundings | None = None,
        local: Storage | None = None,
        session: Storage | None = None,
    ) -> None:
        super().__init__()
        self.surroundings = surroundings or Surroundings()
        self.local = local or MemoryStorage()
        self.session = session or MemoryStorage()  # lasts as long as the tab
        self.query = read_query(self.surroundings.query)
        self.switches: dict[str, str] = {}
        self.read_switches()
        self.device_facts = DeviceFacts()
        self.now = Moment(0)
        self.clock_ms = 0.0  # only ever goes forward, whatever is done to the date
        self.view_is_current = False
        self._random = Rng(stream(self.surroundings.entropy, "seeds"))
        self._timers: dict[str, Callable[[], object]] = {}
        self._timer_service = services.Timers(self)
        self.device = services.Device(self)
        self.files = services.Files(self)
        self.navigation = services.Navigation(self)
        self.offline = services.Offline(self)
        self.packs = services.Packs(self)
        self.readiness = services.Readiness(self)
        self.restore_points = services.RestorePoints(self)
        self.sound = services.Sound(self)
        self.storage = services.Storage(self)
        self.view = services.View(self)
        self.listen("timer", self._ring)

    def keep_view(self) -> None:
        """Says that the signal being handled changes nothing in the view, which spares a render."""
        self.view_is_current = True

    def redraw(self) -> None:
        """Overrules `keep_view`."""
        self.view_is_current = False

    def render_next_frame(self) -> None:
        """Leaves the view to the next frame, when this one has had work enough."""
        self.keep_view()
        self.view.signal_next_frame()

    def after(self, timer: str, ms: float, action: Callable[[], object]) -> None:
        """Runs `action` later, in place of anything that waits under the same name."""
        self._timers[timer] = action
        self._timer_service.set(timer, ms)

    def cancel(self, timer: str) -> None:
        if self._timers.pop(timer, None):
            self._timer_service.cancel(timer)

    def waiting_on(self, timer: str) -> bool:
        return timer in self._timers

    def work(self, timer: str, job: Work[T], done: Callable[[T], object]) -> None:
        """Runs `job` in slices between frames. Cancelling the timer drops it and its answer."""

        def run_slice() -> None:
            deadline = perf_counter() + _SLICE_SECONDS
            try:
                while perf_counter() < deadline:
                    next(job)
            except StopIteration as finished:
                done(finished.value)
            else:
                self.after(timer, 0, run_slice)
                self.keep_view()

        self.after(timer, 0, run_slice)

    def say(self, words: str) -> None:
        """Tells a screen reader."""
        self.device.say(words)

    def new_seed(self) -> str:
        return "".join(self._random.choice(_SEED_LETTERS) for _ in range(10))

    def read_switches(self) -> None:
        """The address's lie over the dev page's. The RELEASE edition has none."""
        if self.surroundings.edition != "release":
            self.switches = read_query(self.local.get(SWITCHES_KEY) or "") | self.query

    def switch(self, name: str) -> str | None:
        """The value of a switch such as ?theme=paper: empty if it has none, None if it is off."""
        return self.switches.get(name)

    def _ring(self, timer: str) -> None:
        if action := self._timers.pop(timer, None):
            action()
        else:
            self.keep_view()
