"""What RECORDS and NOTICES show, and the two things done there: RANK UP and reset."""

from typing import Final, NamedTuple

from bytefall.career.drop import introductions
from bytefall.career.drop.achievements.rows import Achievement, Counts
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Notice, Profile
from bytefall.career.drop.unlocks import TOP_LEVEL, TOP_XP, rank_percent
from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.games.drop.modes import MODES, ModeName
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Moment

# Each label, and its counter.
STATS: Final = {
    "GAMES FINISHED": "games",
    "MINUTES PLAYED": "minutes",
    "DROPS": "drops",
    "POINTS": "points",
    "BEST SCORE": "score",
    "BEST DROP": "drop points",
    "LONGEST CHAIN": "chain",
    "LONGEST GAME": "game drops",
    "BITS DECRYPTED": "bits",
    "LAYERS OPENED": "layers",
    "LAYERS RISEN": "rises",
    "NIBBLES": "NIBBLE",
    "BYTES": "BYTE",
    "EXPLOITS RUN": "exploits",
    "BLOCKS WIPED": "wiped",
    "PATCHES USED": "patches",
    "BOXES OPENED": "boxes",
    "BITS QUARANTINED": "quarantined",
    "INFECTIONS CAUGHT": "infections",
    "VS MATCHES": "vs matches",
    "VS WINS": "vs wins",
    "VS BLOCKS SENT": "vs sent",
    "STORY KEYS CRACKED": "keys cracked",
    "STORY FILES": "story files",
    "DAILY DROPS": "daily drops",
    "KEYS EARNED": "keys earned",
    "KEYS SPENT": "keys spent",
    "KEYS LOST TO INFECTIONS": "keys extorted",
}
COUNT_LABELS: Final[dict[Counts, str]] = {
    "total": "IN ALL",
    "best": "BEST SO FAR",
    "current": "CURRENT RUN",
}


class Progress(NamedTuple):
    """An achievement as the player may see it. A hidden one is blank until it is earned."""

    name: str
    task: str
    value: int
    goal: int
    counts: str
    earned_ms: int | None


def progress(profile: Profile, row: Achievement) -> Progress:
    earned_ms = profile.achievements.get(row.name)
    label = COUNT_LABELS[row.counts]
    if earned_ms is not None:
        return Progress(row.name, row.task, row.goal, row.goal, label, earned_ms)
    if row.kind == "hidden":
        return Progress("ENCRYPTED", "Earn it to read it.", 0, 1, label, None)
    value = min(row.goal, profile.counters.get(row.counter, 0))
    return Progress(row.name, row.task, value, row.goal, label, None)


def stats(profile: Profile) -> dict[str, int]:
    return {label: profile.counters.get(counter, 0) for label, counter in STATS.items()}


def board_name(settings: Settings) -> str:
    """Each mode and difficulty keeps its own best score, but STORY shares CLASSIC's."""
    mode = "classic" if settings.mode == "story" else settings.mode
    return f"{mode}/{settings.difficulty}"


def match_board_name(cpu_level: str) -> str:
    """VS keeps a best score for each CPU level, though the top three play on one board."""
    return f"vs/{cpu_level}"


def best_score(profile: Profile, settings: Settings) -> int:
    return profile.bests.get(board_name(settings), 0)


def title_of(mode: ModeName, difficulty: DifficultyName) -> str:
    """A difficulty is named only where the player chooses one."""
    label = MODES[mode].label
    return f"{label} // {difficulty.upper()}" if mode in ("classic", "puzzle") else label


def bests(profile: Profile) -> dict[str, int]:
    """Each best score that has been set, by its title."""
    # Imported late, since imports cost start-up time.
    from bytefall.games.drop.versus.options import LEVELS

    boards = {
        board_name(Settings(difficulty, mode)): title_of(mode, difficulty)
        for mode in MODES
        if mode not in ("story", "vs")
        for difficulty in DIFFICULTIES
    }
    boards |= {match_board_name(level): f"VS // {level.upper()}" for level in LEVELS}
    return {title: score for name, title in boards.items() if (score := profile.bests.get(name))}


def average_and_best(profile: Profile) -> tuple[int, int]:
    """Of the scores in the history."""
    games = profile.history
    average = sum(game.score for game in games) // max(1, len(games))
    return average, max((game.for_best for game in games), default=0)


def next_notice(profile: Profile) -> tuple[Profile, Notice | None]:
    """Takes the notice that has waited longest for the notice line."""
    if not profile.unshown:
        return profile, None
    return profile._replace(unshown=profile.unshown[1:]), profile.unshown[0]


def unread(profile: Profile) -> int:
    return sum(notice.unread for notice in profile.notices)


def mark_read(profile: Profile) -> Profile:
    return profile._replace(notices=tuple(old._replace(unread=False) for old in profile.notices))


def rank_up(profile: Profile, now: Moment) -> Profile:
    """Back to Lv 0, one rank higher. Exploits bought to keep are lost; the purse is not."""
    if profile.xp < TOP_XP:
        raise Refused(f"reach Lv {TOP_LEVEL} first")
    rank = profile.rank + 1
    runs = {seed: run._replace(xp_before=0, xp_seen=0) for seed, run in profile.runs.items()}
    ledger = Ledger(profile._replace(xp=0, rank=rank, loadout=(), kept=(), runs=runs), now)
    gain = rank_percent(rank) - 100
    ledger.announce("rank", f"DECRYPTOR {rank}", f"You earn {gain}% more, and pay {gain}% more.")
    ledger.best("rank", rank)
    return ledger.close()


def reset(profile: Profile) -> Profile:
    """Only the game's settings, and what has been explained, outlive RESET PROGRESS."""
    return Profile(
        mode=profile.mode,
        difficulty=profile.difficulty,
        infected_bits=profile.infected_bits,
        versus=profile.versus,
        welcomed=profile.welcomed,
        introduced=introductions.known(profile),
    )
