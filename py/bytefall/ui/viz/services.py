"""The glue's services for the visualizers."""

from collections.abc import Mapping
from typing import Literal

from bytefall.ui.shell.bridge import Service


class VizService(Service):
    name = "viz"

    def show(self, scene: Mapping[str, object] | None) -> None:
        """None stops the drawing."""
        self._call("show", scene)

    def fill_screen(self, full: bool) -> None:
        self._call("fillScreen", full)

    def listen(self, kind: str, file_number: int) -> None:
        self._call("listen", kind, file_number)

    def stop_listening(self) -> None:
        self._call("stopListening")

    def pick_files(self) -> None:
        self._call("pickFiles")

    def take_files(self) -> None:
        """Those just picked replace the ones before them."""
        self._call("takeFiles")

    def play(self, playing: bool, title: str) -> None:
        self._call("play", playing, title)


class OtherAppsService(Service):
    """Only the Android apps have it."""

    name = "otherApps"

    def follow_song(self) -> None:
        self._call("followSong")

    def allow_control(self) -> None:
        self._call("allowControl")

    def control(self, action: Literal["play", "pause", "previous", "next"]) -> None:
        self._call("control", action)
