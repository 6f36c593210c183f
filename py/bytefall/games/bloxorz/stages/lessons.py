"""Stages 1 to 15, which bring in every tile and every kind of wiring."""

from typing import Final

from bytefall.games.bloxorz.stage import Split, Switch
from bytefall.games.bloxorz.stages.entry import entry, span

LESSONS: Final = (
    entry(
        "Arrow",
        9,
        "Only an upright block fits the hole.",
        """
        ......#...
        ......##..
        #########.
        #S######G#
        #########.
        ......##..
        ......#...
        """,
    ),
    entry(
        "Drawbridge",
        11,
        "Any touch works a round switch. A cross needs the block upright.",
        """
        .##...###...##.
        ####..###..####
        #o##bb#x#bb##G#
        ####..###..####
        .S#...###...##.
        """,
        Switch((1, 2), toggle=span((4, 2), (5, 2))),
        Switch((7, 2), toggle=span((9, 2), (10, 2))),
    ),
    entry(
        "Horseshoe",
        12,
        "The hole is near, but the way round is long.",
        """
        ###...###
        S##...##G
        ###...###
        ###...###
        ####.####
        .#######.
        ..#####..
        """,
    ),
    entry(
        "Thin Ice",
        14,
        "Orange tiles bear a lying block, never a standing one.",
        """
        .....fff.....
        ....fffff....
        S##fffffff##G
        ###fff#fff###
        ###fffffff###
        ....fffff....
        .....fff.....
        """,
    ),
    entry(
        "Spectacles",
        15,
        "The bridge is already there. Both switches take it away.",
        """
        .S###.....####.
        ##o###BBB###G##
        ##..##BBB##..##
        o#####...######
        .####.....####.
        """,
        Switch((2, 1), close=span((6, 1), (8, 2))),
        Switch((0, 3), close=span((6, 1), (8, 2))),
    ),
    entry(
        "Heart",
        17,
        "On slanting paths, every roll decides the next.",
        """
        .###...###.
        #####.##S##
        ##..###..##
        ##...#...##
        G##.....###
        .###...###.
        ..###.###..
        ...#####...
        ....###....
        """,
    ),
    entry(
        "Latchkey",
        18,
        "Stand on the cross to turn the key.",
        """
        .x###..........
        ######.........
        ##..####bb#####
        S#..####bb#####
        ######.....#.#G
        .####......#.##
        """,
        Switch((1, 0), open=span((8, 2), (9, 3))),
    ),
    entry(
        "Cherries",
        19,
        "One block becomes two cubes. Side by side, they are one again.",
        """
        .....##t#..
        ....S#####.
        ...........
        ....###....
        ...##.##...
        ...#...#...
        .###...##G.
        #####.#####
        #####.#####
        .###...###.
        """,
        Split((7, 0), to=((5, 3), (3, 5))),
    ),
    entry(
        "Trident",
        21,
        "The cubes land far apart, and where they meet is up to you.",
        """
        #....t#S....#
        #....###....#
        ##...###...##
        .#...###...#.
        .#.........#.
        .###########.
        .....G##.....
        .....###.....
        .....###.....
        """,
        Split((5, 0), to=((1, 2), (11, 2))),
    ),
    entry(
        "Castle",
        23,
        "Storm the keep with everything that you have learned.",
        """
        t.#.........#.#
        ###..#.#.#..###
        ###..##G##..###
        ###..#####..###
        ###....b....o##
        ###....b....###
        ###ff##x##bb###
        ##Sff#####bb###
        """,
        Switch((12, 4), open=span((10, 6), (11, 7))),
        Switch((7, 6), open=span((7, 4), (7, 5))),
        Split((0, 0), to=((12, 7), (12, 2))),
    ),
    entry(
        "Scales",
        24,
        "One switch lowers one arm and raises the other.",
        """
        ......#G#......
        ......###......
        .......b.......
        .......b.......
        .#o#BB#x#bb#o#.
        .###BB###bb###.
        #####.#S#.#####
        .###..###..###.
        ......###......
        ....#######....
        """,
        Switch((7, 4), toggle=span((4, 4), (5, 5)) + span((9, 4), (10, 5))),
        Switch((2, 4), open=((7, 2),)),
        Switch((12, 4), open=((7, 3),)),
    ),
    entry(
        "Toadstool",
        26,
        "Pick the cross, and leave the poisonous spots alone.",
        """
        ....o#x##....
        ..#####o###..
        .####.#.####.
        ####o########
        ######.######
        .....B.b.....
        .....B.b.....
        ....####G....
        ...###.###...
        ...##S.###...
        """,
        Switch((4, 0), close=span((5, 5), (5, 6))),
        Switch((4, 3), close=span((5, 5), (5, 6))),
        Switch((7, 1), close=span((5, 5), (5, 6))),
        Switch((6, 0), open=span((7, 5), (7, 6))),
    ),
    entry(
        "Lighthouse",
        27,
        "A cube is heavy enough for a round switch.",
        """
        ##....#G#....##
        o###..###..####
        #####..b..o####
        ####bb#########
        ##....###....##
        ......###......
        .....#####.....
        ...............
        ...####S####...
        ..########t##..
        """,
        Switch((0, 1), open=((7, 2),)),
        Switch((10, 2), open=span((4, 3), (5, 3))),
        Split((10, 9), to=((4, 2), (14, 1))),
    ),
    entry(
        "Butterfly",
        29,
        "Split, rejoin, and split again.",
        """
        .t#...#.#...#t.
        S###..###..####
        #####..#..#####
        .####..#..####.
        ......###......
        ..###.###.G##..
        .########b####.
        .##x...#...###.
        ..#....#....#..
        """,
        Switch((3, 7), open=((9, 6),)),
        Split((1, 0), to=((12, 3), (14, 1))),
        Split((13, 0), to=((4, 5), (2, 5))),
    ),
    entry(
        "Crown",
        30,
        "The last switch opens the way on and closes the way back.",
        """
        ##.....#.....##
        ##....#G#....##
        ###...###...###
        ###f...b...f###
        ###ff..b..ff#x#
        .x#fff###bbf##.
        .##fff#S#bbf##.
        ..###ff.ff###..
        """,
        Switch((1, 5), open=span((9, 5), (10, 6))),
        Switch((13, 4), open=span((7, 3), (7, 4))),
    ),
)
