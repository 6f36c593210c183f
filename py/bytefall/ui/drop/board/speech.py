"""A move in words, for a screen reader. Blocks are named through the veil that sight has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final

from bytefall.career.drop.purse import NOTHING, Purse
from bytefall.games.drop import events as ev
from bytefall.games.drop.board import COLUMN_NAMES, Cell, cell_name
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.infections import INFECTIONS, blocked_column
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.veil import Veil, block_name, veil_of


def describe_move(
    events: Iterable[ev.Event], before: State, after: State, gained: Purse, stolen: Purse = NOTHING
) -> str:
    veil = veil_of(before)
    sentences = [
        _SENTENCES[type(event)](event, veil) for event in events if type(event) in _SENTENCES
    ]
    if any(gained):
        sentences.append(f"Earned {gained.spoken()}.")
    if any(stolen):
        sentences.append(f"CRYPTOJACKER steals {stolen.spoken()}.")
    if (after.drops, after.score) != (before.drops, before.score):
        sentences.append(f"Score {after.score}.")
    if after.status == "playing":
        sentences += _outlook(after)
    return " ".join(filter(None, sentences))


def over_the_line(columns: Sequence[int], whose: str = "") -> str:
    """
    >>> over_the_line([2]), over_the_line([0, 2, 3], "Your")
    ('Column C is over the line.', 'Your columns A, C and D are over the line.')
    """
    *others, last = (COLUMN_NAMES[column] for column in columns)
    subject = f"columns {', '.join(others)} and {last} are" if others else f"column {last} is"
    words = f"{whose} {subject} over the line.".lstrip()
    return words[0].upper() + words[1:]


def _outlook(state: State) -> list[str]:
    bits = [str(bit or "hidden") for bit in visible_bits(state)]
    pieces = [state.armed, *bits[:-1]] if state.armed else bits
    sentences = [f"Next: {', then '.join(pieces)}."]
    if state.sniffs and not state.armed:
        sentences.append("The up and down keys change it.")
    if (column := blocked_column(state)) is not None:
        sentences.append(f"Column {COLUMN_NAMES[column]} is blocked.")
    if state.drops_to_rise == 1:
        sentences.append("A layer rises after this drop.")
    return sentences


def _listed(names: Mapping[Cell, str], veil: Veil) -> str:
    """What is behind an ad or a pop-up is neither placed nor counted."""
    seen = [name for cell, name in names.items() if cell not in veil.covered]
    return ", ".join(seen + ["something hidden"] * (len(seen) < len(names))) or "nothing"


def _cells(cells: Iterable[Cell], veil: Veil) -> str:
    return _listed({cell: cell_name(cell) for cell in cells}, veil)


def _place(cell: Cell, veil: Veil) -> str:
    return f"behind {veil.covered[cell]}" if cell in veil.covered else f"on {cell_name(cell)}"


def _landed(event: ev.Landed, veil: Veil) -> str:
    """It is seen as it falls, wherever it ends up."""
    name = block_name(event.block, "", veil.scrambled)
    return f"{name.capitalize()} lands {_place(event.cell, veil)}."


def _decrypted(event: ev.Decrypted, veil: Veil) -> str:
    bits = {
        match.cell: f"{'a bit' if veil.scrambled else match.number} at {cell_name(match.cell)}"
        for match in event.matches
    }
    opening = f"Link {event.link} decrypts" if event.link > 1 else "Decrypted"
    return f"{opening} {_listed(bits, veil)}: {event.points} points."


def _peeled(event: ev.Peeled, veil: Veil) -> str:
    if event.cell in veil.covered:
        return ""
    return f"{cell_name(event.cell)} is now a {veil.name(*event)}."


def _bomb_ticked(event: ev.BombTicked, veil: Veil) -> str:
    if not event.left:
        return f"The bomb {_place(event.cell, veil)} goes off."
    return "A bomb ticks." if event.cell in veil.covered else f"Bomb: {event.left} to go."


_SENTENCES: Final[dict[type, Callable[[Any, Veil], str]]] = {
    ev.Landed: _landed,
    ev.Decrypted: _decrypted,
    ev.Peeled: _peeled,
    ev.BonusPaid: lambda event, _: f"{event.bonus.name.capitalize()} bonus: {event.points} points.",
    ev.MeterFilled: lambda *_: "The chain meter is full.",
    ev.RowRose: lambda *_: "A row of layers rises.",
    ev.Traced: lambda event, _: f"{over_the_line(event.columns)} Traced: game over.",
    ev.ExploitEarned: lambda event, _: f"Exploit ready: {event.exploit}. Press E to arm it.",
    ev.Armed: lambda event, _: f"{event.exploit} armed. {EXPLOITS[event.exploit].summary}",
    ev.ExploitRan: lambda event, _: f"{event.exploit} runs.",
    ev.Wiped: lambda event, veil: (
        f"Wiped {_cells(dict(event.blocks), veil)}: {event.points} points."
    ),
    ev.Renumbered: lambda *_: "The bits change their numbers.",
    ev.Rearranged: lambda *_: "The blocks change places.",
    ev.BombTicked: _bomb_ticked,
    ev.TrapSprung: lambda event, veil: f"The honeypot catches {_cells(event.caught, veil)}.",
    ev.InfectedBitAppeared: lambda event, veil: (
        f"The bit {_place(event.cell, veil)} is infected: "
        "points count against you until your next drop has ended."
        " Clear it with your next drop."
    ),
    ev.Quarantined: lambda *_: "Quarantined.",
    ev.InfectedBitWentOff: lambda *_: "The infected bit goes off.",
    ev.Infected: lambda event, _: f"{event.infection}! {INFECTIONS[event.infection].summary}",
    ev.InfectionBlocked: lambda event, _: f"ANTIVIRUS stops {event.infection}.",
    ev.InfectionEnded: lambda event, _: f"{event.infection} is gone.",
    ev.Locked: lambda event, veil: f"Locked: {_cells(dict(event.blocks), veil)}.",
    ev.Unlocked: lambda event, veil: f"Freed: {_cells(event.cells, veil)}.",
    ev.Extorted: lambda event, _: f"{event.infection} takes {Purse(event.keys).spoken()}.",
    ev.PopupOpened: lambda *_: "A pop-up covers part of the board.",
    ev.PopupClosed: lambda *_: "Pop-up closed.",
    ev.PatchApplied: lambda event, _: f"{event.patch} applied.",
    ev.PatchEnded: lambda event, _: f"{event.patch} has ended.",
    ev.Restored: lambda *_: "RESTORE POINT rolls the board back to three rows.",
    ev.MarketOpened: lambda *_: "The BLACK MARKET is open.",
    ev.Offered: lambda event, _: f"On offer: {event.item}.",
    ev.Bought: lambda event, _: f"Bought {event.item}.",
    ev.BoxOpened: lambda event, _: f"The box holds {event.exploit or 'an infection'}.",
    ev.StrengthFound: lambda event, _: f"The key cracks at {event.key.target}.",
    ev.KeyCracked: lambda event, _: f"{event.key.name} cracked, for {event.key.reward} KEYS.",
    ev.WentDeeper: lambda event, _: f"The board is swept. Next: {event.key.name}.",
    ev.Stocked: lambda event, _: f"{event.item} is in your kit.",
}
