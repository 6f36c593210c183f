"""Writes ROUTING's bank of expert grids: published in style, and beyond the reasoning of HARD.

Run as `python -m bench.routing_bank`. Seeds deal from the bank, so a released one must not change.
"""

import textwrap
from collections import Counter
from itertools import count
from pathlib import Path

from bench.numberlink_maker import numberlink
from bytefall.games.arcade import routing
from bytefall.games.arcade.routing.own import explain
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish

# By width: how many grids, and the numbers of pairs that they take in turn.
WANTED = {8: (60, (6, 7)), 10: (150, (8, 9, 9)), 12: (50, (12, 13))}
EFFORT = 300_000
HEAD = '''"""The solutions of the expert grids of each width, row after row and grid after grid.

`bench.routing_bank` wrote them. Seeds deal from them, so they must not change.
"""

from typing import Final

SOLUTIONS: Final = {
'''


def expert_grids(width):
    wanted, pairs = WANTED[width]
    kept, grades = [], Counter()
    for number in count():
        rng = Rng(stream(str(number), f"routing/bank/{width}"))
        rows, solution = numberlink(width, pairs[number % len(pairs)], rng, EFFORT)
        grade, _ = finish(explain(rows, apart=True))
        grades[grade] += 1
        if grade == "expert":
            kept.append("".join(solution))
        if len(kept) == wanted:
            break
    print(f"{width}x{width}: {dict(grades)}", flush=True)
    return kept


def main():
    text = HEAD
    for width in WANTED:
        letters = textwrap.fill("".join(expert_grids(width)), 100)
        text += f'    {width}: """\n{letters}\n""",\n'
    (Path(routing.__file__).parent / "bank_grids.py").write_text(text + "}\n")


if __name__ == "__main__":
    main()
