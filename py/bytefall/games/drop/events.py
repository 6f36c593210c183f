"""What happened in a turn, in order. Animation, sound, speech and the career all read these.

A cell in an event is where the block stood at that moment of the turn. Points are
negative while an infected bit is about. Events tell everything: `sight` says what to hide.
"""

from typing import Literal, NamedTuple

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import Cell, Match
from bytefall.games.drop.difficulty import Bonus
from bytefall.games.drop.names import BoxName, ExploitName, InfectionName, ItemName, PatchName
from bytefall.games.drop.state import Hint, Popup
from bytefall.games.drop.story_keys import Key


class Landed(NamedTuple):
    cell: Cell
    block: Block


class Decrypted(NamedTuple):
    """One link of a cascade. `link` counts from 1, and is its multiplier."""

    link: int
    matches: tuple[Match, ...]
    points: int


class Peeled(NamedTuple):
    """A layer lost a level or two, and is now `block`: a thinner layer, or a bit."""

    cell: Cell
    block: Block


class Fell(NamedTuple):
    falls: tuple[tuple[Cell, Cell], ...]  # from and to, lowest first in each column


class BonusPaid(NamedTuple):
    bonus: Bonus
    times: int
    points: int


class CascadeEnded(NamedTuple):
    """Sent only for a cascade with at least one link."""

    chain: int
    bits: int


class MeterMoved(NamedTuple):
    segments: int


class MeterFilled(NamedTuple):
    """The meter reached its top, and starts again from empty."""


class RowRose(NamedTuple):
    """A row of layers came up under every column."""


class Traced(NamedTuple):
    columns: tuple[int, ...]


class ExploitEarned(NamedTuple):
    exploit: ExploitName


class Armed(NamedTuple):
    exploit: ExploitName
    source: Literal["earned", "free", "slot"]
    unboxed: bool  # it was the BLACK BOX exploit until this moment


class ExploitRan(NamedTuple):
    """An exploit fell to `cell`. The events of its effect follow."""

    exploit: ExploitName
    cell: Cell


class Wiped(NamedTuple):
    """Blocks were removed without decrypting. A blast's cause is LOGIC BOMB."""

    cause: ExploitName
    blocks: tuple[tuple[Cell, Block], ...]
    points: int


class Renumbered(NamedTuple):
    blocks: tuple[tuple[Cell, Block], ...]  # what each cell holds now


class Rearranged(NamedTuple):
    """Blocks changed places all at once, by BITFLIP, PIVOT or SWAP."""

    moves: tuple[tuple[Cell, Cell], ...]  # from and to


class Sniffed(NamedTuple):
    number: int  # the current bit's new number


class BombTicked(NamedTuple):
    cell: Cell
    left: int  # at 0 it blasts, and a Wiped follows


class TrapSprung(NamedTuple):
    """Sent just before its link, which includes the bits caught. The trap goes with them."""

    cell: Cell
    caught: tuple[Cell, ...]


class LayerPaid(NamedTuple):
    cell: Cell
    points: int


class BoardCleared(NamedTuple):
    """Sent only in a mode that an empty board wins."""

    points: int


class TimeRanOut(NamedTuple):
    """The mode's clock ended the game."""


class BitsRanOut(NamedTuple):
    """The mode's last bit ended the game."""


class Hinted(NamedTuple):
    hint: Hint


class InfectedBitAppeared(NamedTuple):
    cell: Cell


class Quarantined(NamedTuple):
    """The infected bit left the board in time."""


class InfectedBitWentOff(NamedTuple):
    """It is an ordinary bit now. Infected or InfectionBlocked follows."""

    cell: Cell


class Infected(NamedTuple):
    infection: InfectionName
    look: int


class InfectionBlocked(NamedTuple):
    infection: InfectionName


class InfectionEnded(NamedTuple):
    infection: InfectionName
    how: Literal["expired", "paid", "cured"]


class Locked(NamedTuple):
    blocks: tuple[tuple[Cell, Block], ...]


class Unlocked(NamedTuple):
    cells: tuple[Cell, ...]


class Extorted(NamedTuple):
    infection: InfectionName
    keys: int
    cell: Cell | None  # the locked bit, for a ransom
    settled: bool  # nothing more is owed


class PopupOpened(NamedTuple):
    popup: Popup


class PopupClosed(NamedTuple):
    popup: Popup


class PatchApplied(NamedTuple):
    patch: PatchName


class PatchEnded(NamedTuple):
    patch: PatchName


class Restored(NamedTuple):
    """RESTORE POINT took these blocks away, and the game goes on."""

    blocks: tuple[tuple[Cell, Block], ...]


class MarketOpened(NamedTuple):
    """From now on the offers can be bought."""


class Offered(NamedTuple):
    slot: int
    item: ItemName


class Bought(NamedTuple):
    slot: int
    item: ItemName
    paid: tuple[int, ...]  # KEYS, then the five resources


class StarterUsed(NamedTuple):
    """An exploit or a box that was brought into the game is spent."""

    item: ItemName


class BoxOpened(NamedTuple):
    slot: int
    box: BoxName
    exploit: ExploitName | None  # None if it was infected


class StrengthFound(NamedTuple):
    key: Key


class KeyCracked(NamedTuple):
    key: Key


class WentDeeper(NamedTuple):
    """The board was swept, for no points, and work began on `key`."""

    key: Key
    gap_before: int  # drops between rises, under the key before
    blocks: tuple[tuple[Cell, Block], ...]


class Disconnected(NamedTuple):
    """The player stopped at a cracked key."""


class ToolUsed(NamedTuple):
    """In STORY. The events of its effect follow."""

    item: ItemName
    own: bool  # it came from the STORE, not from the kit


class Stocked(NamedTuple):
    """One of TOLL's offers was bought into the kit."""

    item: ItemName
    paid: tuple[int, ...]


Event = (
    Landed
    | Decrypted
    | Peeled
    | Fell
    | BonusPaid
    | CascadeEnded
    | MeterMoved
    | MeterFilled
    | RowRose
    | Traced
    | ExploitEarned
    | Armed
    | ExploitRan
    | Wiped
    | Renumbered
    | Rearranged
    | Sniffed
    | BombTicked
    | TrapSprung
    | LayerPaid
    | BoardCleared
    | TimeRanOut
    | BitsRanOut
    | Hinted
    | InfectedBitAppeared
    | Quarantined
    | InfectedBitWentOff
    | Infected
    | InfectionBlocked
    | InfectionEnded
    | Locked
    | Unlocked
    | Extorted
    | PopupOpened
    | PopupClosed
    | PatchApplied
    | PatchEnded
    | Restored
    | MarketOpened
    | Offered
    | Bought
    | StarterUsed
    | BoxOpened
    | StrengthFound
    | KeyCracked
    | WentDeeper
    | Disconnected
    | ToolUsed
    | Stocked
)
