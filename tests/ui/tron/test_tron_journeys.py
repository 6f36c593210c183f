"""Records, cheats, the daily, replays and races."""

import pytest

from bytefall.career.tron.save import RUNS_LISTED, Book, Run
from bytefall.games.tron.settings import Settings
from bytefall.kit.calendar import DAY_MS
from bytefall.play.links import read_replay, replay_link
from bytefall.play.record import Record
from bytefall.ui.tron.cards.cheats import DIALS
from tests.ui.tab import NOON, Tab
from tests.ui.tron.playing import (
    TICK_MS,
    autopilot_link,
    crash,
    fragment_of,
    steer_like_the_autopilot,
)


def record_of(tab):
    return read_replay(fragment_of(tab.state["link"]))


def link_to(game="tron", settings=None, moves=""):
    return fragment_of(replay_link(Record(game, 1, settings or {}, "abc", moves)))


def test_a_win_enters_both_lists_once_and_its_link_replays(bytefall):
    tab = Tab("tron")
    tab.press("PLAY")
    steer_like_the_autopilot(tab)
    tab.wait(3000)
    state = tab.state

    assert state["status"] == "won"
    assert "YOU WIN" in tab.text
    assert "Your fastest win!" in tab.text
    assert bytefall("replay", state["link"])[1] == [state]

    tab = tab.reload()
    book = tab.save.progress.standard
    assert (book.played, book.won, book.wins) == (1, 1, book.scores)
    tab.press("Main menu", "RECORDS", f"Watch {state['score']:04X}")
    tab.wait(state["moves"] * TICK_MS)
    assert tab.state == state


def test_a_book_keeps_the_highest_scores_and_the_quickest_wins():
    book = Book()
    for number in range(8):
        book = book.with_run(Run(1000 * number, won=number >= 6, ms=100 * number))

    assert [run.score for run in book.scores] == [7000, 6000, 5000, 4000, 3000]
    assert [run.ms for run in book.wins] == [600, 700]
    assert (len(book.scores), book.played, book.won, book.wins[0].ms) == (RUNS_LISTED, 8, 2, 600)


def test_a_game_with_cheats_is_marked_and_sets_no_record():
    tab = Tab("tron")
    tab.press("CHEATS", *[f"Raise {dial.label}" for dial in DIALS], "INVINCIBLE", "NEW GAME")
    assert tab.page.launcher.game.state.settings == Settings(
        5, 1, 0x1000, 0x18000, 4, invincible=True
    )

    tab.press("Pause", "MAIN MENU", "CHEATS ON", "ALL OFF", *["Lower WINNING SCORE"] * 18)
    assert tab.find("Lower WINNING SCORE")["disabled"]
    assert tab.find("Raise STARTING SCORE")["disabled"]
    tab.press("NEW GAME")
    steer_like_the_autopilot(tab)
    tab.wait(3000)

    assert tab.state["status"] == "won"
    assert record_of(tab).marks == ("cheats",)
    assert "Cheats: no record." in tab.text
    assert tab.save.progress.standard == Book()


def test_the_original_pace_is_twice_as_fast_and_has_its_own_book():
    tab = Tab("tron")
    tab.press("SETTINGS", "ORIGINAL PACE", "Back", "PLAY", "Up")
    tab.wait(3 * TICK_MS)
    assert tab.state["moves"] == 6

    crash(tab)
    progress = tab.save.progress
    assert (progress.standard.played, progress.original_pace.played) == (0, 1)


def test_a_seed_link_is_practice_by_the_plain_rules_and_leaves_the_own_game_alone():
    tab = Tab("tron")
    tab.press("CHEATS", "INVINCIBLE", "NEW GAME", "Left")
    tab.wait(3 * TICK_MS)
    own = tab.state

    tab.signal("link", "play/abc")
    crash(tab)
    assert "Practice: no record." in tab.text
    assert tab.save.progress.standard == Book()

    tab.press("Main menu", "RESUME")
    assert tab.state == own
    assert list(tab.save.games) == ["game"]


def test_the_daily_is_the_same_for_all_and_keeps_the_best_try_as_a_ghost():
    tab, other = Tab("tron"), Tab("tron", "daily", now=NOON + 3_600_000)
    tab.press("DAILY")
    assert record_of(tab).seed == record_of(other).seed

    crash(tab, "Left")
    best = tab.state["score"]
    tab.press("PLAY AGAIN")
    tab.wait(45 * TICK_MS)
    assert tab.page.launcher.game.ghost.state.score == best
    crash(tab, "Up")

    assert tab.state["score"] < best
    assert [run.score for run in tab.save.progress.dailies] == [best]


