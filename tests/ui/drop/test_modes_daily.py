import json

import pytest

from bytefall.career.drop import dailies
from bytefall.career.drop.profile import Profile
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import DAY_MS
from tests.ui.drop.careers import at_the_menu, heard, play, saved_profile, veteran
from tests.ui.drop.modes_play import (
    THURSDAY,
    game,
    good_column,
    opened,
    play_out,
    right_column,
    use,
    wrong_column,
)
from tests.ui.tab import NOON, Tab

TODAY = NOON // DAY_MS
LAST_MINUTE = (TODAY + 1) * DAY_MS - 60_000


def shared(tab):
    tab.press("SHARE")
    return tab.last_call("files", "share")[0].splitlines()


def run_out_the_clock(tab):
    play(tab, "D")
    tab.wait(60_000)
    tab.finish_animation()


def test_a_daily_is_the_same_for_everyone_whatever_they_own():
    equipped = veteran(loadout=("SWAP",), free_exploit="RNG", difficulty="hard", mode="daily")
    tab = at_the_menu(equipped, now=NOON + 1234)
    tab.press("PLAY")

    assert game(tab) == game(opened("play/daily/decrypt"))
    assert game(tab).settings == Settings(mode="daily-decrypt", loadout=STANDARD_FIVE)


def test_a_newcomer_sees_the_rule_until_the_first_drop():
    tab = opened("play/daily/decrypt")
    assert "HOW TO PLAY" in tab.text
    assert "with 40 bits" in tab.text
    assert saved_profile(tab).dailies == {}

    play(tab, "D")

    assert "HOW TO PLAY" not in tab.text + tab.reload().text
    assert "BITS LEFT39" in tab.text


def test_the_first_run_is_official_and_later_ones_change_nothing():
    tab = opened("play/daily/decrypt")
    play_out(tab, good_column)
    official, score = saved_profile(tab), tab.state["score"]
    assert "DONE" in tab.text
    assert (dailies.result_of(official, "decrypt", TODAY).score, official.history[0].ending) == (
        score,
        "DONE",
    )

    tab.press("PRACTICE")
    assert "// DAILY DECRYPT // PRACTICE" in tab.text
    play_out(tab, lambda _: "A")
    assert saved_profile(tab)._replace(introduced=official.introduced) == official

    tab.press("MAIN MENU")
    assert tab.find(f"DECRYPT {score:,}")
    assert tab.find("PRACTICE")


def test_the_official_run_survives_a_reload_but_not_a_restart():
    tab = opened("play/daily/breach")
    play(tab, "D")
    tab = tab.reload()
    assert (tab.state["moves"], "PRACTICE" in tab.text) == (1, False)

    play(tab, "Pause")
    assert "ends this official try" in tab.text
    play(tab, "RESTART", "CONFIRM?")

    assert "// PRACTICE" in tab.text
    assert "LAYERS LEFT21" in tab.text
    assert dailies.standing(saved_profile(tab), "breach", TODAY) == "lost"


def test_only_the_first_daily_of_a_day_pays_its_reward():
    tab = opened("play/daily/decrypt")
    play(tab, "D")
    tab.signal("link", "play/daily/blitz")
    play(tab, "D")

    profile = saved_profile(tab)
    assert profile.purse.master_keys == 1
    assert profile.purse.keys == 5 + 10 * len(profile.achievements)


def test_a_run_across_midnight_belongs_to_the_day_it_began():
    tab = opened("play/daily/blitz", now=LAST_MINUTE + 30_000)
    run_out_the_clock(tab)
    assert shared(tab)[0] == "ByteFall DAILY BLITZ 2026-06-01"

    tab.press("TODAY'S GAME")
    run_out_the_clock(tab)

    assert shared(tab)[0] == "ByteFall DAILY BLITZ 2026-06-02"
    assert "2 WINS IN A ROW" in shared(tab)[1]
    assert saved_profile(tab).daily_days.length_at(TODAY + 1) == 2


def test_a_daily_not_yet_begun_turns_into_the_new_days_at_midnight():
    tab = opened("play/daily/puzzle", now=LAST_MINUTE)
    assert "BITS LEFT1" in tab.text

    tab.wait(60_000)

    assert "BITS LEFT2" in tab.text
    assert game(tab) == game(opened("play/daily/puzzle", now=NOON + DAY_MS))


def test_the_menu_turns_over_at_midnight_and_a_missed_day_ends_the_streak():
    tab = opened("play/daily/breach", now=LAST_MINUTE)
    play(tab, "D", "Pause", "QUIT", "CONFIRM?")
    assert (tab.find("BREACH NEW"), tab.page.career.now.counters["dailies today"]) == (None, 1)

    tab.wait(60_000)
    assert tab.find("BREACH NEW")
    assert ("STREAK 1" in tab.text, tab.page.career.now.counters["dailies today"]) == (True, 0)
    tab.wait(DAY_MS)

    assert ("STREAK 0" in tab.text, tab.page.career.now.counters["daily streak"]) == (True, 0)


@pytest.mark.parametrize(("days_later", "moves"), [(1, 1), (2, 0)])
def test_yesterdays_run_can_be_finished_but_no_older_one(days_later, moves):
    tab = opened("play/daily/decrypt")
    play(tab, "D")

    later = Tab("bytefall", "play/daily/decrypt", local=tab.local, now=NOON + days_later * DAY_MS)

    assert (later.state["moves"], "PRACTICE" in later.text) == (moves, False)


