"""The eight patches: when each is of use, and what it does to a game."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.games.drop import infections
from bytefall.games.drop.board import blocks
from bytefall.games.drop.events import PatchApplied, Restored
from bytefall.games.drop.names import PatchName
from bytefall.games.drop.state import State
from bytefall.games.drop.turn import Turn

HEAD_START_SEGMENTS: Final = 2
FIREWALL_DROPS: Final = 4
LOOKAHEAD_SECONDS: Final = 60
OVERTIME_SECONDS: Final = 15
RESTORED_ROWS: Final = 3


class Patch(NamedTuple):
    summary: str
    apply: Callable[[Turn], None] | None = None
    lasts: Callable[[State], bool] = lambda _: True  # whether it would go on working, if applied
    wanted: Callable[[State], bool] = lambda _: True


def _head_start(turn: Turn) -> None:
    turn.set_meter(HEAD_START_SEGMENTS)


def _firewall_delay(turn: Turn) -> None:
    turn.drops_to_rise += FIREWALL_DROPS


def _overtime(turn: Turn) -> None:
    turn.state = turn.state._replace(extra_seconds=turn.state.extra_seconds + OVERTIME_SECONDS)


PATCHES: Final[dict[PatchName, Patch]] = {
    "HEAD START": Patch(
        "Two segments on the chain meter, safe until your next decrypt.",
        _head_start,
        wanted=lambda state: state.meter < HEAD_START_SEGMENTS and not state.exploit_waiting,
    ),
    "FIREWALL DELAY": Patch("Four more drops before the next layer.", _firewall_delay),
    "LOOKAHEAD": Patch(
        "See one bit ahead for a minute.", wanted=lambda state: not state.difficulty.previews
    ),
    "OVERTIME": Patch("Fifteen more seconds on the clock.", _overtime, lasts=lambda _: False),
    "ANTIVIRUS": Patch(
        "Cures every infection that you have, or else stops the next one.",
        infections.cure,
        lasts=lambda state: not state.infections,
    ),
    "RESTORE POINT": Patch(
        "Survive one trace: only the three lowest rows are kept.",
        wanted=lambda state: not state.restored,
    ),
    "HINT": Patch("In a puzzle, shows where the current bit belongs."),
    "UNDO": Patch("In a puzzle, takes one drop back."),
}


def is_useful(state: State, name: PatchName) -> bool:
    """False if the mode bars it, if it is already working, or if it has nothing to act on."""
    return name in state.mode.patches and name not in state.working and PATCHES[name].wanted(state)


def apply_patch(turn: Turn, name: PatchName) -> None:
    patch = PATCHES[name]
    turn.events.append(PatchApplied(name))
    if patch.lasts(turn.state):
        turn.state = turn.state._replace(working=(*turn.state.working, name))
    if patch.apply:
        patch.apply(turn)


def restore(turn: Turn) -> None:
    """Rolls a traced board back, for no points. A match that this leaves waits for a drop."""
    lost = {cell: block for cell, block in blocks(turn.board).items() if cell[1] >= RESTORED_ROWS}
    turn.events.append(Restored(tuple(lost.items())))
    turn.remove(lost)
    turn.state = turn.state._replace(restored=True)
    turn.end_patch("RESTORE POINT")
    infections.judge_infected_bit(turn)
