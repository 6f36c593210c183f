"""The board and its moves in words, for a screen reader."""

from collections.abc import Iterable

from bytefall.games.drop.blocks import CRACKED_LAYER, Block
from bytefall.games.drop.board import COLUMN_NAMES, Cell
from bytefall.games.drop.events import (
    BonusPaid,
    Decrypted,
    Event,
    Landed,
    MeterFilled,
    Peeled,
    RowRose,
    Traced,
)
from bytefall.games.drop.state import State


def cell_name(cell: Cell) -> str:
    return f"{COLUMN_NAMES[cell[0]]}{cell[1] + 1}"


def block_name(block: Block | None) -> str:
    if block is None:
        return "empty"
    if block.kind == "bit":
        return f"bit {block.number}"
    return "cracked layer" if block == CRACKED_LAYER else "layer"


def describe_move(events: Iterable[Event], after: State) -> str:
    sentences = [sentence for event in events if (sentence := _describe(event))]
    sentences.append(f"Score {after.score}.")
    if after.status == "playing":
        sentences.append(f"Next: {after.queue[0]}.")
        if after.drops_to_rise == 1:
            sentences.append("A layer rises after this drop.")
    return " ".join(sentences)


def _describe(event: Event) -> str:
    match event:
        case Landed(cell, block):
            return f"{block_name(block).capitalize()} lands on {cell_name(cell)}."
        case Decrypted(link, matches, points):
            bits = ", ".join(f"{match.number} at {cell_name(match.cell)}" for match in matches)
            return (
                f"{f'Link {link} decrypts' if link > 1 else 'Decrypted'} {bits}: {points} points."
            )
        case Peeled(cell, block):
            return f"{cell_name(cell)} is now a {block_name(block)}."
        case BonusPaid(bonus, _, points):
            return f"{bonus.name.capitalize()} bonus: {points} points."
        case MeterFilled():
            return "The chain meter is full."
        case RowRose():
            return "A row of layers rises."
        case Traced(columns):
            return f"Column {COLUMN_NAMES[columns[0]]} is over the line. Traced: game over."
    return ""
