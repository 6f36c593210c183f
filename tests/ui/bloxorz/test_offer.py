import pytest

from bytefall.ui.bloxorz.offer import LEAST_MOVES_STUCK, STUCK_AFTER_TRIES
from tests.ui.bloxorz.playing import FALL_MS, bloxorz, heard, roll, switch_on, win
from tests.ui.keyboard import press_key


def first_stage():
    tab = bloxorz()
    tab.press("PLAY")
    return tab


def fall(tab, times):
    for _ in range(times):
        while tab.state["status"] == "playing":
            roll(tab, "U")
        tab.wait(3 * FALL_MS)


def has_help(tab):
    return bool(tab.find("Hint, extra") and tab.find("Undo, extra"))


def test_falls_bring_the_offer_and_play_goes_on_without_an_answer():
    tab = first_stage()
    fall(tab, STUCK_AFTER_TRIES - 1)
    assert not tab.find("TURN ON")

    fall(tab, 1)
    assert tab.find("TURN ON")
    assert "Stuck?" in heard(tab)
    assert not has_help(tab)

    win(tab)
    tab.press("NEXT STAGE")
    assert not tab.find("TURN ON")


def test_wandering_brings_it_too():
    tab = first_stage()
    roll(tab, "RL" * (LEAST_MOVES_STUCK // 2))
    tab.press("TURN ON")

    assert has_help(tab)
    assert has_help(tab.reload())


@pytest.mark.parametrize(("key", "accepts"), [("h", 1), ("PadY", 1), ("z", 0), ("PadLB", 0)])
def test_a_key_answers_it_and_it_never_comes_again(key, accepts):
    tab = first_stage()
    fall(tab, STUCK_AFTER_TRIES)
    press_key(tab, key)
    assert has_help(tab) == accepts
    assert not tab.find("TURN ON")

    tab = tab.reload()
    fall(tab, STUCK_AFTER_TRIES)
    assert not tab.find("TURN ON")


def test_a_player_who_has_found_them_and_turned_them_off_is_not_asked():
    tab = first_stage()
    switch_on(tab, "HINT", "HINT")
    fall(tab, STUCK_AFTER_TRIES)

    assert not tab.find("TURN ON")
