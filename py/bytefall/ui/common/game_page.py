"""A page whose games can be watched and raced. The viewer is imported when it is first needed."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, Final

from bytefall.career.save import ProgressT, SaveKind
from bytefall.kit.errors import BadInput
from bytefall.play.links import REPLAY, holds_a_record
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.common.browser import Browser
from bytefall.ui.common.control import ControlTable
from bytefall.ui.common.nodes import Node
from bytefall.ui.common.page import REPLAY_TIMER, Card, Page, Screen
from bytefall.ui.common.place import Place
from bytefall.ui.common.sharing import Clipboard
from bytefall.ui.common.widgets import button

if TYPE_CHECKING:
    from bytefall.ui.common.controls_card import ControlsCard
    from bytefall.ui.replay.adapter import Adapter
    from bytefall.ui.replay.theatre import Theatre

_LINKS_CARD: Final = "game-links"


class GamePage(Page[ProgressT]):
    home: ClassVar[str]  # the screen that Back leads to from a replay's link
    controls: ClassVar[ControlTable]

    def __init__(self, browser: Browser, save_kind: SaveKind[ProgressT]) -> None:
        super().__init__(browser, save_kind)
        self.clipboard = Clipboard(self)
        self.starting = True  # until the first screen has been drawn
        self.theatre: Theatre | None = None  # on the replay screen
        self._came_from: Place | None = None  # where a replay was opened, if not by a link
        self.screens["replay"] = Screen(self._replay, self.home, partial(self.enter, self.home))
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

    # The ways to a replay

    def watch(self, code: str) -> None:
        """Plays a stored game from its start. Back returns to the present place."""
        here = self.place
        if self.open_stored(f"{REPLAY}/{code}", autoplay=True):
            self._came_from = here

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
        else:
            self.open_game_link(fragment)

    def shown_session(self) -> Session[Any, Any, Any] | None:
        if not self.theatre:
            return self.played_session()
        return self.theatre.viewer.playback.session if self.theatre.viewer else None

    def go(self, screen: str, fragment: str = "") -> None:
        if self.theatre:
            self.theatre.close()
        self.theatre = self._came_from = None
        super().go(screen, fragment)

    def back(self) -> None:
        if self._came_from and not self.place.cards:
            self.return_to(self._came_from)
        else:
            super().back()

    def settle(self) -> None:
        self.starting = False
        if self.theatre and not self.in_view:
            self.browser.cancel(REPLAY_TIMER)
        super().settle()

    # Details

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
