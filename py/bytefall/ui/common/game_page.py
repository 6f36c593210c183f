"""A page whose games can be watched and raced. The viewer is imported when it is first needed."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, Final

from bytefall.career.save_format import ProgressT, SaveKind
from bytefall.kit.calendar import date_of
from bytefall.kit.errors import BadInput
from bytefall.play.dailies import Daily
from bytefall.play.links import REPLAY, holds_a_record
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.clock import ms_to_next_daily
from bytefall.ui.common.control import ControlTable
from bytefall.ui.common.nodes import Node
from bytefall.ui.common.page import REPLAY_TIMER, Card, Page, Screen
from bytefall.ui.common.place import Place, forget_place, read_place, write_place
from bytefall.ui.common.sharing import Clipboard
from bytefall.ui.common.unfinished import UNFINISHED_CARD, unfinished_card
from bytefall.ui.common.widgets import button

if TYPE_CHECKING:
    from bytefall.ui.common.controls_card import ControlsCard
    from bytefall.ui.replay.adapter import Adapter
    from bytefall.ui.replay.theatre import Theatre

_LINKS_CARD: Final = "game-links"
_MIDNIGHT_TIMER: Final = "daily-midnight"


class GamePage(Page[ProgressT]):
    home: ClassVar[str]  # the screen that Back leads to from a replay's link
    controls: ClassVar[ControlTable]
    daily_games: ClassVar[tuple[str, ...]]

    def __init__(self, browser: Browser, save_kind: SaveKind[ProgressT]) -> None:
        super().__init__(browser, save_kind)
        self.clipboard = Clipboard(self)
        self.starting = True  # until the first screen has been drawn
        self.theatre: Theatre | None = None  # on the replay screen
        self._came_from: Place | None = None  # where a replay was opened, if not by a link
        self.screens["replay"] = Screen(self._replay, self.home, partial(self.enter, self.home))
        self.cards[UNFINISHED_CARD] = Card(partial(unfinished_card, self), covers=False)
        self.cards["controls"] = Card(lambda: self._controls_card.view())

    # For a subclass to fill in

    def adapter_for(self, record: Record) -> "Adapter[Any, Any]":
        raise NotImplementedError

    def open_game_link(self, fragment: str) -> None:
        """Follows any link but a replay's or a challenge's, or raises BadInput."""
        raise NotImplementedError

    def played_session(self) -> Session[Any, Any, Any] | None:
        """The game on any screen but the replay's."""
        raise NotImplementedError

    def shown_daily(self) -> Daily | None:
        """The daily on screen, if it is one."""
        raise NotImplementedError

    def daily_link(self, game: str) -> str:
        """The fragment that opens one of its dailies. A date may follow it."""
        raise NotImplementedError

    def give_up(self, slot: str) -> None:
        """The player ends a saved game."""
        self.save.drop(slot)

    # Dailies

    def open_daily(self, game: str, day: int | None = None) -> None:
        self.open_link(self.dated_link(game, day))

    def dated_link(self, game: str, day: int | None) -> str:
        return self.daily_link(game) + ("" if day is None else f"/{date_of(day)}")

    def _keep_daily_to_its_day(self) -> None:
        """See `play/dailies.py`. The address of another day's game has its date, for a refresh."""
        daily, browser = self.shown_daily(), self.browser
        if (daily or self.is_at_rest()) and not browser.waiting_on(_MIDNIGHT_TIMER):
            # It has only to ring: every signal comes here, and draws the view afresh.
            browser.after(_MIDNIGHT_TIMER, ms_to_next_daily(browser.now), lambda: None)
        if not daily or not daily.counts or daily.day == browser.now.utc_day:
            return
        if daily.is_begun(self.save.games):
            if self.place.fragment != (link := self.dated_link(daily.game, daily.day)):
                self.place = self.place._replace(fragment=link)
        elif self.in_view:
            self.open_daily(daily.game)
            browser.view_is_current = False

    # The ways to a replay

    def watch(self, code: str) -> None:
        """Plays a stored game from its start. Back returns to the present place."""
        here = self.place
        if self.open_stored(f"{REPLAY}/{code}", autoplay=True):
            self._came_from = here
            write_place(self.browser.session, self._return_key, here, self.first_screen)

    def open_stored(self, fragment: str, *, autoplay: bool = False) -> bool:
        try:
            self._open_record(fragment, autoplay=autoplay)
        except BadInput as fault:
            self.alert(f"That game did not open: {fault}.")
            return False
        return self.theatre is not None

    def links_button(self, record: Record) -> Node:
        """For a result screen."""
        return button("REPLAY", partial(self.offer_links, record))

    def offer_links(self, record: Record) -> None:
        from bytefall.ui.replay.cards import links_card

        challenges = self.adapter_for(record).takes_challenges
        view = partial(links_card, self, record, challenges=challenges)
        self.cards[_LINKS_CARD] = Card(view, covers=False)
        self.open_card(_LINKS_CARD)

    # What every page fills in

    def open_link(self, fragment: str) -> None:
        if holds_a_record(fragment):
            self._open_record(fragment)
            if self.starting and self.theatre:
                self._came_from = read_place(self.browser.session, self._return_key)
        else:
            self.open_game_link(fragment)

    def is_at_rest(self) -> bool:
        return self.place.screen in (self.first_screen, self.home) and not self.place.cards

    def shown_session(self) -> Session[Any, Any, Any] | None:
        if not self.theatre:
            return self.played_session()
        return self.theatre.viewer.playback.session if self.theatre.viewer else None

    def go(self, screen: str, fragment: str = "") -> None:
        if self.theatre:
            self.theatre.close()
        self.theatre = self._came_from = None
        if not self.starting:
            forget_place(self.browser.session, self._return_key)
        super().go(screen, fragment)

    def back(self) -> None:
        if self._came_from and not self.place.cards:
            self.return_to(self._came_from)
        else:
            super().back()

    def settle(self) -> None:
        self._keep_daily_to_its_day()
        self.starting = False
        if self.theatre and not self.in_view:
            self.browser.cancel(REPLAY_TIMER)
        super().settle()

    # Details

    @property
    def _return_key(self) -> str:
        return f"{self.name}.before-replay"

    @cached_property
    def _controls_card(self) -> "ControlsCard":
        from bytefall.ui.common.controls_card import ControlsCard

        return ControlsCard(self, self.controls)

    def _open_record(self, fragment: str, *, autoplay: bool = False) -> None:
        from bytefall.ui.replay.theatre import Theatre

        theatre = Theatre(self, fragment, autoplay=autoplay)
        self.go("replay", fragment)
        self.theatre = theatre
        theatre.begin()

    def _replay(self) -> Node:
        assert self.theatre
        return self.theatre.view()
