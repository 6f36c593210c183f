"""Levels, DECRYPTOR ranks, and what each level opens."""

from typing import Final, Literal, NamedTuple

from bytefall.career.drop.profile import Profile
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.names import ExploitName

XP_PER_LEVEL: Final = 100
TOP_LEVEL: Final = 80
TOP_XP: Final = TOP_LEVEL * XP_PER_LEVEL
FREE_EXPLOITS: Final[tuple[ExploitName, ...]] = ("RNG", "BITFLIP", "BUFFER OVERFLOW")

Kind = Literal[
    "exploit", "loadout slot", "side slot", "patch slot", "mode", "cpu", "bot", "track", "theme",
    "font",
]  # fmt: skip

_SLOT_LEVELS: Final = (1, 6, 14, 24, 36, 48)
# From TRACK 02 on. TRACK 16, GENERATED, is free: song codes and the SEASONAL theme play on it.
_TRACK_LEVELS: Final = (2, 5, 8, 11, 14, 18, 21, 25, 29, 33, 37, 42, 47, 53)

# Whatever is not here is open from the start.
_LEVELS: Final[dict[Kind, dict[str, int]]] = {
    "exploit": {name: exploit.level for name, exploit in EXPLOITS.items()},
    "side slot": {"SIDE SLOT L": 3, "SIDE SLOT R": 9},
    "patch slot": {"PATCH SLOT L": 5, "PATCH SLOT R": 12},
    "mode": {"HARD MODE": 8},
    "cpu": {"HARD CPU": 11, "INSANE CPU": 40, "ORACLE CPU": 60},
    "bot": {"GRIFTER": 5, "BUNKER": 15, "GLITCH": 28},
    "track": {f"TRACK {number:02}": level for number, level in enumerate(_TRACK_LEVELS, start=2)},
    "theme": {
        "CIPHER": 3,
        "AMBER CRT": 7,
        "MONOCHROME": 12,
        "ANAGLYPH": 17,
        "SYNTHWAVE": 23,
        "DOT MATRIX": 31,
        "PAPER": 39,
        "GLYPH": 48,
        "SPECTRUM": 57,
    },
    "font": {
        "SHARE TECH MONO": 6,
        "PRESS START": 16,
        "BITCOUNT": 27,
        "BYTESIZED": 44,
        "ORBITRON": 55,
    },
}


class Unlock(NamedTuple):
    level: int
    kind: Kind
    name: str


def slot_levels(rank: int) -> tuple[int, ...]:
    """When each loadout slot opens. A rank keeps one from Lv 0, and the rest move up the table."""
    return ((0,) * min(rank, len(_SLOT_LEVELS)) + _SLOT_LEVELS)[: len(_SLOT_LEVELS)]


def unlocks(rank: int) -> list[Unlock]:
    """The whole table, by level."""
    slots = {f"LOADOUT SLOT {at}": level for at, level in enumerate(slot_levels(rank), start=1)}
    kinds: dict[Kind, dict[str, int]] = {**_LEVELS, "loadout slot": slots}
    rows = [Unlock(level, kind, name) for kind in kinds for name, level in kinds[kind].items()]
    return sorted(rows, key=lambda unlock: unlock.level)


def level_for(kind: Kind, name: str) -> int:
    return _LEVELS.get(kind, {}).get(name, 0)


def level_at(xp: int) -> int:
    return max(0, min(TOP_LEVEL, xp // XP_PER_LEVEL))


def rank_percent(rank: int) -> int:
    """What a rank does to XP, to earnings from play and to prices."""
    return 100 + 5 * min(rank, 10)


class Access(NamedTuple):
    """What a player may use. It is worked out from the profile and never saved."""

    level: int
    rank: int
    kept: tuple[ExploitName, ...]

    def has(self, kind: Kind, name: str) -> bool:
        return self.level >= level_for(kind, name)

    def count(self, kind: Kind) -> int:
        return sum(row.kind == kind and row.level <= self.level for row in unlocks(self.rank))

    def owns(self, exploit: ExploitName) -> bool:
        return self.has("exploit", exploit) and exploit in (*FREE_EXPLOITS, *self.kept)


def access(profile: Profile, *, unlock_all: bool = False) -> Access:
    if unlock_all or profile.full_access:
        return Access(TOP_LEVEL, profile.rank, tuple(EXPLOITS))
    return Access(level_at(profile.xp), profile.rank, profile.kept)
