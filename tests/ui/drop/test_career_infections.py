import json

import pytest

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.infections import INFECTIONS, LOOKS
from bytefall.games.drop.state import Popup
from tests.ui.drop.careers import (
    heard,
    in_the_game,
    names_starting,
    play,
    press_starting,
    saved_profile,
    staged,
    veteran,
)

OVER_A1_TO_D2 = Popup(0, x=0, y=100, look=0)


def sick(name, rows, bit=5, profile=None, **changes):
    player = staged(profile).set(rows, bit).catch(name)
    player.set(infections=(player.state.infections[0]._replace(**changes),))
    popup = OVER_A1_TO_D2._replace(look=changes.get("look", 0))
    return player.set(popups=(popup,) if name == "SCAREWARE" else ())


def all_that_is_told(player, *buttons):
    """The whole page, labels included, and the speech, before and after some presses."""
    tab = in_the_game(player)
    before = json.dumps(tab.tree)
    play(tab, *buttons)
    return before, json.dumps(tab.tree), [call for call in tab.calls if call[1] == "say"]


@pytest.mark.parametrize("name", INFECTIONS)
def test_an_infection_has_four_looks(name):
    pages = {
        json.dumps(in_the_game(sick(name, "5.6.7..", look=look)).tree) for look in range(LOOKS)
    }

    assert len(pages) == 4


@pytest.mark.parametrize("name", ["MALWARE", "ADWARE", "SCAREWARE"])
def test_no_word_tells_apart_two_boards_that_look_alike(name):
    one, other = (sick(name, rows, column=1) for rows in (".6.....", ".7....."))

    assert all_that_is_told(one, "G") == all_that_is_told(other, "G")


@pytest.mark.parametrize("name", ["SPYWARE", "CRYPTOJACKER"])
def test_an_infection_that_leaves_the_board_in_sight_leaves_it_in_words(name):
    assert "B1: bit 6" in all_that_is_told(sick(name, ".6....."))[0]


def test_a_decrypt_behind_a_pop_up_is_heard_but_not_placed():
    tab = in_the_game(sick("SCAREWARE", "..=3...", 3))

    play(tab, "E")

    assert heard(tab).startswith("Bit 3 lands on E1. Decrypted 3 at E1, something hidden: 26")
    assert "C1" not in heard(tab)


def test_spyware_hides_a_bit_until_it_lands_even_from_a_sniffer():
    one, other = (sick("SPYWARE", "", bit).set(sniffs=3, keylogger=5) for bit in (4, 6))
    assert all_that_is_told(one, "Number up") == all_that_is_told(other, "Number up")

    tab = in_the_game(one)
    play(tab, "A")

    assert heard(tab).startswith("Bit 4 lands on A1.")
    assert "Next: hidden, then hidden, then" in heard(tab)


def test_adware_refuses_its_column_to_the_button_the_key_and_the_grid():
    tab = in_the_game(sick("ADWARE", "", column=1))

    tab.press("Drop in column B")
    tab.signal("drop-key", "2")
    for phase in ("down", "up"):
        tab.send("on_pointer", [phase, 1, 0, False])

    assert "ADWARE BLOCKS COLUMN B" in tab.text
    assert not any(tab.page.launcher.game.state.board)


@pytest.mark.parametrize(
    ("name", "button"),
    [("ADWARE", "ADWARE over"), ("CRYPTOJACKER", "CRYPTOJACKER."), ("SCAREWARE", "94 THREATS")],
)
def test_taps_pay_a_hidden_demand_and_no_more(name, button):
    profile = veteran(purse=Purse(50), achievements={"HUSH MONEY": 0})
    tab = in_the_game(sick(name, "", profile=profile, demand=13))
    assert "13" not in tab.text

    for _ in range(13):
        if names_starting(tab, button):
            press_starting(tab, button)

    assert f"{name} is gone" in heard(tab)
    assert saved_profile(tab).purse.keys == 50 - 13


def test_a_ransom_takes_the_last_keys_and_then_refuses():
    tab = in_the_game(sick("RANSOMWARE", "6......", profile=veteran(purse=Purse(1))))
    owed = tab.page.launcher.game.state.board[0][0].ransom

    play(tab, f"Ransom A1, bit 6, locked: {owed} KEYS owed")
    play(tab, f"Ransom A1, bit 6, locked: {owed - 1} KEYS owed")

    assert "YOU HAVE NO KEYS" in tab.text


def test_a_cryptojacker_takes_the_resources_and_says_so():
    tab = in_the_game(sick("CRYPTOJACKER", "777.777", 7, veteran(purse=Purse())))

    play(tab, "D")

    assert "CRYPTOJACKER steals 1 CACHE." in heard(tab)
    assert saved_profile(tab).purse.cache == 0


def test_pop_ups_come_on_their_own_clock_which_a_pause_stops():
    tab = in_the_game(sick("SCAREWARE", ""))
    play(tab, "Close the pop-up", "Pause")
    tab.wait(60_000)
    play(tab, "RESUME")
    assert not tab.find("Close the pop-up")

    tab.wait(11_000)
    tab.finish_animation()

    assert tab.find("Close the pop-up")


def test_the_pause_hides_the_infections():
    tab = in_the_game(sick("ADWARE", ""))

    play(tab, "Pause")

    assert not names_starting(tab, "ADWARE")


def test_an_infected_bit_turns_the_score_negative_until_it_is_quarantined():
    player = staged(veteran(purse=Purse())).set("", 5, tainted=True, infected_at=1)
    tab = in_the_game(player.set(board=((BITS[2]._replace(infected=True),), *[()] * 6)))
    assert "SCORE \N{MINUS SIGN}" in tab.text
    assert "A1: bit 2, infected" in json.dumps(tab.tree)

    play(tab, "B")

    assert (tab.state["score"], saved_profile(tab).purse.rootkits) == (-12, 1)
    assert "Quarantined." in heard(tab)
