"""Each exploit's own animation, played before its effect on the blocks."""

from collections.abc import Callable
from itertools import product
from typing import Final

from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.board import Cell
from bytefall.games.drop.exploits import BLAST_REACH, SNIFFED_BITS
from bytefall.games.drop.names import ExploitName
from bytefall.games.drop.turn import TRAP_REACH
from bytefall.ui.drop import looks
from bytefall.ui.drop.choreography import banner
from bytefall.ui.drop.puppets import ROW_MS, TEXT_Z, Puppets
from bytefall.ui.shell.stage import Look, path, rect

BITE_MS: Final = 70
_WORM_RINGS: Final = 4
_HEXAGON: Final = "M.5.04l.42.23v.46l-.42.23-.42-.23v-.46z"
_PASSWORDS: Final = ("admin", "qwerty", "letmein", "dragon", "hunter", "guest", "secret")


def _fall_in(puppets: Puppets, name: ExploitName, cell: Cell, stays_ms: float) -> int:
    """Drops the exploit's piece onto its column. It fades by itself."""
    ms = ROW_MS * max(2, puppets.size - cell[1])
    piece = puppets.glimpse(looks.exploit_piece(name), cell, ms + stays_ms, 120, y=-0.3, z=TEXT_Z)
    puppets.line.tween(piece, ms, "in", y=puppets.where(cell)[1])
    puppets.line.wait(ms)
    puppets.line.sound("zap")
    return piece


def shock_wave(puppets: Puppets, centre: Cell, reach: int, colour: str) -> None:
    x, y = puppets.where(centre)
    side, start = 2 * reach + 1, 1 if puppets.calm else 0.2
    wave = puppets.glimpse(
        looks.beam(side, side, colour),
        centre,
        300,
        250,
        x=x - reach,
        y=y - reach,
        wide=start,
        tall=start,
    )
    puppets.line.tween(wave, 220, "out", wide=1, tall=1)
    puppets.line.wait(220)


def _rng(puppets: Puppets, cell: Cell) -> None:
    puppets.line.tween(_fall_in(puppets, "RNG", cell, 480), 480, "out", turn=2)
    bits = [actor for actor, block in puppets.cast.values() if block.is_free_bit]
    for roll in range(1, 5):
        for actor in bits:
            number = actor * (roll + 2) % 11 % puppets.size + 1
            puppets.line.dress(actor, puppets.costume(BITS[number], actor + roll))
        puppets.line.sound("tick", roll * 2)
        puppets.line.wait(120)


def _bitflip(puppets: Puppets, cell: Cell) -> None:
    puppets.line.tween(_fall_in(puppets, "BITFLIP", cell, 200), 200, turn=0.5)
    for actor, _ in puppets.cast.values():
        puppets.line.tween(actor, 200, "in", tall=-1)
        puppets.line.tween(actor, 0, delay=520, tall=1)
    puppets.line.wait(200)


def _buffer_overflow(puppets: Puppets, cell: Cell) -> None:
    _fall_in(puppets, "BUFFER OVERFLOW", cell, 100)
    size = puppets.size
    flood = puppets.glimpse(looks.beam(size, size, "accent"), (0, -1), 450, 300)
    puppets.line.tween(flood, 450, "smooth", y=puppets.where((0, size - 1))[1])
    puppets.line.wait(400)
    banner(puppets, "+1", "accent")


def _trojan(puppets: Puppets, cell: Cell) -> None:
    horse = _fall_in(puppets, "TROJAN", cell, 300)
    for lean in (-0.06, 0.06, 0):
        puppets.line.tween(horse, 70, "smooth", turn=lean)
        puppets.line.wait(70)
    shock_wave(puppets, cell, 1, "accent")


def _pivot(puppets: Puppets, cell: Cell) -> None:
    puppets.line.tween(_fall_in(puppets, "PIVOT", cell, 400), 400, "overshoot", turn=0.5)
    column = looks.beam(1, looks.scene_height(puppets.size), "accent")
    puppets.glimpse(column, (cell[0], puppets.size), 250, 200)
    puppets.line.wait(100)


