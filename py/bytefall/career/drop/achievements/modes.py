"""The achievements of DAILY, PUZZLE, BLITZ and ZEN."""

from typing import Final

from bytefall.career.drop.achievements.rows import Achievement, Groups, best, total


def _streak(name: str, days: int) -> Achievement:
    return Achievement(name, f"Play a daily {days} days in a row.", "daily streak", days, "current")


GROUPS: Final[Groups] = {
    "DAILY": (
        total("CLOCKING IN", "Play a daily.", "dailies"),
        _streak("DAILY DRIVER", 7),
        _streak("STREAK", 30),
        _streak("CENTURY", 100),
        Achievement("DAILY SWEEP", "Play all 4 of a day's games.", "dailies today", 4, "current"),
        best("HIGH AVAILABILITY", "Win one daily game 5 days in a row.", "daily win streak", 5),
        total("END OF FILE", "Drop every bit of a DAILY DECRYPT.", "daily wins:daily-decrypt"),
        best("CODEBOOK", "Score 1,500 in a DAILY DECRYPT.", "score:daily-decrypt", 1500),
        best("COFFEE BREAK", "Score 1,000 in a DAILY BLITZ.", "score:daily-blitz", 1000),
        best("CROWBAR", "Get a DAILY BREACH down to 5 layers.", "layers breached", 16),
        total("WE'RE IN", "Empty the board in a DAILY BREACH.", "breaches"),
        total("FIRST PASS", "Solve a DAILY PUZZLE on the first try.", "daily puzzle try:1"),
        total("LAST ATTEMPT", "Solve a DAILY PUZZLE on the fourth try.", "daily puzzle try:4"),
        total("WEEKEND SHIFT", "Solve a Sunday's DAILY PUZZLE.", "sunday puzzles"),
    ),
    "PUZZLE": (
        total("Q.E.D.", "Solve a puzzle.", "puzzles"),
        total("TEST SUITE", "Solve 25 different puzzles.", "puzzles", 25),
        total("UNIT TESTED", "Solve all 100 EASY puzzles.", "puzzles:easy", 100),
        total("FULL COVERAGE", "Solve all 100 NORMAL puzzles.", "puzzles:normal", 100),
        total("FORMALLY VERIFIED", "Solve all 100 HARD puzzles.", "puzzles:hard", 100),
        best("CLOSED BOOK", "Solve a new 5-bit puzzle with no HINT or UNDO.", "unaided bits", 5),
        total("BACKTRACKING", "Solve a puzzle after an UNDO.", "undone solves"),
    ),
    "BLITZ AND ZEN": (
        best("OVERCLOCKED", "Score 2,500 in BLITZ.", "score:blitz", 2500),
        best("THROUGHPUT", "Make 80 drops in one BLITZ.", "drops:blitz", 80),
        best("JUST IN TIME", "Start a chain of 3 in a clock's last 3 seconds.", "late chain", 3),
        best("IDLE LOOP", "Make 200 drops in one game of ZEN.", "drops:zen", 200),
        best("FLOW STATE", "Score 5,000 in ZEN.", "score:zen", 5000),
        best("EMPTY MIND", "Empty the board in ZEN after 30 drops.", "emptied at:zen", 30),
    ),
}
