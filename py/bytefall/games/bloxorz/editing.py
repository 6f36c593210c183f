"""The editor's operations. Each returns a new draft, so undo is a list of drafts.

A draft is a stage on the full board that may not be valid yet. Its wiring always matches its
tiles: painting over a switch, a bridge or a pad takes its wires away. An operation that does not
apply, such as wiring a plain tile, returns the draft as it was.
"""

from typing import Final, NamedTuple

from bytefall.games.bloxorz.engine import opening
from bytefall.games.bloxorz.solver import STATE_LIMIT, TooManyStates, solve
from bytefall.games.bloxorz.stage import (
    ACTIONS,
    BRIDGES,
    GOAL,
    MAX_COLUMNS,
    MAX_ROWS,
    NO_PAD_TILES,
    PLAIN,
    SPLIT_SWITCH,
    START,
    SWITCHES,
    TILE_NAMES,
    VOID,
    Action,
    Cell,
    Hole,
    Split,
    Stage,
    Switch,
)
from bytefall.games.bloxorz.validator import BadStage, validate
from bytefall.kit.work import Work

Draft = Stage

MAX_NAME_LENGTH: Final = 40
BLANK: Final = Draft("Untitled", (VOID * MAX_COLUMNS,) * MAX_ROWS)
_EVERY_TILE: Final = "".join(TILE_NAMES).replace(VOID, "")


class Verdict(NamedTuple):
    """A shortest route, or else why there is none and the tile at fault, if one is."""

    route: str | None
    problem: str = ""
    cell: Cell | None = None


def to_draft(stage: Stage) -> Draft:
    """A valid stage, in the middle of the full board."""
    across = (MAX_COLUMNS - len(stage.rows[0])) // 2
    down = (MAX_ROWS - len(stage.rows)) // 2
    return _moved(stage, across, down, BLANK.rows)


def to_stage(draft: Draft) -> Stage:
    """The draft without its empty margins. Raises BadStage, naming a cell of the draft."""
    validate(draft)
    columns, rows = zip(*draft.cells(_EVERY_TILE), strict=True)
    left, top = min(columns), min(rows)
    empty = (VOID * (max(columns) - left + 1),) * (max(rows) - top + 1)
    return _moved(draft, -left, -top, empty)


def judge(draft: Draft, limit: int = STATE_LIMIT) -> Work[Verdict]:
    """What the editor shows while a player draws."""
    try:
        route = yield from solve(opening(draft), limit)
    except BadStage as fault:
        return Verdict(None, str(fault), fault.cell)
    except TooManyStates as refusal:
        return Verdict(None, str(refusal))
    return Verdict(route) if route else Verdict(None, "this stage cannot be finished")


def is_on_board(cell: Cell) -> bool:
    return 0 <= cell[0] < MAX_COLUMNS and 0 <= cell[1] < MAX_ROWS


def paint(draft: Draft, cell: Cell, tile: str) -> Draft:
    """Painting the start or the hole moves it, and leaves a plain tile where it was."""
    if tile not in TILE_NAMES or not is_on_board(cell):
        return draft
    vacated = draft.cells(tile) if tile in (START, GOAL) else ()
    draft = draft.with_tiles({**dict.fromkeys(vacated, PLAIN), cell: tile})

    wired = {switch.at: switch for switch in draft.switches}
    switches = [wired.get(at, Switch(at)) for at in draft.cells(SWITCHES)]
    if tile not in BRIDGES:
        switches = [_rewired(switch, cell, None) for switch in switches]
    pads = {split.at: split.to for split in draft.splits}
    splits = [
        Split(at, tuple(pad for pad in pads.get(at, ()) if draft.tile(pad) not in NO_PAD_TILES))
        for at in draft.cells(SPLIT_SWITCH)
    ]
    return draft._replace(switches=tuple(switches), splits=tuple(splits))


def wire(draft: Draft, switch_at: Cell, bridge: Cell, action: Action | None) -> Draft:
    """Sets what a switch does to one bridge tile. None cuts the wire."""
    if draft.tile(bridge) not in BRIDGES:
        return draft
    switches = (
        _rewired(switch, bridge, action) if switch.at == switch_at else switch
        for switch in draft.switches
    )
    return draft._replace(switches=tuple(switches))


def place_pad(draft: Draft, split_at: Cell, pad: Cell) -> Draft:
    """Adds a pad, or lifts the one that is there. A third takes the place of the oldest."""
    if draft.tile(split_at) != SPLIT_SWITCH or draft.tile(pad) in NO_PAD_TILES:
        return draft
    pads = draft.split_at(split_at).to
    pads = tuple(other for other in pads if other != pad) if pad in pads else (*pads, pad)[-2:]
    splits = (Split(split_at, pads) if split.at == split_at else split for split in draft.splits)
    return draft._replace(splits=tuple(splits))


def set_hole(draft: Draft, hole: Hole) -> Draft:
    return draft._replace(hole=hole)


def rename(draft: Draft, name: str) -> Draft:
    return draft._replace(name=" ".join(name.split())[:MAX_NAME_LENGTH])


def _rewired(switch: Switch, bridge: Cell, action: Action | None) -> Switch:
    lists = []
    for each in ACTIONS:
        others = tuple(cell for cell in getattr(switch, each) if cell != bridge)
        lists.append((*others, bridge) if each == action else others)
    return Switch(switch.at, *lists)


def _moved(stage: Stage, across: int, down: int, empty_rows: tuple[str, ...]) -> Stage:
    def move(cell: Cell) -> Cell:
        return cell[0] + across, cell[1] + down

    def move_all(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(map(move, cells))

    switches = tuple(
        Switch(move(at), move_all(opens), move_all(closes), move_all(toggles))
        for at, opens, closes, toggles in stage.switches
    )
    splits = tuple(Split(move(at), move_all(pads)) for at, pads in stage.splits)
    tiles = {move(cell): stage.tile(cell) for cell in stage.cells(_EVERY_TILE)}
    return Stage(stage.name, empty_rows, switches, splits, stage.hole).with_tiles(tiles)
