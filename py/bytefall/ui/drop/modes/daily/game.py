"""A daily being played: an official try while one is left, and practice after that."""

from bytefall.career.drop import dailies, runs
from bytefall.career.drop.credit import SoloSession
from bytefall.career.drop.profile import Profile
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, DailyName
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import State
from bytefall.kit.errors import BadInput
from bytefall.play.dailies import Daily, at_link
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.solo import SPEC, SoloGame
from bytefall.ui.drop.modes.daily.dealer import Dealer
from bytefall.ui.drop.modes.daily.places import PICKED_DAILY, without_spoilers
from bytefall.ui.shell.shell import Shell


def read_daily(shell: Shell, career: DropCareer, fragment: str) -> tuple[DailyName, Daily]:
    _, kind, *parts = fragment.split("/")
    name = next((name for name in DAILIES if [kind, *parts[:1]] == ["daily", name]), None)
    if name is None:
        raise BadInput(f"a daily's link is #play/daily/ and one of {', '.join(DAILIES)}")
    games = {} if career.previewing else career.save.games
    daily = at_link(games, name, parts[1:], shell.browser.now.utc_day)
    return name, without_spoilers(shell, career, daily)


class DailyGame(SoloGame):
    def __init__(
        self, shell: Shell, career: DropCareer, dealer: Dealer, name: DailyName, daily: Daily
    ) -> None:
        self.name, self.daily, self.day = name, daily, daily.day
        self._dealer = dealer
        self.briefed = name in career.now.dailies
        super().__init__(
            shell, career, Origin(career.slot_of(daily.slot), daily), self._deal_the_days
        )

    @property
    def is_todays(self) -> bool:
        return self.day == self.shell.browser.now.utc_day

    @property
    def attempt(self) -> int:
        """Which try this is, from 1. Practice counts as one more than there are."""
        profile = self.career.now
        if self.practice:
            return OFFICIAL_TRIES + 1
        if self.state.drops and (result := dailies.result_of(profile, self.name, self.day)):
            return result.tries
        return dailies.next_try(profile, self.name, self.day) or 1

    def quit(self) -> None:
        super().quit()
        self._pick_on_the_menu()

    def _follow(self) -> None:
        super()._follow()
        if self.state.drops and not self.shell.taken_over:
            self.briefed = True
            self._pick_on_the_menu()

    def _pick_on_the_menu(self) -> None:
        """A link may have led here, and the menu must offer this game when the player is back."""
        self.shell.router.remember(PICKED_DAILY, self.name)
        self.career.update(mode="daily")

    def _deal_the_days(self) -> SoloSession:
        counts = self.daily.counts and not self.career.previewing
        official = counts and dailies.next_try(self.career.now, self.name, self.day) is not None
        return Session.new(
            SPEC.rules, *self._dealer.deal(self.name, self.day), practice=not official
        )

    def _account(self, profile: Profile, played: Played[State, Event]) -> runs.Outcome:
        _, session, before, events, now = played
        after, ms = session.state, session.elapsed_ms
        return dailies.after_move(profile, self.name, self.day, before, after, events, now, ms)