def test_a_daily_that_runs_past_midnight_belongs_to_the_day_it_began():
    tab = Tab("tron", "daily", now=NOON + DAY_MS // 2 - 500)
    tab.press("Up")
    tab.wait(2 * TICK_MS)
    tab = tab.reload()
    crash(tab)

    assert [run.day for run in tab.save.progress.dailies] == [NOON // DAY_MS]
    tab.press("PLAY AGAIN")
    assert record_of(tab).seed == "dailytron20260602"


def test_an_earlier_days_daily_is_practice_and_a_later_one_is_not_out():
    assert record_of(Tab("tron", "daily/2026-05-09")).marks == ("practice",)
    assert "not out yet" in Tab("tron", "daily/2026-06-09").text


def test_a_replay_opens_at_its_end_plays_again_and_saves_nothing():
    tab = Tab("tron", fragment_of(autopilot_link("abc", 60)))
    end = tab.state
    assert end["moves"] == 60

    tab.press("Watch")
    tab.wait(500 + 9 * TICK_MS)
    assert tab.state["moves"] == 10
    tab.press("Speed 1×", "Speed 2×", "Speed 4×")
    tab.wait(10 * TICK_MS)
    assert tab.state == end
    assert tab.local.items == {}


def test_a_ghost_keeps_pace_by_time_also_after_a_reload():
    # The ghost's first move takes it to the second speed; a player who rests stays at the first.
    tab = Tab("tron", fragment_of(autopilot_link("abc", 40, start_score=0x3FFF)))
    tab.press("RACE")
    tab.wait(10 * TICK_MS)

    assert tab.page.launcher.game.ghost.state.moves == 1 + 9 * 4 // 3
    assert "LEAD -" in tab.text
    assert tab.reload().page.launcher.game.ghost.state == tab.page.launcher.game.ghost.state


@pytest.mark.parametrize(
    ("way", "verdict"),
    [("Right", "You beat the ghost!"), ("Down", "A dead heat")],
)
def test_a_race_is_judged_and_sets_no_record(way, verdict):
    tab = Tab("tron", link_to(moves=" ".join("U" * 12)))
    tab.press("RACE")
    crash(tab, way)

    assert verdict in tab.text
    assert tab.save.progress.standard == Book()


def test_race_takes_the_best_run_or_says_that_there_is_none():
    tab = Tab("tron")
    tab.press("RACE")
    assert "Finish a game, and you can race its ghost." in tab.text

    tab.press("Back", "PLAY")
    crash(tab, "Left")
    best = record_of(tab)
    tab.press("Main menu", "RACE")
    crash(tab, "Up")

    assert record_of(tab).seed == best.seed
    assert "The ghost did better." in tab.text


def test_the_strategy_is_behind_a_spoiler_warning():
    tab = Tab("tron")
    tab.press("HOW TO PLAY")
    assert "investment" not in tab.text

    tab.press("SHOW THE SPOILERS")
    assert "investment" in tab.text


BAD_REPLAYS = [
    link_to(moves="R L U"),
    link_to(moves="R X"),
    link_to(settings={"slowest_wait": 0}),
    link_to(settings={"invincible": "yes"}),
    link_to("merge"),
    link_to()[:-6],
]


@pytest.mark.parametrize(
    "fragment",
    [
        *("nowhere", "play/", "play/a b", "daily/soon", "challenge/"),
        *BAD_REPLAYS,
        *(link.replace("replay/", "challenge/") for link in BAD_REPLAYS),
    ],
)
def test_a_bad_link_says_so_and_loses_nothing(fragment):
    tab = Tab("tron")
    tab.press("PLAY", "Left")
    tab.wait(3 * TICK_MS)
    before = tab.state

    tab.signal("link", fragment)
    assert "That link did not open" in tab.text
    tab.press("RESUME")
    assert tab.state == before


def test_nonsense_from_a_backup_stops_no_game():
    tab = Tab("tron")
    junk = Run(-5, won=True, ms=0, day=10**12, replay="junk")
    tab.save.progress = tab.save.progress._replace(
        standard=Book((junk,), (junk,)),
        dailies=(junk._replace(day=NOON // DAY_MS),),
        options=Settings(win_score=0),
    )

    tab.press("RECORDS", "Back", "RACE")
    assert "That game did not open" in tab.text
    tab.press("DAILY", "Pause", "MAIN MENU", "PLAY")
    assert tab.page.launcher.game.state.settings == Settings()
