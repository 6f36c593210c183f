"""Counts what the player has listened to, for the achievements."""

from typing import TYPE_CHECKING, Final

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile, Result, Run
from bytefall.career.drop.runs import add_to_result
from bytefall.kit.calendar import Moment

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

# A game may get its first moves in before the music has loaded.
_STEPS_OF_GRACE: Final = 3


class Listening:
    def __init__(self, page: "DropPage") -> None:
        self._page = page
        self._last_move = ("", 0)

    def note_pick(self, track: str) -> None:
        page = self._page
        if f"tracks picked:{track}" not in page.profile.counters:
            ledger = Ledger(page.profile, page.browser.now)
            ledger.collect("tracks picked", track)
            page.profile = ledger.close()

    def note_move(self, track: str) -> None:
        """A session counts for a track that was on at each of its moves. Empty is no music."""
        page = self._page
        if page.place.screen != "game" or page.table.state.mode.puzzle:
            return
        profile, table = page.profile, page.table
        seed = table.session.record.seed
        before, self._last_move = self._last_move, (seed, table.state.steps)
        if before == self._last_move:
            return
        if run := profile.runs.get(seed):
            page.profile = profile._replace(runs={**profile.runs, seed: _heard(run, track)})
        elif (result := table.result) and track and result.run.track == track:
            page.profile = _credited(profile, result, track, page.browser.now)


def _heard(run: Run, track: str) -> Run:
    from_the_start = run.track is None and run.steps <= _STEPS_OF_GRACE
    return run._replace(track=track if from_the_start or run.track == track else "")


def _credited(profile: Profile, result: Result, track: str, now: Moment) -> Profile:
    """The track is cleared, so it pays once."""
    ledger = Ledger(profile, now)
    ledger.collect("tracks", track)
    return add_to_result(ledger, result, result.run._replace(track=""))
