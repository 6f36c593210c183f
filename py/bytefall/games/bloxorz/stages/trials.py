"""Stages 16 to 33, which add nothing new and ask more of it."""

from typing import Final

from bytefall.games.bloxorz.stage import Split, Switch
from bytefall.games.bloxorz.stages.entry import entry, span

TRIALS: Final = (
    entry(
        "Anchor",
        32,
        "Weigh down one fluke to reach the other.",
        """
        ......#G#......
        ......###......
        .......b.......
        ....#######....
        ......#S#......
        ##.....#.....##
        ###....#....###
        ###...###...###
        .x#######bb##x.
        ...######bb#...
        """,
        Switch((1, 8), open=span((9, 8), (10, 9))),
        Switch((13, 8), open=((7, 2),)),
    ),
    entry(
        "Hourglass",
        33,
        "Run down one side of the neck, and climb back up the other.",
        """
        #####.#####
        ###o#.#G###
        .####.####.
        ..S##.###..
        ....B.b....
        ....B.b....
        ...#####...
        ..##fff##..
        .##fffff##.
        ########x##
        """,
        Switch((8, 9), open=span((6, 4), (6, 5))),
        Switch((3, 1), close=span((4, 4), (4, 5))),
    ),
    entry(
        "Invader",
        35,
        "Stand on both shoulders to let the legs down.",
        """
        ..#.......#..
        ..##.....##..
        ..x####S##x..
        .##..###..##.
        ###..#.#..###
        ####f###f####
        #.##fffff##.#
        #..b#...#b..#
        ...###.###...
        ...######G...
        """,
        Switch((2, 2), open=((3, 7),)),
        Switch((10, 2), open=((9, 7),)),
    ),
    entry(
        "Snail",
        36,
        "The way in winds round the shell.",
        """
        ..########.....
        .##########....
        ###......###...
        ##..G##bb###...
        ##..###..####.#
        ##..###.....#.#
        ###.........S##
        .####bb####..##
        ..#x#bb##o#####
        ###############
        """,
        Switch((3, 8), open=span((7, 3), (8, 3))),
        Switch((9, 8), toggle=span((5, 7), (6, 8))),
    ),
    entry(
        "Pinwheel",
        38,
        "Every sail unlocks the next.",
        """
        ....###......
        ....##x#.....
        .....###..##.
        ......B..#x##
        .##..###b####
        ####b###..##.
        ##G#.#S#.....
        .##...b......
        .....#o#.....
        .....####....
        """,
        Switch((6, 1), open=((8, 4),)),
        Switch((10, 3), open=((6, 7),)),
        Switch((6, 8), open=((4, 5),)),
    ),
    entry(
        "Rocket",
        39,
        "Each cube must dock its own booster.",
        """
        ###o...........
        .#####.........
        ....b......##..
        #######.##.#G#.
        #S###ff##xb####
        #####ff###b####
        #t#####.##.###.
        ....b......##..
        .#####.........
        ###o...........
        """,
        Switch((3, 0), open=((4, 2),)),
        Switch((3, 9), open=((4, 7),)),
        Switch((9, 4), open=span((10, 4), (10, 5))),
        Split((1, 6), to=((1, 0), (1, 9))),
    ),
    entry(
        "Ladder",
        41,
        "Every switch swaps two rungs at once.",
        """
        #S###ff###ff#G#
        ##o#off###ff###
        .B#..b...B..#b.
        .B...b...B...b.
        .B...b...B...b.
        #####x#.#######
        #######.#######
        """,
        Switch((2, 1), toggle=span((1, 2), (1, 4)) + span((5, 2), (5, 4))),
        Switch((4, 1), toggle=span((5, 2), (5, 4)) + span((9, 2), (9, 4))),
        Switch((5, 5), toggle=span((9, 2), (9, 4)) + span((13, 2), (13, 4))),
    ),
    entry(
        "Crab",
        42,
        "Leave a claw only when you have finished with it.",
        """
        .###.......###.
        ##.##.....##.##
        x##.........##x
        .o#...#.S...##.
        .##BB#####bb##.
        ....#######....
        ..###########..
        ..#....b....#..
        .....##G##.....
        .....#####.....
        """,
        Switch((0, 2), open=span((10, 4), (11, 4)), close=span((3, 4), (4, 4))),
        Switch((14, 2), open=((7, 7),)),
        Switch((1, 3), open=span((3, 4), (4, 4))),
    ),
    entry(
        "Canal Locks",
        44,
        "Opening the gate ahead closes the gate behind.",
        """
        ###.........###
        S##.###.###.##G
        ###b###b###b###
        ###b#.xbx.#b###
        ###.###.###.###
        ##o.........###
        """,
        Switch((2, 5), toggle=span((3, 2), (3, 3))),
        Switch((6, 3), toggle=span((3, 2), (3, 3)) + span((7, 2), (7, 3))),
        Switch((8, 3), toggle=span((7, 2), (7, 3)) + span((11, 2), (11, 3))),
    ),
    entry(
        "Evil Eye",
        45,
        "Send a cube to the upper lid to open the lower one.",
        """
        .....##o##.....
        ...#########...
        .##t.......###.
        ###...###...###
        ##....###bbb###
        ###...G##...###
        .###S.....x###.
        ...#.#bbb###...
        .....#bbb#.....
        """,
        Switch((10, 6), open=span((9, 4), (11, 4))),
        Switch((7, 0), toggle=span((6, 7), (8, 8))),
        Split((3, 2), to=((5, 8), (4, 1))),
    ),
    entry(
        "Chequers",
        47,
        "Three crosses, and only the pale squares to stand on.",
        """
        S##fffx##...
        ###fff###...
        ###fff###bb#
        fff###fff.##
        fff###fff.##
        f#f###fff.b.
        x##fff.#x.b.
        ###fff#####G
        ###fff######
        """,
        Switch((6, 0), open=span((9, 2), (10, 2))),
        Switch((0, 6), open=((10, 5),)),
        Switch((8, 6), open=((10, 6),)),
    ),
    entry(
        "Fir Tree",
        48,
        "The round bauble undoes the cross, so mind which you touch last.",
        """
        ......G......
        .....###.....
        ....#####....
        ......b......
        ...##x#o##...
        ..#########..
        ....b...b....
        .###########.
        ############x
        .....#S#.....
        """,
        Switch((12, 8), open=span((4, 6), (4, 6)) + span((8, 6), (8, 6))),
        Switch((5, 4), toggle=((6, 3),)),
        Switch((7, 4), close=((6, 3),)),
    ),
    entry(
        "Bat",
        50,
        "Reach both wing tips without standing on the thin skin.",
        """
        ......#.#......
        #x....###....x#
        ####..###..####
        ##f##B#.#b##f##
        #fff#Bo#Sb#fff#
        #####.###.#####
        #.#.#..b..#.#.#
        ......#G#......
        ......###......
        .......#.......
        """,
        Switch((1, 1), toggle=span((9, 3), (9, 4))),
        Switch((13, 1), toggle=((7, 6),)),
        Switch((6, 4), toggle=span((5, 3), (5, 4))),
    ),
    entry(
        "Clover",
        51,
        "Each cube builds the bridge that brings the other home.",
        """
        .x##.....###.
        S####...#.##o
        #####bbb#####
        .###t...####.
        ...b.........
        ...b.........
        .####...####.
        #####bbb#####
        o####...G.###
        .###.....###.
        """,
        Switch((12, 1), open=span((3, 4), (3, 5))),
        Switch((0, 8), open=span((5, 2), (7, 2))),
        Switch((1, 0), open=span((5, 7), (7, 7))),
        Split((4, 3), to=((8, 1), (3, 9))),
    ),
    entry(
        "Skull",
        53,
        "Three of the four switches undo themselves when pressed again.",
        """
        ...#######...
        .###x#S#####.
        ##ff#####ff##
        #...B.#.b...#
        #...B###b...#
        ##ff##.#xff##
        .##o#...####.
        ...##BBB#x...
        ...b.....b...
        ...###G###...
        """,
        Switch((4, 1), toggle=span((4, 3), (4, 4))),
        Switch((9, 7), toggle=span((8, 3), (8, 4))),
        Switch((3, 6), toggle=span((5, 7), (7, 7))),
        Switch((8, 5), open=span((3, 8), (3, 8)) + span((9, 8), (9, 8))),
    ),
    entry(
        "Regatta",
        54,
        "Rig the mainsail and the stern before you cross to the jib.",
        """
        ......##.......
        .....###.#.....
        ....####.##....
        ...#ff##b###...
        ..##ff##.####..
        .##xff##.##G##.
        .......b.......
        ##########bb###
        .##x######bbx#.
        ..S#######bb#..
        """,
        Switch((3, 5), open=span((10, 7), (11, 9))),
        Switch((3, 8), open=((7, 6),)),
        Switch((12, 8), open=((8, 3),)),
    ),
    entry(
        "Labyrinth",
        56,
        "Ring within ring, and the gates will not stay put.",
        """
        x####.#BB######
        #S#####BB######
        ##...........##
        ##.####bb###.##
        .#.##.....##b##
        ##.##.###.##.##
        ##B#x.#G#bx#.##
        ##.######.##.o#
        ##..#........##
        ####ff###ff####
        """,
        Switch((0, 0), toggle=span((7, 0), (8, 1))),
        Switch((4, 6), toggle=((12, 4),)),
        Switch((13, 7), toggle=span((7, 3), (8, 3)) + span((2, 6), (2, 6))),
        Switch((10, 6), open=((9, 6),)),
    ),
    entry(
        "Trophy",
        57,
        "Take the cup by both handles, then come apart one last time.",
        """
        ###.##G####.###
        #.#..#####..#.#
        #.o....b....#.#
        #x#BB##t##bb#x#
        .##..#fff#..##.
        .....#####.....
        .......b.......
        .......b.......
        .....##S##.....
        ...#o#######...
        """,
        Switch((1, 3), open=span((10, 3), (11, 3))),
        Switch((13, 3), open=((7, 2),)),
        Switch((4, 9), toggle=span((7, 6), (7, 7))),
        Switch((2, 2), toggle=span((3, 3), (4, 3))),
        Split((7, 3), to=((1, 0), (13, 0))),
    ),
)