def _swap(puppets: Puppets, _: Cell) -> None:
    middle = (puppets.size // 2, puppets.size)
    piece = puppets.glimpse(looks.exploit_piece("SWAP"), middle, 400, 150, z=TEXT_Z)
    puppets.line.tween(piece, 400, "overshoot", turn=0.5)
    puppets.line.sound("zap")


def _worm_virus(puppets: Puppets, cell: Cell) -> None:
    """It eats on while its blocks are being wiped, and its body follows it through the floor."""
    column, height = cell
    lasts = (height + _WORM_RINGS) * BITE_MS
    head = _fall_in(puppets, "WORM VIRUS", cell, height * BITE_MS)
    ring = Look(1, 1, [rect(0.2, 0.2, 0.6, 0.6, radius=20, fill="accent", glow=6)])
    body = [
        puppets.glimpse(ring, cell, lasts, 100, wide=1 - at / 9, tall=1 - at / 9, z=TEXT_Z - 1)
        for at in range(_WORM_RINGS)
    ]
    for behind, part in enumerate((head, *body)):
        for bite in range(height + 1):
            x, y = puppets.where((column, height - 1 - bite))
            wriggle = 0.15 if bite % 2 else -0.15
            delay = (bite + behind * 0.6) * BITE_MS
            puppets.line.tween(part, BITE_MS, delay=delay, x=x + wriggle, y=y)


def _keylogger(puppets: Puppets, cell: Cell) -> None:
    _fall_in(puppets, "KEYLOGGER", cell, 400)
    for column, key in enumerate("QWERTYUI"[: puppets.size]):
        cap = puppets.glimpse(looks.label(key, "accent", 0.6, 1), (column, puppets.size), 350, 200)
        puppets.pulse(cap)
        puppets.line.sound("tick", column % 3)
        puppets.line.wait(60)


def _packet_sniffer(puppets: Puppets, cell: Cell) -> None:
    """Three packets run along the top row, and the lens rises to take each one in."""
    lens, column = _fall_in(puppets, "PACKET SNIFFER", cell, 750), cell[0]
    puppets.line.tween(lens, 180, "out", y=0)
    edge = puppets.size if column < puppets.size / 2 else -1
    for count in range(SNIFFED_BITS):
        packet = puppets.glimpse("unknown", (edge, puppets.size), 260, 40, wide=0.7, tall=0.7)
        puppets.line.tween(packet, 260, "in", x=column)
        puppets.line.wait(200)
        puppets.pulse(lens)
        puppets.line.sound("tick", 4 * count)
    puppets.line.wait(100)


def _backdoor(puppets: Puppets, cell: Cell) -> None:
    _fall_in(puppets, "BACKDOOR", cell, 200)
    puppets.glimpse(looks.beam(puppets.size, 1, "accent"), (0, 0), 300, 150)
    half, floor = puppets.size / 2, puppets.where((0, -1))[1]
    for start, end in ((0, -half), (half, 2 * half)):
        leaf = puppets.glimpse(
            looks.beam(half, 0.2, "accent"), (0, 0), 400, 100, x=start, y=floor - 0.2
        )
        puppets.line.tween(leaf, 300, "in", x=end)
    puppets.line.wait(250)
    for (_, row), (actor, _) in puppets.cast.items():
        if row == 0:
            puppets.line.tween(actor, 160, "in", y=floor)
    puppets.line.wait(120)


def _logic_bomb(puppets: Puppets, cell: Cell) -> None:
    """Sights close in on the square that it will take, and then it lands there."""
    side, (x, y) = 2 * BLAST_REACH + 1, puppets.where(cell)
    sights = puppets.glimpse(
        looks.sights(side), cell, 750, 300, x=x - BLAST_REACH, y=y - BLAST_REACH, wide=1.6, tall=1.6
    )
    puppets.line.tween(sights, 260, "out", wide=1, tall=1)
    puppets.line.sound("warn", 7)
    puppets.line.wait(260)


def _honeypot(puppets: Puppets, cell: Cell) -> None:
    """A comb spreads over the cells within its reach."""
    comb = Look(1, 1, [path(_HEXAGON, stroke="accent", line=2, glow=6)])
    around = range(-TRAP_REACH, TRAP_REACH + 1)
    for distance in range(TRAP_REACH + 1):
        for across, up in product(around, around):
            near = cell[0] + across, cell[1] + up
            if max(abs(across), abs(up)) == distance and near[1] <= puppets.size:
                piece = puppets.glimpse(comb, near, 420, 250, wide=0, tall=0)
                puppets.line.tween(piece, 160, "overshoot", wide=1, tall=1)
        puppets.line.sound("tick", -3 * distance)
        puppets.line.wait(110)


def _dictionary_attack(puppets: Puppets, cell: Cell) -> None:
    _fall_in(puppets, "DICTIONARY ATTACK", cell, 400)
    for at, word in enumerate(_PASSWORDS):
        puppets.float_words(
            word, "accent", 0.34, at * 3 % puppets.size + 0.5, puppets.size + 1 - at % 4
        )
        puppets.line.sound("tick", at)
        puppets.line.wait(65)


def _rainbow_table(puppets: Puppets, cell: Cell) -> None:
    _fall_in(puppets, "RAINBOW TABLE", cell, 300)
    middle = puppets.size / 2
    for band, colour in enumerate(("danger", "accent", "bit", "ice", "toxic")):
        radius = middle - 0.2 - band * 0.3
        arc = path(
            f"M{middle - radius} {middle}a{radius} {radius} 0 0 1 {2 * radius} 0",
            stroke=colour,
            line=6,
        )
        bow = puppets.glimpse(
            Look(puppets.size, middle, [arc]), (0, puppets.size - 2), 450, 300, alpha=0
        )
        puppets.line.tween(bow, 120, alpha=0.85)
        puppets.line.wait(70)


def _black_box(puppets: Puppets, middle: Cell) -> None:
    box = puppets.glimpse(looks.exploit_piece("BLACK BOX"), middle, 350, 80, z=TEXT_Z)
    puppets.line.tween(box, 350, "in", turn=1, wide=2, tall=2, flash=2)
    puppets.line.wait(350)
    puppets.line.burst(*puppets.where(middle), "accent", 6, "???", force=1.6)


FLOURISHES: Final[dict[ExploitName, Callable[[Puppets, Cell], None]]] = {
    "RNG": _rng,
    "BITFLIP": _bitflip,
    "BUFFER OVERFLOW": _buffer_overflow,
    "TROJAN": _trojan,
    "PIVOT": _pivot,
    "SWAP": _swap,
    "WORM VIRUS": _worm_virus,
    "KEYLOGGER": _keylogger,
    "PACKET SNIFFER": _packet_sniffer,
    "BACKDOOR": _backdoor,
    "LOGIC BOMB": _logic_bomb,
    "HONEYPOT": _honeypot,
    "DICTIONARY ATTACK": _dictionary_attack,
    "RAINBOW TABLE": _rainbow_table,
    "BLACK BOX": _black_box,
}


def flourish(puppets: Puppets, name: ExploitName, cell: Cell) -> None:
    if puppets.calm:
        puppets.glimpse(looks.exploit_piece(name), cell, 300, 200, z=TEXT_Z)
        puppets.line.sound("zap")
        puppets.line.wait(300)
    else:
        FLOURISHES[name](puppets, cell)
