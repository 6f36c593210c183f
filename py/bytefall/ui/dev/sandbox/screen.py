"""The sandbox's screen: the world on a stage, over its buttons."""

from bytefall.ui.dev.sandbox.buttons import buttons
from bytefall.ui.dev.sandbox.sandbox import Sandbox
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.viewport import Resized
from bytefall.ui.dev.widgets import tool_screen
from bytefall.ui.shell.events import PlaceChanged, SettingsChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.widgets.nodes import Node, h


class SandboxScreen(Tool):
    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox

    def feature(self) -> Feature:
        changes = (PlaceChanged, Resized, SettingsChanged, VisibilityChanged)
        return Feature(listeners=on_any(self.sandbox.show, *changes))

    def enter(self) -> None:
        self.sandbox.dance(bool(self.sandbox.picture.dances))

    def leave(self) -> None:
        self.sandbox.player.stop()

    def view(self) -> Node:
        sandbox, world = self.sandbox, self.sandbox.world
        report = [*(season.name for season in world.seasons), world.scene, world.weather]
        stage = h(
            "div.terrace",
            h("p", " // ".join(filter(None, report))),
            style={"--height": f"{sandbox.height}px"},
        )
        tabs, controls = buttons(sandbox)
        return tool_screen(sandbox.shell, "BOT SANDBOX", stage, controls, tabs=tabs)
