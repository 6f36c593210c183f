"""LEGACY: the old face of a page, for those that have not moved onto the shell. To be deleted."""

from typing import TYPE_CHECKING, Any, Generic

from bytefall.career.shared.save_format import ProgressT, SaveKind
from bytefall.kit.errors import BadInput
from bytefall.play.session import Session
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell import page as new
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.events import VisibilityChanged
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.place import Place, Remembered
from bytefall.ui.shell.shell import Shell

if TYPE_CHECKING:
    from bytefall.ui.shell.saving.backups import Backups

    _Duck = Shell
else:

    class _Duck:
        def __getattr__(self, name):
            return getattr(self.shell, name)


class Page(new.Page[ProgressT], _Duck, Generic[ProgressT]):
    def __init__(self, browser: Browser, save_kind: SaveKind[ProgressT]) -> None:
        new.Page.__init__(self, browser, save_kind)
        self.save = self.career.save
        router = self.shell.router
        self.screens: dict[str, Screen] = router._screens
        self.cards: dict[str, Card] = router._cards
        self.appearance = Appearance(self.shell)
        self.shell.install(self.appearance.feature())
        self.shell.install(
            Feature(links={"": self.open_link}, listeners={VisibilityChanged: self._hidden})
        )
        self._router_go, self._router_back = router.go, router.back
        self._router_open_card = router.open_card
        router.go, router.back, router.open_card = self.go, self.back, self.open_card  # type: ignore[method-assign]
        self._router_session = router.shown_session
        router.shown_session = self.shown_session  # type: ignore[method-assign]
        self.shell.preferences.wants_sound = self.wants_sound

    def _hidden(self, _: object) -> None:
        if not self.shell.active:
            self.interrupt()

    def finish_signal(self) -> None:
        for name in (self.first_screen, getattr(type(self), "home", self.first_screen)):
            self.screens[name] = self.screens[name]._replace(is_menu=True)
        self._notice_the_date()
        self.shell.events.deliver()
        self.settle()
        before = self.shell.taken_over
        super().finish_signal()
        if self.shell.taken_over != before:
            self.settle()

    def open_link(self, fragment: str) -> None:
        raise BadInput("this page has nothing at that link")

    def shown_session(self) -> Session[Any, Any, Any] | None:
        return None

    def interrupt(self) -> None: ...
    def leave_screen(self) -> None: ...
    def settle(self) -> None: ...

    def wants_sound(self) -> bool:
        return self.settings.sound

    def go(self, screen: str, fragment: str = "") -> None:
        self.leave_screen()
        self.browser.cancel("replay")
        self._router_go(screen, fragment)

    def open_card(self, card: str) -> None:
        self._router_open_card(card)

    def back(self) -> None:
        self._router_back()

    def enter(self, screen: str) -> None:
        self.router.enter(screen)

    def return_to(self, place: Place) -> None:
        self.router.return_to(place)

    def turn_away(self, fault: BadInput) -> None:
        self.router.turn_away(fault)

    @property
    def place(self) -> Place:
        return self.router.place

    @place.setter
    def place(self, place: Place) -> None:
        self.router.place = place

    def tab(self, group: str, default: str) -> str:
        return self.router.recall(Remembered(group, str, default))

    def pick_tab(self, group: str, tab: str) -> None:
        self.place = Remembered(group, str, "").written(self.place, tab)

    @property
    def confirming(self) -> str:
        return self.feedback.confirming

    @property
    def refusal(self) -> str:
        return self.feedback.refusal

    @refusal.setter
    def refusal(self, words: str) -> None:
        self.feedback.refusal = words

    def confirmed(self, action: str) -> bool:
        return self.feedback.confirmed(action)

    def refuse(self, reason: str) -> None:
        self.feedback.refuse(reason)

    def alert(self, message: str) -> None:
        self.alerts.show(message)

    def play_sound(self, effect: str, semitones: int = 0) -> None:
        self.browser.sound.play(effect, semitones)

    @property
    def backups(self) -> "Backups":
        return self.safekeeping.backups

    @property
    def pace(self) -> float:
        return self.preferences.pace

    @property
    def starting(self) -> bool:
        return self.router.starting

    @property
    def reduced_motion(self) -> bool:
        return self.preferences.reduced_motion

    @property
    def animation_speed(self) -> float:
        return self.preferences.animation_speed

    def change_settings(self, **changes: Any) -> None:
        self.preferences.change(**changes)

    def apply_settings(self) -> None:
        self.preferences.apply()
