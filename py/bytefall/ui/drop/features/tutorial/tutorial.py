"""Runs a lesson. An action only moves the bookmark; `follow_bookmark` makes the page agree."""

from typing import Final

from bytefall.career.drop.lessons import TUTORIAL, finish_lesson
from bytefall.ui.drop.board.readout import readout_of
from bytefall.ui.drop.features.tutorial import sums, voice
from bytefall.ui.drop.features.tutorial.bookmark import BOOKMARK, Bookmark
from bytefall.ui.drop.features.tutorial.lessons import LESSONS
from bytefall.ui.drop.features.tutorial.practice import LessonGame, fits, replay
from bytefall.ui.drop.features.tutorial.prompts import prompt
from bytefall.ui.drop.features.tutorial.step import Step
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.services import Spotlight, Voice
from bytefall.ui.shell.place import Place

ANNOYED_MS: Final = 900


class Tutorial:
    shown: Bookmark  # it lags behind the page's own while a move is being animated

    def __init__(self, launcher: Launcher) -> None:
        self._launcher, self._career = launcher, launcher.career
        self.shell, self._router = launcher.shell, launcher.shell.router
        self._voice = Voice(self.shell.browser)
        self.typing = False
        self.annoyed = False
        self.sum: list[sums.Line] = []
        self.game: LessonGame | None = None  # only while a lesson runs

    @property
    def step(self) -> Step:
        return LESSONS[self.shown.lesson][self.shown.at]

    @property
    def on_last_card(self) -> bool:
        return self.shown.at == len(LESSONS[self.shown.lesson]) - 1

    @property
    def watching(self) -> bool:
        """Whether the board is playing out the player's move."""
        return bool(self.game and self.game.board.busy)

    # What the player can do

    def next(self) -> None:
        self.shell.browser.view.ignore_repeat()
        self._router.remember(BOOKMARK, self.shown.onward())

    def back(self) -> None:
        """Plays the last card again, even if its move is still falling."""
        self.shell.browser.view.ignore_repeat()
        self._router.remember(BOOKMARK, self.shown if self.watching else self.shown.back())
        self.game = None
        self.follow_bookmark()

    def finish_line(self) -> None:
        self.typing = False
        self._voice.hush()

    def refuse(self) -> None:
        """Answers a tap that the card did not ask for. One during a move is only a double tap."""
        if self.watching:
            return
        browser = self.shell.browser
        self.finish_line()
        self.annoyed = True
        browser.sound.play("refuse")
        browser.say(f"Not that. {prompt(self.step) if self.step.asks else 'Press Enter'}.")
        browser.after("annoyed", ANNOYED_MS, lambda: setattr(self, "annoyed", False))

    def exit(self) -> None:
        origin = self.shown.origin
        self._router.return_to(origin if origin.screen != "tutorial" else Place("menu"))

    def finish(self) -> None:
        lesson = self.shown.lesson
        self._career.change(finish_lesson, lesson, self.shell.browser.now)
        if lesson == TUTORIAL:
            self._router.go("menu")
        else:
            self.exit()

    def play_now(self) -> None:
        """Resumes the game last played, or else starts the mode that has just been taught."""
        self._router.go("menu")
        self._launcher.pick_mode(self._launcher.last_mode_under_way or "classic")
        self._launcher.play()

    # What the page tells it

    def enter(self) -> None:
        if not self._career.now.welcomed:
            self._career.update(welcomed=True)
        origin = Place("menu", state=self._router.place.state)
        self._router.remember(BOOKMARK, Bookmark(origin=origin))

    def leave(self) -> None:
        self.finish_line()
        self._launcher.close()
        self.game = None
        self._router.place = self._router.place._replace(state=self._bookmark().origin.state)

    def follow_bookmark(self) -> None:
        if self.watching:
            return
        bookmark = self._bookmark()
        if not self.game or bookmark != self.shown:
            self._turn_to(bookmark)
            self._narrate()

    # Details

    def _allow(self, move: str) -> bool:
        if self.watching or move not in self.step.moves:
            self.refuse()
            return False
        self.finish_line()
        self._router.remember(BOOKMARK, self.shown.onward(move))
        return True

    def _bookmark(self) -> Bookmark:
        """One that another release left behind may not fit; the tutorial then starts afresh."""
        bookmark = self._router.recall(BOOKMARK)
        return bookmark if fits(LESSONS.get(bookmark.lesson, ()), bookmark.answers) else Bookmark()

    def _turn_to(self, bookmark: Bookmark) -> None:
        self.shown = bookmark
        session, events = replay(LESSONS[bookmark.lesson], bookmark.answers)
        self.sum = sums.sum_lines(events) if self.step.shows_sum else []
        place = self._router.place._replace(cards=self.step.cards, state=bookmark.origin.state)
        for state, value in self.step.remembered:
            place = state.written(place, value)
        self._router.place = BOOKMARK.written(place, bookmark)
        if not self.game or self.game.controller.session.record != session.record:
            self._launcher.close()
            self.game = LessonGame(self.shell, self._career, session, self._allow)
            self._launcher.show(self.game.opened())
        # A card looks the same however it is reached: by a move, a refresh or a recording.
        self.game.board.readout = readout_of(session.state)

    def _narrate(self) -> None:
        browser, step, calm = self.shell.browser, self.step, self.shell.preferences.reduced_motion
        self.typing, self.annoyed = not calm, False
        browser.say(f"{step.words} {sums.spoken(self.sum)}")
        # Enter must lead on, even if the focus was last on BACK or EXIT.
        browser.view.focus("banner" if step.asks else "lesson-next")
        Spotlight(browser).reveal(smoothly=not calm)
        heard = self.typing and self.shell.settings.sound
        self._voice.speak(voice.blips(step.words, step.mood) if heard else [])
