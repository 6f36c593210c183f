"""REVIEW, from a result and from a replay."""

from bytefall.games.arcade.defrag.engine import move_for
from bytefall.games.arcade.defrag.sure import sure_swaps
from bytefall.kit.calendar import DAY_MS, daily_seed
from bytefall.kit.work import finish
from tests.ui.arcade.playing import (
    canvas,
    dealt,
    follow_hint,
    free_play,
    game_of,
    key,
    lose_trace,
    play_out_by_hints,
    reviewed,
    spoken,
)
from tests.ui.tab import NOON, Tab


def jammed_merge():
    tab = free_play("MERGE", "EASY")
    while tab.state["status"] == "playing":
        for direction in "LURD":
            if tab.state["status"] == "playing":
                tab.send("on_swipe", direction)
    tab.finish_animation()
    return tab


def test_a_review_shows_progress_steps_survives_a_reload_and_goes_back_to_the_result():
    tab = jammed_merge()
    ended, stored = tab.state, tab.local.get("arcade")
    tab.press("REVIEW")
    assert "Going through the game" in tab.text
    tab.press("CANCEL")
    tab.wait(1000)
    assert not tab.shell.browser.waiting_on("review-progress")

    reviewed(tab)
    assert "You slid" in tab.text
    assert {"('move', True)", "('move', False)"} <= set(canvas(tab, "arcade-review"))
    key(tab, "ArrowLeft", "2", "ArrowRight")
    tab.press("BETTER", "BETTER")
    text, said = tab.text, spoken(tab)

    tab = tab.reload()
    tab.wait()
    assert (tab.text, spoken(tab)) == (text, said)
    tab.signal("back")
    assert "MEMORY FULL" in tab.text and tab.state == ended
    assert tab.local.get("arcade") == stored
    assert "You slid" in reviewed(tab).text


def test_a_replay_is_reviewed_from_any_move_and_back_returns_to_that_move():
    tab = jammed_merge()
    moves = tab.state["moves"]
    tab = dealt(tab.state["link"].partition("#")[2])
    tab.press("Step back")
    assert "You slid" in reviewed(tab).text
    tab.press("Back")
    assert tab.state["moves"] == moves - 1

    tab = reviewed(tab).reload()
    tab.wait()
    assert "You slid" in tab.text


def test_a_game_with_nothing_costly_says_so():
    tab = dealt("play/defrag/easy/a")
    while (state := game_of(tab).session.state).status == "playing":
        best = max(finish(sure_swaps(state.board)), key=lambda swap: swap.worth)
        game_of(tab).controller.play(move_for(*best.cells))
        tab.signal("visible", True)
    tab.finish_animation()

    assert "NOTHING COSTLY" in reviewed(tab).text
    tab.press("DONE")
    assert tab.find("REVIEW")


def test_only_a_lost_trace_has_a_review_and_an_undone_loss_gets_a_new_one():
    tab = lose_trace(dealt("play/trace/easy/a"))
    first = reviewed(tab).text
    assert "You could have proved" in first
    tab.press("Back", "Undo")
    assert not tab.find("REVIEW")
    for _ in range(3):
        follow_hint(tab)
    assert reviewed(lose_trace(tab)).text != first

    tab.press("Back", "Undo")
    play_out_by_hints(tab)
    assert not tab.find("REVIEW")


def test_a_trace_hint_tells_safe_from_infected():
    tab, looks = dealt("play/trace/normal/a"), {}
    while len(looks) < 2:
        tab.press("HINT")
        tab.wait()
        board = game_of(tab).board
        for quality, cells in (("safe", board.hint.safe), ("infected", board.hint.infected)):
            for column, row in cells:
                looks[quality] = canvas(tab)[str(("hint", (column, row)))][0]
                assert board.describe_row(row)[column] == f"closed, proved {quality}"
        tab.press("APPLY")
    assert looks["safe"] != looks["infected"]


def test_no_review_gives_away_a_daily_that_can_still_count():
    today = NOON // DAY_MS
    for day, offered in ((today - 1, True), (today, False), (today + 1, False)):
        tab = lose_trace(dealt(f"play/trace/normal/{daily_seed(day, 'trace')}"))
        assert bool(tab.find("REVIEW")) == offered

    friend = lose_trace(dealt("play/trace/daily"))
    assert friend.find("REVIEW")
    tab = dealt("play/trace/daily")
    follow_hint(tab)
    tomorrow = Tab(
        "arcade", friend.state["link"].partition("#")[2], local=tab.local, now=NOON + DAY_MS
    )
    assert tomorrow.find("Step back") and not tomorrow.find("REVIEW")
