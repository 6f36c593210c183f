"""The TODAY page."""

from functools import partial

from bytefall.career.today.save import SAVE, Diary
from bytefall.ui.home import cards
from bytefall.ui.home.calendar import Calendar
from bytefall.ui.home.home import Home
from bytefall.ui.home.link_card import LinkCard
from bytefall.ui.home.screen import today_screen
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.page import Page


class TodayPage(Page[Diary]):
    name = "today"
    first_screen = "today"
    one_tab_at_a_time = False  # nothing is played here

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell, diary = self.shell, self.career
        self.home = home = Home(shell, diary)
        shell.install(
            Appearance(shell).feature(),
            home.feature(),
            Calendar(shell, home).feature(),
            Feature(
                screens={"today": Screen(partial(today_screen, shell, home), is_menu=True)},
                cards={
                    "my-day": Card(partial(cards.my_day_card, shell, diary)),
                    "medals": Card(partial(cards.medals_card, shell, diary)),
                    "rallies": Card(partial(cards.rallies_card, shell, diary)),
                    "settings": Card(partial(cards.settings_card, shell)),
                    "open-link": Card(LinkCard(shell).view, covers=False),
                },
            ),
        )


PAGE = TodayPage
