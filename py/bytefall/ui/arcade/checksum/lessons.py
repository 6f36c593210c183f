"""The glossary's lessons. Each grid is a position in which the technique finds a step."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.games.arcade.checksum.grid import Grid


class Lesson(NamedTuple):
    idea: str
    grid: Grid


CHAPTERS: Final[Mapping[str, Mapping[str, Lesson]]] = {
    "SINGLES": {
        "naked single": Lesson(
            "A square has one candidate left, so that is its number.",
            "587...1...342.....291587463..219.6...69...23...8.329..94375......6..357...5.....6",
        ),
        "hidden single": Lesson(
            "A row, column or box has one place left for a number. It goes there, whatever else"
            " the square could hold.",
            "..5.14.67.78...1451467...3.8....75.656....4784.75....36....275.9.4...3..7..39.6..",
        ),
    },
    "SETS": {
        "locked candidates": Lesson(
            "A box's places for a number all lie on one line, so the rest of the line cannot have"
            " it. Likewise, if a line's places all lie in one box, the rest of the box cannot.",
            ".5167824.7..2945.1.423517.65248176.....4231751739654284175398622.5786.14.8.142.57",
        ),
        "naked pair": Lesson(
            "Two squares of a row, column or box have the same two candidates and no others. They"
            " use up both, so the other squares there lose them.",
            ".596137.4.31874..974.952.13..4591372375428196912367..812.749.354.3185..75.7236..1",
        ),
        "hidden pair": Lesson(
            "Two numbers fit in only the same two squares of a row, column or box. Those squares"
            " have no room for anything else.",
            "..4563178586417293731.8.5468.712.435.43.587....5734..937..9...461984.3.745.37.9..",
        ),
        "naked triple": Lesson(
            "Three squares of a row, column or box have only three candidates between them, so"
            " the other squares there lose those. Each need not have all three.",
            "1.....658569...3422.856.9176127358947854912363942865719...4.12545....78982..5.463",
        ),
        "hidden triple": Lesson(
            "Three numbers fit in only three squares of a row, column or box. Those squares lose"
            " their other candidates.",
            "714...2.9538972614926.1...5.82645.9.649731852.57298.464...8.52.875.2.9612.....4.8",
        ),
        "naked quad": Lesson(
            "Four squares of a row, column or box have only four candidates between them, so the"
            " other squares there lose those.",
            "574821936321694758869537421...7.8.9..9.2.3.1....4.9....8537.14971394..8.94.1853..",
        ),
        "hidden quad": Lesson(
            "Four numbers fit in only four squares of a row, column or box. Those squares lose"
            " their other candidates.",
            "574821936321694758869537421...7.8.9..9.2.3.1....4.9....8537.14971394..8.94.1853..",
        ),
    },
    "FISH": {
        "x-wing": Lesson(
            "In two rows, a number fits only in the same two columns. The rows supply it to both"
            " columns, so the rest of each column loses it. Rows and columns can change roles.",
            ".596137.4.31874..974.952.13..4591372375428196912367...12.749.3.4.3185..75.7236..1",
        ),
        "swordfish": Lesson(
            "An X-wing of three. In three rows, a number fits only in three columns, so the rest"
            " of each column loses it. A row need not use all three.",
            ".63.4821.412.5683....132...2..39....39.56..28.46821.93134675982675289341829413.5.",
        ),
        "jellyfish": Lesson(
            "An X-wing of four. In four rows, a number fits only in four columns, so the rest of"
            " each column loses it.",
            "43.9862...62.4.983..92.3.64615432879294.1.536..3695421.28369.4.34....6929.6.243.8",
        ),
    },
    "TWO LINKS": {
        "skyscraper": Lesson(
            "Two parallel lines each have two places for a number. One end of each is level with"
            " the other, so one of the far ends has it. A square that sees both far ends loses it.",
            ".9235..8783762.59.5.498723.943162875..85.932.2.58.3.19359216748726498153481735962",
        ),
        "two-string kite": Lesson(
            "A row and a column each have two places for a number, and one end of each is in the"
            " same box. One of the far ends has it, so a square that sees both loses it.",
            "1237685948475396125691..73897.81....31.9.68..6582739417964.1.8.43568.1.928139.4..",
        ),
        "turbot fish": Lesson(
            "Any two rows, columns or boxes with two places each for a number, where two of the"
            " ends see each other. A square that sees both far ends loses it.",
            ".5..71.2.6..35..811..89..5.7...43512235718469.1.52.837....673.537..852.656.23.178",
        ),
    },
    "WINGS": {
        "xy-wing": Lesson(
            "A square that is X or Y sees one that is X or Z, and one that is Y or Z. One of"
            " those two wings is Z, so a square that sees both is not.",
            "796...1343417698258..3146971.3.469729.71.34.646.97.3.1534687219218495763679231548",
        ),
        "xyz-wing": Lesson(
            "An XY-wing whose middle square can also be Z. One of the three is Z, so a square"
            " that sees all three is not.",
            "4136..785..27351.4..5418.2...91..4...26.4..51.41..62..1985736422549618..637284519",
        ),
        "w-wing": Lesson(
            "Two squares are each X or Y. If both were Y, some row, column or box would have no"
            " place for its Y. So one is X, and a square that sees both is not.",
            ".35.2184.1.8.45.3.247398516852137964.7.456128416982375.81574.9.72.86.4515.421..8.",
        ),
    },
    "CHAINS": {
        "colouring": Lesson(
            "Take one number. Wherever it has just two places in a row, column or box, colour"
            " them oppositely. One colour is true throughout. A colour that sees itself is false,"
            " and so is a candidate that sees both.",
            "761389425..56.497..4957..36.7496.5..59..47.6.61283574945....6979.74562..12679..54",
        ),
        "x-chain": Lesson(
            "Follow one number: if it is not here it is there, so it is not in the next square,"
            " and so on. One end of the chain has it, so a square that sees both ends does not.",
            "6192.3.45438..562.72564.93.9765....4.5.469....4....596163...452294156..3587324169",
        ),
        "xy-chain": Lesson(
            "Follow squares that have two candidates, each forcing the next. If the first is not"
            " Z, the last is. So a square that sees both ends is not Z.",
            "713469852865172394.9.853761581396427.4.51.63..3.2..51..7.9.1245.297.518615.62.973",
        ),
        "alternating chain": Lesson(
            "A chain that may use both kinds of link: a square's last two candidates, and a"
            " number's last two places. One of its ends is true, so whatever clashes with both is"
            " false.",
            "61.8...4..98.461..254.7..8.1496..8..572...36483675421998..6.421.2.4...9.46...9.38",
        ),
        "forcing chain": Lesson(
            "Suppose that a candidate is true, and follow the singles that it makes. If they"
            " leave a square with no number, or a number with no place, the candidate is false.",
            "713469852865172394.9.853761581396427.4.51.63..3.2..51..7.9.1245.297.518615.62.973",
        ),
        "nested forcing chain": Lesson(
            "A forcing chain that comes to an either-or and follows both ways. If each leads to a"
            " dead end, what was first supposed is false. Only the hardest grids need one.",
            "792...834.5.328769..3479521...2...9..28...61..7...12..2.9753..6..7692.5.536..4972",
        ),
    },
}
LESSONS: Final = {name: lesson for chapter in CHAPTERS.values() for name, lesson in chapter.items()}
