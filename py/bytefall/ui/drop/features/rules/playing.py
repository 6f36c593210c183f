"""The pages about a game itself."""

from typing import Final

from bytefall.career.drop.unlocks import FREE_EXPLOITS, Kind, level_for, slot_levels
from bytefall.games.drop.difficulty import (
    BIT_POINTS,
    BYTE,
    DIFFICULTIES,
    METER_SEGMENTS,
    NIBBLE,
    RISE_GAP,
    WIPE_POINTS,
    Difficulty,
)
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.infections import INFECTIONS
from bytefall.games.drop.market import BOXES, OFFER_DROPS
from bytefall.games.drop.state import Settings, Setup
from bytefall.games.drop.story_keys import (
    INFECTIONS_FROM,
    POINTS_PER_KEY,
    REVEALING_CHAIN,
    USES_PER_KEY,
    key_at,
)
from bytefall.ui.drop.features.rules.pieces import example, glossary, part, table
from bytefall.ui.drop.features.tutorial.sums import sum_lines, sum_view
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.widgets.layout import facts
from bytefall.ui.widgets.nodes import Child, h

DECRYPTING: Final = (
    "Pick a column, and the CURRENT bit falls into it. A bit decrypts when its number is"
    " the length of the unbroken line that it stands in."
)


def basics() -> Child:
    return [
        part(
            "DECRYPT",
            DECRYPTING,
            example("Across: a line of four takes the [4]. The gap ends the line.", "6425.6"),
            example("Down: a stack of three takes each [3] in it.", "3", "5", "3"),
            "Any bit can go, not just the one you dropped. Whatever stood on it falls.",
        ),
        part(
            "DROP",
            "Tap a lettered button, or hold the board to aim and let go to drop.",
            facts({"DROP": "1 TO 8", "ARM AN EXPLOIT": "E", "PAUSE": "P OR ESC"}),
        ),
    ]


def scoring() -> Child:
    chain = Setup(("....3..", "..2.44."), bits=(5,))
    _, events = step(start(Settings(mode="tutorial", setup=chain), "rules"), "D")
    return [
        part(
            "BITS",
            f"A bit is worth {BIT_POINTS} plus its number. A block that an exploit wipes is worth"
            f" {WIPE_POINTS}.",
        ),
        part(
            "CHAINS",
            "One decrypt can set off another. The second link pays double, the third triple, and"
            " so on.",
            example("Drop a [5] in the gap:", *(row[2:-1] for row in chain.board)),
            sum_view(sum_lines(events)),
        ),
        part(
            "BONUSES",
            f"Every {NIBBLE.bits} bits in one chain make a NIBBLE, worth {NIBBLE.points}. HARD"
            f" pays for BYTES instead: {BYTE.points} for every {BYTE.bits} bits.",
        ),
    ]


def layers() -> Child:
    return [
        part(
            "LAYERS",
            f"Every {RISE_GAP} drops, a row of layers rises from the floor. ENCRYPT IN counts down"
            " to it. A layer counts in a line, but it never matches.",
            "A decrypt beside, above or below a layer cracks it. A second opens it into a bit.",
            example("Whole, cracked and open.", "=.-.5"),
        ),
        part(
            "THE LINE",
            "A bit can still decrypt above the top line. If anything is left there once the board"
            " has settled, you are traced and the game ends.",
        ),
    ]


def exploits() -> Child:
    levels = slot_levels(rank=0)
    rows = [
        ([emblem(name), name, h("span.note", f" LV {level_for('exploit', name)}")], row.summary)
        for name, row in EXPLOITS.items()
    ]
    return [
        part(
            "THE CHAIN METER",
            f"Each link lights one of the {METER_SEGMENTS} bars beside the board, and a drop that"
            " decrypts nothing drains them. A full meter earns an exploit from your loadout. It"
            " takes no more charge until that one is used.",
            "Tap the exploit to arm it, then drop it in place of a bit. Arming cannot be undone.",
        ),
        part(
            "THE LOADOUT",
            f"Its {len(levels)} slots open at Lv {', '.join(map(str, levels))}. Fill them in"
            f" EXPLOITS, between games. {', '.join(FREE_EXPLOITS)} are free once unlocked; the"
            " rest are bought with resources, and kept until you RANK UP.",
        ),
        part(f"THE {len(EXPLOITS)} EXPLOITS", glossary(rows)),
    ]


def opening_levels(kind: Kind) -> str:
    left, right = (level_for(kind, f"{kind.upper()} {side}") for side in "LR")
    return f"They open at Lv {left} and Lv {right}."


