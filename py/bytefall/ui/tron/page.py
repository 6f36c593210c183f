"""The TronSolitare page: its screens and cards, its links, and what is running on the field."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from bytefall.career.tron_save import SAVE, Progress
from bytefall.games.tron.engine import RULES
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.links import CHALLENGE
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.sound.tron import TRON_EFFECTS
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.common.nodes import Node
from bytefall.ui.common.page import Card, Screen
from bytefall.ui.tron import courses, runs
from bytefall.ui.tron.attract import Attract
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.cards import CARDS
from bytefall.ui.tron.controls import TABLE
from bytefall.ui.tron.courses import DAILY_LINK, GAME, OWN_SLOT, Course
from bytefall.ui.tron.game_screen import game_screen, pause_card
from bytefall.ui.tron.table import RESULT_TIMER, Table, new_session
from bytefall.ui.tron.title import title_screen

if TYPE_CHECKING:
    from bytefall.ui.tron.replay_screen import TronReplay


class Activity(Protocol):
    """What has the field. Either method may be called when it has nothing to do."""

    def run(self) -> None: ...

    def pause(self) -> None: ...


class TronPage(GamePage[Progress]):
    name = "tron"
    first_screen = home = "title"
    controls = TABLE
    sounds = TRON_EFFECTS
    daily_games = (GAME,)

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.board = Board(self, lambda: self.save.progress.turn_field)
        self.activity: Activity | None = None
        self.honours: dict[str, str] = {}  # by slot, the record that its finished game set
        self.screens |= {
            "title": Screen(partial(title_screen, self), None, self.to_title),
            "game": Screen(self._at_table(game_screen), "title", self._return_to_own_game),
        }
        self.cards |= {name: Card(partial(view, self)) for name, view in CARDS.items()}
        self.cards["pause"] = Card(self._at_table(pause_card), covers=False)

    @property
    def table(self) -> Table | None:
        return self.activity if isinstance(self.activity, Table) else None

    # The ways onto the field

    def to_title(self) -> None:
        self.go("title")
        self.activity = Attract(self)

    def play(self, course: Course, *, anew: bool = False, keep_result: bool = False) -> None:
        """Carries on with a game under way. Only a link or a refresh comes back to a result."""
        self.go("game", course.fragment)
        session = self.save.resume(course.slot, RULES)
        if session and anew and not session.over:
            self.save.progress = runs.with_given_up(
                self.save.progress, course, session, self.browser.now
            )
        if not session or anew or (session.over and not keep_result):
            self.save.drop(course.slot)
            session = new_session(course)
        self.activity = Table(self, course, session)

    def play_own(self, *, anew: bool = False) -> None:
        self.play(courses.own(self.save.progress, self.browser.new_seed()), anew=anew)

    def play_daily(self) -> None:
        which = dailies.current(self.save.games, GAME, self.browser.now.utc_day)
        self.play(courses.daily(self.save.progress, which))

    def play_again(self) -> None:
        course = self.table.course if self.table else None
        if not course or course.kind == "own":
            self.play_own(anew=True)
        elif course.daily:
            # Afresh, for the ghost of a new best. Another day's then gives way to today's.
            self.play(courses.daily(self.save.progress, course.daily, course.fragment), anew=True)
        else:
            self.play(course, anew=True)

    def race_best(self) -> None:
        """With no run to race, the records say how to get one."""
        progress = self.save.progress
        books = (progress.book(progress.options), progress.standard, progress.original_pace)
        if best := next(filter(None, (book.best_to_race for book in books)), None):
            self.race(best.replay)
        else:
            self.open_card("records")

    def race(self, code: str) -> None:
        self.open_stored(f"{CHALLENGE}/{code}")

    def change_options(self, **changes: Any) -> None:
        options = courses.options_of(self.save.progress)._replace(**changes)
        self.save.progress = self.save.progress._replace(options=options)

    # What every page fills in

    def adapter_for(self, record: Record) -> "TronReplay":
        from bytefall.ui.tron.replay_screen import TronReplay

        return TronReplay(self, record)

    def open_game_link(self, fragment: str) -> None:
        save, today = self.save, self.browser.now.utc_day
        self.play(courses.at_link(fragment, save.progress, save.games, today), keep_result=True)

    def shown_daily(self) -> Daily | None:
        return self.table.course.daily if self.table else None

    def daily_link(self, game: str) -> str:
        return DAILY_LINK

    def go(self, screen: str, fragment: str = "") -> None:
        """A result is kept only while its replay is watched."""
        if (table := self.table) and screen != "replay" and table.session.over:
            self.save.drop(table.course.slot)
        super().go(screen, fragment)

    def played_session(self) -> Session[Any, Any, Any] | None:
        return self.table.session if self.table else None

    def leave_screen(self) -> None:
        if self.activity:
            self.activity.pause()
        if (table := self.table) and not table.state.heading:
            self.save.drop(table.course.slot)
        self.browser.cancel(RESULT_TIMER)
        self.activity = None

    def settle(self) -> None:
        """The field runs exactly when it is in plain view, whatever brought that about."""
        super().settle()
        if self.activity and self.in_view:
            self.activity.run()
        elif self.activity:
            self.activity.pause()

    # Details

    def _return_to_own_game(self) -> None:
        if OWN_SLOT in self.save.games:
            self.play(courses.own(self.save.progress, self.browser.new_seed()), keep_result=True)
        else:
            self.to_title()

    def _at_table(self, view: Callable[["TronPage", Table], Node]) -> Callable[[], Node]:
        return lambda: view(self, self.table) if self.table else title_screen(self)


PAGE = TronPage
