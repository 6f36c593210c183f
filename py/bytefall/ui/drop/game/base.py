"""What a game played alone and a match have in common."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic

from bytefall.career.drop.profile import Result
from bytefall.career.shared.recent import code_to_keep
from bytefall.games.rules import EventT, SettingsT, StateT
from bytefall.play.session import Session

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge
    from bytefall.ui.drop.page import DropPage


class BaseTable(ABC, Generic[SettingsT, StateT, EventT]):
    session: Session[SettingsT, StateT, EventT]

    def __init__(self, page: "DropPage", slot: str) -> None:
        self.page = page
        self.slot = slot
        self.pause_wanted = False
        self.challenge: Challenge[Any] | None = None

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether the animation is behind the rules."""

    @property
    def practice(self) -> bool:
        return "practice" in self.session.record.marks

    @property
    def result(self) -> Result | None:
        result = self.page.profile.result
        ours = result and result.seed == self.session.record.seed and not self.practice
        return result if ours else None

    @property
    def over(self) -> bool:
        return self.session.over

    @property
    def paused(self) -> bool:
        return self.page.tab("game", "playing") == "paused" and not self.over

    @property
    def shows_result(self) -> bool:
        return self.over and not self.busy

    @property
    def takes_drops(self) -> bool:
        return not (self.paused or self.pause_wanted or self.over)

    def _file_replay(self) -> None:
        """After a move. If that put the game in HISTORY, its replay goes with it."""
        profile, result = self.page.profile, self.result
        if self.over and result and profile.history[:1] == (result.game,):
            filed = result.game._replace(replay=code_to_keep(self.session.record))
            self.page.profile = profile._replace(history=(filed, *profile.history[1:]))
