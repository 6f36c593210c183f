"""Someone who has played most days for a while."""

import random

from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from bytefall.career.today import archive, medals, rallies
from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.medals import DayResult
from bytefall.career.today.save import SAVE, Diary
from bytefall.kit.calendar import DAY_MS, runs_of
from bytefall.kit.streaks import Streak
from tests.ui.tab import NOON, Tab

TODAY = NOON // DAY_MS


def result_for(name, chance):
    marks = medals.FIXED.get(name) or medals.marks_by_par(chance.randint(14, 40))
    if name in medals.BY_BOTS:
        marks = tuple(sorted(chance.randint(800, 2200) for _ in range(3)))
    figure = max(1, int(marks[1] * chance.uniform(0.4, 1.7)))
    return DayResult(figure, won=chance.random() < 0.9, aided=chance.random() < 0.1, marks=marks)


def diary(days=45, share=0.7, friends=3, rounds=5, today=TODAY):
    """`share` of the dailies are played, on each of so many `days`."""
    chance, played = random.Random(1), range(today - days + 1, today + 1)
    results = {
        (name, day): result_for(name, chance)
        for day in played
        for name in DAILIES
        if chance.random() < (share if day < today else share / 2)
    }
    made = archive.with_results(Diary(streak=Streak(runs_of(played)), caught_up=True), results)
    for friend in range(friends):
        for _ in range(rounds):
            round_id, outcome = f"{chance.getrandbits(32):08x}", chance.choice("WWLD")
            made = rallies.with_round(made, f"id{friend}", f"Friend {friend}", round_id, outcome)
    return made


def storage(local=None, **options):
    local = local or MemoryStorage()
    save = Save(SAVE, local)
    save.progress = diary(**options)
    save.commit()
    return local


def today():
    local = storage()
    for seed in "abc":
        Tab("bytefall", f"play/zen/{seed}", local=local).press("Drop in column A")
    return Tab("today", local=local)
