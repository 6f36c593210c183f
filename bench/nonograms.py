"""Checking, hinting and playing nonograms that a player might bring, under CPython.

Run as `python -m bench.nonograms [--count N] [FILE ...]`. Simon Tatham's `sgt-pattern` adds its
puzzles if it is installed. Every hint that is timed is held against the solution.
"""

import argparse
import os
import shutil
import subprocess
import time
from collections import Counter
from pathlib import Path

from bench.stats import percentile
from bytefall.games.arcade.common import Size
from bytefall.games.arcade.decode.dealer import deal
from bytefall.games.arcade.decode.engine import BLANK, FILLED, RULES, settings_for
from bytefall.games.arcade.decode.hints import hint
from bytefall.games.arcade.decode.own import OWN
from bytefall.games.arcade.decode.own_code import encode
from bytefall.games.arcade.decode.reasoner import Reasoner
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from bytefall.play.session import Session

LINE_HINTS_PER_TIMED = 200


def sliced(work, slices):
    """The result of `work`, or its refusal, and its milliseconds. Each slice's go in `slices`."""
    first = len(slices)
    while True:
        began = time.process_time()
        try:
            next(work)
        except (StopIteration, BadInput) as end:
            result = getattr(end, "value", end)
            break
        finally:
            slices.append((time.process_time() - began) * 1000)
    return result, sum(slices[first:])


def code_of(settings):
    return encode(settings.row_clues, settings.column_clues)


def noise(side, percent, seed):
    rng = Rng(seed)
    return tuple(
        "".join(FILLED if rng.chance(percent, 100) else BLANK for _ in range(side))
        for _ in range(side)
    )


def framed(seed):
    """An expert deal in the middle of 80x80, so that what-ifs are needed along long lines."""
    code = code_of(finish(deal("expert", str(seed), Size(25, 25))))
    middle = [f"{'#.' * 13}.{row}.{'.#' * 13}#" for row in finish(OWN.check(code)).solution]
    bands = [FILLED * 80, BLANK * 80] * 14
    return code_of(settings_for("hard", (*bands, *middle, *bands[::-1][:27])))


def from_pattern(size, count):
    program = shutil.which("sgt-pattern", path=f"{os.defpath}{os.pathsep}/usr/games")
    if not program:
        return []
    ids = subprocess.check_output([program, "--generate", str(count), size], text=True)
    return [puzzle.code for puzzle in OWN.read(ids)]


def play(settings, times):
    """Plays by hints, and times a sample of those about one line and all of the others."""
    session = Session.new(RULES, settings, "")
    reasoner, number = Reasoner(session.state), 0
    while not session.over:
        advice = finish(reasoner.by_one_line())
        timed = not advice or number % LINE_HINTS_PER_TIMED == 0
        if timed:
            advice, spent = sliced(hint(session.state), times["slice"])
            times["hint"].append(spent)
        assert len(advice.reason) <= 400 and advice.technique != "mistake", advice
        for move in advice.moves:
            began = time.process_time()
            session.play(move)
            if timed:
                session.saved()
                times["move and save"].append((time.process_time() - began) * 1000)
        for cell in advice.cells:
            reasoner.mark(cell, settings.solution)
        number += 1


def stuck(side, percent):
    """Times a hint in noise that lines solve no further, where it has the most to search."""
    rows = noise(side, percent, 0)
    settings = settings_for("hard", rows)._replace(solution=rows)
    session = Session.new(RULES, settings, "")
    reasoner = Reasoner(session.state)
    while advice := finish(reasoner.by_one_line()):
        for move in advice.moves:
            session.play(move)
        for cell in advice.cells:
            reasoner.mark(cell, settings.solution)
    advice, spent = sliced(hint(session.state), slices := [])
    name = f"Stuck in noise, {side}x{side}, {percent}% filled"
    print(f"{name}: {advice.technique}\n    hint {spent:.1f}, longest slice {max(slices):.1f}")


def report(name, codes):
    times = {"check": [], "hint": [], "move and save": [], "slice": []}
    outcomes = Counter()
    for code in codes:
        verdict, spent = sliced(OWN.check(code), times["slice"])
        times["check"].append(spent)
        if isinstance(verdict, BadInput):
            outcomes["gave up"] += 1
        elif verdict.solutions != 1:
            outcomes[f"{verdict.solutions} solutions"] += 1
        else:
            outcomes[verdict.grade or "unexplained"] += 1
            play(OWN.settings(code, verdict), times)
    print(f"{name}: {', '.join(f'{count} {outcome}' for outcome, count in outcomes.items())}")
    figures = (
        f"{what} {percentile(values, 50):.1f} / {max(values):.1f}"
        for what, values in times.items()
        if values
    )
    print("   ", ", ".join(figures), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--count", type=int, default=3, help="puzzles of each kind")
    arguments = parser.parse_args()
    seeds = range(arguments.count)

    print("Milliseconds of processor time: median / longest")
    for path in arguments.files:
        report(path.name, [puzzle.code for puzzle in OWN.read(path.read_text("utf-8"))])
    if codes := from_pattern("30x30", arguments.count):
        report("Pattern, 30x30", codes)
    experts = (finish(deal("expert", str(seed), Size(25, 25))) for seed in seeds)
    report("Expert deals, 25x25", map(code_of, experts))
    report("An expert deal inside 80x80", map(framed, seeds))
    for side, percent in ((80, 76), (20, 40), (25, 45), (30, 40), (80, 50)):
        codes = [code_of(settings_for("hard", noise(side, percent, seed))) for seed in seeds]
        report(f"Noise, {side}x{side}, {percent}% filled", codes)
    for side, percent in ((25, 30), (80, 40), (80, 62)):
        stuck(side, percent)


if __name__ == "__main__":
    main()