def bottom_row() -> Child:
    odds = [
        (name.removeprefix("BLACK "), *(f"{percent}%" for percent in box.odds))
        for name, box in BOXES.items()
    ]
    return [
        part(
            "SIDE SLOTS",
            "One on each side of the exploit button holds an exploit or a box that you bring from"
            f" the STORE. {opening_levels('side slot')}",
        ),
        part(
            "THE BLACK MARKET",
            "An empty side slot has something for sale, from the first rise of layers on. The"
            f" offer changes every {OFFER_DROPS} drops; its pips count them.",
        ),
        part(
            "PATCH SLOTS",
            f"The two at the ends sell patches, which act at once. {opening_levels('patch slot')}",
        ),
        part(
            "BLACK BOXES",
            "A box opens into an exploit of some tier, even a locked one, or into an infection.",
            table(("TIER", "I", "II", "III", "INFECTED"), odds),
        ),
        part(
            "INFECTED BITS",
            "A layer may open into a bit framed in red. From then until your next drop has"
            " ended, points count against you, even once it has cleared. Clear it with that drop"
            " for a ROOTKIT, or it lets out an infection.",
            glossary((name, strain.summary) for name, strain in INFECTIONS.items()),
            "All of them wear off, and ANTIVIRUS cures them.",
        ),
    ]


def _figures(difficulty: Difficulty) -> dict[str, Child]:
    gaps = sorted({difficulty.shortest_gap, RISE_GAP}, reverse=True)
    return {
        "BOARD": f"{difficulty.size}×{difficulty.size}",
        "BITS": f"1–{difficulty.size}",
        "NEXT BIT": "SHOWN" if difficulty.previews else "HIDDEN",
        "DROPS PER RISE": "–".join(map(str, gaps)),
        "BONUS": difficulty.bonus.name,
        "BARS LOST ON A MISS": "ALL"
        if difficulty.dud_cost == METER_SEGMENTS
        else difficulty.dud_cost,
        "LAYERS INFECTED": f"{difficulty.infected_percent}%",
    }


def difficulty() -> Child:
    columns = [_figures(row) for row in DIFFICULTIES.values()]
    rows = [(label, *(column[label] for column in columns)) for label in columns[0]]
    hard = DIFFICULTIES["hard"]
    return [
        h("p", "Choose one in CLASSIC's GAME SETTINGS. Each keeps its own best score."),
        table(("LEVEL", *map(str.upper, DIFFICULTIES)), rows),
        part(
            "HARD",
            f"It unlocks at Lv {level_for('mode', 'HARD MODE')}. The layers rise one drop sooner"
            f" for every {hard.points_per_speedup} points, and one chain has to fill the whole"
            " meter.",
        ),
    ]


def story() -> Child:
    keys = [key_at(depth, INFECTIONS_FROM) for depth in range(7)]
    return [
        part(
            "KEYS TO CRACK",
            "Tap CLASSIC a second time for STORY. It is played on NORMAL's board, and shares its"
            " BEST.",
            "Every key has a score at which it cracks. That is noise until one drop makes a chain"
            f" of {REVEALING_CHAIN}; then a bar along SCORE shows the way there.",
            f"A cracked key pays one KEY for each {POINTS_PER_KEY} of that score, and opens the"
            " next file. Both are yours to keep, however the game ends.",
        ),
        part(
            "GO DEEPER OR DISCONNECT",
            "GO DEEPER sweeps the board, cures your infections and starts a harder key. DISCONNECT"
            " ends the game as a win. Every game starts from the first key, and later chapters lie"
            " only under deeper ones.",
            table(
                ("KEY", "LAYERS EVERY", "INFECTED BITS"),
                [(key.name, f"{key.rise_gap} drops", f"{key.infected_percent}%") for key in keys],
            ),
        ),
        part(
            "YOUR KIT",
            "You start with no tools and no infections. The story brings in each of them, whatever"
            " your level, and a button appears under the board when there is something for it to"
            f" do. You may use {USES_PER_KEY} patches and {USES_PER_KEY} exploits from your kit"
            " with each key.",
        ),
        part(
            "THE PHONE AND THE ARCHIVE",
            "The button across from PAUSE brings up your phone, with your messages, mail and calls,"
            " and the Arcade. The ARCHIVE, there and in RULES & RECORDS, keeps every file. A tap"
            " shows the whole of anything that is still coming in.",
        ),
    ]
