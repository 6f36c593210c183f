"""Playing the 33 stages: order, passcodes, records, resuming and the extras."""

import pytest

from bytefall.career.bloxorz.save import Best, Extras, Progress, Totals
from bytefall.games.bloxorz.campaign import CAMPAIGN, passcode
from bytefall.games.bloxorz.stage import Stage
from bytefall.ui.bloxorz import search
from tests.ui.bloxorz.playing import (
    FALL_MS,
    bloxorz,
    heard,
    on_stage,
    roll,
    route_of,
    switch_on,
    tangle,
    win,
)


def test_each_stage_opens_the_next_and_the_last_leads_to_the_ending():
    tab = bloxorz()
    tab.press("PLAY")
    for number, entry in enumerate(CAMPAIGN, start=1):
        assert f"STAGE {number} {entry.stage.name}PASSCODE {passcode(number)}" in tab.text
        win(tab)
        assert (tab.state["status"], tab.state["moves"]) == ("won", entry.par)
        tab.press("FINISH" if number == len(CAMPAIGN) else "NEXT STAGE")

    assert "All 33 stages are behind you" in tab.text
    assert tab.state is None
    assert tab.save.games == {}
    tab.wait(5000)
    assert tab.page.board.state.status == "won"
    assert "All 33 stages are behind you" in tab.reload().text


def test_leaving_the_ending_stops_its_block():
    tab = bloxorz("stage-33")
    win(tab)
    tab.press("FINISH")
    tab.signal("webgl-size", [400, 500, True])
    assert "33 stages still to clear" in tab.text
    assert not tab.page.board.turned
    tab.press("MAIN MENU", "PLAY")
    tab.wait(5000)
    assert tab.page.board.state == tab.page.launcher.game.state


def test_a_fall_says_why_ignores_hasty_keys_and_restarts_the_stage():
    tab = bloxorz("stage-1")
    roll(tab, "LRR")
    assert (tab.state["status"], tab.state["moves"]) == ("lost", 1)

    tab.wait(FALL_MS)

    assert (tab.state["status"], tab.state["moves"]) == ("playing", 0)
    assert "Over the edge." in tab.text
    assert tab.save.progress.totals == Totals(moves=1, falls=1)


def test_a_restart_during_a_fall_is_not_followed_by_a_second():
    tab = bloxorz("stage-1")
    roll(tab, "L")
    tab.press("Restart", "Right")
    tab.wait(FALL_MS)
    assert tab.state["moves"] == 1


def test_a_refresh_during_a_fall_starts_the_stage_again():
    tab = bloxorz("stage-1")
    roll(tab, "L")
    assert tab.reload().state["status"] == "playing"


def test_a_refresh_keeps_the_position_and_the_time_and_pays_a_win_once():
    tab = bloxorz("stage-1")
    roll(tab, route_of(1)[:1])
    tab.wait(3000)
    roll(tab, route_of(1)[1:4])
    before = tab.state

    tab = tab.reload()
    assert tab.state == before
    assert "TIME 0:03" in tab.text
    roll(tab, route_of(1)[4:])
    tab = tab.reload()

    assert "STAGE CLEARED" in tab.text
    assert tab.save.progress.totals == Totals(moves=9, wins=1, ms=3000)


def test_the_clock_counts_neither_a_pause_nor_a_hidden_tab():
    tab = bloxorz("stage-1")
    for move, interrupt in zip(route_of(1), ("pause", "hide"), strict=False):
        roll(tab, move)
        tab.wait(1000)
        tab.press("Menu") if interrupt == "pause" else tab.signal("visible", False)
        tab.wait(60_000)
        tab.press("CARRY ON") if interrupt == "pause" else tab.signal("visible", True)
    roll(tab, route_of(1)[2:])
    assert tab.save.progress.bests == {"stage-1": Best(9, 2000)}
    assert tab.save.progress.totals.ms == 2000


def test_the_best_moves_and_the_best_time_may_come_from_different_runs():
    tab = bloxorz("stage-1")
    roll(tab, "RL" + route_of(1))
    tab.press("AGAIN", "Right")
    tab.wait(5000)
    roll(tab, route_of(1)[1:])
    assert "A NEW BEST" in tab.text
    assert tab.save.progress.bests["stage-1"] == Best(9, 0)


def test_a_link_to_a_locked_stage_is_practice_and_leaves_the_stage_in_progress_alone():
    tab = bloxorz("stage-1")
    roll(tab, "R")
    progress = tab.save.progress

    tab.signal("link", "stage-7")
    assert "STAGE 7 · PRACTICE" in tab.text
    win(tab)
    assert tab.save.progress == progress

    tab.press("NEXT STAGE", "Menu", "MAIN MENU", "PLAY STAGE 1")
    assert tab.state["moves"] == 1


