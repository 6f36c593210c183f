"""What can be chosen for a match: the level, the opponent and the type."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.difficulty import DifficultyName
from bytefall.games.drop.names import ExploitName

LevelName = Literal["easy", "normal", "hard", "insane", "oracle"]
BotName = Literal["BOT", "GRIFTER", "BUNKER", "GLITCH"]
MatchTypeName = Literal["CLASSIC", "DEATHMATCH", "ATTRITION", "TUG OF WAR"]

TARGETS: Final = range(500, 10_001, 500)
POOLS: Final = range(500, 5_001, 500)
MOST_WINS: Final = 999


class MatchSettings(NamedTuple):
    level: LevelName = "normal"
    bot: BotName = "BOT"
    match_type: MatchTypeName = "CLASSIC"
    target: int = 2000
    pool: int = 1000
    layers: bool = True
    exploits: bool = False
    loadout: tuple[ExploitName, ...] = ()  # the player's
    two_players: bool = False  # a second person has the CPU's side, on the first one's terms
    wins: tuple[int, int] = (0, 0)  # theirs, in the matches that led up to this one


class Level(NamedTuple):
    difficulty: DifficultyName  # gives both sides their board, bonus and meter rule
    move_ms: int  # between the CPU's moves
    drop_ms: int  # the player's time for each drop
    most_waiting: int  # blocks waiting to land on one side


LEVELS: Final[dict[LevelName, Level]] = {
    "easy": Level("easy", move_ms=2600, drop_ms=9000, most_waiting=8),
    "normal": Level("normal", move_ms=1800, drop_ms=7000, most_waiting=16),
    "hard": Level("hard", move_ms=1150, drop_ms=5500, most_waiting=24),
    "insane": Level("hard", move_ms=800, drop_ms=4500, most_waiting=32),
    "oracle": Level("hard", move_ms=800, drop_ms=4500, most_waiting=32),
}


class Bot(NamedTuple):
    style: str
    points_weight: float
    danger_weight: float
    careless_percent: int = 0  # on top of the level's
    pace_percent: int = 100  # of the level's time between moves
    jitter_percent: int = 0  # by which each wait may be shorter or longer


BOTS: Final[dict[BotName, Bot]] = {
    "BOT": Bot("balanced", 1.5, 1),
    "GRIFTER": Bot("greedy", 3, 0.55),
    "BUNKER": Bot("defensive", 0.8, 1.8, pace_percent=115),
    "GLITCH": Bot("erratic", 1.5, 1, careless_percent=8, pace_percent=80, jitter_percent=45),
}


class MatchType(NamedTuple):
    summary: str
    has_target: bool = False  # the first to reach it wins
    drains: bool = False  # later links and bonuses also come off the other side
    has_pool: bool = False  # points only move between the sides, and a side at 0 loses


MATCH_TYPES: Final[dict[MatchTypeName, MatchType]] = {
    "CLASSIC": MatchType("Outlast the other board."),
    "DEATHMATCH": MatchType("Be first to the target score.", has_target=True),
    "ATTRITION": MatchType(
        "Race to the target. Chains and bonuses also cost your rival points.",
        has_target=True,
        drains=True,
    ),
    "TUG OF WAR": MatchType("Every point is taken from your rival. Take them all.", has_pool=True),
}
