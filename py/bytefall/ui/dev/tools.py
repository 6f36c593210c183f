"""Every tool, by its link. The build finds their modules by these import statements."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Final, NamedTuple

from bytefall.ui.dev.drafts import Drafts
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.viewport import Viewport
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

if TYPE_CHECKING:
    from bytefall.ui.dev.audio.player import SongPlayer


class ToolContext:
    """What the tools are made from."""

    def __init__(self, shell: Shell, drafts: Career[Drafts]) -> None:
        self.shell, self.drafts = shell, drafts
        self.viewport = Viewport(shell)

    @cached_property
    def player(self) -> "SongPlayer":
        from bytefall.ui.dev.audio.player import SongPlayer

        player = SongPlayer(self.shell, visualizer_screens=("music", "mixer"))
        self.shell.install(player.feature(), player.deck.feature())
        return player


class ToolRow(NamedTuple):
    label: str
    note: str
    icon: str  # strokes on a 24 by 24 grid
    make: Callable[[ToolContext], Tool]


def _sounds(context: ToolContext) -> Tool:
    from bytefall.ui.dev.audio.sound_tester import SoundTester

    return SoundTester(context.shell)


def _music(context: ToolContext) -> Tool:
    from bytefall.ui.dev.audio.track_list import TrackList

    return TrackList(context.shell, context.player)


def _infections(context: ToolContext) -> Tool:
    from bytefall.ui.dev.audio.infection_tester import InfectionTester

    return InfectionTester(context.shell)


def _mixer(context: ToolContext) -> Tool:
    from bytefall.ui.dev.audio.mixer import Mixer

    return Mixer(context.shell, context.drafts, context.player)


def _bots(context: ToolContext) -> Tool:
    from bytefall.ui.dev.sandbox.sandbox import Sandbox
    from bytefall.ui.dev.sandbox.screen import SandboxScreen

    return SandboxScreen(Sandbox(context.shell, context.drafts, context.player, context.viewport))


def _frames(context: ToolContext) -> Tool:
    from bytefall.ui.dev.frames.screen import FrameEditor

    return FrameEditor(context.shell, context.drafts)


TOOLS: Final = {
    "sounds": ToolRow(
        "SOUND TESTER",
        "Every sound in every set, with its moment.",
        "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
        _sounds,
    ),
    "music": ToolRow(
        "MUSIC",
        "Every track and style, at each height.",
        "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M19 16a2.5 2.5 0 1 1-5 0"
        " 2.5 2.5 0 0 1 5 0",
        _music,
    ),
    "infections": ToolRow(
        "INFECTION TESTER",
        "Each one, in each look, on a live board.",
        "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10M12 3v4M12 17v4M3 12h4M17 12h4M5.5 5.5l3 3"
        "M15.5 15.5l3 3M18.5 5.5l-3 3M8.5 15.5l-3 3",
        _infections,
    ),
    "mixer": ToolRow(
        "MIXER",
        "A fader for each instrument of a track.",
        "M6 4v16M12 4v16M18 4v16M4 15h4M10 8h4M16 13h4",
        _mixer,
    ),
    "bots": ToolRow(
        "BOT SANDBOX",
        "Bots, visitors and weather on buttons.",
        "M5 8h14v10H5zM12 8V4M9.5 12v1M14.5 12v1M9 18v3M15 18v3",
        _bots,
    ),
    "frames": ToolRow(
        "FRAME EDITOR",
        "Draw a bot's dance, frame by frame.",
        "M4 8h12v12H4zM8 8V4h12v12h-4M8 16l4-4",
        _frames,
    ),
}
