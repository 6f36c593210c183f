"""The glue's services that every page has. One that a single page needs is in its folder."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict

from bytefall.sound.notes import Effect
from bytefall.ui.shell.bridge import Bridge, Service


class PickedFile(TypedDict):
    name: str
    size: int
    base64: str | None  # None if it is over the limit, or could not be read


class Device(Service):
    name = "device"

    def wear(self, look: Mapping[str, str], fade_ms: int) -> None:
        self._call("look", look, fade_ms)

    def say(self, words: str) -> None:
        self._call("say", words)

    def vibrate(self, pattern: Sequence[int]) -> None:
        self._call("vibrate", pattern)

    def keep_awake(self, on: bool) -> None:
        """The screen stays on, until there has been no input for five minutes."""
        self._call("keepAwake", on)

    def install(self) -> None:
        self._call("install")


class Files(Service):
    name = "files"

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        self._call("copy", text, self._bridge.listen("copied", then))

    def share(self, text: str, then: Callable[[bool], object]) -> None:
        """By the device's share sheet where there is one, or else by the clipboard."""
        self._call("share", text, self._bridge.listen("copied", then))

    def save(self, name: str, text: str, then: Callable[[bool], object] | None = None) -> None:
        """`then` hears whether it was handed over. In the app the player may cancel."""
        answer = [self._bridge.listen_once(then)] if then else []
        self._call("save", name, text, *answer)

    def pick(self, limit: int, then: Callable[[PickedFile], object]) -> None:
        """There is no answer if the player cancels."""
        self._call("pick", limit, self._bridge.listen("file-picked", then))


class Navigation(Service):
    name = "navigation"

    def stand(self, depth: int, fragment: str) -> None:
        """Sets the address, and how many times Back stays within the page."""
        self._call("stand", depth, fragment)

    def visit(self, address: str) -> None:
        """Another of the site's pages."""
        self._call("visit", address)

    def reload(self) -> None:
        self._call("reload")


class Offline(Service):
    name = "offline"

    def store(self) -> None:
        self._call("store")

    def update(self) -> None:
        self._call("update")


class Packs(Service):
    name = "packs"

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._arrived: set[str] = set()
        self._waiting: dict[str, list[Callable[[bool], object]]] = {}
        bridge.listen("pack", self._hear)

    def fetch(self, pack: str, then: Callable[[bool], object]) -> None:
        """`then` hears whether it arrived: at once, if it is here already."""
        if pack in self._arrived:
            then(True)
            return
        if pack not in self._waiting:
            self._call("fetch", pack)
        self._waiting.setdefault(pack, []).append(then)

    def _hear(self, news: tuple[str, bool]) -> None:
        pack, arrived = news
        if arrived:
            self._arrived.add(pack)
        for then in self._waiting.pop(pack):
            then(arrived)


class Readiness(Service):
    name = "readiness"

    def hold(self, on: bool) -> None:
        """While it is on, a page that is starting shows its screen but does not say `ready`."""
        self._call("hold", on)


class RestorePoints(Service):
    """Each answer is None if the browser's database fails."""

    name = "restorePoints"

    def list_all(self, then: Callable[[list[Any] | None], object]) -> None:
        self._ask("list", then=then)

    def get(self, point_id: str, then: Callable[[str | None], object]) -> None:
        self._ask("get", point_id, then=then)

    def put(
        self,
        point: Mapping[str, Any],
        text: str,
        pushed_out: Sequence[str],
        then: Callable[[bool | None], object],
    ) -> None:
        self._ask("put", point, text, pushed_out, then=then)


class Sound(Service):
    name = "sound"

    def define(self, effects: Mapping[str, Effect]) -> None:
        """An empty table is silence."""
        self._call("define", effects)

    def restyle(self, effects: Mapping[str, Effect], steps: Sequence[int]) -> None:
        """`steps` is what each of the twelve semitones becomes in the key of `effects`."""
        self._call("restyle", effects, steps)

    def output(self, stages: Sequence[object]) -> None:
        self._call("output", stages)

    def play(self, effect: str, semitones: int = 0) -> None:
        self._call("play", effect, semitones)

    def after_first_tap(self, ms: int, then: Callable[[], object]) -> None:
        self._call("afterFirstTap", ms, self._bridge.listen("first-tap", lambda _: then()))

    def load_music(self, score: Mapping[str, Any] | None) -> None:
        """It starts from its beginning. None is silence."""
        self._call("music", "load", score)

    def set_music(self, transport: Mapping[str, object]) -> None:
        self._call("music", "set", transport)

    def remix_music(self, gains: Sequence[Sequence[float]]) -> None:
        self._call("music", "remix", gains)

    def announce_music(self, *about: object) -> None:
        """On the device's lock screen."""
        self._call("music", "announce", *about)


class Storage(Service):
    """Reading and writing are not here: they cannot wait for the end of a signal."""

    name = "storage"

    def claim(self, save: str) -> None:
        self._call("claim", save)

    def release(self, save: str) -> None:
        self._call("release", save)

    def is_persistent(self, then: Callable[[bool], object]) -> None:
        self._ask("isPersistent", then=then)

    def persist(self, then: Callable[[bool], object]) -> None:
        self._ask("persist", then=then)


class Timers(Service):
    name = "timers"

    def set(self, timer: str, ms: float) -> None:
        self._call("set", timer, ms)

    def cancel(self, timer: str) -> None:
        self._call("cancel", timer)


class View(Service):
    name = "view"

    def focus(self, element_id: str) -> None:
        self._call("focus", element_id)

    def reveal(self, element_id: str) -> None:
        self._call("reveal", element_id)

    def ignore_all(self) -> None:
        """No press counts for a moment, so that the player sees what has just happened."""
        self._call("ignoreAll")

    def ignore_repeat(self) -> None:
        """The press being handled must not count twice, though it leads to no other screen."""
        self._call("ignoreRepeat")

    def buzz_on_tap(self, ms: int) -> None:
        self._call("buzzOnTap", ms)

    def signal_next_frame(self) -> None:
        self._call("signalNextFrame", self._bridge.listen("frame", lambda _: None))
