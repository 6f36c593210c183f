import pytest
from playwright.sync_api import expect

from bytefall.ui.arcade.games import GAMES
from e2e.arcade_hands import MOVES, Hands, try_a_code
from tests.ui.arcade.playing import SUDOKU, frame_code

SCREENS = [(320, 568), (640, 360), (412, 915), (1280, 800), (360, 640)]
OPTIONS = "New game, start over or share"


def fits_every_screen(player):
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.overflows() == [], (width, height)


def is_well_made(player):
    fits_every_screen(player)
    assert player.accessibility_faults() == []


def play_to_the_end(hands, make_move, moves_by_key=0):
    for made in range(200):
        state = hands.player.state
        assert state["moves"] == made
        if state["status"] != "playing":
            return state["status"]
        make_move(hands, by_key=made < moves_by_key)
    raise AssertionError("the game did not end")


def copied(player):
    player.sees("COPIED")
    return player.page.evaluate("() => navigator.clipboard.readText()")


@pytest.fixture
def hands(player):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    return Hands(player)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.sweep
def test_a_linked_game_is_played_to_its_end_by_keys_and_by_touch(player, hands, name):
    level, ending = ("hard", "lost") if name == "merge" else ("easy", "won")
    player.open(f"arcade.html#play/{name}/{level}/1")
    fits_every_screen(player)

    assert play_to_the_end(hands, MOVES[name], moves_by_key=2) == ending
    player.sees(GAMES[name].endings[ending])
    player.hears(GAMES[name].endings[ending])
    is_well_made(player)


def test_free_play_goes_from_the_menu_to_a_hint_a_reload_and_a_shared_replay(player, hands):
    player.open("arcade.html")
    expect(player.page.locator("#arcade-preview-codebreaker")).to_be_visible()
    player.button("TRACE").tap()
    expect(player.button("TRACE")).to_have_attribute("aria-pressed", "true")
    player.keys("ArrowLeft", "ArrowRight")
    player.press("RULES")
    is_well_made(player)
    player.keys("Escape")
    player.press("PLAY")
    hands.wait_for_board("TRACE")

    player.press("HINT")
    expect(player.button("APPLY")).to_be_visible()
    is_well_made(player)
    player.press("APPLY")
    expect(player.page.locator(".clock")).not_to_have_text("0:00")
    played = player.state
    assert player.reload().state == played

    player.press("Undo", "Redo")
    assert player.state["moves"] == played["moves"]
    player.press(OPTIONS, "COPY REPLAY")
    link = copied(player)
    is_well_made(player)
    player.page.go_back()
    expect(player.button("PLAY ON")).to_have_count(0)
    player.page.go_back()
    player.sees("GAME UNDER WAY")
    is_well_made(player)

    player.open(link)
    player.press("Step back")
    assert player.state["moves"] == played["moves"] - 1
    player.press("Watch")
    player.sees(f"{played['moves']}/{played['moves']}")
    assert player.state["link"] == link
    is_well_made(player)


def test_the_daily_has_one_attempt_earns_an_achievement_and_is_shared(player, hands):
    player.open("arcade.html?game=codebreaker")
    player.press("DAILY")
    hands.wait_for_board("CODEBREAKER")
    assert play_to_the_end(hands, try_a_code) == "won"
    player.sees("FIRST CREDIT")
    player.sees("NEXT DAILY IN")
    is_well_made(player)

    player.press("SHARE")
    assert copied(player).endswith("arcade.html#play/codebreaker/daily/2026-06-01")
    player.keys("Escape")
    player.sees("DAILY DONE")
    player.press("RECORDS")
    player.sees("EARNED")
    is_well_made(player)

    player.open("arcade.html#play/codebreaker/daily")
    player.sees("CODE CRACKED")
    player.open("arcade.html#play/chess/easy/1")
    player.sees("That link did not open")


def test_a_lost_trace_is_reviewed_through_a_reload_and_back_leads_to_its_result(player, hands):
    player.open("arcade.html#play/trace/easy/16x16/1")
    hands.wait_for_board("TRACE")
    state = hands.session.state
    hands.walk_to(state.size.grid.cells(state.infected)[0])
    player.keys("Space")
    player.press("REVIEW")
    player.sees("You could have proved")
    is_well_made(player)

    player.press("Step on")
    player.reload().sees("STEP 1 OF")
    player.page.go_back()
    player.sees("PLAY AGAIN")
    whole = hands.grid.bounding_box()["width"]
    player.press("REVIEW", "Back", "Undo", "Zoom in")
    player.page.wait_for_function(
        "whole => document.querySelector('#arcade-grid').offsetWidth > whole", arg=whole
    )


def test_a_huge_nonogram_is_pinched_panned_and_drawn_on(player, hands):
    player.open(f"arcade.html#own/decode/{frame_code(80)}")
    assert player.state["moves"] == 0

    def square_px():
        return hands.grid.bounding_box()["width"] / 80

    assert square_px() == 28
    hands.pinch((200, 350), 100, 200)
    assert square_px() == pytest.approx(56, abs=1)
    player.press("WHOLE")
    assert square_px() < 5
    player.page.touchscreen.tap(200, 350)
    assert (square_px(), player.state["moves"]) == (28, 0)

    hands.walk_to((-1, -1))  # the cursor wraps round to the far corner
    expect(player.page.locator("#cell-CB80")).to_be_in_viewport()
    hands.touch("Start", (310, 300))
    hands.touch("Move", (10, 300))
    expect(player.page.locator(".arcade-axis.across").get_by_text("BF")).to_be_in_viewport()
    hands.touch("End")
    assert player.state["moves"] == 1
    assert hands.session.state.rows[0].count("#") == 0
    assert max(row.count("#") for row in hands.session.state.rows) > 20
    fits_every_screen(player)


def test_a_pasted_sudoku_is_checked_nudged_resumed_and_shared(player, hands):
    player.open("arcade.html")
    player.press("YOUR PUZZLES", "PASTE TEXT")
    player.page.get_by_role("textbox").fill(f"From the paper\n{SUDOKU}")
    player.press("CHECK")
    player.sees("ONE SOLUTION")
    player.press("PLAY", "NUDGE")
    player.sees("HINT explains the step")
    player.press("HINT", "APPLY")
    played = player.state
    assert player.reload().state == played

    player.page.go_back()
    player.press("Rename, share or delete From the paper", "COPY LINK")
    assert copied(player).endswith(f"arcade.html#own/checksum/{SUDOKU}")
