"""Everything that ByteFall remembers between games. It is one section of the save."""

from typing import Final, Literal, NamedTuple

from bytefall.career.drop.coaching import Coaching
from bytefall.career.drop.entries import Entries, Posting, entry, gained_in
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.difficulty import DifficultyName
from bytefall.games.drop.modes import ModeName
from bytefall.games.drop.names import BoxName, ExploitName, ItemName, PatchName
from bytefall.kit.calendar import Days, Moment
from bytefall.kit.streaks import Streak

NoticeKind = Literal[
    "achievement", "unlock", "level", "rank", "reward", "prices", "daily drop", "story", "app"
]
_OPENINGS: Final[dict[NoticeKind, str]] = {
    "achievement": "ACHIEVEMENT // ",
    "unlock": "UNLOCKED // ",
    "level": "LEVEL UP // ",
    "rank": "RANK UP // ",
    "reward": "REWARD // ",
    "prices": "STORE // ",
    "story": "STORY // ",
}


class Notice(NamedTuple):
    kind: NoticeKind
    title: str
    detail: str
    at: Moment
    unread: bool = True

    @property
    def headline(self) -> str:
        return _OPENINGS.get(self.kind, "") + self.title


class Run(NamedTuple):
    """The career's notes on a game under way."""

    mode: ModeName = "classic"
    steps: int = 0  # the moves that have been paid for
    patches_paid: bool = False
    xp_before: int = 0  # what the level bar shows while the game lasts
    xp_seen: int | None = None  # the profile's XP after its last move; other games may add more
    holds: tuple[str, ...] = ()  # items of the stock that wait in this game, and so in no other
    holds_free_exploit: bool = False  # likewise; a later DAILY DROP's is not this game's
    best_before: int = 0
    earned: Purse = Purse()
    notices: tuple[Notice, ...] = ()  # held back for the result screen
    patches: tuple[PatchName, ...] = ()
    starters: tuple[ItemName, ...] = ()  # brought in, and used
    bought: tuple[ItemName, ...] = ()  # from the BLACK MARKET
    exploits: int = 0
    rises: int = 0
    streak: int = 0  # drops in a row that decrypted; negative for drops in a row that did not
    touched_line: bool = False
    lookahead_from_ms: int = 0  # on the game's own clock
    unpaid: bool = False  # a puzzle that has been solved today already
    undone: bool = False
    most_bits: int = 0  # decrypted so far, before any UNDO
    track: str | None = None  # the music of the whole game so far; empty once it has changed
    theme: str | None = None  # likewise
    font: str | None = None
    entries: Entries = ()
    stolen: Purse = Purse()  # by a CRYPTOJACKER, before it reached the purse


class PastGame(NamedTuple):
    """The one record of a finished game. Its result screen and HISTORY both show this."""

    mode: ModeName
    difficulty: DifficultyName
    ending: str
    at: Moment
    score: int
    drops: int
    elapsed_ms: int
    best_chain: int
    earned: Purse
    patches: tuple[PatchName, ...]
    real: bool  # played in earnest, so it counts toward YOUR DEAL; never shown
    opponent: str = ""  # in VS, the bot and its level
    replay: str = ""  # the end of its link
    peak: int = 0  # the highest that the score stood
    entries: Entries = ()

    @property
    def for_best(self) -> int:
        return max(self.score, self.peak)

    @property
    def itemised(self) -> Entries:
        """A game begun in an earlier release has a total, but not every line of it."""
        rest = entry("PLAY", Purse(), self.earned.less(gained_in(self.entries)))
        return (rest, *self.entries) if rest.change else self.entries


class Result(NamedTuple):
    """What the result screen shows. All of it has been paid already."""

    seed: str
    game: PastGame
    run: Run
    xp_after: int
    new_best: bool


class DailyResult(NamedTuple):
    tries: int = 0
    score: int = 0
    ending: str = ""  # none for a try that is under way, or was given up
    trail: str = ""  # the digits that SHARE draws
    began_on: int | None = None  # the player's own date


class Daily(NamedTuple):
    """One of the four daily games, by UTC day."""

    played: Days = ()
    won: Streak = Streak()
    results: dict[str, DailyResult] = {}  # of the days last played, and of any still under way


class Story(NamedTuple):
    """How far STORY has got. `story/progress.py` moves it on."""

    begun: bool = False  # the intro has been seen
    files: int = 0
    known: int = 0  # the file whose strength a chain has given away
    kit: dict[str, int] = {}
    bringing: tuple[ExploitName, ...] = ()
    new_files: tuple[int, ...] = ()  # not yet opened in the ARCHIVE
    new_messages: tuple[str, ...] = ()  # not yet seen anywhere
    asides: dict[str, int] = {}  # each message that has come between games, and after which file
    played_on: int = 0  # the local day of the latest move


class Profile(NamedTuple):
    """The dicts are never changed in place."""

    mode: str = "classic"  # as picked on the menu
    difficulty: DifficultyName = "normal"  # as chosen; it may be locked
    infected_bits: bool = True
    puzzle_set: DifficultyName = "easy"
    versus: dict[str, str] = {}  # the choices on VS's setup screen
    welcomed: bool = False  # the tutorial has been offered
    lessons: tuple[str, ...] = ()  # those followed to their end
    introduced: tuple[str, ...] | None = None  # see `introductions.py`

    xp: int = 0  # within this rank
    rank: int = 0
    full_access: bool = False  # a mirror of what is owned, put right whenever the page opens
    purse: Purse = Purse()
    crumbs: Purse = Purse()  # fractions toward the next of each, in `earnings.WHOLE`ths
    xp_crumbs: int = 0

    loadout: tuple[ExploitName, ...] = ()
    kept: tuple[ExploitName, ...] = ()  # bought until the next RANK UP
    stock: dict[str, int] = {}
    patches_on: dict[str, tuple[PatchName, ...]] = {}
    bringing: tuple[ExploitName | BoxName, ...] = ()
    free_exploit: ExploitName | None = None

    visited: Days = ()
    last_visit: Moment | None = None
    claimed: Days = ()  # the DAILY DROP
    won_a_match: Days = ()
    watched_an_ad: Days = ()  # by UTC
    prices_told: int = 0  # the UTC day whose prices have been announced

    dailies: dict[str, Daily] = {}
    daily_days: Streak = Streak()  # the days with any daily played
    solved: dict[str, int] = {}  # puzzles, by set
    solved_on: dict[str, int] = {}  # the local day, for the puzzles solved on the latest such day
    bits_paid: dict[str, tuple[int, int]] = {}  # likewise: the day, and the most bits decrypted

    story: Story = Story()
    coaching: Coaching = Coaching()

    bests: dict[str, int] = {}
    counters: dict[str, int] = {}
    achievements: dict[str, int] = {}
    history: tuple[PastGame, ...] = ()  # newest first
    ledger: tuple[Posting, ...] = ()  # newest first
    notices: tuple[Notice, ...] = ()  # newest first
    unshown: tuple[Notice, ...] = ()  # waiting for the notice line, oldest first

    runs: dict[str, Run] = {}
    result: Result | None = None
