"""Each kind of deduction as a hint: its name, its moves, and why it holds in 400 characters."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Final

from bytefall.games.arcade.bitsets import members
from bytefall.games.arcade.common import Cell, Grade, Hint, cell_name
from bytefall.games.arcade.decode.engine import Line, Stroke
from bytefall.games.arcade.decode.grid import Guess
from bytefall.games.arcade.decode.techniques import Finding
from bytefall.games.arcade.decode.what_if import SHORT, Consequence, Refutation
from bytefall.games.arcade.wording import LONGEST_TEXT
from bytefall.kit.words import listed

_MOST_STRETCHES: Final = 8  # named in one hint
_MOST_LINES_NAMED: Final = 15

# Each technique as a hint names it: the level that it belongs to, and its kinds of finding.
_TECHNIQUES: Final[dict[str, tuple[Grade, tuple[str, ...]]]] = {
    "counting": ("easy", ("no runs", "complete", "just enough")),
    "anchored run": ("easy", ("anchored",)),
    "overlap": ("easy", ("overlap",)),
    "out of reach": ("easy", ("out of reach",)),
    "tethered overlap": ("normal", ("tethered overlap",)),
    "tethered reach": ("normal", ("tethered reach",)),
    "every arrangement": ("hard", ("never covered", "always covered")),
    "what-if": ("expert", ()),
    "long what-if": ("expert", ()),
}
GRADE_OF: Final = {name: grade for name, (grade, _) in _TECHNIQUES.items()}
_NAME_OF: Final = {kind: name for name, (_, kinds) in _TECHNIQUES.items() for kind in kinds}

_REASONS: Final = {
    "no runs": "There are no runs in {line}, so all of it is empty.",
    "complete": "Every run in {line} is filled in, so the rest of it is empty.",
    "just enough": "The clue of {line} needs every square that is not crossed out.",
    "anchored": (
        "Counting in from the end of {line}, the run of {run} has begun and can only be {room}, "
        "with a gap beside it."
    ),
    "exact": "In {line}, the only place with room for the run of {run} is {room}.",
    "overlap": (
        "In {line}, the run of {run} must lie within {room}. "
        "However it slides, it covers {overlap}."
    ),
    "out of reach": "However the runs of {line} slide, none of them reaches {squares}.",
    "tethered exact": (
        "With the filled squares of {line} all covered, the run of {run} can only be {room}."
    ),
    "tethered overlap": (
        "With the filled squares of {line} all covered, the run of {run} must lie within {room}. "
        "However it slides, it covers {overlap}."
    ),
    "tethered reach": (
        "The runs of {line} must cover its filled squares, so none of them can reach {squares}."
    ),
    "never covered": (
        "Try each run of {line} ({clue}) on {squares}: it is the wrong length for the space, "
        "or it leaves the others no way to fit."
    ),
    "always covered": (
        "Try a gap at {squares}: the runs of {line} ({clue}) can then no longer fit its marks."
    ),
}
# A run with no room to slide is put more simply.
_WHEN_EXACT: Final = {"overlap": "exact", "tethered overlap": "tethered exact"}


def explain_finding(line: Line, finding: Finding, blank: int) -> Hint:
    kind, news = finding.kind, (finding.fill | finding.cross) & blank
    if finding.fill == finding.room:
        kind = _WHEN_EXACT.get(kind, kind)
    if "{squares}" in _REASONS[kind] and (later := members(news & ~(news << 1))[_MOST_STRETCHES:]):
        news &= (1 << later[0]) - 1
    reason = _REASONS[kind].format(
        line=line.name,
        clue=_clue(line),
        run=finding.run,
        room=" or ".join(_in_words(line, finding.room)),
        overlap=" or ".join(_in_words(line, finding.fill)),
        squares=" or ".join(_in_words(line, news)),
    )
    # Crosses come first, since a fill may end the game.
    moves = tuple(
        Stroke(tool, *ends).move
        for tool, squares in (("cross", finding.cross), ("fill", finding.fill))
        for ends in _stretches(line, squares & news)
    )
    cells = tuple(map(line.cell, members(news)))
    return Hint(reason, moves, cells, line.cells, _NAME_OF[finding.kind])


def is_tellable(refutation: Refutation) -> bool:
    """Whether a player could be expected to follow it."""
    sweeps = refutation.sweeps
    return len(sweeps) < SHORT or sum(map(len, sweeps)) <= _MOST_LINES_NAMED


def explain_what_if(lines: Sequence[Line], refutation: Refutation) -> Hint:
    """Square by square if that fits, and otherwise line by line."""
    guess, sweeps, broken = refutation.guess, refutation.sweeps, lines[refutation.broken]
    opening, conclusion = f"Suppose {_claim(guess)}", f"So {_claim(guess.opposite)}."
    steps = " ".join(
        f"Then {'; '.join(_forced(lines[each.line], each) for each in sweep)}." for sweep in sweeps
    )
    reason = f"{opening}. {steps} Now {broken.name} cannot fit its clue ({_clue(broken)})."
    if len(reason) + len(conclusion) >= LONGEST_TEXT:
        route = ", then ".join(_named([lines[each.line] for each in sweep]) for sweep in sweeps)
        reason = (
            f"{opening}, and mark what that forces in {route}. "
            f"Now {broken.name} cannot fit its clue."
        )
    forced = [mark.cell for each in chain(*sweeps) for mark in each.marks]
    return Hint(
        f"{reason} {conclusion}",
        (_move(guess.opposite),),
        (guess.cell,),
        tuple(dict.fromkeys((*forced, *broken.cells))),
        "what-if" if len(sweeps) < SHORT else "long what-if",
    )


def give_away(square: Guess) -> Hint:
    reason = (
        "No single line proves another square, and no what-if was found that is short enough to "
        f"explain. In the solution, {_claim(square)}."
    )
    return Hint(reason, (_move(square),), (square.cell,), (), "from the solution", True)


def _claim(guess: Guess) -> str:
    return f"{cell_name(guess.cell)} is {'filled' if guess.filled else 'empty'}"


def _move(guess: Guess) -> str:
    return Stroke("fill" if guess.filled else "cross", guess.cell, guess.cell).move


def _forced(line: Line, consequence: Consequence) -> str:
    acts = []
    for verb, filled in (("fills", True), ("empties", False)):
        cells = [mark.cell for mark in consequence.marks if mark.filled == filled]
        if squares := _squares(line, cells):
            acts.append(f"{verb} {listed(_in_words(line, squares))}")
    return f"{line.name} {', and '.join(acts)}"


def _named(lines: list[Line]) -> str:
    """Some rows, or some columns."""
    axis = lines[0].axis
    if len(lines) > _MOST_LINES_NAMED:
        return f"the {axis}s from {lines[0].label} to {lines[-1].label}"
    return f"{axis}{'s' if lines[1:] else ''} {listed(line.label for line in lines)}"


def _clue(line: Line) -> str:
    return " ".join(map(str, line.clue))


def _squares(line: Line, cells: Iterable[Cell]) -> int:
    return sum(1 << (column if line.axis == "row" else row) for column, row in cells)


def _stretches(line: Line, squares: int) -> list[tuple[Cell, Cell]]:
    """The first and last cell of each unbroken stretch of `squares`."""
    firsts, lasts = members(squares & ~(squares << 1)), members(squares & ~(squares >> 1))
    return list(zip(map(line.cell, firsts), map(line.cell, lasts), strict=True))


def _in_words(line: Line, squares: int) -> list[str]:
    return [
        cell_name(first) if first == last else f"{cell_name(first)} to {cell_name(last)}"
        for first, last in _stretches(line, squares)
    ]
