"""Where the player is in a page, and the ways to move: screens, cards, links and Back."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from bytefall.kit.codes import trim
from bytefall.kit.errors import BadInput
from bytefall.play.session import Session
from bytefall.ui.shell.alerts import Alerts
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.events import Events, PlaceChanged
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.place import Place, Remembered, read_place, write_place
from bytefall.ui.widgets.nodes import Node

T = TypeVar("T")

_BAD_LINK: Final = "That link did not open"


class Router:
    def __init__(
        self, browser: Browser, events: Events, alerts: Alerts, page: str, first_screen: str
    ) -> None:
        self._browser, self._events, self._alerts = browser, events, alerts
        self.page = page
        self.first_screen = first_screen
        self.starting = True  # until the first screen has been drawn
        self.followed = ""  # the latest link, as it was before it was trimmed
        self._place = Place(first_screen)
        self._published: Place | None = None
        self._screens: dict[str, Screen] = {}
        self._cards: dict[str, Card] = {}
        self._links: dict[str, Callable[[str], object]] = {}
        self._back_takers: list[Callable[[], bool]] = []

    def add(self, feature: Feature) -> None:
        self._screens |= feature.screens
        self._cards |= feature.cards
        self._links |= feature.links
        if feature.back:
            self._back_takers.insert(0, feature.back)

    # Where the player is

    @property
    def place(self) -> Place:
        return self._place

    @place.setter
    def place(self, place: Place) -> None:
        self._place = place
        self._events.emit(PlaceChanged())

    @property
    def screen(self) -> str:
        return self._place.screen

    @property
    def cards(self) -> tuple[str, ...]:
        """Those that lie over the screen, lowest first."""
        return tuple(name for name in self._place.cards if self._cards[name].view)

    def is_open(self, card: str) -> bool:
        return card in self._place.cards

    @property
    def screen_is_hidden(self) -> bool:
        return any(self._cards[name].covers for name in self.cards)

    @property
    def on_a_menu(self) -> bool:
        return self._screens[self.screen].is_menu and not self._place.cards

    def shown_session(self) -> Session[Any, Any, Any] | None:
        shown = self._screens[self.screen].session
        for name in self._place.cards:
            shown = self._cards[name].session or shown
        return shown() if shown else None

    def layers(self) -> list[Node]:
        """What there is to see, lowest first."""
        views = [self._screens[self.screen].view]
        for card in (self._cards[name] for name in self._place.cards):
            if card.view:
                views = [card.view] if card.covers else [*views, card.view]
        return [view() for view in views]

    def recall(self, state: Remembered[T]) -> T:
        return state.read(self._place)

    def remember(self, state: Remembered[T], value: T) -> None:
        if value != self.recall(state):
            self.place = state.written(self._place, value)

    # Moving about

    def go(self, screen: str, fragment: str = "") -> None:
        """The caller sets the screen up. `enter` has the screen do that itself."""
        if leave := self._screens[self.screen].leave:
            leave(screen)
        self.place = self._place._replace(screen=screen, fragment=fragment, cards=())

    def enter(self, screen: str) -> None:
        self.go(screen)
        if enter := self._screens[screen].enter:
            enter()

    def set_fragment(self, fragment: str) -> None:
        if fragment != self._place.fragment:
            self.place = self._place._replace(fragment=fragment)

    def open_card(self, card: str) -> None:
        if not self.is_open(card):
            self.place = self._place._replace(cards=(*self._place.cards, card))

    def close_card(self, card: str) -> None:
        if self.is_open(card):
            others = tuple(name for name in self._place.cards if name != card)
            self.place = self._place._replace(cards=others)

    def close_above(self, card: str) -> None:
        if self.is_open(card):
            cards = self._place.cards
            self.place = self._place._replace(cards=cards[: cards.index(card) + 1])

    def close_cards(self) -> None:
        self.place = self._place._replace(cards=())

    def back(self) -> None:
        """Closes the top card, or else steps out of the screen."""
        if any(takes_back() for takes_back in self._back_takers):
            return
        if cards := self.cards:
            self.close_card(cards[-1])
        elif parent := self._screens[self.screen].parent:
            self.enter(parent)

    def return_to(self, place: Place) -> None:
        """Opens a place again, as a refresh there would."""
        if place.fragment:
            self.follow(place.fragment)
        else:
            self.enter(place.screen if place.screen in self._screens else self.first_screen)
        if self.screen == place.screen:
            self.restore_cards(place)

    def restore_cards(self, place: Place) -> None:
        """Brings back what was open at `place`, and what was remembered there."""
        cards = tuple(card for card in place.cards if card in self._cards)
        self.place = self._place._replace(cards=cards, state=place.state)

    # Links

    def start(self, fragment: str) -> None:
        """Goes where the address leads, or after a refresh, to where the player was."""
        before = self.place_before_refresh()
        if before and trim(before.fragment) == trim(fragment):
            self.return_to(before._replace(fragment=fragment))
        else:
            self.follow(fragment)

    def place_before_refresh(self) -> Place | None:
        """Only while the page is `starting`: after that it is the present place."""
        return read_place(self._browser.session, self.page)

    def follow(self, fragment: str) -> None:
        """Goes where a link leads, or tells the player why it cannot."""
        self.followed = fragment
        if not fragment:
            self.enter(self.first_screen)
            return
        try:
            self.open_link(trim(fragment))
        except BadInput as fault:
            self.turn_away(fault)

    def open_link(self, fragment: str) -> None:
        """Raises BadInput if it leads nowhere."""
        matches = [start for start in self._links if fragment.startswith(start)]
        if not matches:
            raise BadInput("this page has nothing at that link")
        self._alerts.clear_failure(_BAD_LINK)
        self._links[max(matches, key=len)](fragment)

    def turn_away(self, fault: BadInput) -> None:
        self._alerts.show_failure(_BAD_LINK, fault)
        self.enter(self.first_screen)

    def publish(self) -> None:
        """Writes the place to the address and to the tab's storage, if it has changed."""
        self.starting = False
        if self._place is not self._published:
            before, self._published = self._published, self._place
            if before and (before.screen, before.cards) != (self.screen, self._place.cards):
                self._browser.view.ignore_repeat()
            write_place(self._browser.session, self.page, self._place, self.first_screen)
            self._browser.navigation.stand(self._depth(), self._place.fragment)

    def _depth(self) -> int:
        depth, screen = len(self.cards), self._screens[self.screen]
        while screen.parent:
            depth += 1
            screen = self._screens[screen.parent]
        return depth
