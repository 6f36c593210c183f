"""A recorded game to play against. How well it did is worked out from its moves."""

import zlib
from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from bytefall.games.rules import StateT, Summary
from bytefall.kit.words import counted
from bytefall.play.links import CHALLENGE, code_of
from bytefall.play.playback import Playback
from bytefall.play.rally import Rally
from bytefall.play.session import Session
from bytefall.play.slots import link_slot


class Standing(NamedTuple):
    merit: tuple[int, ...]  # the greater is the better
    words: str


def by_score(summary: Summary) -> Standing:
    return Standing((summary.score,), counted(summary.score, "point"))


def by_moves(summary: Summary, *, in_tries: bool = False) -> Standing:
    """For a puzzle. A time could not be checked, so the fewer moves win."""
    if summary.status != "won":
        return Standing((False,), "not solved")
    taken = counted(summary.moves, "try", "tries") if in_tries else counted(summary.moves, "move")
    return Standing((True, -summary.moves), f"solved in {taken}")


class Challenge(Generic[StateT]):
    """It takes over `playback`, whose moves must all have been checked."""

    def __init__(
        self,
        playback: Playback[Any, StateT, Any],
        judge: Callable[[StateT], Standing],
        rally: Rally | None = None,
    ) -> None:
        self.playback = playback
        self.judge = judge
        playback.seek(len(playback.moves))
        self.last = playback.state
        self.rally = rally
        self.rival = rally.name if rally and rally.name else "THE GHOST"
        self.has_ghost = bool(playback.moves) or not rally  # or else the player goes first
        self.target = judge(self.last) if self.has_ghost else Standing((), "not played yet")
        code = code_of(playback.record)
        self.fragment = rally.fragment if rally else f"{CHALLENGE}/{code}"
        code += rally.sender if rally else ""
        self.slot = link_slot(f"{CHALLENGE}/{playback.record.game}/{zlib.crc32(code.encode())}")
        self._level_with: int | None = None

    def new_session(self) -> Session[Any, StateT, Any]:
        return Session(self.playback.rules, self.playback.record._replace(marks=("practice",)))

    def after(self, moves: int) -> StateT:
        """The ghost's game after so many moves, as `Summary` counts them."""
        summary = self.playback.rules.summary
        if moves != self._level_with:
            self._level_with = moves
            self.playback.seek_until(lambda state: summary(state).moves, moves)
        return self.playback.state

    def verdict(self, player: StateT) -> str:
        if not self.has_ghost:
            return "Your score is set."
        mine, its = self.judge(player).merit, self.target.merit
        if mine == its:
            return "A dead heat."
        if self.rally:
            return "You win the round!" if mine > its else "You lose the round."
        return "You beat the ghost!" if mine > its else "The ghost did better."
