"""What a cell can hold, and the one character that stands for it in text."""

from typing import Final, Literal, NamedTuple

Kind = Literal["bit", "layer"]


class Block(NamedTuple):
    kind: Kind
    number: int  # a bit's number, or the levels that a layer has left


LAYER: Final = Block("layer", 2)
CRACKED_LAYER: Final = Block("layer", 1)
BITS: Final = {number: Block("bit", number) for number in range(1, 9)}

BLOCK_BY_SYMBOL: Final = {
    **{str(number): bit for number, bit in BITS.items()},
    "=": LAYER,
    "-": CRACKED_LAYER,
}
SYMBOL_BY_BLOCK: Final = {block: symbol for symbol, block in BLOCK_BY_SYMBOL.items()}