def test_a_clock_set_ahead_and_put_right_repeats_no_day_and_bars_none():
    tab = opened("play/daily/blitz")
    run_out_the_clock(tab)
    run_out_the_clock(Tab("bytefall", "play/daily/blitz", local=tab.local, now=NOON + 99 * DAY_MS))

    profile = saved_profile(tab)

    assert [dailies.next_try(profile, "blitz", TODAY + later) for later in (0, 1)] == [None, 1]


def test_the_changeover_is_told_in_local_time():
    tab = at_the_menu(Profile(welcomed=True, mode="daily"))

    view = tab.runner.receive(json.dumps(["visible", True, NOON, -330, 0]))

    assert "NEW AT 18:30, IN " in view
    assert "12:00:00" in view


def test_a_shared_run_is_a_square_for_each_drop_and_a_link():
    tab = opened("play/daily/breach")
    play_out(tab, good_column)

    title, result, *grid, link = shared(tab)

    assert (title, result) == ("ByteFall DAILY BREACH 2026-06-01", f"{game(tab).score:,} // DONE")
    assert [len(row) for row in grid] == [10, 10, 10]
    assert not any(letter.isascii() for letter in "".join(grid))
    assert link == "https://example.org/bytefall.html#play/daily/breach/2026-06-01"


def fail_a_try(tab):
    play(tab, wrong_column(game(tab)))
    play_out(tab, lambda _: "G")


def test_the_puzzle_has_four_tries_and_then_is_practice():
    tab = opened("play/daily/puzzle", now=THURSDAY)
    for attempt in (1, 2, 3):
        assert f"TRY {attempt}/4" in tab.text
        fail_a_try(tab)
        assert not tab.find("SHARE")
        tab.press(f"TRY {attempt + 1} OF 4")
    fail_a_try(tab)
    assert (shared(tab)[1], len(shared(tab))) == ("X/4", 7)

    tab.press("PRACTICE")
    play_out(tab, right_column)
    tab.press("MAIN MENU")

    assert tab.find("PUZZLE MISSED")
    assert saved_profile(tab).history == ()


def test_the_puzzles_hints_are_free_from_the_third_try():
    tab = opened("play/daily/puzzle", now=THURSDAY)
    for _ in range(2):
        use(tab, "HINT")
        assert heard(tab) == "HINTS COME WITH TRY 3"
        play(tab, wrong_column(game(tab)), "RETRY", "CONFIRM?")
    purse = saved_profile(tab).purse

    for _ in range(3):
        use(tab, "HINT")
        tab.wait()

    assert heard(tab) == "NO HINT IS LEFT"
    play(tab, "Pause", "RESTART", "CONFIRM?", "Pause", "QUIT", "CONFIRM?", "RESUME")
    assert (len(game(tab).hints), tab.page.launcher.game.hints_left) == (2, 0)
    [result] = saved_profile(tab).dailies["puzzle"].results.values()
    assert (saved_profile(tab).purse, result.tries) == (purse, 2)
    play_out(tab, right_column)
    assert shared(tab)[1] == "SOLVED 3/4"
    assert shared(tab)[4] == "\N{LARGE GREEN SQUARE}" * 5


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("hint:riddle:D", "Which column from the left?"),
        ("hint:landing:D", "It lands on"),
        ("hint:effect:D", "The right drop decrypts"),
    ],
)
def test_a_clue_stays_on_the_board_until_the_drop(move, words):
    tab = opened("play/daily/puzzle", now=THURSDAY)
    tab.page.launcher.game.play(move)
    tab.press("GOT IT")
    assert words in tab.text

    play(tab, "D")

    assert words not in tab.text


def test_a_daily_waits_while_another_mode_is_played():
    tab = at_the_menu(Profile(welcomed=True))
    play(tab, "DAILY", "PLAY", "D")
    tab.signal("back")
    play(tab, "ZEN", "PLAY", "A", "Pause", "QUIT", "CONFIRM?", "MAIN MENU", "DAILY")
    assert tab.find("DECRYPT PAUSED")

    tab.press("RESUME")

    assert (tab.state["moves"], "PRACTICE" in tab.text) == (1, False)


def test_on_a_later_visit_start_leads_to_the_paused_daily():
    tab = at_the_menu(Profile(welcomed=True))
    play(tab, "DAILY", "BREACH NEW", "PLAY", "D")
    later = Tab("bytefall", local=tab.local)
    later.press("START", "RESUME")

    assert later.state == tab.state


def test_the_menu_resumes_a_daily_that_a_link_began():
    tab = opened("play/daily/breach")
    play(tab, "A")
    next_launch = Tab("bytefall", local=tab.local, now=tab.now + 1)

    next_launch.press("START", "RESUME")

    assert game(next_launch) == game(tab)


@pytest.mark.parametrize(
    ("link", "menu_mode", "shows_the_five"),
    [("play/daily/decrypt", "classic", True), ("play/zen/a", "daily", False)],
)
def test_the_loadout_card_goes_by_the_game_on_screen(link, menu_mode, shows_the_five):
    tab = opened(link, Profile(mode=menu_mode))

    tab.press("Pause", "EXPLOITS")

    assert ("DAILY gives everyone these five" in tab.text) == shows_the_five
