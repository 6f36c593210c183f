"""DEV & TESTING: the switches, and the way to each tool."""

from bytefall.ui.common.browser import Browser
from bytefall.ui.common.page import Page, Screen
from bytefall.ui.common.widgets import heading, screen
from bytefall.ui.dev.drafts import SAVE, Drafts


class DevPage(Page[Drafts]):
    name = "dev"
    first_screen = "home"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.screens["home"] = Screen(lambda: screen("home", heading("DEV & TESTING", "h1")))
        browser.listen("world-room", lambda _: None)


PAGE = DevPage
