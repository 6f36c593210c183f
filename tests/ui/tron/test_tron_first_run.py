from tests.ui.keyboard import press_key
from tests.ui.tab import Tab
from tests.ui.tron.playing import TICK_MS, crash

ADVICE = "Keep off the walls"


def playing():
    tab = Tab("tron")
    tab.press("PLAY")
    return tab


def test_the_first_run_says_what_to_do_until_it_sets_off_and_the_second_does_not():
    tab = playing()
    assert ADVICE in tab.text
    assert ADVICE in tab.last_call("device", "say")[0]

    tab.press("Up")
    tab.wait(TICK_MS)
    assert ADVICE not in tab.text

    crash(tab)
    tab.press("PLAY AGAIN")
    assert "STEER TO START" in tab.text
    assert ADVICE not in tab.text


def test_decimal_is_kept_and_reaches_the_field_the_result_and_every_card():
    tab = playing()
    in_hexadecimal = tab.last_call("stage", "show")
    assert "F600" in tab.text
    tab.press("SCORE IN DECIMAL")
    assert tab.last_call("stage", "show") != in_hexadecimal

    crash(tab)
    assert f"CRASH {tab.state['score']:,}" in tab.text
    tab.press("Main menu")
    tab = tab.reload()
    for card in ("RECORDS", "CHEATS", "HOW TO PLAY"):
        tab.press(card)
        assert "62,976" in tab.text
        assert "F600" not in tab.text
        tab.press("Back")


def test_a_key_and_a_gamepad_switch_it_too():
    tab = playing()
    press_key(tab, "x")
    assert "F600" not in tab.text

    press_key(tab, "PadX")
    assert "F600" in tab.text
