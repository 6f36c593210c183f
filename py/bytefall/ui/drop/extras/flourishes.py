"""Each exploit's own animation, played before its effect on the blocks."""

from collections.abc import Callable
from typing import Final

from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.board import Cell
from bytefall.games.drop.exploits import BLAST_REACH
from bytefall.games.drop.names import ExploitName
from bytefall.ui.common.stage import Look, path
from bytefall.ui.drop import looks
from bytefall.ui.drop.choreography import banner
from bytefall.ui.drop.puppets import ROW_MS, TEXT_Z, Puppets

BITE_MS: Final = 70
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
    puppets.line.tween(_fall_in(puppets, "PIVOT", cell, 320), 320, "smooth", wide=-1)
    column = looks.beam(1, looks.scene_height(puppets.size), "accent")
    puppets.glimpse(column, (cell[0], puppets.size), 250, 200)


def _swap(puppets: Puppets, _: Cell) -> None:
    middle = (puppets.size // 2, puppets.size)
    piece = puppets.glimpse(looks.exploit_piece("SWAP"), middle, 400, 150, z=TEXT_Z)
    puppets.line.tween(piece, 400, "overshoot", turn=0.5)
    puppets.line.sound("zap")


def _worm_virus(puppets: Puppets, cell: Cell) -> None:
    column, height = cell
    worm = _fall_in(puppets, "WORM VIRUS", cell, height * BITE_MS)
    for bite in range(height):
        _, y = puppets.where((column, height - 1 - bite))
        wriggle = 0.15 if bite % 2 else -0.15
        puppets.line.tween(
            worm, BITE_MS, delay=bite * BITE_MS, x=column + wriggle, y=y, turn=wriggle / 2
        )


def _keylogger(puppets: Puppets, cell: Cell) -> None:
    _fall_in(puppets, "KEYLOGGER", cell, 400)
    for column, key in enumerate("QWERTYUI"[: puppets.size]):
        cap = puppets.glimpse(looks.label(key, "accent", 0.6, 1), (column, puppets.size), 350, 200)
        puppets.pulse(cap)
        puppets.line.sound("tick", column % 3)
        puppets.line.wait(60)


def _packet_sniffer(puppets: Puppets, cell: Cell) -> None:
    lens = _fall_in(puppets, "PACKET SNIFFER", cell, 600)
    for x, y in ((0, 3), (puppets.size - 1, 2), (puppets.size // 2, -0.5)):
        puppets.line.tween(lens, 200, "smooth", x=x, y=y)
        puppets.line.wait(200)


def _backdoor(puppets: Puppets, cell: Cell) -> None:
    _fall_in(puppets, "BACKDOOR", cell, 200)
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
    shock_wave(puppets, cell, BLAST_REACH, "danger")


def _honeypot(puppets: Puppets, cell: Cell) -> None:
    for spread in (-0.6, 0, 0.6):
        drip = puppets.glimpse(
            looks.beam(0.2, 0.4, "accent"), cell, 260, 100, x=cell[0] + 0.4 + spread, y=0
        )
        puppets.line.tween(drip, 260, "in", y=puppets.where(cell)[1] + 0.5)
        puppets.line.wait(70)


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


def _black_box(puppets: Puppets, _: Cell) -> None:
    middle = (puppets.size // 2, puppets.size - 2)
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
