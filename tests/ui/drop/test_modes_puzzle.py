import pytest

from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.kit.calendar import DAY_MS
from tests.ui.drop.careers import at_the_menu, heard, play, saved_profile
from tests.ui.drop.modes_play import game, opened, play_out, right_column, use, wrong_column
from tests.ui.tab import NOON, Tab, walk

LONG = "play/puzzle/normal/70"  # four bits


def far_along(**fields):
    return Profile(welcomed=True, solved={"normal": 69}, **fields)


def test_each_solve_opens_the_next_and_quit_returns_to_the_list():
    tab = at_the_menu(Profile(welcomed=True))
    tab.press("PUZZLE", "PUZZLES", "Puzzle 2, locked")
    assert "SOLVE PUZZLE 1 FIRST" in tab.text

    tab.press("Puzzle 1")
    assert "// PUZZLE 1 // EASY" in tab.text
    assert "BITS LEFT1" in tab.text
    play_out(tab, right_column)
    assert "1 OF 100 EASY SOLVED" in tab.text
    play(tab, "NEXT PUZZLE", "Pause", "QUIT")

    assert all(map(tab.find, ("Puzzle 1, solved", "Puzzle 2", "Puzzle 3, locked")))
    tab.press("Back")
    assert tab.find("PUZZLES")["aria_description"] == "UP NEXT: 2"
    assert saved_profile(tab).history == ()


@pytest.mark.parametrize(("name", "keys"), [("easy", 2), ("normal", 4), ("hard", 6)])
def test_a_first_solve_pays_keys_once_and_no_resources(name, keys):
    tab = opened(f"play/puzzle/{name}/1")
    play_out(tab, right_column)
    profile = saved_profile(tab)
    from_play = profile.xp // 10 + 10 * len(profile.achievements)
    assert (profile.xp, profile.purse) == (game(tab).decrypted, Purse(keys + from_play))

    tab = tab.reload()
    tab.press("RETRY")
    play_out(tab, right_column)

    assert "Already solved today" in tab.text
    assert (saved_profile(tab).xp, saved_profile(tab).purse) == (profile.xp, profile.purse)


def test_a_replay_pays_its_bits_again_the_next_day():
    tab = opened("play/puzzle/easy/1")
    play_out(tab, right_column)
    xp = saved_profile(tab).xp

    tab = Tab("bytefall", "play/puzzle/easy/1", local=tab.local, now=NOON + DAY_MS)
    tab.press("RETRY")
    play_out(tab, right_column)

    assert "Already solved" not in tab.text
    assert (saved_profile(tab).xp, saved_profile(tab).solved) == (2 * xp, {"easy": 1})


def test_a_locked_puzzle_is_practice_with_free_hints():
    tab = opened(LONG)
    before = saved_profile(tab)
    use(tab, "HINT")
    tab.wait()
    assert "// PRACTICE" in tab.text
    assert game(tab).hints

    play_out(tab, right_column)

    assert (tab.state["status"], saved_profile(tab)) == ("won", before)


def test_a_layer_is_drawn_and_named_without_its_hidden_number():
    tab = opened(LONG)
    names = {node["aria_label"][4:] for node in walk(tab.tree) if node.get("role") == "gridcell"}

    assert "cracked layer" in names
    assert "-" in [step[3] for step in tab.last_call("stage", "show")[2]]


def test_the_last_puzzle_ends_its_set():
    tab = opened("play/puzzle/easy/100", Profile(solved={"easy": 99}))
    play_out(tab, right_column)
    assert ("EASY SET COMPLETE" in tab.text, tab.find("NEXT PUZZLE")) == (True, None)

    tab.press("PUZZLES")

    assert tab.find("Puzzle 100, solved")


def test_a_hint_lights_a_right_column_and_is_spent_once():
    tab = opened(LONG, far_along(stock={"HINT": 2}))
    for _ in range(2):
        use(tab, "HINT")
        tab.wait()

    [hint] = game(tab).hints
    assert COLUMN_NAMES[hint.columns[0]] == right_column(game(tab))
    assert f"IT GOES IN {right_column(game(tab))}" in tab.reload().text
    assert saved_profile(tab).stock == {"HINT": 1}


