"""A row of the stage tables, and the shorthand that they are written in."""

from typing import NamedTuple

from bytefall.games.bloxorz.stage import Cell, Split, Stage, Switch


class Entry(NamedTuple):
    stage: Stage
    par: int
    idea: str  # one line for the player


def entry(name: str, par: int, idea: str, picture: str, *wiring: Switch | Split) -> Entry:
    switches = tuple(part for part in wiring if isinstance(part, Switch))
    splits = tuple(part for part in wiring if isinstance(part, Split))
    return Entry(Stage(name, tuple(picture.split()), switches, splits), par, idea)


def span(first: Cell, last: Cell) -> tuple[Cell, ...]:
    """The cells of a rectangle, from its top left corner to its bottom right."""
    columns, rows = range(first[0], last[0] + 1), range(first[1], last[1] + 1)
    return tuple((column, row) for row in rows for column in columns)
