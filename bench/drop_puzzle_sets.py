"""Rebuilds the three sets of puzzles, the same on every run, and rewrites their modules."""

from pathlib import Path
from time import process_time

from bytefall.games.drop import puzzles
from bytefall.games.drop.opening import set_board
from bytefall.games.drop.puzzles.generator import Recipe, generate
from bytefall.games.drop.puzzles.solver import solve
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish

EFFORT = 10**8

# For each length: the bits, the blocks, the most solutions, and how many puzzles have no layers,
# layers of one level, and a layer of two.
PLANS = {
    "easy": (
        (1, range(3, 9), 3, (30, 10, 0)),
        (2, range(4, 12), 3, (25, 15, 0)),
        (3, range(6, 14), 3, (10, 10, 0)),
    ),
    "normal": (
        (1, range(7, 13), 3, (4, 2, 2)),
        (2, range(7, 15), 3, (7, 4, 3)),
        (3, range(8, 17), 3, (9, 5, 4)),
        (4, range(8, 19), 3, (20, 10, 10)),
        (5, range(10, 21), 2, (10, 5, 5)),
    ),
    "hard": (
        (2, range(10, 19), 3, (0, 19, 1)),
        (3, range(11, 21), 3, (0, 23, 2)),
        (4, range(12, 23), 2, (0, 27, 3)),
        (5, range(14, 27), 2, (0, 22, 3)),
    ),
}
SIZES = {"easy": 7, "normal": 7, "hard": 8}


def likeness(puzzle):
    """The same for a puzzle, its mirror image and a copy that stands further along."""
    columns = ["".join(column).strip(".") for column in zip(*puzzle.hidden, strict=True)]
    stacks = [column for column in columns if column]
    return tuple(min(stacks, stacks[::-1]))


def hardness(puzzle, size):
    """More bits are harder; so are more blocks, more levels of layer and fewer solutions."""
    cells = "".join(puzzle.board)
    weight = len(cells) - cells.count(".") + 2 * cells.count("-") + 4 * cells.count("=")
    solutions = finish(solve(set_board(puzzle, size), puzzle.bits))
    return len(puzzle.bits), weight - len(solutions)


def build(name, seen):
    size, rng = SIZES[name], Rng(stream(name, "puzzles"))
    made = []
    for bits, blocks, most_solutions, counts in PLANS[name]:
        for thickest, count in enumerate(counts):
            wanted = len(made) + count
            while len(made) < wanted:
                recipe = Recipe(size, bits, thickest, blocks, most_solutions)
                puzzle = finish(generate(recipe, rng, EFFORT))
                if puzzle and likeness(puzzle) not in seen:
                    seen.add(likeness(puzzle))
                    made.append(puzzle)
    return sorted(made, key=lambda puzzle: hardness(puzzle, size))


def as_text(number, puzzle):
    lines = [f"{number}: drop {' '.join(map(str, puzzle.bits))}"]
    for shown, hidden in zip(puzzle.board, puzzle.hidden, strict=True):
        lines.append(shown if shown == hidden else f"{shown}  {hidden}")
    return "\n".join(lines)


def as_module(name, made):
    text = "\n\n".join(as_text(number, puzzle) for number, puzzle in enumerate(made, start=1))
    about = f"The {name.upper()} puzzles, as `sets` reads them."
    origin = "`python -m bench.drop_puzzle_sets` makes them."
    return f'"""{about} {origin}"""\n\nPUZZLES = """\n{text}\n"""\n'


if __name__ == "__main__":
    seen = set()
    for name in PLANS:
        began = process_time()
        made = build(name, seen)
        Path(puzzles.__file__).with_name(f"{name}.py").write_text(as_module(name, made))
        print(f"{name}: {len(made)} puzzles in {process_time() - began:.1f} s", flush=True)
