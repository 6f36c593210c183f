"""Runs a lesson. Every action only moves the bookmark; `settle` then makes the page agree."""

from contextlib import suppress
from typing import TYPE_CHECKING, Final

from bytefall.career.drop.lessons import TUTORIAL, finish_lesson
from bytefall.kit.errors import BadInput
from bytefall.ui.drop.annex import Annex
from bytefall.ui.drop.game.screen import game_screen
from bytefall.ui.drop.menu import menu_screen
from bytefall.ui.drop.game.solo import DropSession
from bytefall.ui.drop.features.tutorial import sums
from bytefall.ui.drop.features.tutorial import voice
from bytefall.ui.drop.features.tutorial.banner import banner
from bytefall.ui.drop.features.tutorial.banner import prompt
from bytefall.ui.drop.features.tutorial.banner import spotlight
from bytefall.ui.drop.features.tutorial.bookmark import Bookmark
from bytefall.ui.drop.features.tutorial.bookmark import read_bookmark
from bytefall.ui.drop.features.tutorial.bookmark import write_bookmark
from bytefall.ui.drop.features.tutorial.guard import Guard
from bytefall.ui.drop.features.tutorial.lessons import LESSONS
from bytefall.ui.drop.features.tutorial.practice import LessonTable
from bytefall.ui.drop.features.tutorial.practice import fits
from bytefall.ui.drop.features.tutorial.practice import replay
from bytefall.ui.drop.features.tutorial.step import Step
from bytefall.ui.shell.place import Place
from bytefall.ui.widgets.nodes import Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

ANNOYED_MS: Final = 900


class Tutorial(Annex):
    shown: Bookmark  # it lags behind the page's own while a move is being animated

    def __init__(self, page: "DropPage") -> None:
        super().__init__(page)
        self.typing = False
        self.annoyed = False
        self.sum: list[sums.Line] = []
        self._table: LessonTable | None = None  # only while a lesson runs

    @property
    def step(self) -> Step:
        return LESSONS[self.shown.lesson][self.shown.at]

    @property
    def on_last_card(self) -> bool:
        return self.shown.at == len(LESSONS[self.shown.lesson]) - 1

    @property
    def watching(self) -> bool:
        """Whether the board is playing out the player's move."""
        return bool(self._table and self._table.board.busy)

    # What the player can do

    def next(self) -> None:
        write_bookmark(self.page, self.shown.onward())

    def back(self) -> None:
        """Plays the last card again, even if its move is still falling."""
        write_bookmark(self.page, self.shown if self.watching else self.shown.back())
        self._table = None

    def finish_line(self) -> None:
        self.typing = False
        self.page.browser.call("voice", "speak", [])

    def refuse(self) -> None:
        """Answers a tap that the card did not ask for. One during a move is only a double tap."""
        if self.watching:
            return
        browser, step = self.page.browser, self.step
        self.finish_line()
        self.annoyed = True
        self.page.play_sound("refuse")
        browser.say(f"Not that. {prompt(step) if step.asks else 'Press Enter'}.")
        browser.after("annoyed", ANNOYED_MS, lambda: setattr(self, "annoyed", False))

    def exit(self) -> None:
        page, origin = self.page, self.shown.origin
        if origin.fragment:
            with suppress(BadInput):
                page.open_link(origin.fragment)
        elif origin.screen in page.screens:
            page.enter(origin.screen)
        if page.place.screen == "tutorial":
            page.go("menu")
        cards = tuple(card for card in origin.cards if card in page.cards)
        page.place = page.place._replace(cards=cards, state=origin.state)

    def finish(self) -> None:
        page, lesson = self.page, self.shown.lesson
        page.profile = finish_lesson(page.profile, lesson, page.browser.now)
        if lesson == TUTORIAL:
            page.go("menu")
        else:
            self.exit()

    def play_now(self) -> None:
        """Resumes the game last played, or else starts the mode that has just been taught."""
        page = self.page
        page.go("menu")
        page.pick_mode(page.last_mode_under_way or "classic")
        page.play()

    def _allow(self, move: str) -> bool:
        if self.watching or move not in self.step.moves:
            self.refuse()
            return False
        self.finish_line()
        write_bookmark(self.page, self.shown.onward(move))
        return True

    # As an annex

    def enter(self) -> None:
        write_bookmark(self.page, Bookmark(origin=Place("menu", state=self.page.place.state)))

    def leave(self) -> None:
        self.finish_line()
        self._table = None
        self.page.place = self.page.place._replace(state=self._bookmark().origin.state)

    def takes_back(self) -> bool:
        if self._table:
            self.refuse()
        return bool(self._table)

    def session(self) -> DropSession | None:
        return self._table.session if self._table else None

    def settle(self) -> None:
        if self.page.place.screen != "tutorial" or self.watching:
            return
        bookmark = self._bookmark()
        if not self._table or bookmark != self.shown:
            self._turn_to(bookmark)
            self._narrate()

    def view(self) -> Node:
        page = self.page
        return menu_screen(page) if self.step.on_menu else game_screen(page, page.table)

    def dress(self, view: Node) -> Node:
        if not self._table or self.page.save.obstacle == "other-tab":
            return view
        covered = Guard(self.step, self._table.state, self.next, self.refuse).cover(view)
        return h(view["$"], covered["_"], spotlight(self), banner(self))

    def _bookmark(self) -> Bookmark:
        """One that another release left behind may not fit; the tutorial then starts afresh."""
        with suppress(BadInput):
            bookmark = read_bookmark(self.page)
            if fits(LESSONS.get(bookmark.lesson, ()), bookmark.answers):
                return bookmark
        return Bookmark()

    def _turn_to(self, bookmark: Bookmark) -> None:
        page = self.page
        self.shown = bookmark
        step = self.step
        session, events = replay(LESSONS[bookmark.lesson], bookmark.answers)
        self.sum = sums.sum_lines(events) if step.shows_sum else []
        tabs = bookmark.origin.state | {"game": "playing"} | step.tabs
        page.place = page.place._replace(cards=step.cards, state=tabs)
        write_bookmark(page, bookmark)
        if not self._table or self._table.session.record != session.record:
            page.table = self._table = LessonTable(page, session, self._allow)

    def _narrate(self) -> None:
        page, step = self.page, self.step
        self.typing, self.annoyed = not page.reduced_motion, False
        page.browser.view_is_current = False
        page.browser.say(f"{step.words} {sums.spoken(self.sum)}")
        # Enter must lead on, even if the focus was last on BACK or EXIT.
        page.browser.view.focus("banner" if step.asks else "lesson-next")
        page.browser.call("spotlight", "reveal", not page.reduced_motion)
        heard = self.typing and page.settings.sound
        page.browser.call("voice", "speak", voice.blips(step.words, step.mood) if heard else [])


ANNEX = Tutorial
