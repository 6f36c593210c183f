"""A move in words, for a screen reader. Blocks are named through the veil that sight has."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from bytefall.career.drop.purse import NOTHING, Purse
from bytefall.games.drop import events as ev
from bytefall.games.drop.board import COLUMN_NAMES, Cell, cell_name
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.infections import INFECTIONS, blocked_column
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.state import State
from bytefall.ui.drop.extras.veil import Veil, veil_of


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
    return " ".join(sentences)


def _outlook(state: State) -> list[str]:
    bits = [str(bit or "hidden") for bit in visible_bits(state)]
    pieces = [state.armed, *bits[:-1]] if state.armed else bits
    sentences = [f"Next: {', then '.join(pieces)}."]
    if (column := blocked_column(state)) is not None:
        sentences.append(f"Column {COLUMN_NAMES[column]} is blocked.")
    if state.drops_to_rise == 1:
        sentences.append("A layer rises after this drop.")
    return sentences


def _cells(cells: Iterable[Cell]) -> str:
    return ", ".join(map(cell_name, cells)) or "nothing"


def _landed(event: ev.Landed, veil: Veil) -> str:
    return f"{veil.name(*event).capitalize()} lands on {cell_name(event.cell)}."


def _decrypted(event: ev.Decrypted, veil: Veil) -> str:
    bits = ", ".join(
        f"{match.number if veil.readable(match.cell) else 'a bit'} at {cell_name(match.cell)}"
        for match in event.matches
    )
    opening = f"Link {event.link} decrypts" if event.link > 1 else "Decrypted"
    return f"{opening} {bits}: {event.points} points."


def _bomb_ticked(event: ev.BombTicked, veil: Veil) -> str:
    if not event.left:
        return f"The bomb at {cell_name(event.cell)} goes off."
    return "A bomb ticks." if event.cell in veil.covered else f"Bomb: {event.left} to go."


_SENTENCES: Final[dict[type, Callable[[Any, Veil], str]]] = {
    ev.Landed: _landed,
    ev.Decrypted: _decrypted,
    ev.Peeled: lambda event, veil: f"{cell_name(event.cell)} is now a {veil.name(*event)}.",
    ev.BonusPaid: lambda event, _: f"{event.bonus.name.capitalize()} bonus: {event.points} points.",
    ev.MeterFilled: lambda *_: "The chain meter is full.",
    ev.RowRose: lambda *_: "A row of layers rises.",
    ev.Traced: lambda event, _: (
        f"Column {COLUMN_NAMES[event.columns[0]]} is over the line. Traced: game over."
    ),
    ev.ExploitEarned: lambda event, _: f"Exploit ready: {event.exploit}. Press E to arm it.",
    ev.Armed: lambda event, _: f"{event.exploit} armed. {EXPLOITS[event.exploit].summary}",
    ev.ExploitRan: lambda event, _: f"{event.exploit} runs.",
    ev.Wiped: lambda event, _: f"Wiped {_cells(dict(event.blocks))}: {event.points} points.",
    ev.Renumbered: lambda event, _: f"{len(event.blocks)} bits change.",
    ev.Rearranged: lambda event, _: f"{len(event.moves)} blocks move.",
    ev.BombTicked: _bomb_ticked,
    ev.TrapSprung: lambda event, _: f"The honeypot catches {_cells(event.caught)}.",
    ev.InfectedBitAppeared: lambda event, _: (
        "A bit is infected: points count against you. Clear it with your next drop."
    ),
    ev.Quarantined: lambda *_: "Quarantined.",
    ev.InfectedBitWentOff: lambda *_: "The infected bit goes off.",
    ev.Infected: lambda event, _: f"{event.infection}! {INFECTIONS[event.infection].summary}",
    ev.InfectionBlocked: lambda event, _: f"ANTIVIRUS stops {event.infection}.",
    ev.InfectionEnded: lambda event, _: f"{event.infection} is gone.",
    ev.Locked: lambda event, _: f"Locked: {_cells(dict(event.blocks))}.",
    ev.Unlocked: lambda event, _: f"Freed: {_cells(event.cells)}.",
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
}
