"""What a cell can hold, and the one character that stands for it in text."""

from typing import Final, Literal, NamedTuple

Kind = Literal["bit", "layer", "bomb", "trap", "gap"]


class Block(NamedTuple):
    kind: Kind
    number: int  # a bit's number, the levels that a layer has left, or a bomb's count
    infected: bool = False
    lock: int = 0  # drops for which RANSOMWARE still holds this bit in place
    ransom: int = 0  # KEYS still owed on a locked bit

    @property
    def is_free_bit(self) -> bool:
        """Whether this is a bit that can decrypt, be picked and be renumbered."""
        return self.kind == "bit" and not self.lock


LAYER: Final = Block("layer", 2)
CRACKED_LAYER: Final = Block("layer", 1)
BITS: Final = {number: Block("bit", number) for number in range(1, 9)}
TRAP: Final = Block("trap", 0)
GAP: Final = Block("gap", 0)  # an empty cell under a locked bit

BLOCK_BY_SYMBOL: Final = {
    **{str(number): bit for number, bit in BITS.items()},
    "=": LAYER,
    "-": CRACKED_LAYER,
    "o": TRAP,
    "z": Block("bomb", 3),
    "y": Block("bomb", 2),
    "x": Block("bomb", 1),
}
SYMBOL_BY_BLOCK: Final = {block: symbol for symbol, block in BLOCK_BY_SYMBOL.items()}
