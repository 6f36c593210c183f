"""What every game's page has: screens with cards over them, a save, settings and Back."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, NamedTuple

from bytefall.career import settings
from bytefall.career.backup_log import LEFTOVERS
from bytefall.career.save_format import ProgressT, SaveKind
from bytefall.kit.codes import trim
from bytefall.kit.errors import BadInput
from bytefall.play.session import Session
from bytefall.sound.effects import EFFECTS
from bytefall.sound.notes import Effect
from bytefall.sound.outputs import OUTPUTS, output_name
from bytefall.ui.common.alerts import Alerts
from bytefall.ui.common.browser import SWITCHES_KEY, Browser, Device
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.place import Place, read_place, write_place
from bytefall.ui.common.saving.install_card import install_card
from bytefall.ui.common.saving.paused import paused_panel
from bytefall.ui.common.saving.reminder import Reminder
from bytefall.ui.common.saving.saves import Saves
from bytefall.ui.common.widgets import screen
from bytefall.ui.look.appearance import Appearance

if TYPE_CHECKING:
    from bytefall.ui.common.saving.backups import Backups

CONFIRM_MS: Final = 3000
REFUSAL_MS: Final = 2200
REPLAY_TIMER: Final = "replay"
_STORE_SITE_AFTER_MS: Final = 800
_NEWS_KEY: Final = "news"  # what the page is to say once it has started again


class Screen(NamedTuple):
    view: Callable[[], Node]
    parent: str | None = None  # where Back leads; None leaves the page
    enter: Callable[[], object] | None = None  # runs when a refresh or Back arrives here


class Card(NamedTuple):
    view: Callable[[], Node]
    covers: bool = True  # whether it hides all that is under it, which is then not drawn


class Page(Generic[ProgressT]):
    """A subclass fills `screens` and `cards`, and says what links and games mean to it."""

    name: ClassVar[str]
    first_screen: ClassVar[str]
    sounds: ClassVar[Mapping[str, Effect]] = EFFECTS

    def __init__(self, browser: Browser, save_kind: SaveKind[ProgressT]) -> None:
        self.browser = browser
        self.alerts = Alerts()
        self.saves = Saves(browser, self.alerts, self.save_file)
        self.save = self.saves.open(save_kind)
        self._settings = self.saves.open(settings.SAVE)
        self._reminder = Reminder(browser, self.save, self.alerts, self.open_card)
        self.screens: dict[str, Screen] = {}
        self.cards: dict[str, Card] = {
            "backup": Card(self._backup_card),
            "install": Card(partial(install_card, self), covers=False),
        }
        self.place = Place(self.first_screen)
        self.visible = True
        self.pace: float = 1  # a replay's speed, while it acts out a move
        self.stored_offline = False
        self.update_waiting = False
        self.confirming = ""  # the action that waits for its second press
        self.refusal = ""  # why the last action was not taken
        self._settled_place: Place | None = None
        self._backup_view: Callable[[], Node] | None = None
        self._paused = self._just_replaced = False
        self._news = ""  # for the BACKUP card to show
        browser.listen("open", self._open)
        browser.listen("link", self._follow)
        browser.listen("back", lambda _: self.back())
        browser.listen("visible", self._set_visible)
        browser.listen("device", self._set_device)
        browser.listen("offline", self._hear_of_release)
        browser.listen("stored-elsewhere", self._hear_of_write)

    # For a subclass to fill in

    def open_link(self, fragment: str) -> None:
        """Goes where a link leads, or raises BadInput."""
        raise BadInput("this page has nothing at that link")

    def shown_session(self) -> Session[Any, Any, Any] | None:
        """The game that `window.gameState()` reports."""
        return None

    def interrupt(self) -> None:
        """The tab was hidden, or another tab took over: stop whatever runs by itself."""

    def leave_screen(self) -> None:
        """The present screen is about to give way to another."""

    def wants_sound(self) -> bool:
        return self.settings.sound

    def is_at_rest(self) -> bool:
        """Whether the player is on a menu, where a suggestion interrupts nothing."""
        return self.place.screen == self.first_screen and not self.place.cards

    @property
    def in_view(self) -> bool:
        """Whether the screen is before the player, with no card over it. Clocks run only then."""
        return self.visible and not self.place.cards and self.save.obstacle != "other-tab"

    # Moving about

    def go(self, screen: str, fragment: str = "") -> None:
        self.leave_screen()
        self.browser.cancel(REPLAY_TIMER)
        self.place = self.place._replace(screen=screen, fragment=fragment, cards=())

    def open_card(self, card: str) -> None:
        if card not in self.place.cards:
            self.place = self.place._replace(cards=(*self.place.cards, card))

    def back(self) -> None:
        """Closes the top card, or else steps out of the screen."""
        if self.place.cards:
            self.place = self.place._replace(cards=self.place.cards[:-1])
        elif parent := self.screens[self.place.screen].parent:
            self.enter(parent)

    def tab(self, group: str, default: str) -> str:
        return self.place.tabs.get(group, default)

    def pick_tab(self, group: str, tab: str) -> None:
        self.place = self.place._replace(tabs=self.place.tabs | {group: tab})

    # Talking to the player

    def confirmed(self, action: str) -> bool:
        """True on the second press in a row for `action`; the first times out."""
        second_press = self.confirming == action
        self.confirming = "" if second_press else action
        if not second_press:
            self.browser.say("Press again to confirm.")
            self.browser.after("confirm", CONFIRM_MS, lambda: setattr(self, "confirming", ""))
        return second_press

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.play_sound("refuse")
        self.browser.say(reason)
        self.browser.after("refusal", REFUSAL_MS, lambda: setattr(self, "refusal", ""))

    def alert(self, message: str) -> None:
        self.alerts.show(message)

    def play_sound(self, effect: str, semitones: int = 0) -> None:
        self.browser.call("sound", "play", effect, semitones)

    # Backups

    @cached_property
    def backups(self) -> "Backups":
        # Imported late: it brings in the save of every game.
        from bytefall.ui.common.saving.backup_card import no_copy_card
        from bytefall.ui.common.saving.backups import NO_COPY_CARD, Backups

        self.cards[NO_COPY_CARD] = Card(partial(no_copy_card, self), covers=False)
        return Backups(self)

    def save_file(self) -> None:
        self.backups.save_file()

    def start_again(self, news: str) -> None:
        """The saves have been replaced. Nothing more is written, and the page reloads."""
        self.saves.closed = True
        self.browser.session.put(_NEWS_KEY, news)
        self.browser.call("navigation", "reload")

    # Settings

    @property
    def settings(self) -> settings.Settings:
        return self._settings.progress

    @property
    def reduced_motion(self) -> bool:
        return self.settings.effects == "reduced" or self.browser.device.reduced_motion

    @property
    def animation_speed(self) -> float:
        return settings.ANIMATION_SPEEDS.get(self.settings.speed, 1.0) * self.pace

    def change_settings(self, **changes: Any) -> None:
        self._settings.catch_up()
        self._settings.progress = self.settings._replace(**changes)
        self.apply_settings()

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(self.browser)

    def apply_settings(self) -> None:
        self.appearance.show(self.settings)
        while self.appearance.faults:
            self.alert(self.appearance.faults.pop())
        self.browser.call("sound", "define", self.sounds if self.wants_sound() else {})
        output = output_name(self.settings.output, phone=self.browser.device.phone)
        self.browser.call("sound", "output", OUTPUTS[output].stages)

    # What the runner calls after every signal

    def settle(self) -> None:
        """Writes the save and the place, if they changed, and reports any trouble with the save."""
        self.saves.commit()
        self._look_after_saves()
        if self.place is not self._settled_place:
            self._settled_place = self.place
            self.confirming = self.refusal = ""
            write_place(self.browser.session, self.name, self.place, self.first_screen)
            self.browser.call("navigation", "stand", self._depth(), self.place.fragment)

    def view(self) -> Node:
        if self.save.obstacle == "other-tab":
            reload = partial(self.browser.call, "navigation", "reload")
            panel = paused_panel(self, self.save, reload, unsaved=self.saves.are_ahead)
            return h(
                "div.page", screen("notice", panel) | {"key": "paused", "data_layer": "paused"}
            )
        views = [self.screens[self.place.screen].view]
        for name in self.place.cards:
            card = self.cards[name]
            views = [card.view] if card.covers else [*views, card.view]
        *under, top = [view() for view in views]
        covered = [layer | {"inert": True} for layer in under]
        return h("div.page", covered, top, self.alerts.view())

    # Signals

    def _open(self, fragment: str) -> None:
        self.saves.claim(self.save)
        self._reminder.start()
        if news := self.browser.session.get(_NEWS_KEY):
            self.browser.session.put(_NEWS_KEY, None)
            self._news, self._just_replaced = news, True
            self.browser.say(news)
        if any(self.browser.local.get(key) is not None for key in LEFTOVERS):
            self.backups.file_leftovers()
        self.apply_settings()
        before = read_place(self.browser.session, self.name)
        if before and trim(before.fragment) != trim(fragment):
            before = None
        if fragment:
            self._follow(fragment)
        else:
            known = before and before.screen in self.screens
            self.enter(before.screen if before and known else self.first_screen)
        if before and before.screen == self.place.screen:
            cards = tuple(card for card in before.cards if card in self.cards)
            self.place = self.place._replace(cards=cards, tabs=before.tabs)
        self.browser.after(
            "store-site", _STORE_SITE_AFTER_MS, lambda: self.browser.call("offline", "store")
        )

    def enter(self, screen: str) -> None:
        self.go(screen)
        if enter := self.screens[screen].enter:
            enter()

    def return_to(self, place: Place) -> None:
        """Opens a place again, as a refresh there would."""
        if place.fragment:
            self._follow(place.fragment)
        else:
            self.enter(place.screen)
        if self.place.screen == place.screen:
            self.place = self.place._replace(cards=place.cards, tabs=place.tabs)

    def turn_away(self, fault: BadInput) -> None:
        self.alert(f"That link did not open: {fault}.")
        self.enter(self.first_screen)

    def _follow(self, fragment: str) -> None:
        if not fragment:
            self.enter(self.first_screen)
            return
        try:
            self.open_link(trim(fragment))
        except BadInput as fault:
            self.turn_away(fault)

    def _set_visible(self, visible: bool) -> None:
        self.visible = visible
        self.saves.retry()  # the player may have been making room, or be about to close the tab
        if not visible:
            self.interrupt()

    def _set_device(self, facts: dict[str, bool]) -> None:
        self.browser.device = Device(**facts)
        self.apply_settings()

    def _hear_of_release(self, news: str) -> None:
        if news == "other-tabs":
            self.alert("Close this site's other tabs, then update.")
        self.stored_offline |= news == "stored"
        self.update_waiting |= news == "update"

    def _hear_of_write(self, key: str) -> None:
        self.saves.hear_of_write(key)
        if key == settings.SAVE.name:
            self.apply_settings()
        elif key == SWITCHES_KEY:
            self.browser.read_switches()
            self.apply_settings()

    def _look_after_saves(self) -> None:
        if self.save.obstacle == "other-tab" and not self._paused:
            self._paused, self.browser.view_is_current = True, False
            self.interrupt()
        if self._paused or self.saves.closed:
            return
        if self._just_replaced:
            self._just_replaced = False
            self.backups.note_restored()
        for save in self.saves.to_prune():
            self.backups.prune(save)
        if "backup" not in self.place.cards:
            self._backup_view = None
            if self._news:
                self.alert(self._news)
                self._news = ""
        self._reminder.settle(at_rest=self.is_at_rest())

    def _depth(self) -> int:
        depth = len(self.place.cards)
        screen = self.screens[self.place.screen]
        while screen.parent:
            depth += 1
            screen = self.screens[screen.parent]
        return depth

    def _backup_card(self) -> Node:
        if not self._backup_view:
            from bytefall.ui.common.saving.backup_card import BackupCard

            self._backup_view = BackupCard(self, self._news).view
            self._news = ""
        return self._backup_view()
