"""The TronSolitare page: its screens and cards, its links, and what is running on the field."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from bytefall.career.tron_save import SAVE, Progress
from bytefall.games.tron.engine import RULES
from bytefall.play.links import CHALLENGE
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.sound.tron import TRON_EFFECTS
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.common.nodes import Node
from bytefall.ui.common.page import Card, Screen
from bytefall.ui.tron import courses
from bytefall.ui.tron.attract import Attract
from bytefall.ui.tron.board.board import Board
from bytefall.ui.tron.cards import CARDS
from bytefall.ui.tron.controls import TABLE
from bytefall.ui.tron.courses import DAILY_PREFIX, OWN_SLOT, Course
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

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.board = Board(self, lambda: self.save.progress.turn_field)
        self.activity: Activity | None = None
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
        session = None if anew else self.save.resume(course.slot, RULES)
        if not session or (session.over and not keep_result):
            session = new_session(course)
        self.activity = Table(self, course, session)

    def play_own(self, *, anew: bool = False) -> None:
        self.play(courses.own(self.save.progress, self.browser.new_seed()), anew=anew)

    def play_daily(self, *, anew: bool = False) -> None:
        course = courses.daily(self.save.progress, self.browser.now.utc_day)
        self.play(course, anew=anew)
        for slot in self.save.games:
            if slot.startswith(DAILY_PREFIX) and slot != course.slot:
                self.save.drop(slot)

    def play_again(self) -> None:
        if not self.table or self.table.course.kind == "own":
            self.play_own(anew=True)
        elif self.table.course.kind == "daily":
            self.play_daily(anew=True)
        else:
            self.play(self.table.course, anew=True)

    def race_best(self) -> None:
        """With no run to race, the records say how to get one."""
        progress = self.save.progress
        best = progress.book(progress.options).best or progress.standard.best
        if best := best or progress.original_pace.best:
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
        today, slots = self.browser.now.utc_day, set(self.save.games)
        self.play(courses.at_link(fragment, self.save.progress, today, slots), keep_result=True)

    def played_session(self) -> Session[Any, Any, Any] | None:
        return self.table.session if self.table else None

    def leave_screen(self) -> None:
        """Only a game that is on the move is worth coming back to."""
        if self.activity:
            self.activity.pause()
        if (table := self.table) and (table.session.over or not table.state.heading):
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
