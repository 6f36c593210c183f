"""A STORY game being played."""

from bytefall.career.drop import runs
from bytefall.career.drop.credit import SoloSession
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.story_start import next_settings
from bytefall.games.drop.events import Event
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.state import State
from bytefall.games.drop.story_keys import Key
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session
from bytefall.story import progress
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.solo import SPEC, SoloGame
from bytefall.ui.shell.shell import Shell


class StoryGame(SoloGame):
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        super().__init__(shell, career, Origin(career.slot_of("story")), self._deal_next)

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
        self.board.show(self.state)
        self.controller.play(move)

    def use(self, item: ItemName) -> bool:
        return self.play(progress.use_move(self.career.now, self.state, item))

    def buy_from_toll(self, item: ItemName, *, master_key: bool) -> bool:
        profile, now = self.career.now, self.shell.browser.now
        return self.controller.attempt(
            lambda: progress.buy_move(profile, item, now, master_key=master_key)
        )

    def _set_up(self) -> None:
        super()._set_up()
        # Not read afresh, since the profile runs ahead of the animation.
        self._known_before = self.career.now.story.known

    def _deal_next(self) -> SoloSession:
        # Never practice, even under ?unlockall: the kit has to be counted somewhere.
        return Session.new(
            SPEC.rules, next_settings(self.career.now), self.shell.browser.new_seed()
        )

    def _account(self, profile: Profile, played: Played[State, Event]) -> runs.Outcome:
        _, session, before, events, now = played
        seed, after, ms = session.record.seed, session.state, session.elapsed_ms
        return progress.after_move(profile, seed, before, after, events, now, ms)


def _key_of(state: State) -> Key:
    assert state.key
    return state.key
