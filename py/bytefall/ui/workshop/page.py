"""The Workshop's page."""

from bytefall.career.workshop_save import SAVE, Workbench
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.page import Page, Screen
from bytefall.ui.common.widgets import heading, screen


class WorkshopPage(Page[Workbench]):
    name = "workshop"
    first_screen = "code"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.screens["code"] = Screen(lambda: screen("bench", heading("WORKSHOP", "h1")))


PAGE = WorkshopPage
