"""A player that sees only the field, and wins by wasting little of it.

Most of a winning score comes from the points per move, which need some 1,400 moves to add up. So
the autopilot prices each plan by the room that it leaves. Early on, a plan may be a detour to a
bonus; after that it only sweeps the field from the left, and takes the bonuses as they come.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from bytefall.games.tron.field import EMPTY, HEADINGS, ITEMS, Heading, ahead, inside
from bytefall.games.tron.regions import (
    Region,
    beside,
    column_of,
    each_cell,
    flood,
    marked,
    region_of,
    widest_part,
)
from bytefall.games.tron.state import State

_BONUS_MARKS: Final = "".join(mark for mark, item in ITEMS.items() if item.kind == "bonus")
_TRAP_MARKS: Final = "".join(
    mark for mark, item in ITEMS.items() if item.kind == "trap" and not item.deadly
)

_LAST_DETOUR_MOVE: Final = 300
_LONGEST_DETOUR: Final = 10
_DETOURS_TRIED: Final = 3

# What things are worth, in cells of open room.
_NARROW_CELL: Final = 0.2  # one in a corridor or a pocket, which may have no way out
_CELL_WALKED: Final = 0.5
_BONUS_TAKEN: Final = 60
_BONUS_IN_REACH: Final = 15
_TRAP_HIT: Final = -25
_OPEN_SIDE: Final = -0.5  # so it hugs walls and its own trail
_COLUMN: Final = -2  # so it fills the left first, and the room stays in one piece

Plan = list[Region]  # the cells to walk, in order


class _Survey(NamedTuple):
    head: Region
    free: Region  # all that can be entered alive
    bonuses: Region
    traps: Region


def choose(state: State) -> Heading:
    """The heading for the coming tick. With no way out, it carries straight on."""
    survey = _survey(state)
    plans = [[cell] for cell in each_cell(beside(survey.head) & survey.free)]
    if not plans:
        return state.heading or "R"
    if len(plans) > 1 and state.moves < _LAST_DETOUR_MOVE:
        plans += islice(_detours(survey), _DETOURS_TRIED)
    best = max(plans, key=lambda plan: _worth(plan, survey)) if len(plans) > 1 else plans[0]
    return _heading_to(best[0], state)


def _survey(state: State) -> _Survey:
    bonuses, traps = marked(state.field, _BONUS_MARKS), marked(state.field, _TRAP_MARKS)
    free = marked(state.field, EMPTY) | bonuses | traps
    return _Survey(region_of(state.head), free, bonuses, traps)


def _detours(survey: _Survey) -> Iterator[Plan]:
    """A shortest way round the traps to each bonus nearby, the nearest first."""
    unseen = survey.free ^ survey.traps
    waves: list[Region] = []
    front = survey.head
    for _ in range(_LONGEST_DETOUR):
        front = beside(front) & unseen
        unseen ^= front
        for bonus in each_cell(front & survey.bonuses):
            yield _way_back(bonus, waves, survey)[::-1]
        waves.append(front)


def _way_back(goal: Region, waves: list[Region], survey: _Survey) -> Plan:
    way = [goal]
    for wave in reversed(waves):
        steps = each_cell(beside(way[-1]) & wave)
        way.append(min(steps, key=lambda cell: _open_sides(cell, survey)))
    return way


def _worth(plan: Plan, survey: _Survey) -> float:
    walked = sum(plan)
    reach = flood(beside(plan[-1]), survey.free ^ walked)
    room = widest_part(reach)
    return (
        room.bit_count()
        + _NARROW_CELL * (reach ^ room).bit_count()
        + _CELL_WALKED * len(plan)
        + _BONUS_TAKEN * (walked & survey.bonuses).bit_count()
        + _BONUS_IN_REACH * (room & survey.bonuses).bit_count()
        + _TRAP_HIT * (walked & survey.traps).bit_count()
        + _OPEN_SIDE * _open_sides(plan[0], survey)
        + _COLUMN * column_of(plan[0])
    )


def _open_sides(cell: Region, survey: _Survey) -> int:
    return (beside(cell) & survey.free).bit_count()


def _heading_to(cell: Region, state: State) -> Heading:
    targets = {heading: ahead(state.head, heading) for heading in HEADINGS}
    return next(way for way, at in targets.items() if inside(at) and region_of(at) == cell)
