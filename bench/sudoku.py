"""How many fresh sudokus the hints finish, the slowest hint, and `bytefall solve` beside QQWing.

Run as `python -m bench.sudoku [--puzzles N] [--browser] [FILE ...]`. It needs Debian's
`sgt-puzzles` and `qqwing`. Each file is one more set. Every step is checked by a plain solver.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bytefall.cli.arcade import solve
from bytefall.games.arcade.checksum.engine import Settings, start, step
from bytefall.games.arcade.checksum.hints import hint
from bytefall.games.arcade.checksum.reading import read
from bytefall.kit.work import finish
from tests.baselines.sudoku import check_steps

GENERATORS = {
    "Solo Advanced": "sgt-solo --generate {} 3x3da",
    "Solo Extreme": "sgt-solo --generate {} 3x3de",
    "Solo Unreasonable": "sgt-solo --generate {} 3x3du",
    "QQWing expert": "qqwing --generate {} --difficulty expert --one-line",
}
PROGRAMS = os.pathsep.join([os.environ["PATH"], "/usr/games"])
HEADINGS = ("finished", "steps", "slowest hint", "ours", "qqwing", "ratio")

# Plays a grid to its end by hints, and gives the longest wait for one.
SLOWEST_HINT = """async () => {
  const until = async (holds) => { while (!holds()) await new Promise(requestAnimationFrame); };
  const button = () => document.querySelector("[data-keys~=h]");
  await until(button);
  let slowest = 0;
  while (gameState().status === "playing") {
    const start = performance.now();
    button().click();
    await until(() => button().textContent === "APPLY");
    slowest = Math.max(slowest, performance.now() - start);
    button().click();
  }
  return slowest;
}"""


def run(command, text=""):
    """Its output, and the processor time that it took."""
    program = shutil.which(command[0], path=PROGRAMS) or sys.exit(f"{command[0]} is not installed")
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(
        [program, *command[1:]], input=text, stdout=subprocess.PIPE, text=True, check=True
    )
    return done.stdout, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def solved(grids):
    """What `bytefall solve checksum` prints, and the processor time that it took once started."""
    with tempfile.NamedTemporaryFile("w") as file:
        print(*grids, sep="\n", file=file, flush=True)
        began = time.process_time()
        results = solve.run(argparse.Namespace(command="checksum", files=[file.name]))
        lines = [json.dumps(result) for result in results]
        return lines, time.process_time() - began


def slowest_hint(grid):
    """In milliseconds, over a whole game played by hints."""
    state, slowest = start(Settings("expert", grid), ""), 0.0
    while state.status == "playing":
        began = time.process_time()
        advice = finish(hint(state))
        slowest = max(slowest, time.process_time() - began)
        state, _ = step(state, *advice.moves)
    return 1000 * slowest


def measure(name, text):
    """Prints a row, and returns the grid that had the slowest hint."""
    grids = [puzzle.code.replace("0", ".") for puzzle in read(text)]
    lines, ours = solved(grids)
    _, theirs = run(["qqwing", "--solve", "--instructions"], "\n".join(grids) + "\n")
    results = [json.loads(line) for line in lines]
    for grid, result in zip(grids, results, strict=True):
        assert result["explained"] == ("." not in check_steps(grid, result["steps"])), grid
    slowest, hardest = max((slowest_hint(grid), grid) for grid in grids)
    figures = (
        f"{sum(result['explained'] for result in results)}/{len(grids)}",
        f"{sum(len(result['steps']) for result in results):,}",
        f"{slowest:.0f} ms",
        *(f"{1000 * seconds / len(grids):.2f} ms" for seconds in (ours, theirs)),
        f"{ours / theirs:.0f}",
    )
    print(f"{name:<20}" + "".join(f"{figure:>14}" for figure in figures), flush=True)
    return hardest


def in_chromium(hardest):
    from bench.harness import chromium
    from bytefall.cli.site.serve import current_build
    from e2e.browsers import PHONE
    from e2e.hosting import hosted
    from e2e.player import Player

    print("The slowest hint of each set's slowest grid, in Chromium, by the wall clock")
    with hosted(current_build()) as server, chromium() as browser:
        for name, grid in hardest.items():
            context = browser.new_context(**PHONE, service_workers="block")
            link = f"arcade.html#own/checksum/{grid.replace('.', '0')}"
            page = Player(context.new_page(), server.url).open(link).page
            print(f"{name:<20}{page.evaluate(SLOWEST_HINT):>11.0f} ms", flush=True)
            context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--puzzles", type=int, default=200, help="from each generator")
    parser.add_argument("--browser", action="store_true", help="also time hints in Chromium")
    arguments = parser.parse_args()

    sets = {path.stem: path.read_text("utf-8") for path in arguments.files}
    for name, command in GENERATORS.items() if arguments.puzzles else ():
        sets[name], _ = run(command.format(arguments.puzzles).split())
    print("Processor time under CPython; ours and qqwing are for each puzzle, with its steps")
    print(" " * 20 + "".join(f"{heading:>14}" for heading in HEADINGS))
    hardest = {name: measure(name, text) for name, text in sets.items()}
    if arguments.browser:
        in_chromium(hardest)


if __name__ == "__main__":
    main()
