"""ByteFall's career, as its screens use it."""

from collections.abc import Callable
from typing import Any

from bytefall.career.drop import introductions, unlocks
from bytefall.career.drop.full_sessions import Company
from bytefall.career.drop.preview import preview_of
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.save import SAVE
from bytefall.games.drop.dailies import DailyName
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Moment
from bytefall.play.slots import link_slot
from bytefall.ui.drop.refusal import show_refusal
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell


class DropCareer(Career[Profile]):
    """Under ?unlockall `now` is a copy with everything open, which is never saved."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.saves.open(SAVE), shell.events)
        self._router = shell.router
        self._feedback, self._view = shell.feedback, shell.browser.view
        # The theme, font and track of this moment, for the achievements that ask for them.
        self.company: Callable[[], Company] = lambda: Company("", "", None)

    @property
    def access(self) -> unlocks.Access:
        return unlocks.access(self.now, unlock_all=self.previewing)

    def knows(self, topic: str) -> bool:
        """Whether a currency or a kind of slot means anything yet. Lessons point at them all."""
        return self._router.screen == "tutorial" or topic in introductions.known(self.now)

    def set_previewing(self, on: bool) -> None:
        self.preview(preview_of(self.save.progress) if on else None)

    def slot_of(self, slot: str) -> str:
        """A preview keeps its games apart."""
        return link_slot(f"preview/{slot}") if self.previewing else slot

    def daily_awaiting(self, seed: str, now: Moment) -> DailyName | None:
        """The daily with this seed, if it has official tries left. A preview is no way round."""
        from bytefall.career.drop.dailies import awaiting

        return awaiting(self.save.progress, seed, now.utc_day)

    def attempt(self, rule: Callable[..., Profile], *arguments: Any, **options: Any) -> bool:
        """Like `change`, but a refusal is shown to the player."""
        try:
            self.change(rule, *arguments, **options)
        except Refused as refusal:
            show_refusal(self._feedback, refusal)
            return False
        self._view.ignore_repeat()  # a double tap buys one
        return True
