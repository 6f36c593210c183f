"""A nudge: where a hint's step lies, without the step."""

from bytefall.games.arcade.common import Cell, Hint, cell_name, column_name


def cells_of(hint: Hint) -> tuple[Cell, ...]:
    """All are marked alike, so that the marks do not tell the conclusion from its grounds."""
    return () if hint.from_solution else tuple(sorted({*hint.cells, *hint.evidence}))


def words_for(hint: Hint) -> str:
    """
    >>> words_for(Hint("", (), cells=((2, 4),), evidence=((0, 4), (6, 4))))
    'Look along row 5. HINT explains the step.'
    """
    cells = cells_of(hint)
    if hint.from_solution:
        return "Reasoning runs out here, so there is nowhere to look. HINT gives a square away."
    if not cells:
        return "There is no square to look at. HINT says what is left to do."
    return f"Look {_place(cells)}. HINT explains the step."


def _place(cells: tuple[Cell, ...]) -> str:
    columns, rows = ({*places} for places in zip(*cells, strict=True))
    first, last = (min(columns), min(rows)), (max(columns), max(rows))
    if first == last:
        return f"at {cell_name(first)}"
    if len(rows) == 1:
        return f"along row {first[1] + 1}"
    if len(columns) == 1:
        return f"down column {column_name(first[0])}"
    return f"at the marked squares, in rows {first[1] + 1} to {last[1] + 1}"
