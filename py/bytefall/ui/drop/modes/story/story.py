"""The way into STORY's pack, and what ties its parts to the page."""

from collections.abc import Callable
from functools import partial

from bytefall.story import progress
from bytefall.ui.drop.game.parts import OpenGame
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.modes.story import pieces
from bytefall.ui.drop.modes.story.apps import phone_card
from bytefall.ui.drop.modes.story.game import StoryGame
from bytefall.ui.drop.modes.story.kit import kit_card, toll_card
from bytefall.ui.drop.modes.story.phone import Phone
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.drop.modes.story.terminal import Terminal
from bytefall.ui.drop.modes.story.view import StoryView
from bytefall.ui.drop.places import ARCHIVE, PHONE_CARD, RULES_SECTION, TERMINAL_CARD
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.events import CareerChanged, NewDay, PackArrived, PlaceChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.widgets.nodes import Node, h


class Story:
    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        self._shell, self._career = shell, career = launcher.shell, launcher.career
        self.phone = Phone(shell, career, self._play)
        self._terminal = Terminal(shell, career, self.phone)
        self._aside: Reading | None = None
        self._game_cards: dict[str, Callable[[], Node]] = {
            "kit-patches": lambda: kit_card(self._game, patches=True),
            "kit-exploits": lambda: kit_card(self._game, patches=False),
            "toll": lambda: toll_card(self._game),
        }
        self.cards: dict[str, Callable[[], Node]] = {
            TERMINAL_CARD: self._terminal.view,
            PHONE_CARD: partial(phone_card, self.phone),
            "aside": self._aside_card,
            **self._game_cards,
        }

    def feature(self) -> Feature:
        listeners = on_any(self._follow, PlaceChanged, CareerChanged, NewDay, PackArrived)
        return Feature(listeners=listeners, back=self._takes_back, overlay=self._veiled)

    def open_game(self) -> None:
        """On the game screen."""
        self._game = game = StoryGame(self._shell, self._career)
        view = StoryView(game, self.phone)
        self._launcher.show(OpenGame(game, view.parts, view.epilogue))
        if not self._career.now.story.begun:
            self._shell.router.open_card(TERMINAL_CARD)

    def _play(self) -> None:
        self._launcher.pick_mode("story")
        self._launcher.play()

    def _follow(self) -> None:
        # A refresh brings cards back, although another tab may have picked another mode.
        if not (self._launcher.current and isinstance(self._launcher.game, StoryGame)):
            for card in self._game_cards:
                self._shell.router.close_card(card)
        if not self._shell.taken_over:
            self._terminal.follow_cards()
            self._follow_aside()
            self.phone.follow_trail()

    def _veiled(self, view: Node) -> Node:
        veil = self._terminal.veil()
        return view | {"_": (*view["_"], veil)} if veil else view

    def _takes_back(self) -> bool:
        router = self._shell.router
        top = router.cards[-1] if router.cards else None
        if top == TERMINAL_CARD:
            self._terminal.press()
            return True
        in_archive = top == "rules" and router.recall(RULES_SECTION) == ARCHIVE
        return in_archive and self.phone.archive.step_out()

    def _follow_aside(self) -> None:
        """A message between games comes up on the bare menu, and counts as seen once it is shut."""
        router, career = self._shell.router, self._career
        if self._aside and not router.is_open("aside"):
            self._aside.stop()
            career.change(progress.mark_seen, [self._aside.piece])
            self._aside = None
        on_the_menu = router.screen == "menu" and router.cards in ((), ("aside",))
        if self._aside or not on_the_menu:
            return
        career.change(progress.come_back, self._shell.browser.now)
        if piece := progress.waiting_aside(career.now):
            router.open_card("aside")
            self._aside = Reading(self._shell, piece)
            self._aside.start()

    def _aside_card(self) -> Node:
        reading, files = self._aside, self._career.now.story.files
        if reading is None:
            return dialog(self._shell, "OFF THE RECORD", close="OK")
        thread = h(
            "div.story-note",
            pieces.following("Messages", pieces.bubbles(reading.piece, files, reading)),
            on_click=reading.skip,
        )
        return dialog(self._shell, "OFF THE RECORD", thread, close="OK")
