"""The ByteFall page: its screens and cards, its links, and the way into a game."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Final

from bytefall.career.drop import runs, unlocks
from bytefall.career.drop.preview import preview_of
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.save import SAVE
from bytefall.games.drop.dailies import DAILIES
from bytefall.games.drop.engine import RULES
from bytefall.games.rules import Refused
from bytefall.play.dailies import Daily
from bytefall.play.links import read_seed
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.play.slots import link_slot
from bytefall.sound.effects import EFFECTS
from bytefall.sound.story_effects import STORY_EFFECTS
from bytefall.ui.common.game_page import GamePage
from bytefall.ui.drop.annex import ANNEX_OF_GAME, ANNEXES, LESSON_TAB, Annex
from bytefall.ui.drop.features.app.feature import AppHook
from bytefall.ui.drop.cards import cards_of
from bytefall.ui.drop.features.days import DayWatch
from bytefall.ui.drop.features.notices import NoticeLine
from bytefall.ui.drop.controls import TABLE
from bytefall.ui.drop.game.screen import game_screen
from bytefall.ui.drop.modes.classic.mode import read_game_link
from bytefall.ui.drop.menu import menu_screen
from bytefall.ui.drop.launcher import MODE_ROWS
from bytefall.ui.drop.launcher import ModeRow
from bytefall.ui.drop.features.music.feature import Music
from bytefall.ui.drop.features.player.feature import PlayerHook
from bytefall.ui.drop.start import start_screen
from bytefall.ui.drop.modes.story.places import story_is_open
from bytefall.ui.drop.game.solo import DropSession
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.drop.game.solo import new_session
from bytefall.ui.drop.features.themes import Themes
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Screen
from bytefall.ui.widgets.nodes import Node, Pointer, pointer_area
from bytefall.ui.drop.features.world.feature import WorldHook

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.daily.dealer import Desk
    from bytefall.ui.game.replay.adapter import Adapter

_DEV_PACK_SWITCHES: Final = frozenset(("unlockall", "twinkle", "jump"))


class DropPage(GamePage[Profile]):
    name = "bytefall"
    first_screen = "start"
    home = "menu"
    controls = TABLE
    sounds = EFFECTS | STORY_EFFECTS
    daily_games = tuple(DAILIES)

    table: Table  # once a game has been opened

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.set_previewing(browser.switch("unlockall") is not None)
        self.title_taps = ""  # the last few: B for BYTE, F for FALL
        self._dev_pack_asked = False
        self.notice_line = NoticeLine(self)
        self.app = AppHook(self)
        self.music = Music(self)
        self.player = PlayerHook(self)
        self.world = WorldHook(self)
        self.receipt = ""  # what was last bought
        self.themes = Themes(self)
        self._day_watch = DayWatch(self)
        self.screens |= {
            "start": Screen(partial(start_screen, self)),
            "menu": Screen(partial(menu_screen, self), "start"),
            "game": Screen(lambda: game_screen(self, self.table), "menu", self._sit_at_own_game),
        }
        self._annexes: dict[str, Annex] = {}
        self.screens |= {name: self._annex_screen(name) for name in ANNEXES}
        self.cards |= cards_of(self)

    def annex(self, name: str) -> Annex:
        if name not in self._annexes:
            self._annexes[name] = ANNEXES[name](self)
        return self._annexes[name]

    def _annex_screen(self, name: str) -> Screen:
        return Screen(lambda: self.annex(name).view(), "menu", lambda: self.annex(name).enter())

    # The dev pack

    def title_area(self) -> dict[str, Any]:
        """The attributes that make a title hear DEV MODE's secret taps."""

        def hear(tap: Pointer) -> None:
            if tap.phase == "down":
                self.title_taps = self.title_taps[-5:] + ("F" if tap.column else "B")
            self.browser.keep_view()

        return {} if self.browser.surroundings.edition == "release" else pointer_area(hear, 2, 1)

    def _fetch_dev_pack(self) -> None:
        def unpack(arrived: bool) -> None:
            if arrived:
                from bytefall.ui.drop.features.dev.dev_mode import DevAnnex

                self._annexes["dev"] = DevAnnex(self)

        wanted = self.title_taps or not _DEV_PACK_SWITCHES.isdisjoint(self.browser.switches)
        if wanted and not self._dev_pack_asked:
            self._dev_pack_asked = True
            self.browser.load("dev", unpack)

    # The career

    def set_previewing(self, on: bool) -> None:
        self.previewing = on
        self._preview = preview_of(self.save.progress) if on else None
        if on and (mode := self.last_mode_under_way):
            self.pick_mode(mode)  # a preview's own choice of mode is never saved

    @property
    def profile(self) -> Profile:
        """Under ?unlockall this is a copy, which is never saved."""
        return self._preview or self.save.progress

    @profile.setter
    def profile(self, profile: Profile) -> None:
        if self.previewing:
            self._preview = profile
        else:
            self.save.progress = profile

    @property
    def access(self) -> unlocks.Access:
        return unlocks.access(self.profile, unlock_all=self.previewing)

    def attempt(self, change: Callable[..., Profile], *arguments: Any, **options: Any) -> bool:
        """Takes `change(profile, ...)` for the profile, or shows why it was refused."""
        try:
            self.profile = change(self.profile, *arguments, **options)
        except Refused as refusal:
            self.refuse_for(refusal)
            return False
        return True

    def refuse_for(self, refusal: Refused) -> None:
        """A title has room for the headline alone, so the detail is only spoken."""
        self.refuse(str(refusal).partition(":")[0].upper())
        self.browser.say(str(refusal))

    # The menu's games: each mode has one, in a slot of the mode's name

    @property
    def mode_name(self) -> str:
        name = self.profile.mode
        # Lessons point at CLASSIC's panel.
        return name if name in MODE_ROWS and self.place.screen != "tutorial" else "classic"

    @property
    def mode(self) -> ModeRow:
        return MODE_ROWS[self.mode_name]

    def pick_mode(self, name: str) -> None:
        if self.profile.mode != name:
            self.profile = self.profile._replace(mode=name)

    @property
    def slot(self) -> str:
        return self.slot_of(self.mode_name)

    def slot_of(self, slot: str) -> str:
        """A preview keeps its games apart."""
        return link_slot(f"preview/{slot}") if self.previewing else slot

    @property
    def game_under_way(self) -> bool:
        return self.save.under_way(self.slot)

    @property
    def last_mode_under_way(self) -> str | None:
        modes = {self.slot_of(name): name for name in MODE_ROWS}
        begun = (slot for slot in reversed(self.save.games) if self.save.under_way(slot))
        return next((modes[slot] for slot in begun if slot in modes), None)

    @cached_property
    def daily_desk(self) -> "Desk":
        from bytefall.ui.drop.modes.daily.dealer import Desk

        return Desk(self)

    def play(self) -> None:
        if offer := self.mode.offer(self):
            self.play_at(offer.link, offer.slot)
            return
        if not self.game_under_way:
            self.save.drop(self.slot)
        self.pick_tab("game", "playing")
        self.enter(self.mode.screen)

    def play_at(self, link: str, slot: str) -> None:
        """Like following the link, except that a finished game there gives way to a new one."""
        if not self.save.under_way(slot):
            self.save.drop(slot)
        self.open_link(link)

    def give_up(self, slot: str) -> None:
        """Forgets a saved game. What it earned is kept, and goes to the notice line."""
        saved = self.save.games.get(slot)
        if saved and saved.record.game in ANNEX_OF_GAME:
            self.annex(ANNEX_OF_GAME[saved.record.game]).give_up(slot)
        elif session := self.save.resume(slot, RULES):
            seed, now = session.record.seed, self.browser.now
            if "practice" not in session.record.marks:
                self.profile = runs.abandon(
                    self.profile, seed, session.state, now, session.elapsed_ms
                )
        self.save.drop(slot)

    def clear_the_table(self, reason: str, mode: str = "") -> bool:
        """Ends a mode's game for a change that needs a new one. One under way asks first."""
        slot = self.slot_of(mode or self.mode_name)
        if self.save.under_way(slot) and not self.confirmed(reason):
            return False
        self.give_up(slot)
        return True

    def open_game_link(self, fragment: str) -> None:
        match fragment.split("/"):
            case ["play", "vs", seed]:
                self.annex("versus").play_link(fragment, read_seed(seed))
            case ["coach", "practice"]:
                self.annex("coach").play_link(fragment, "")
            case _:
                self.sit_at(fragment, read_game_link(self, fragment))

    def sit_at(self, fragment: str, set_table: Callable[[], Table]) -> None:
        self.go("game", fragment)
        self.pick_tab("game", "playing")
        self.table = set_table()

    def shown_daily(self) -> Daily | None:
        return self.table.daily if self.place.screen == "game" and not self.previewing else None

    def daily_link(self, game: str) -> str:
        return f"play/daily/{game}"

    def adapter_for(self, record: Record) -> "Adapter[Any, Any]":
        from bytefall.ui.drop.game.replay import DropReplay

        if record.game in ANNEX_OF_GAME:
            return self.annex(ANNEX_OF_GAME[record.game]).adapter_for(record)
        return DropReplay(self, record)

    def view(self) -> Node:
        view = super().view()
        for annex in self._annexes.values():
            view = annex.dress(view)
        return view

    def back(self) -> None:
        if not any(annex.takes_back() for annex in self._annexes.values()):
            super().back()

    def played_session(self) -> Session[Any, Any, Any] | None:
        if self.place.screen in ANNEXES:
            return self.annex(self.place.screen).session()
        return self.table.session if self.place.screen == "game" else None

    def interrupt(self) -> None:
        if self.place.screen == "game":
            self.table.clocks.stop()

    def leave_screen(self) -> None:
        if self.place.screen == "game":
            self.table.leave()
        elif self.place.screen in ANNEXES:
            self.annex(self.place.screen).leave()

    def settle(self) -> None:
        self.app.settle()
        if self.save.obstacle != "other-tab" and self.place.screen != "start":
            self._day_watch.check()
            if self.profile.dailies or self.mode_name == "daily":
                self.daily_desk.settle()
            self.notice_line.advance()
        if "store" not in self.place.cards:
            self.receipt = ""
        if self.tab(LESSON_TAB, ""):
            self.annex("tutorial")
        if story_is_open(self):
            self.annex("story")
        self._fetch_dev_pack()
        for annex in list(self._annexes.values()):
            annex.settle()
        if self.place.screen == "game":
            self.table.settle()
        self.player.settle()
        self.themes.settle()
        self.music.settle()
        self.world.settle()
        super().settle()

    def _sit_at_own_game(self) -> None:
        """Another tab may have picked another mode since this one was last here."""
        if self.mode.screen == "game" and not self.mode.offer(self):
            self.table = Table(self, self.slot, self._deal)
            return
        # There is no table yet to get up from.
        self.place = self.place._replace(screen="menu")
        if self.mode.screen != "game":
            self.enter(self.mode.screen)

    def _deal(self) -> DropSession:
        settings, seed = self.mode.settings(self), self.browser.new_seed()
        return new_session(settings, seed, practice=self.previewing)


PAGE = DropPage