def test_with_none_owned_a_second_tap_buys_a_hint():
    tab = opened(LONG, far_along(purse=Purse(12)))
    use(tab, "HINT")
    tab.wait()
    assert (game(tab).hints, saved_profile(tab).purse.keys) == ((), 12)

    use(tab, "BUY?")
    tab.wait()

    profile = saved_profile(tab)
    assert (len(game(tab).hints), profile.counters["keys spent"], profile.stock) == (1, 10, {})


def test_a_hint_that_cannot_be_paid_for_says_what_is_missing():
    tab = opened(LONG, far_along(purse=Purse(3)))
    use(tab, "HINT")

    assert (heard(tab), "BUY?" in tab.text) == ("not enough: you need another 7 KEYS", False)


def test_a_hint_is_kept_when_no_solution_is_left():
    tab = opened(LONG, far_along(stock={"HINT": 1}))
    play(tab, wrong_column(game(tab)))
    use(tab, "HINT")
    tab.wait()

    assert "NO SOLUTION IS LEFT" in tab.text
    assert saved_profile(tab).stock == {"HINT": 1}


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda tab: play(tab, right_column(game(tab))),
        lambda tab: use(tab, "UNDO"),
        lambda tab: tab.press("Retry"),
        lambda tab: tab.press("Pause"),
        lambda tab: tab.signal("back"),
        lambda tab: tab.signal("link", "play/puzzle/easy/1"),
    ],
    ids=["drop", "undo", "retry", "pause", "back", "link"],
)
def test_a_late_hint_is_dropped_and_costs_nothing(interrupt):
    tab = opened(LONG, far_along(stock={"HINT": 1, "UNDO": 1}))
    play(tab, right_column(game(tab)))
    use(tab, "HINT")

    interrupt(tab)
    tab.wait()

    if not tab.state:
        tab.signal("link", LONG)
    assert (game(tab).hints, saved_profile(tab).stock["HINT"]) == ((), 1)


def test_undo_restores_the_position_and_the_same_drop_pays_nothing_more():
    tab = opened(LONG, far_along(stock={"UNDO": 1, "HINT": 1}))
    start = game(tab)
    play(tab, right_column(start))
    after, xp = game(tab), saved_profile(tab).xp
    use(tab, "HINT")
    tab.wait()

    use(tab, "UNDO")
    tab = tab.reload()
    assert (game(tab), saved_profile(tab).stock) == (start, {})
    play(tab, right_column(start))

    assert xp > 0
    assert (game(tab), saved_profile(tab).xp) == (after, xp)


def test_undo_works_when_out_of_bits_but_not_after_a_solve():
    tab = opened("play/puzzle/easy/1", Profile(purse=Purse(8)))
    play(tab, wrong_column(game(tab)))
    assert "OUT OF BITS" in tab.text

    use(tab, "UNDO", "BUY?")
    play_out(tab, right_column)

    profile = saved_profile(tab)
    assert (profile.solved, profile.counters["keys spent"]) == ({"easy": 1}, 8)
    assert "UNDO" not in tab.text.partition("NEXT PUZZLE")[2]


def test_a_puzzle_left_for_another_still_counts_when_it_is_finished():
    tab = opened(LONG, far_along(mode="puzzle", puzzle_set="normal"))
    play(tab, right_column(game(tab)))
    tab.signal("link", "play/puzzle/easy/1")
    play_out(tab, right_column)
    tab.signal("back")

    tab.press("RESUME")
    play_out(tab, right_column)

    assert saved_profile(tab).solved == {"normal": 70, "easy": 1}


@pytest.mark.parametrize(("solved", "number"), [(-5, 1), (500, 100)])
def test_a_restored_count_outside_the_set_still_leads_to_a_puzzle(solved, number):
    tab = at_the_menu(Profile(welcomed=True, mode="puzzle", solved={"easy": solved}))
    tab.press("PLAY")

    assert f"// PUZZLE {number} //" in tab.text


def test_unlockall_opens_every_puzzle_and_records_none():
    tab = at_the_menu(Profile(welcomed=True), query="unlockall")
    tab.press("PUZZLE", "PUZZLES", "Puzzle 50")
    play_out(tab, right_column)

    assert (tab.state["status"], saved_profile(tab).solved) == ("won", {})
