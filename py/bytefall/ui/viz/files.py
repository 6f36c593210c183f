"""The sound files picked for ByteFall Viz, played in turn. The glue holds the files themselves."""

from functools import partial
from typing import Final, NamedTuple

from bytefall.ui.shell.browser import Browser
from bytefall.ui.viz.services import VizService
from bytefall.ui.viz.source import Source
from bytefall.ui.viz.transport import Playback

LARGEST_MB: Final = 500
MOST_FILES: Final = 200
_MOST_NAMED: Final = 3
_MEGABYTE: Final = 1_000_000


class SoundFile(NamedTuple):
    name: str
    size: int

    @property
    def title(self) -> str:
        return self.name.rpartition(".")[0] or self.name


class Files:
    def __init__(self, browser: Browser, source: Source) -> None:
        self.picked: list[SoundFile] = []
        self.number = 0
        self.playing = False
        self._direction = 1
        self._broken: list[SoundFile] = []  # those that have failed in a row
        self._glue, self._source = VizService(browser), source
        source.on_start = lambda: self._play(True)
        source.on_end = self.skip
        source.on_broken_file = self._pass_over
        browser.listen("viz-files", self._take)
        browser.listen("viz-media-key", self._press_media_key)

    @property
    def current(self) -> SoundFile | None:
        return self.picked[self.number] if self.picked else None

    def playback(self) -> Playback | None:
        """None until some are picked, and while another source is on."""
        kind = self._source.kind
        if not self.current or kind not in ("file", None):
            return None
        return Playback(
            self.current.title,
            f"FILE {self.number + 1} OF {len(self.picked)}",
            self.playing and kind == "file",
            self.toggle,
            partial(self.skip, -1),
            self.skip,
        )

    def pick(self) -> None:
        self._glue.pick_files()

    def toggle(self) -> None:
        if self._source.kind == "file":
            self._play(not self.playing)
        else:
            self.skip(0)

    def skip(self, by: int = 1) -> None:
        self._direction, self._broken = by or 1, []
        self._step(by)

    def _pass_over(self) -> None:
        self._broken.append(self.picked[self.number])
        if len(self._broken) < len(self.picked):
            self._step(self._direction)
        else:
            self._source.stop()
        names = ", ".join(file.name for file in self._broken[:_MOST_NAMED])
        others = len(self._broken) - _MOST_NAMED
        more = f" and {others} more" if others > 0 else ""
        self._source.fault = f"This browser cannot play {names}{more}."

    def _step(self, by: int) -> None:
        self.number = (self.number + by) % len(self.picked)
        self._source.start("file", self.number)

    def _play(self, playing: bool) -> None:
        if self.current and self._source.kind == "file" and self._source.hearing:
            self.playing = playing
            self._glue.play(playing, self.current.title)

    def _take(self, listed: list[tuple[str, int]]) -> None:
        files = [SoundFile(*each) for each in listed]
        largest = max(files, key=lambda file: file.size)
        if len(files) > MOST_FILES:
            self._source.fault = f"That is {len(files):,} files. Pick up to {MOST_FILES}."
        elif largest.size > LARGEST_MB * _MEGABYTE:
            self._source.fault = f"{largest.name} is over the limit of {LARGEST_MB} MB."
        else:
            self.picked, self.number = files, 0
            self._glue.take_files()
            self.skip(0)

    def _press_media_key(self, key: str) -> None:
        if key in ("play", "pause"):
            self._play(key == "play")
        elif self.picked:
            self.skip(1 if key == "nexttrack" else -1)
