"""The Bloxorz page: its screens and cards, its links, and the ways into a stage."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.career.bloxorz.save import SAVE, Endless, Progress
from bytefall.games.bloxorz.editing import Verdict
from bytefall.games.bloxorz.engine import RULES, opening
from bytefall.games.bloxorz.stage import Stage
from bytefall.games.bloxorz.state import Settings
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.sound.bloxorz import BLOXORZ_EFFECTS
from bytefall.ui.bloxorz import courses
from bytefall.ui.bloxorz.controls import ROLL, TABLE
from bytefall.ui.bloxorz.courses import DAILY_LINK, GAME, LAST_STAGE, Course
from bytefall.ui.bloxorz.ending import begin_ending, ending_screen
from bytefall.ui.bloxorz.game_screen import dealing_screen, game_screen, menu_card
from bytefall.ui.bloxorz.rules_card import rules_card
from bytefall.ui.bloxorz.search import JUDGE_TIMER, SEARCH_TIMER, best_route, sentence
from bytefall.ui.bloxorz.settings_card import settings_card
from bytefall.ui.bloxorz.stages_card import StagesCard
from bytefall.ui.bloxorz.table import BloxorzSession, Table, new_session
from bytefall.ui.bloxorz.title import endless_card, history_card, title_screen
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Card, Screen
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.games.bloxorz.generator import LevelName
    from bytefall.ui.bloxorz.board.board import Board
    from bytefall.ui.bloxorz.editor.editor import Editor
    from bytefall.ui.bloxorz.editor.screen import EditorViews
    from bytefall.ui.bloxorz.replay_screen import BloxorzReplay
    from bytefall.ui.game.replay.viewer import Viewer

_DEAL_TIMER: Final = "deal"


class BloxorzPage(GamePage[Progress]):
    name = "bloxorz"
    controls = TABLE
    first_screen = home = "title"
    sounds = BLOXORZ_EFFECTS
    daily_games = (GAME,)

    course: Course  # once a stage has been opened
    _route: "Viewer"  # while its card is open

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.table: Table | None = None  # None outside a stage, and while one is being dealt
        self.new_bests: set[str] = set()  # the slots whose finished game set one
        to_title = partial(self.go, "title")
        self.screens |= {
            "title": Screen(partial(title_screen, self)),
            "game": Screen(self._game_screen, "title", to_title),
            "ending": Screen(partial(ending_screen, self), "title", self.finish),
            "editor": Screen(lambda: self._editor_views.screen(), "title", self.edit),
            "trial": Screen(self._game_screen, "editor", partial(self.try_draft, keep_result=True)),
        }
        self.cards |= {
            "stages": Card(StagesCard(self).view),
            "endless": Card(partial(endless_card, self), covers=False),
            "history": Card(partial(history_card, self)),
            "rules": Card(partial(rules_card, self)),
            "settings": Card(partial(settings_card, self)),
            "drafts": Card(lambda: self._editor_views.drafts_card()),
            "stage-file": Card(lambda: self._editor_views.file_card()),
        }
        self.preferences.wants_calm = lambda: (
            self.save.progress.extras.reduced_motion or self.settings.effects == "reduced"
        )
        browser.listen("arrow-key", self._steer_by_key)

    # Imported and made when first needed, which keeps them out of the page's start.

    @cached_property
    def board(self) -> "Board":
        from bytefall.ui.bloxorz.board.board import Board

        return Board(self)

    @cached_property
    def editor(self) -> "Editor":
        from bytefall.ui.bloxorz.editor.editor import Editor

        return Editor(self)

    @cached_property
    def _editor_views(self) -> "EditorViews":
        from bytefall.ui.bloxorz.editor.screen import editor_views

        return editor_views(self.editor)

    def adapter_for(self, record: Record, label: str = "REPLAY") -> "BloxorzReplay":
        from bytefall.ui.bloxorz.replay_screen import BloxorzReplay

        return BloxorzReplay(self, record, label)

    # The ways into a stage

    @property
    def next_stage(self) -> int:
        return max(1, min(self.save.progress.stage, LAST_STAGE))

    def play_stage(self, number: int) -> None:
        self.play(courses.campaign(self.save.progress, number))

    def play_daily(self) -> None:
        self.play(courses.daily(dailies.current(self.save.games, GAME, self.browser.now.utc_day)))

    def play_endless(self, level: "LevelName") -> None:
        seed, cleared, _ = self.save.progress.endless.get(level, Endless())
        slot = courses.endless_slot(level)
        if not seed or (cleared and not self.save.under_way(slot)):
            self.save.drop(slot)
            seed = self.browser.new_seed()
            self.save.progress = self.save.progress.with_endless_seed(level, seed)
        self.play(courses.endless(self.save.progress, level, seed))

    def try_draft(self, *, keep_result: bool = False) -> None:
        if stage := self.editor.finished_stage():
            self.play(courses.trial(stage, self.editor.par), "trial", keep_result=keep_result)
        else:
            self.edit()

    def play(self, course: Course, screen: str = "game", *, keep_result: bool = False) -> None:
        """Carries on with a game under way. Only a link comes back to one that was won."""
        self.go(screen, course.fragment)
        self.course = course
        if course.number and not course.practice:
            self.save.progress = self.save.progress._replace(stage=course.number)
        session = self.save.resume(course.slot, RULES)
        if isinstance(course.deal, Settings):
            if session and session.state.stage != course.deal.stage:
                session = None
            session = session or new_session(course, course.deal)
        elif not session:
            self.browser.work(_DEAL_TIMER, course.deal(), self._sit_at_new_game)
            return
        if session.over and not keep_result:
            session = new_session(course, session.settings)
        self._sit(session)

    def open_game_link(self, fragment: str) -> None:
        save, today = self.save, self.browser.now.utc_day
        self.play(courses.at_link(save.progress, fragment, save.games, today), keep_result=True)

    # Other places

    def edit(self) -> None:
        self.go("editor")
        self.editor.judge()

    def edit_copy(self, stage: Stage) -> None:
        if self.editor.add(stage):
            self.edit()

    def finish(self) -> None:
        self.go("ending")
        begin_ending(self)

    def step_out(self) -> None:
        """Leaves the screen, with every card that is over it."""
        self.place = self.place._replace(cards=())
        self.back()

    def watch_best_route(self, stage: Stage) -> None:
        from bytefall.ui.game.replay.viewer import Viewer

        def found(verdict: Verdict) -> None:
            if not verdict.route:
                self.refuse(sentence(verdict.problem))
                return
            record = Session.new(RULES, Settings(stage), "").record
            route = record._replace(moves=" ".join(verdict.route))
            self._route = Viewer(self, self.adapter_for(route, "BEST ROUTE"))
            self.cards["route"] = Card(self._route.view)
            self.open_card("route")
            self._route.play()

        self.browser.work(SEARCH_TIMER, best_route(opening(stage)), found)

    # What every page fills in

    def shown_daily(self) -> Daily | None:
        return self.table.course.daily if self.table else None

    def daily_link(self, game: str) -> str:
        return DAILY_LINK

    def go(self, screen: str, fragment: str = "") -> None:
        """A result is kept only while its replay is watched."""
        if self.table and self.table.won and screen != "replay":
            self.save.drop(self.table.course.slot)
        super().go(screen, fragment)

    def open_card(self, card: str) -> None:
        self.interrupt()
        if card == "map":
            self.board.hold_straight()
        super().open_card(card)

    def back(self) -> None:
        self.interrupt()
        if self.place.cards[-1:] == ("route",) and self.table:
            self.board.show(self.table.state)
        super().back()

    def interrupt(self) -> None:
        self.browser.cancel(SEARCH_TIMER)
        if "route" in self.place.cards:
            self._route.pause()
        elif self.table:
            self.table.rest()

    def leave_screen(self) -> None:
        self.interrupt()
        self.browser.cancel(_DEAL_TIMER)
        self.browser.cancel(JUDGE_TIMER)
        self.table = None

    def settle(self) -> None:
        table = self.table
        if table and table.course.challenge and "route" not in self.place.cards:
            self.board.put_ghost(table.course.challenge.after(table.state.moves))
        super().settle()

    def played_session(self) -> Session[Any, Any, Any] | None:
        if "route" in self.place.cards:
            return self._route.playback.session
        return self.table.session if self.table else None

    @property
    def reduced_motion(self) -> bool:
        return self.save.progress.extras.reduced_motion or super().reduced_motion

    def wants_sound(self) -> bool:
        return self.save.progress.extras.sound

    # Details

    def _game_screen(self) -> Node:
        return game_screen(self, self.table) if self.table else dealing_screen(self, self.course)

    def _sit_at_new_game(self, settings: Settings) -> None:
        self._sit(new_session(self.course, settings))

    def _sit(self, session: BloxorzSession) -> None:
        from bytefall.ui.bloxorz.map_card import MapCard

        self.table = table = Table(self, self.course, session)
        # These cards exist only once there is a table, so a refresh cannot open them too soon.
        self.cards["menu"] = Card(partial(menu_card, self, table), covers=False)
        self.cards["map"] = Card(MapCard(table).view)

    def _steer_by_key(self, key: str) -> None:
        for direction, control in ROLL.items():
            if self.table and control.takes(key, self.settings):
                self.board.straighten_for_keys()
                self.table.steer(direction)


PAGE = BloxorzPage
