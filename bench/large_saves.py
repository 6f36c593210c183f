"""Opening a save ten times the size of a veteran's, and playing on at move 10,000.

python -m bench.large_saves
"""

import sys
import time
import timeit

from bytefall.career.drop.achievements import ACHIEVEMENTS, BY_COUNTER
from bytefall.career.drop.ledger import NOTICES_KEPT
from bytefall.career.drop.profile import Notice
from bytefall.career.drop.runs import HISTORY_KEPT
from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.kit.calendar import Moment
from bytefall.play.links import code_of
from bytefall.play.session import Session
from bytefall.play.slots import FINISHED_KEPT
from tests.career.drop.player import Player
from tests.ui.drop.careers import in_the_game, play, staged, storage_with, veteran
from tests.ui.replay.records import TODAY, game_of
from tests.ui.starts import storage_of
from tests.ui.tab import NOON, Tab

TIMES = 10
REPEATS = 25


def veterans_save(times):
    """Every list is `times` as long as play can make it; the days are of `times` years."""
    game, now = game_of("classic"), Moment(NOON)
    [past] = Player().lose().profile.history
    notice = Notice("achievement", "PLAINTEXT", "Decrypt a bit.", now)
    copies = ["", *map(str, range(1, times))]
    days = tuple((day, day + 4) for day in range(TODAY - 365 * times, TODAY - 7, 7))
    profile = veteran(
        history=(past._replace(replay=code_of(game.record)),) * HISTORY_KEPT * times,
        notices=(notice,) * NOTICES_KEPT * times,
        achievements={name + copy: NOON for name in ACHIEVEMENTS for copy in copies},
        counters={name + copy: 1000 for name in BY_COUNTER for copy in copies},
        visited=days,
        claimed=days,
        daily_days=days,
    )
    storage = storage_with(profile)
    save = Save(SAVE, storage)
    slots = range(FINISHED_KEPT * times)
    save.games = {f"play/classic/hard/{slot}": game.saved() for slot in slots}
    save.commit()
    return storage


def at_move(moves):
    """The moves before the last stand only in the log, which is all that grows in a game."""
    tab = in_the_game(staged())
    session = tab.page.launcher.session()
    session.record = session.record._replace(moves=" ".join("A" * moves))
    play(tab, "B")
    return tab


def quickest_ms(*actions):
    """They take turns, so that a busy machine slows them alike."""
    timers = [timeit.Timer(action, timer=time.process_time) for action in actions]
    rounds = [[timer.timeit(1) for timer in timers] for _ in range(REPEATS)]
    return [1000 * min(times) for times in zip(*rounds, strict=True)]


def compare(label, action, small, large):
    small_ms, large_ms = quickest_ms(lambda: action(small), lambda: action(large))
    print(f"{label}: {small_ms:.2f} ms, then {large_ms:.2f} ms: ×{large_ms / small_ms:.2f}")
    return large_ms / small_ms


def open_the_menu(storage):
    tab = Tab("bytefall", local=storage_of(storage.items))
    tab.press("START")
    assert not tab.alerts


def move_and_save(tab):
    save = tab.save
    session = Session.resume(tab.page.launcher.session().rules, save.games["classic"])
    session.play("C")
    save.keep("other", session)
    save.commit()


def main():
    saves = veterans_save(1), veterans_save(TIMES)
    small, large = (len(storage.get(SAVE.name)) for storage in saves)
    print(f"A veteran's save has {small:,} bytes, and the large one ×{large / small:.2f}")
    compare("Reading and checking it", lambda storage: Save(SAVE, storage), *saves)
    ratio = compare("Opening the page, up to its menu", open_the_menu, *saves)
    games = at_move(100), at_move(10_000)
    compare("Resuming, moving and saving at moves 100 and 10,000", move_and_save, *games)
    return 0 if ratio <= TIMES else "the large save is slow to open"


if __name__ == "__main__":
    sys.exit(main())
