"""Byterrium: the bots' world on a page of its own."""

from functools import partial

from bytefall.career.world.save import SAVE, Byterrium
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.page import Page
from bytefall.ui.world.terrarium import Terrarium
from bytefall.ui.world.views import settings_card, terrarium_screen, travel_card


class ByterriumPage(Page[Byterrium]):
    name = "byterrium"
    first_screen = "terrarium"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell = self.shell
        self.terrarium = terrarium = Terrarium(shell, self.career)
        view = partial(terrarium_screen, shell, terrarium)
        shell.install(
            Appearance(shell).feature(),
            terrarium.feature(),
            Feature(
                screens={"terrarium": Screen(view, is_menu=True)},
                cards={
                    "travel": Card(partial(travel_card, shell, terrarium), covers=False),
                    "settings": Card(partial(settings_card, shell)),
                },
            ),
        )


PAGE = ByterriumPage
