"""ByteFall Viz: the visualizers alone, for a microphone, a shared tab's sound or files."""

from functools import partial

from bytefall.career.viz.save import SAVE, Choices
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.events import VisibilityChanged
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.page import Page
from bytefall.ui.viz.deck import DRAWER, FULL_SCREEN, Deck
from bytefall.ui.viz.files import Files
from bytefall.ui.viz.other_song import OtherSong
from bytefall.ui.viz.screen import settings_card, viz_screen


class VizPage(Page[Choices]):
    name = "viz"
    first_screen = "viz"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell = self.shell
        shell.preferences.wants_sound = lambda: False  # the microphone would hear the buttons
        self.deck = deck = Deck(shell, lambda: None if shell.taken_over else "large")
        view = partial(viz_screen, shell, deck, Files(browser, deck.source), OtherSong(browser))
        shell.install(
            Appearance(shell).feature(),
            deck.feature(),
            Feature(
                screens={"viz": Screen(view, is_menu=True)},
                cards={
                    DRAWER: Card(view),
                    FULL_SCREEN: Card(view),
                    "settings": Card(partial(settings_card, shell)),
                },
                listeners={VisibilityChanged: self._stop_if_taken_over},
            ),
        )

    def _stop_if_taken_over(self, _: VisibilityChanged) -> None:
        if self.shell.taken_over:
            self.deck.source.stop()


PAGE = VizPage
