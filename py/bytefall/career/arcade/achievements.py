"""The Arcade's achievements.

Nothing is stored about them. Each is read off the Arcade's records, which never fall, so any page
can list them and the Arcade never writes another page's save.
"""

from typing import Final

from bytefall.career.arcade.save import Progress, Tally
from bytefall.career.drop.achievements.rows import Achievement, Groups, best, total

BY_GAME: Final[Groups] = {
    "codebreaker": (
        total("SIDE CHANNEL", "Crack a NORMAL code in 4 tries or fewer, unaided.", "quick code"),
        total("MASTER KEY", "Crack a HARD code, unaided.", "hard codebreaker"),
    ),
    "trace": (
        total("HEURISTIC SCAN", "Clear a TRACE board with no flag, unaided.", "flawless trace"),
        total("QUICK SCAN", "Clear NORMAL TRACE within 1:30, unaided.", "quick trace"),
        total("DEEP SCAN", "Clear HARD TRACE, unaided.", "hard trace"),
    ),
    "merge": (
        best("MERGE REQUEST", "Make a BYTE in MERGE, unaided.", "peak merge", 8),
        best("SIXTY-FOUR BITS", "Make a QWORD in MERGE, unaided.", "peak merge", 11),
        best("MERGE CONFLICT", "Score 2,000 in HARD MERGE, unaided.", "hard merge score", 2000),
    ),
    "checksum": (
        total("PARITY", "Pass 5 CHECKSUMs on the first CONFIRM, unaided.", "flawless checksum", 5),
        total("FAST HASH", "Solve NORMAL CHECKSUM within 6:00, unaided.", "quick checksum"),
        total("COLLISION-FREE", "Solve HARD CHECKSUM, unaided.", "hard checksum"),
    ),
    "defrag": (
        best("CONTIGUOUS", "Make a chain of 4 in DEFRAG, unaided.", "peak defrag", 4),
        total("CLEAN DISK", "Win DEFRAG with no bit left infected, unaided.", "flawless defrag"),
        total("LOW-LEVEL FORMAT", "Reach the target of HARD DEFRAG, unaided.", "hard defrag"),
    ),
    "decode": (
        total("THUMBNAILS", "Solve 10 different DECODE pictures.", "pictures", 10),
        total("SPRITE SHEET", "Solve 50 different DECODE pictures.", "pictures", 50),
        total("LOSSLESS", "Solve HARD DECODE, unaided.", "hard decode"),
    ),
    "routing": (
        total("NO PACKET LOSS", "Draw 10 PERFECT ROUTEs, unaided.", "flawless routing", 10),
        total("BACKBONE", "Solve HARD ROUTING, unaided.", "hard routing"),
    ),
}

FOR_ANY_GAME: Final = (
    total("FIRST CREDIT", "Finish a game in the Arcade.", "finished"),
    total("SEVEN CABINETS", "Finish each of the Arcade's games.", "games finished", 7),
    total("ATTRACT MODE", "Win 50 games in the Arcade, unaided.", "unaided wins", 50),
    total("DAILY SPECIALS", "Finish a daily puzzle of each Arcade game.", "games with a daily", 7),
    best("SEASON TICKET", "Finish one Arcade game's daily 7 days in a row.", "daily streak", 7),
)

ACHIEVEMENTS: Final = {row.name: row for rows in (FOR_ANY_GAME, *BY_GAME.values()) for row in rows}


def counters(progress: Progress) -> dict[str, int]:
    """The value of every row's counter."""
    tallies, dailies = progress.tallies.values(), progress.dailies.values()
    normal_trace = _on_every_size(progress, "trace", "normal")
    values = {
        "finished": sum(tally.finished for tally in tallies),
        "games finished": 0,
        "unaided wins": sum(tally.unaided_wins for tally in tallies),
        "games with a daily": len(dailies),
        "daily streak": max((daily.finished.longest for daily in dailies), default=0),
        "pictures": len(progress.pictures),
        "quick code": _is_within(progress.tally("codebreaker", "normal"), 4),
        "quick trace": max(_is_within(tally, 90) for tally in normal_trace),
        "quick checksum": _is_within(progress.tally("checksum", "normal"), 360),
        "hard merge score": progress.tally("merge", "hard").best or 0,
    }
    for game in BY_GAME:
        modes = [tally for name, tally in progress.tallies.items() if name.startswith(f"{game}/")]
        values["games finished"] += any(tally.finished for tally in modes)
        hard = _on_every_size(progress, game, "hard")
        values[f"hard {game}"] = sum(tally.unaided_wins for tally in hard)
        values[f"flawless {game}"] = sum(tally.flawless_wins for tally in modes)
        values[f"peak {game}"] = max((tally.peak for tally in modes), default=0)
    return values


def earned(progress: Progress) -> list[Achievement]:
    values = counters(progress)
    return [row for row in ACHIEVEMENTS.values() if values[row.counter] >= row.goal]


def _on_every_size(progress: Progress, game: str, level: str) -> list[Tally]:
    start = f"{game}/{level}/"
    chosen = [tally for name, tally in progress.tallies.items() if name.startswith(start)]
    return [progress.tally(game, level), *chosen]


def _is_within(tally: Tally, limit: int) -> int:
    return int(tally.best is not None and tally.best <= limit)
