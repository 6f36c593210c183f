"""A STORY game being played."""

from typing import TYPE_CHECKING

from bytefall.career.drop import runs
from bytefall.career.drop.story_start import next_settings
from bytefall.games.drop.events import Event
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.state import State
from bytefall.games.drop.story_keys import Key
from bytefall.story import progress
from bytefall.ui.drop.modes.story.cracked import CrackedCard
from bytefall.ui.drop.modes.story.view import StoryTrim
from bytefall.ui.drop.game.solo import DropSession
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.drop.game.solo import new_session

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.story.story import Desk


class StoryTable(Table):
    def __init__(self, desk: "Desk") -> None:
        self.phone = desk.phone
        self.card: CrackedCard | None = None
        super().__init__(desk.page, desk.page.slot, self._deal_next)
        self.trim: StoryTrim = StoryTrim(self)

    @property
    def key(self) -> Key:
        return _key_of(self.state)

    @property
    def shown_key(self) -> Key:
        """As far as the animation has got."""
        return _key_of(self.board.shown)

    @property
    def takes_drops(self) -> bool:
        return super().takes_drops and not self.key.cracked

    def knows(self, key: Key) -> bool:
        """Whether the player has found out its strength, in this game or an earlier one."""
        return key.revealed or 0 < key.file == self._known_before

    def choose(self, move: str) -> None:
        """GO DEEPER or DISCONNECT. The card hid the board, which is drawn again first."""
        self._close_card()
        self.board.show(self.state)
        self._attempt(lambda: move)

    def use(self, item: ItemName) -> bool:
        return self.play(progress.use_move(self.page.profile, self.state, item))

    def buy_from_toll(self, item: ItemName, *, master_key: bool) -> bool:
        profile, now = self.page.profile, self.page.browser.now
        return self._attempt(lambda: progress.buy_move(profile, item, now, master_key=master_key))

    def settle(self) -> None:
        super().settle()
        held = self.key.cracked and not (self.over or self.board.busy or self.paused)
        if not held:
            self._close_card()
        elif self.card is None:
            self.card = CrackedCard(self, self.key)
            self.page.browser.view_is_current = False
        if self.card:
            self.card.settle()
        self.trim.settle()

    def leave(self) -> None:
        super().leave()
        self._close_card()

    def _sit(self, session: DropSession) -> None:
        super()._sit(session)
        # Not read afresh, since the profile runs ahead of the animation.
        self._known_before = self.page.profile.story.known

    def _close_card(self) -> None:
        if self.card:
            self.card.close()
            self.card = None

    def _deal_next(self) -> DropSession:
        # Even under ?unlockall, whose profile is a copy: the kit has to be counted somewhere.
        settings, seed = next_settings(self.page.profile), self.page.browser.new_seed()
        return new_session(settings, seed, practice=False)

    def _account(self, before: State, events: tuple[Event, ...], ms: int) -> runs.Outcome:
        profile, seed, now = self.page.profile, self.session.record.seed, self.page.browser.now
        return progress.after_move(profile, seed, before, self.state, events, now, ms)


def _key_of(state: State) -> Key:
    assert state.key
    return state.key
