"""DEV & TESTING: the switches, and a screen for each tool."""

from bytefall.ui.dev.drafts import SAVE, Drafts
from bytefall.ui.dev.home import Home
from bytefall.ui.dev.launcher import Launcher
from bytefall.ui.dev.tools import ToolContext
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.page import Page


class DevPage(Page[Drafts]):
    name = "dev"
    first_screen = "home"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell = self.shell
        self.context = ToolContext(shell, self.career)
        self.launcher = launcher = Launcher(shell, self.context)
        shell.preferences.wants_sound = launcher.wants_sound
        shell.install(
            Appearance(shell).feature(),
            Home(shell).feature(launcher.enter_home),
            launcher.feature(),
        )


PAGE = DevPage
