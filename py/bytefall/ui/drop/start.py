"""The start screen. The build writes it into the HTML, so it shows before Python does."""

from functools import partial
from typing import Any, Final

from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.look.pieces import title
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

_NOTICE: Final = "An independent remake. \N{COPYRIGHT SIGN} 2026"


def start_screen(
    shell: Shell, career: DropCareer, launcher: Launcher, app: App, title_taps: dict[str, Any]
) -> Node:
    start = partial(_start, shell, career, launcher)
    resume = button("RESUME", partial(_resume, launcher), "#resume.accent", data_keys="r")
    name, tagline = title("// DECRYPTION TERMINAL")
    return screen(
        "start",
        h("div.stars", aria_hidden=True),
        site_bar(shell),
        app.live_sign(),
        h(
            "div.title-block",
            name | title_taps,
            tagline,
            h("button#start.neon", "START", on_click=start, data_keys="Enter Space"),
            resume if launcher.last_mode_under_way else None,
        ),
        h("p.note.small-print", shell.updates.offline_note(), h("br"), _NOTICE),
    )


def _resume(launcher: Launcher) -> None:
    launcher.pick_mode(launcher.last_mode_under_way or launcher.mode_name)
    launcher.play()


def _start(shell: Shell, career: DropCareer, launcher: Launcher) -> None:
    """The tutorial is offered once, and never in the way of a game."""
    if career.now.welcomed or launcher.last_mode_under_way or career.previewing:
        shell.router.go("menu")
    else:
        shell.router.enter("tutorial")
