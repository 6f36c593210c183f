"""A game as bots play it: what they are shown, what they may answer, and when it is over."""

from collections.abc import Callable, Mapping
from typing import Any, Final, Generic, NamedTuple

from bytefall.games.rules import Refused, Rules, SettingsT, StateT
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work
from bytefall.play.session import Session

MAX_MOVES: Final = 100_000  # a longer game might not fit in a replay link

View = dict[str, Any]  # plain data, the same after a trip through JSON
Level = Callable[[StateT, Rng], Work[str]]


class Arena(NamedTuple, Generic[SettingsT, StateT]):
    rules: Rules[SettingsT, StateT, Any]
    settings: SettingsT
    levels: Mapping[str, Level[StateT]]  # the built-in bots
    view: Callable[[StateT], View]
    moves: Mapping[str, str]  # by the answer that makes each, as `Script.choose` spells it
    legal_answers: str  # in words

    def begin(self, seed: str) -> Session[SettingsT, StateT, Any]:
        return Session.new(self.rules, self.settings, seed)

    def move_for(self, answer: str) -> str:
        if answer not in self.moves:
            raise Refused(f"choose must return {self.legal_answers}, not {answer}")
        return self.moves[answer]

    def play_level(
        self, level: str, session: Session[SettingsT, StateT, Any], most_moves: int | None = None
    ) -> Work[None]:
        rng = Rng(stream(session.record.seed, "bot"))
        while goes_on(session, most_moves):
            session.play((yield from self.levels[level](session.state, rng)))
            yield


def goes_on(session: Session[Any, Any, Any], most_moves: int | None = None) -> bool:
    return not session.over and session.summary.moves < (most_moves or MAX_MOVES)
