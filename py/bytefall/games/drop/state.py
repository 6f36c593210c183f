"""A game's settings, and everything that changes as it is played."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.board import Board, overflowing
from bytefall.games.drop.difficulty import DIFFICULTIES, RISE_GAP, Difficulty, DifficultyName
from bytefall.games.drop.modes import MODES, Mode, ModeName
from bytefall.games.drop.names import (
    BoxName,
    ExploitName,
    HintKind,
    InfectionName,
    ItemName,
    PatchName,
)
from bytefall.games.drop.pools import POOLS, Pools
from bytefall.games.drop.story_keys import METER_FROM, Key, StoryStart
from bytefall.games.rules import Status


class Setup(NamedTuple):
    """A set opening, for a puzzle or a lesson. A puzzle has only the first three."""

    board: tuple[str, ...] = ()  # rows of text, top row first
    hidden: tuple[str, ...] = ()  # the same rows, with each layer's number in its place
    bits: tuple[int, ...] = ()  # dealt first, in order
    reveals: tuple[int, ...] = ()  # drawn first, by layers that hide nothing and by RNG
    meter: int = 0
    drops_to_rise: int = RISE_GAP
    earned: ExploitName | None = None
    score: int = 0


class Settings(NamedTuple):
    """All that the career gives a game is frozen here. The defaults give nothing."""

    difficulty: DifficultyName = "normal"
    mode: ModeName = "classic"
    loadout: tuple[ExploitName, ...] = ()  # what a full meter picks from
    infected_bits: bool = False
    patches: tuple[PatchName, ...] = ()  # applied at the start
    free_exploit: ExploitName | None = None
    side_slots: int = 0
    patch_slots: int = 0
    brought: tuple[ExploitName | BoxName, ...] = ()  # waiting in the side slots
    market: tuple[ExploitName, ...] = ()  # what the BLACK MARKET may offer
    setup: Setup | None = None
    layers: bool = True  # VS can switch the rises off
    exploits: bool = True  # VS can switch the meter off
    story: StoryStart | None = None


class Hint(NamedTuple):
    kind: HintKind
    columns: tuple[int, ...]  # the right one; three with it among them; or those that are barred


class Streams(NamedTuple):
    """A random stream for each purpose besides dealing and revealing."""

    exploit: int = 0
    infected_bit: int = 0
    infection: int = 0
    toll: int = 0
    popup: int = 0
    market: int = 0
    box: int = 0


class Infection(NamedTuple):
    name: InfectionName
    left: int  # drops; for SPYWARE, bits
    look: int  # from 0 to 3
    demand: int = 0  # KEYS that would end it; never shown
    column: int = 0  # where ADWARE stands


class Popup(NamedTuple):
    number: int  # never used twice in a game
    x: int  # 0 against the board's left edge, 100 against its right
    y: int  # 0 at the top, 100 at the bottom
    look: int


Phase = Literal[
    "locked",  # not open at this level
    "offer",  # for sale; the item is None if there is nothing useful to sell
    "brought",  # came into the game with the player, and waits for a tap
    "held",  # bought or unboxed, and waits for a tap
    "armed",
    "working",  # a patch that has not run its course
    "used",  # shown ticked through the next drop
]


class Slot(NamedTuple):
    phase: Phase = "locked"
    item: ItemName | None = None
    pips: int = 0  # drops until an offer changes


# Places in `State.slots`, which runs from left to right. The left of each pair opens first.
SIDE_SLOTS: Final = (1, 2)
PATCH_SLOTS: Final = (0, 3)


class State(NamedTuple):
    settings: Settings
    board: Board
    queue: tuple[int, ...]  # the current bit, then the three after it
    deal_stream: int
    reveal_stream: int
    score: int = 0
    drops: int = 0
    drops_to_rise: int = RISE_GAP  # 1 when a row rises after the next drop
    meter: int = 0
    last_chain: int = 0  # the longest cascade of the last turn
    best_chain: int = 0
    decrypted: int = 0
    status: Status = "playing"
    steps: int = 0  # moves of every kind
    peak: int = 0  # the highest that the score has been
    streams: Streams = Streams()

    earned: ExploitName | None = None  # in the exploit button, ahead of the free one
    free_exploit: ExploitName | None = None
    armed: ExploitName | None = None  # the next drop, ahead of the current bit
    keylogger: int = 0  # drops left
    sniffs: int = 0  # bits left whose number may be changed

    tainted: bool = False  # an infected bit is about, so points are subtracted
    infected_at: int | None = None  # the drop in which the last one appeared
    infections: tuple[Infection, ...] = ()
    popups: tuple[Popup, ...] = ()
    popups_opened: int = 0
    popup_wait_ms: int = 0  # from the last pop-up until the next

    working: tuple[PatchName, ...] = ()
    restored: bool = False
    extra_seconds: int = 0
    slots: tuple[Slot, Slot, Slot, Slot] = (Slot(), Slot(), Slot(), Slot())
    market_open: bool = False

    bits_dropped: int = 0  # drops, less those that were exploits
    set_reveals: tuple[int, ...] = ()  # what is left of the setup's
    hints: tuple[Hint, ...] = ()  # given for the current bit
    hints_used: int = 0

    key: Key | None = None  # in STORY
    brought: tuple[ExploitName, ...] = ()  # in STORY's exploit button, behind the other two

    version: int = 1  # of the rules

    @property
    def pools(self) -> Pools:
        return POOLS[self.version]

    @property
    def loadout(self) -> tuple[ExploitName, ...]:
        """What a full meter picks from."""
        if self.key:
            return tuple(filter(self.pools.has, self.key.exploits))
        return self.settings.loadout

    @property
    def difficulty(self) -> Difficulty:
        return DIFFICULTIES[self.settings.difficulty]

    @property
    def mode(self) -> Mode:
        settings = self.settings
        mode = MODES[settings.mode]
        if self.key and self.key.files < METER_FROM:
            return mode._replace(meter=False)
        if settings.layers and settings.exploits:
            return mode
        return mode._replace(rises=settings.layers, meter=settings.exploits)

    @property
    def infected_percent(self) -> int:
        """Of the layers that open."""
        if self.key:
            return self.key.infected_percent
        return self.difficulty.infected_percent if self.settings.infected_bits else 0

    @property
    def bits_left(self) -> int | None:
        """The current bit included; None where they never run out."""
        mode, setup = self.mode, self.settings.setup
        limit = len(setup.bits) if setup and mode.puzzle else mode.bits
        return limit - self.bits_dropped if limit else None

    @property
    def seconds(self) -> int:
        """On the clock at the start, OVERTIME included; 0 where there is no clock."""
        return self.mode.seconds + self.extra_seconds

    @property
    def layers_left(self) -> int:
        return sum(block.kind == "layer" for stack in self.board for block in stack)

    @property
    def barred_columns(self) -> tuple[int, ...]:
        """Those that a hint has closed for this drop."""
        return next((hint.columns for hint in self.hints if hint.kind == "barred"), ())

    @property
    def ending(self) -> str:
        """How a game that is over is said to have ended."""
        if overflowing(self.board):
            return "TRACED"
        mode = self.mode
        if (mode.puzzle or mode.clear_points) and any(self.board):
            return "OUT OF BITS" if mode.puzzle else "DONE"
        return mode.ending

    @property
    def exploit_waiting(self) -> bool:
        """While one waits, the meter takes no charge."""
        return bool(self.earned or self.free_exploit or self.brought or self.armed)

    def rise_gap(self, score: int) -> int:
        """The drops from a rise that leaves this score until the next one."""
        if self.key:
            return self.key.rise_gap
        return self.difficulty.rise_gap(score if self.mode.speeds_up else 0)

    def infection(self, name: InfectionName) -> Infection | None:
        return next((running for running in self.infections if running.name == name), None)
