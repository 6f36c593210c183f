"""The little pictures on the infections' signs, drawn here as text and shown as rows of lamps."""

import re
from functools import cache
from typing import Final

from bytefall.ui.widgets.nodes import Node, h

Picture = tuple[str, ...]  # rows from the top; # is a lit lamp

# Each sheet has names on its first line, and each name's picture under it.
_SHEETS: Final = """
smile   shout   wink    tongue  dizzy   shades  grin    cackle  bandit  glance  ad
.#...#. .#...#. .#..... .#...#. #.#.#.# ####### ##...## ##...## ####### ####### .#..##.
.#...#. ....... .#..### ....... .#...#. ###.### .##.##. ....... #.###.# ##.###. #.#.#.#
....... ..###.. ....... ####### #.#.#.# ....... ....... ####### ####### ####### ###.#.#
#.....# ..#.#.. #.....# ...#.#. ....... .....#. ####### #.....# ....... ....... #.#.#.#
.#####. ..###.. .#####. ....#.. ..###.. .####.. .#.#.#. .#####. ..####. ...##.. #.#.##.

sack      pickaxe   cart      magnet    warning   skull     disk      trophy    virus
..##.##.. ...####.. ...#.#... ..#####.. ....#.... .#######. ########. .#######. ....#....
...###... .##.#.... ..#####.. .#######. ...###... ######### #.#..#.## #.#####.# .#..#..#.
..#####.. #..##.... ######### ###...### ...#.#... #..###..# #.####..# #.#####.# ..#####..
.###.###. #....#... #.......# ##.....## ..##.##.. #..###..# #.......# .#######. ..#.#.#..
###...### ......#.. .#.....#. ##.....## ..##.##.. ####.#### #.#####.# ...###... #########
###..#### .......#. .#######. ......... .###.###. .#######. #.#...#.# ....#.... ..##.##..
####..### ........# ......... ##.....## .#######. ..#####.. #.#####.# ....#.... ..#####..
###...### ......... .##...##. ......... ####.#### ..#.#.#.. #.#...#.# ..#####.. .#..#..#.
.###.###. ......... .##...##. .#..#..#. ######### ..#.#.#.. ######### ..#####.. ....#....

eyes-left       eyes-right      eye-open        eye-shut
.#####...#####. .#####...#####. ....#######.... ...............
#.....#.#.....# #.....#.#.....# ..##..###..##.. ...............
####..#.####..# #..####.#..#### .#...##.##...#. ...............
####..#.####..# #..####.#..#### #....#...#....# #.............#
####..#.####..# #..####.#..#### .#...##.##...#. .###.......###.
#.....#.#.....# #.....#.#.....# ..##..###..##.. ..#.#######.#..
.#####...#####. .#####...#####. ....#######.... .#..#..#..#..#.

camera-on       camera-off      blinds-left     blinds-right
....#########.. ....#########.. ############### ###############
##..#.....###.. ##..#.......#.. ............... ...............
#####.....###.. #####.......#.. .###..###...... ......###..###.
##..#.......#.. ##..#.......#.. ..##...##...... ......##...##..
....#########.. ....#########.. ............... ...............
.........#....# .........#....# ############### ###############
.........###### .........###### .#...........#. .#...........#.

typing-up    typing-down
.#.#....#.#. .#.#.....#..
#####....#.. #####...###.
#.#.#...#.#. #.#.#....#..
#####....... #####.......
.###.......# .###.......#
########..#. #####.....#.
#####.....#. ########..#.
.#.#..#####. .#.#..#####.
"""


def _cut(sheet: str) -> dict[str, Picture]:
    columns = zip(*map(str.split, sheet.splitlines()), strict=True)
    return {name: tuple(rows) for name, *rows in columns}


PICTURES: Final = {
    name: picture
    for sheet in _SHEETS.strip().split("\n\n")
    for name, picture in _cut(sheet).items()
}


def cpu(face: str, stride: int = 0) -> Picture:
    """A chip with one of the faces. Its pins are its legs, which a `stride` of 1 moves."""
    pins, edge, blank = "..#.#.#.#..", "#" * 11, "#" + "." * 9 + "#"
    legs = (pins, ".#.#...#.#.")[stride]
    return (pins, edge, blank, *(f"#.{row}.#" for row in PICTURES[face]), blank, edge, legs)


def beside(left: Picture, right: Picture) -> Picture:
    """Two pictures standing on one floor."""
    height = max(len(left), len(right))
    padded = [("." * len(rows[0]),) * (height - len(rows)) + rows for rows in (left, right)]
    return tuple(map(".".join, zip(*padded, strict=True)))


@cache
def lamps(picture: Picture) -> Node:
    """One stroke for each run of lit lamps. The style sheet's dashes cut it into lamps."""
    runs = [
        f"M{run.start()} {y}.5h{len(run.group())}"
        for y, row in enumerate(picture)
        for run in re.finditer("#+", row)
    ]
    box = f"0 0 {len(picture[0])} {len(picture)}"
    return h("svg.lamps", h("path", d="".join(runs)), viewBox=box, aria_hidden=True)
