"""Only the player ends a game."""

import pytest

from bytefall.career.drop.profile import Story
from bytefall.kit.calendar import DAY_MS
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.drop.stories import FAR_AHEAD
from tests.ui.progress.moves import move, play_out, state_of
from tests.ui.progress.visitor import Visitor
from tests.ui.tab import NOON

# The buttons that pick each mode after the one before it, and those that then start a game.
MODES = (
    (["BLITZ"], ["PLAY"]),
    (["ZEN"], ["PLAY"]),
    (["VS"], ["PLAY", "START"]),
    (["DAILY"], ["PLAY"]),
    (["CLASSIC"], ["PLAY"]),
    (["CLASSIC"], ["PLAY"]),  # flips to STORY
)


def player(**fields):
    return Visitor(
        storage_with(veteran(story=Story(begun=True, files=13, played_on=FAR_AHEAD), **fields))
    )


def career(visitor):
    return visitor.saved("bytefall")["progress"]


def to_the_menu(tab):
    tab.press("Pause", "MAIN MENU")


def test_every_mode_keeps_its_own_game_and_picking_one_asks_nothing():
    visitor = player()
    tab, games = visitor.visit("bytefall.html", "START"), []
    for pick, start in MODES:
        tab.press(*pick, *start)
        games.append(move(tab, 2).record)
        to_the_menu(tab)
    tab.press("PUZZLE")
    assert len({game.seed for game in games}) == len(MODES)

    tab = visitor.visit("bytefall.html", "START")
    for (pick, _), game in zip(MODES, games, strict=True):
        tab.press(*pick, "RESUME")
        assert tab.record == game
        to_the_menu(tab)


def test_the_menu_and_its_update_are_reached_without_ending_the_game():
    tab = player().visit("bytefall.html", "START", "PLAY")
    played = move(tab, 3).record
    tab.signal("offline", "update")
    to_the_menu(tab)
    tab.press("UPDATE READY // RELOAD")
    assert tab.last_call("offline", "update") == ()

    tab.reload().press("RESUME")

    assert tab.record == played


def test_an_update_waits_for_play_that_could_not_be_saved():
    visitor = player()
    tab = visitor.visit("bytefall.html", "START", "PLAY")
    visitor.fill_storage()
    move(tab).signal("offline", "update")
    to_the_menu(tab)

    tab.press("UPDATE READY // RELOAD")

    assert ("offline", "update") not in tab.calls
    assert "Updating would lose" in tab.text


def test_the_start_screen_resumes_the_game_last_played():
    visitor = player()
    tab = visitor.visit("bytefall.html", "START", "ZEN", "PLAY")
    played = move(tab).record
    to_the_menu(tab)
    tab.press("PUZZLE")

    assert visitor.visit("bytefall.html", "RESUME").record == played


def test_an_item_waits_in_one_game_only():
    kit = {
        "bringing": ("RNG",),
        "patches_on": dict.fromkeys(("classic", "zen"), ("RESTORE POINT",)),
    }
    visitor = player(stock={"RNG": 1, "RESTORE POINT": 1}, free_exploit="TROJAN", **kit)
    tab = visitor.visit("bytefall.html", "START", "PLAY")
    given = move(tab).record.settings
    assert (given["brought"], given["patches"]) == (["RNG"], ["RESTORE POINT"])
    to_the_menu(tab)

    tab.press("ZEN", "PLAY")
    given = tab.record.settings
    assert (given["brought"], given["patches"], given["free_exploit"]) == ([], [], None)

    to_the_menu(tab)
    tab.press("CLASSIC", "RESUME", "Pause", "QUIT", "CONFIRM?", "ZEN", "PLAY")
    given = tab.record.settings
    assert (given["brought"], given["free_exploit"]) == (["RNG"], "TROJAN")


def test_arming_an_old_free_exploit_leaves_todays():
    visitor = player()
    tab = visitor.visit("bytefall.html", "START")
    store = next(name for name in tab.labels if name.startswith("STORE"))
    tab.press(store, "CLAIM", "Back", "PLAY")
    old = state_of(move(tab)).free_exploit
    visitor.set_clock(NOON + DAY_MS)
    to_the_menu(tab)
    tab.press(store, "CLAIM", "Back", "RESUME")
    todays = career(visitor)["free_exploit"]

    tab.press(next(name for name in tab.labels if old in name))

    assert state_of(tab).armed == old
    assert career(visitor)["free_exploit"] == todays is not None


