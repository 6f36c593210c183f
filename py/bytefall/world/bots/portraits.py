"""The bots as pixels. A head is 16 by 16, and its screen takes a pair of eyes over a mouth.

`#` is the bot's colour, `+` a dimmer shade of it, `o` its dark screen and `r` red.
"""

from typing import Final

EYES_AT: Final = (3, 6)
MOUTH_AT: Final = (3, 10)

HEADS: Final[dict[str, str]] = {
    "BOT": """
        .......##.......
        .......##.......
        .......++.......
        .......++.......
        ..############..
        .#oooooooooooo#.
        .#oooooooooooo#.
        +#oooooooooooo#+
        +#oooooooooooo#+
        +#oooooooooooo#+
        .#oooooooooooo#.
        .#oooooooooooo#.
        .#oooooooooooo#.
        .#oooooooooooo#.
        ..############..
        .....++++++.....
    """,
    "GRIFTER": """
        ....###..###....
        ....########....
        ...##########...
        ...++++++++++...
        ################
        .+oooooooooooo+.
        .#oooooooooooo#.
        .#oooooooooooo#.
        .#oooooooooooo#.
        .#oooooooooooo#.
        .#oooooooooooo#.
        .#oooooooooooo#.
        .#oooooooooooo#.
        ..#oooooooooo#..
        ...##########...
        .....++##++.....
    """,
    "BUNKER": """
        ................
        .....++++++.....
        ...++++##++++...
        ..++++####++++..
        .++++++++++++++.
        ################
        ##oooooooooooo##
        #+oooooooooooo+#
        ##oooooooooooo##
        ##oooooooooooo##
        #+oooooooooooo+#
        ##oooooooooooo##
        ##oooooooooooo##
        ##oooooooooooo##
        ################
        .++..++..++..++.
    """,
    "GLITCH": """
        ...#.........+..
        ....#......#....
        ...#.....+....#.
        ....#...........
        .########..###..
        .#oooooooooooo#.
        #ooooooooooooo#.
        #oooooooooooooo#
        .#ooooooooooooo#
        +#oooooooooooo#.
        .#oooooooooooo..
        ..oooooooooooo#+
        .#oooooooooooo#.
        #ooooooooooooo#.
        .###..########..
        ....++...+...#..
    """,
}

EYES: Final = {
    "open": ".##....##. .##....##. .##....##.",
    "arched": ".##....##. #..#..#..# ..........",
    "cross": "##......## .###..###. .##....##.",
    "burning": "rr......rr rrrr..rrrr .rrr..rrr.",
    "lidded": ".......... ####..#### ..##....##",
    "shut": ".......... ####..#### ..........",
    "anxious": "..##..##.. ##......## .##....##.",
    "wide": "###....### #.#....#.# ###....###",
    "squeezed": "##......## ..##..##.. ##......##",
    "doubting": "......#### ####...... .##....##.",
    "odd": "###....... #.#....##. ###....##.",
    "hearts": "r.r....r.r rrr....rrr .r......r.",
    "drooping": ".......... ###....### .#......#.",
    "resting": ".......... #..#..#..# .##....##.",
    "spinning": "###....#.. #.#...###. ##......#.",
    "out": "#.#....#.# .#......#. #.#....#.#",
}

MOUTHS: Final = {
    "smile": ".......... ..#....#.. ...####...",
    "level": ".......... ...####... ..........",
    "frown": ".......... ...####... ..#....#..",
    "teeth": ".......... .########. .#.#..#.#.",
    "laugh": ".......... ..######.. ...####...",
    "smirk": ".......... .......#.. ...####...",
    "wobble": ".......... ..#.##.#.. .#.#..#.#.",
    "jaws": ".########. .#.#..#.#. ..######..",
    "agape": "...####... ...#..#... ...####...",
    "panting": ".......... ...####... ....rr....",
    "gasp": ".......... ....##.... ....##....",
}
