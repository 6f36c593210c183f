"""STORY in figures: its seasons, how strong each file's key is, and what each file introduces.

Files are numbered from 1 through all the seasons, and come in order. So how far a player has got
is one number, called `files` everywhere: how many they have recovered.
"""

from functools import cache
from typing import Final, NamedTuple, get_args

from bytefall.games.drop.names import ExploitName, ItemName

CHAPTERS: Final = 3  # in each season
FILLER_STRENGTH: Final = 1500
POINTS_PER_KEY: Final = 150
REVEALING_CHAIN: Final = 5
USES_PER_KEY: Final = 2  # of patches, and of exploits
OFFERS: Final = 3
GIFT: Final = 2  # of each patch that is introduced

METER_FROM: Final = 1
INFECTIONS_FROM: Final = 6
MARKET_FROM: Final = 9
OWN_STOCK_FROM: Final = 12


class Season(NamedTuple):
    name: str
    files: range

    def chapter(self, index: int) -> range:
        length = len(self.files) // CHAPTERS
        return self.files[index * length : (index + 1) * length]


SEASONS: Final = (
    Season("GHOSTS", range(1, 19)),
    Season("THE TRACE", range(19, 31)),
    Season("THE FOUR", range(31, 43)),
    Season("PATIENT ZERO", range(43, 55)),
)
LAST_FILE: Final = SEASONS[-1].files[-1]

# By chapter, then by the file's place in it. A shorter season takes the first twelve.
_STRENGTHS: Final = (
    *(1250, 1300, 1350, 1700, 1550, 1650),
    *(1700, 1800, 1850, 2300, 2150, 2200),
    *(2300, 2750, 2600, 2700, 2850, 3000),
)
CHAPTER_DEPTHS: Final = (0, 2, 4)

INTRODUCES: Final[dict[int, tuple[ItemName, ...]]] = {
    1: ("BITFLIP",),
    3: ("HEAD START",),
    5: ("RNG", "BUFFER OVERFLOW"),
    8: ("TROJAN", "LOOKAHEAD"),
    10: ("BLACK BOX I",),
    14: ("PIVOT", "SWAP", "BACKDOOR", "RESTORE POINT"),
    15: ("WORM VIRUS", "KEYLOGGER", "HONEYPOT", "BLACK BOX II", "BLACK BOX III"),
    16: ("PACKET SNIFFER", "ANTIVIRUS", "FIREWALL DELAY"),
    17: ("LOGIC BOMB", "DICTIONARY ATTACK", "RAINBOW TABLE", "BLACK BOX"),
}

# By depth. Past their ends, a key doubles in size and keeps the last gap.
_SIZES: Final = (128, 192, 256, 384, 512)
_RISE_GAPS: Final = (8, 7, 6, 6, 5, 5, 4)


class StoryStart(NamedTuple):
    """What the career gives a STORY game."""

    files: int = 0
    brought: tuple[ExploitName, ...] = ()
    free_exploit: ExploitName | None = None


class Key(NamedTuple):
    """The key that a STORY game is working on."""

    depth: int  # 0 for a game's first
    files: int
    file: int  # the one that it locks; 0 if it is too shallow for the next, or none is left
    floor: int  # the target of the key before
    revealed: bool = False
    cracked: bool = False
    patch_uses: int = USES_PER_KEY
    exploit_uses: int = USES_PER_KEY
    offers: tuple[ItemName, ...] = ()  # what TOLL has left

    @property
    def name(self) -> str:
        return key_name(self.depth)

    @property
    def target(self) -> int:
        return self.floor + strength_of(self.file)

    @property
    def reward(self) -> int:
        """In KEYS. A half rounds up."""
        return (self.target + POINTS_PER_KEY // 2) // POINTS_PER_KEY

    @property
    def rise_gap(self) -> int:
        return _RISE_GAPS[min(self.depth, len(_RISE_GAPS) - 1)]

    @property
    def infected_percent(self) -> int:
        return min(20, 8 + 3 * self.depth) if self.files >= INFECTIONS_FROM else 0

    @property
    def exploits(self) -> tuple[ExploitName, ...]:
        """Those that have been introduced."""
        return tuple(name for name in get_args(ExploitName) if name in introduced(self.files))

    def deeper(self) -> "Key":
        return key_at(self.depth + 1, self.files, self.target)


def key_at(depth: int, files: int, floor: int = 0) -> Key:
    file = files + 1
    in_reach = file <= LAST_FILE and depth >= depth_of(file)
    return Key(depth, files, file if in_reach else 0, floor)


def key_name(depth: int) -> str:
    listed = min(depth, len(_SIZES) - 1)
    return f"{_SIZES[listed] << (depth - listed)}-BIT"


def season_of(file: int) -> Season:
    """Past the last file, this is the last season."""
    return next((season for season in SEASONS if file < season.files.stop), SEASONS[-1])


def number_in_season(file: int) -> int:
    return season_of(file).files.index(file) + 1


def depth_of(file: int) -> int:
    season = season_of(file)
    return next(depth for at, depth in enumerate(CHAPTER_DEPTHS) if file in season.chapter(at))


def strength_of(file: int) -> int:
    return _STRENGTHS[number_in_season(file) - 1] if file else FILLER_STRENGTH


@cache
def introduced(files: int) -> tuple[ItemName, ...]:
    return tuple(item for file, items in INTRODUCES.items() if file <= files for item in items)