def test_a_game_left_aside_holds_up_neither_the_loadout_nor_the_level():
    visitor = player(xp=5095)
    tab = visitor.visit("bytefall.html", "START", "ZEN", "PLAY")
    tab.press("Drop in column A", "Pause", "MAIN MENU", "CLASSIC", "PLAY")
    play_out(move(tab, 15)).press("MAIN MENU")
    assert "LV 51" in tab.text

    tab.press("EXPLOITS")
    assert "LOCKED" not in tab.text
    tab.press("Back", "ZEN")
    assert "LV 51" in tab.text


def test_a_puzzle_begun_again_pays_for_no_bit_twice():
    visitor = player(solved={"hard": 99})
    tab = visitor.visit("bytefall.html#play/puzzle/hard/100")
    earned = career(move(tab, 2).visitor)["xp"]
    assert earned > 5000

    tab.press("Pause", "RESTART", "CONFIRM?")
    move(tab, 2)

    assert career(visitor)["xp"] == earned


@pytest.mark.parametrize(
    ("address", "to_watch"),
    [
        ("bloxorz.html#stage-1", ["REPLAY", "WATCH"]),
        ("bloxorz.html#endless/easy/abc", ["REPLAY", "WATCH"]),
        ("tron.html#daily", ["WATCH"]),
        ("tron.html#play/abc", ["WATCH"]),
        ("arcade.html#play/codebreaker/easy/abc", ["REPLAY", "WATCH"]),
        ("bytefall.html#play/classic/easy/abc", ["REPLAY", "WATCH"]),
    ],
)
@pytest.mark.parametrize("reloads", [False, True])
def test_back_from_a_replay_returns_to_the_result(address, to_watch, reloads):
    tab = play_out(Visitor().visit(address))
    result, buttons = tab.state, tab.labels
    tab.press(*to_watch)
    if reloads:
        tab.reload()

    tab.signal("back")
    tab.wait(2500)

    assert (tab.state, tab.labels) == (result, buttons)


def test_back_from_a_replay_of_the_players_own_run_still_names_its_record():
    tab = play_out(Visitor().visit("tron.html", "PLAY"))
    tab.press("WATCH", "Back")
    assert "Your best score!" in tab.text


@pytest.mark.parametrize(
    "way_out",
    [
        ["New game, start over or share", "NEW GAME"],
        ["New game, start over or share", "START OVER"],
        ["Menu", "NEW GAME", "CONFIRM?"],
    ],
    ids=" ".join,
)
def test_a_merge_score_above_the_best_counts_when_the_game_is_given_up(way_out):
    visitor = Visitor()
    tab = visitor.visit("arcade.html", "MERGE", "PLAY")
    for direction in "ULDR" * 5:
        tab.send("on_swipe", direction)
    score = tab.state["score"]

    tab.press(*way_out)

    assert visitor.saved("arcade")["progress"]["tallies"]["merge/normal"]["best"] == score > 0


def test_a_tron_score_above_the_best_counts_when_the_game_is_given_up():
    visitor = Visitor()
    tab = play_out(visitor.visit("tron.html", "PLAY"))
    tab.press("PLAY AGAIN")
    score = move(tab, 60).state["score"]

    tab.press("Pause", "NEW GAME", "CONFIRM?")

    assert visitor.saved("tron")["progress"]["standard"]["scores"][0]["score"] == score


def test_a_retry_pays_only_for_the_bits_that_no_earlier_try_was_paid_for():
    def xp_after(columns):
        visitor = player(solved={"hard": 1})
        tab = visitor.visit("bytefall.html#play/puzzle/hard/2")
        for column in columns:
            tab.press(f"Drop in column {column}", "Pause", "RESTART", "CONFIRM?")
        return career(visitor)["xp"]

    assert xp_after("EBF") == xp_after("F") > xp_after("E")


def test_a_clock_that_is_put_back_and_forth_pays_for_a_puzzle_once_on_each_date():
    visitor, earned = player(solved={"easy": 1}), []
    for days in (0, 1, 0, 1):
        visitor.set_clock(NOON + days * DAY_MS)
        tab = visitor.visit("bytefall.html#play/puzzle/easy/1")
        if tab.state["status"] != "playing":
            tab.press("RETRY")
        play_out(tab)
        earned.append(career(visitor)["xp"])

    assert earned[0] < earned[1] == earned[2] == earned[3]


def test_a_first_tron_run_that_is_given_up_counts_as_the_best():
    visitor = Visitor()
    tab = move(visitor.visit("tron.html", "PLAY"), 10)
    score = tab.state["score"]

    tab.press("Pause", "NEW GAME", "CONFIRM?")

    assert visitor.saved("tron")["progress"]["standard"]["scores"][0]["score"] == score > 0
