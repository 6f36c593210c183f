"""How much of localStorage a veteran fills in five years of daily play.

python -m bench.five_years

The last weeks are played through the pages, until every list and every limit is full. The years
before them leave only dates, which are put straight into the saves: each daily is played and won
on a random seven days in ten. That takes the most room: more days would add results, but would
close the gaps in the lists of days. The diary also has 100 rounds with each of its friends.
"""

import random
import sys
from pathlib import Path

from bytefall.career.arcade import save as arcade_save
from bytefall.career.bloxorz import save as bloxorz_save
from bytefall.career.bloxorz.drafts import MOST_STAGES, STEPS_KEPT
from bytefall.career.drop import save as drop_save
from bytefall.career.drop.achievements import ACHIEVEMENTS, BY_COUNTER
from bytefall.career.drop.entries import POSTINGS_KEPT, Entry, Posting
from bytefall.career.drop.ledger import NOTICES_KEPT
from bytefall.career.drop.profile import Daily, Notice
from bytefall.career.shared.save import Save
from bytefall.career.today.rallies import FRIENDS_KEPT
from bytefall.career.workshop import save as workshop_save
from bytefall.games.arcade.decode.pictures import PICTURES
from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.bloxorz.editing import to_draft
from bytefall.games.drop.dailies import DAILIES
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.kit.streaks import Streak
from bytefall.play.slots import DAILIES_KEPT, FINISHED_KEPT, LINKED_KEPT
from bytefall.ui.workshop.drafts import MAX_STORED_BYTES, MOST_DRAFTS
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.drop.stories import reader
from tests.ui.home import regular
from tests.ui.progress.moves import ARCADE, DAILY_LINKS, move, play_out
from tests.ui.progress.visitor import Visitor
from tests.ui.tab import NOON

LIMIT = 2_000_000
DAYS = range(NOON // DAY_MS - 5 * 365 - 1, NOON // DAY_MS)
SHARE_OF_DAYS = 0.7
PUZZLES_LEFT = 60
# Each link, and the moves made in it.
LINKS = (
    ("bytefall.html#play/classic/hard/", 40),
    ("arcade.html#play/decode/hard/", 25),
    ("bloxorz.html#endless/normal/", 12),
    ("tron.html#play/", 150),
)
BOT = (Path(__file__).parents[1] / "py/bytefall/bots/examples/planner.py").read_text("utf-8")


def change(visitor, kind, **fields):
    save = Save(kind, visitor.local)
    save.progress = save.progress._replace(**fields)
    save.commit()


def past_years(visitor):
    chance = random.Random(1)

    def some_days():
        streak = Streak()
        for day in DAYS:
            streak = streak.after(day, day) if chance.random() < SHARE_OF_DAYS else streak
        return streak

    notice = Notice("achievement", "DICTIONARY ATTACK", "Decrypt 10,000 bits in all.", Moment(NOON))
    line = Entry("ACHIEVEMENT // DICTIONARY ATTACK", {"keys": 100, "bugs": 10, "cache": 10})
    posting = Posting(Moment(NOON), (line,) * 8, "DAILY DECRYPT", "dailydecrypt20260601")
    change(
        visitor,
        drop_save.SAVE,
        dailies={name: Daily(some_days().days, some_days()) for name in DAILIES},
        daily_days=some_days(),
        **{name: some_days().days for name in ("visited", "claimed", "won_a_match")},
        notices=(notice,) * NOTICES_KEPT,
        ledger=(posting,) * POSTINGS_KEPT,
        achievements=dict.fromkeys(ACHIEVEMENTS, NOON),
        counters=dict.fromkeys(BY_COUNTER, 100_000),
    )
    change(
        visitor,
        arcade_save.SAVE,
        dailies={name: arcade_save.Daily(finished=some_days()) for name in ARCADE},
        pictures={picture.name: arcade_save.Tally(9, 9, 9, 9, 99, 99) for picture in PICTURES},
    )
    regular.storage(
        visitor.local,
        days=len(DAYS),
        today=DAYS[-1],
        share=SHARE_OF_DAYS,
        friends=FRIENDS_KEPT,
        rounds=100,
    )
    cleared = chance.sample(DAYS, round(SHARE_OF_DAYS * len(DAYS)))
    keys = [*map(bloxorz_save.daily_key, cleared), *map(bloxorz_save.stage_key, range(1, 34))]
    drafts = bloxorz_save.Progress().drafts
    for number in range(MOST_STAGES):
        stage = CAMPAIGN[-1 - number % 20].stage
        drafts = drafts.added(to_draft(stage)._replace(name=f"Stage {number}"))
    for _ in range(STEPS_KEPT):
        drafts = drafts.edited(drafts.current)
    bests = dict.fromkeys(keys, bloxorz_save.Best(32, 123_456))
    change(visitor, bloxorz_save.SAVE, bests=bests, drafts=drafts)


def last_weeks(visitor):
    for day in range(2 * DAILIES_KEPT + 2):
        visitor.set_clock(NOON + 2 * day * DAY_MS)
        for link in DAILY_LINKS:
            tab = move(visitor.visit(link), 1 if "puzzle" in link or "code" in link else 10)
            if day % 2:
                play_out(tab)
    for link, moves in LINKS:
        for seed in range(FINISHED_KEPT):
            play_out(move(visitor.visit(f"{link}done{seed}"), moves))
        for seed in range(LINKED_KEPT + 2):
            move(visitor.visit(f"{link}{seed}"), moves)


def own_games(visitor):
    for number in range(1, len(CAMPAIGN) + 1):
        move(visitor.visit(f"bloxorz.html#stage-{number}"), 3)
    for number in range(100 - PUZZLES_LEFT, 100):
        move(visitor.visit(f"bytefall.html#play/puzzle/hard/{number}"))
    for name in ARCADE:
        for level in ("EASY", "NORMAL", "HARD"):
            move(visitor.visit("arcade.html", name.upper(), level, "PLAY"), 2)
    for _ in range(10):
        play_out(move(visitor.visit("tron.html", "PLAY"), 400))
    for mode in ("ZEN", "BLITZ", "CLASSIC"):
        move(visitor.visit("bytefall.html", "START", mode, "PLAY"), 40)


def report(visitor, label):
    sizes = {key: len(key) + len(text) for key, text in visitor.local.items.items()}
    saves = ", ".join(f"{key} {size:,}" for key, size in sizes.items() if "." not in key)
    print(f"{label}: {sum(sizes.values()):,} characters, with the spare copies ({saves})")
    return sum(sizes.values())


def main():
    visitor = Visitor(storage_with(veteran(xp=7900, story=reader(54).story, solved={"hard": 100})))
    past_years(visitor)
    last_weeks(visitor)
    own_games(visitor)
    visitor.visit("viz.html")
    sizes = []
    for label, source in {
        f"With {MOST_DRAFTS} bots like the largest example": BOT,
        "With the Workshop full too": "#" * (MAX_STORED_BYTES // MOST_DRAFTS - 60),
    }.items():
        drafts = [workshop_save.Draft(f"{at}.py", "bytefall", source) for at in range(MOST_DRAFTS)]
        change(visitor, workshop_save.SAVE, drafts=tuple(drafts))
        sizes.append(report(visitor, label))
    # The second figure is the Workshop's own limit, which no amount of play leads to.
    return 0 if sizes[0] < LIMIT else f"that is over {LIMIT:,}"


if __name__ == "__main__":
    sys.exit(main())
