"""Does every part of a stage matter? Make it plain, and solve again."""

from bytefall.games.bloxorz.engine import opening
from bytefall.games.bloxorz.routes import count_moves
from bytefall.games.bloxorz.solver import solve
from bytefall.games.bloxorz.stage import (
    FRAGILE,
    PLAIN,
    SPLIT_SWITCH,
    STEPS,
    SWITCHES,
    Cell,
    Stage,
    beside,
)
from bytefall.kit.work import Work


def find_par(stage: Stage) -> Work[int | None]:
    route = yield from solve(opening(stage))
    return None if route is None else count_moves(route)


def idle_part(stage: Stage, par: int) -> Work[tuple[Cell, ...] | None]:
    """The first fragile field or switch that is neither needed nor in the way, if there is one."""
    switches = [(cell,) for cell in stage.cells(SWITCHES + SPLIT_SWITCH)]
    for part in fragile_fields(stage) + switches:
        without = yield from find_par(_made_plain(stage, part))
        if without is not None and without >= par:
            return part
    return None


def fragile_fields(stage: Stage) -> list[tuple[Cell, ...]]:
    """The groups of fragile tiles that are joined edge to edge."""
    left = list(stage.cells(FRAGILE))
    fields = []
    while left:
        field = [left.pop(0)]
        for cell in field:  # which grows as it is walked
            for direction in STEPS:
                if (neighbour := beside(cell, direction)) in left:
                    left.remove(neighbour)
                    field.append(neighbour)
        fields.append(tuple(field))
    return fields


def _made_plain(stage: Stage, cells: tuple[Cell, ...]) -> Stage:
    return stage.with_tiles(dict.fromkeys(cells, PLAIN))._replace(
        switches=tuple(switch for switch in stage.switches if switch.at not in cells),
        splits=tuple(split for split in stage.splits if split.at not in cells),
    )
