"""How long the DAILY PUZZLE takes to make, over a year of days."""

from time import process_time

from bench.stats import percentile
from bytefall.games.drop.puzzles.daily import daily_puzzle

DAYS = range(20_800, 21_165)


def slices_of(work):
    seconds, last = [], process_time()
    for _ in work:
        now = process_time()
        seconds.append(now - last)
        last = now
    return [*seconds, process_time() - last]


def report(label, seconds):
    figures = (percentile(seconds, percent) for percent in (50, 95, 99, 100))
    print(f"{label}, ms at 50%, 95%, 99% and worst:", *(f"{1000 * at:.1f}" for at in figures))


if __name__ == "__main__":
    days = [slices_of(daily_puzzle(day)) for day in DAYS]
    report("a day", [sum(day) for day in days])
    report("a slice", [seconds for day in days for seconds in day])