@pytest.mark.parametrize("typed", ["", "780464", "56206", "<b>", "5620670"])
def test_a_wrong_passcode_is_refused(typed):
    tab = bloxorz()
    tab.press("STAGES")
    assert "passcodes from the 2007 game do not work" in tab.text
    tab.send("on_input", typed)
    tab.press("GO")
    assert "No stage has that code" in tab.text
    assert tab.save.progress == Progress()


def test_a_passcode_opens_its_stage_for_good():
    tab = bloxorz()
    tab.press("STAGES", "33 Trophy, locked")
    assert "Clear stage 32 first" in tab.text

    tab.send("on_input", " 435 147")
    tab.press("GO")

    assert "STAGE 33 Trophy" in tab.text
    assert tab.reload().save.progress.is_open(33)


def test_the_extras_are_off_at_first_and_labelled_once_on():
    tab = bloxorz("stage-1")
    assert tab.save.progress.extras == Extras(False, False, False, False, False)
    assert "EXTRA" not in tab.text
    assert tab.last_call("sound", "define") == ({},)

    switch_on(tab, "UNDO", "PAR", "HINT", "SOUND", "REDUCED MOTION")
    tab = tab.reload()

    assert tab.find("Undo, extra")
    assert tab.find("Hint, extra")
    assert "PAR (EXTRA) 9" in tab.text
    assert "thud" in tab.last_call("sound", "define")[0]
    assert tab.last_call("device", "look")[0]["effects"] == "reduced"


def test_undo_takes_back_even_a_fall():
    tab = bloxorz("stage-1")
    switch_on(tab, "UNDO")
    tab.press("Undo, extra")
    assert "no move to take back" in tab.text
    roll(tab, "RUU")
    tab.press("Undo, extra")
    tab.wait(FALL_MS)
    assert (tab.state["status"], tab.state["moves"]) == ("playing", 2)


def test_hints_alone_win_a_split_stage_in_par():
    tab = bloxorz("stage-8")
    switch_on(tab, "HINT")
    for moves in range(1, CAMPAIGN[7].par + 1):
        tab.press("Hint, extra")
        tab.wait()
        assert tab.state["moves"] == moves
    assert "with hints" in tab.text


@pytest.mark.parametrize("button", ["Right", "Restart", "Menu"])
def test_a_hint_that_comes_too_late_is_dropped(button):
    tab = bloxorz("stage-1")
    switch_on(tab, "HINT")
    tab.press("Hint, extra", button)
    before = tab.state
    tab.wait()
    assert tab.state == before


@pytest.mark.parametrize(
    ("stage", "reason"),
    [(Stage("Gap", ("S#.G",)), "cannot be finished"), (tangle(), "limit of 2,000 states")],
)
def test_a_hint_that_cannot_be_given_says_why(stage, reason, monkeypatch):
    monkeypatch.setattr(search, "PAGE_STATE_LIMIT", 2000)
    tab = on_stage(stage)
    switch_on(tab, "HINT")
    tab.press("Hint, extra")
    tab.wait()
    assert reason in tab.text


def test_the_best_route_plays_over_a_game_and_leaves_it_as_it_was():
    tab = bloxorz("stage-2")
    roll(tab, "U")
    before = tab.state

    tab.press("Menu", "BEST ROUTE")
    tab.wait(20_000)
    assert (tab.state["status"], tab.state["moves"]) == ("won", 11)
    tab.press("Back", "CARRY ON")

    assert tab.state == before
    assert tab.page.board.state == tab.page.launcher.game.state


def test_a_screen_reader_hears_each_move_and_can_explore_the_map():
    tab = bloxorz("stage-2")
    roll(tab, "U")
    assert (
        heard(tab) == "Switch: 2 bridge tiles opened. Lying at column 2 row 3 and column 2 row 4."
    )
    tab.press("Map", "hard switch, toggles column 10 row 3 and column 11 row 3, column 8 row 3")
    assert tab.find("open bridge, column 5 row 3")
    assert tab.find("closed bridge, wired to toggle, column 10 row 3")
    assert tab.find("plain tile, under the block, column 2 row 4")


def test_the_rules_card_carries_the_credits():
    tab = bloxorz()
    tab.press("HOW TO PLAY")
    for words in ("Damien Clarke", "not affiliated", "reconstructed", "MIT licence", "no sign-in"):
        assert words in tab.text


def test_the_title_offers_the_first_stage_not_yet_cleared():
    tab = bloxorz("stage-1")
    for _ in range(2):
        win(tab)
        tab.press("NEXT STAGE")

    tab.signal("link", "stage-1")
    tab.press("Menu", "MAIN MENU")
    assert tab.find("PLAY STAGE 3")

    tab.signal("link", "stage-1")
    win(tab)
    tab.signal("link", "")
    assert tab.find("PLAY STAGE 3")
