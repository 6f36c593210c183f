import re

from playwright.sync_api import expect

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.dailies import daily_game
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.puzzles.sets import puzzle_settings
from bytefall.kit.calendar import DAY_MS
from bytefall.kit.work import finish
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.drop.modes_play import THURSDAY, right_column, wrong_column

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"


def drop(player, column):
    player.press(f"Drop in column {column}")


def solve(player, state):
    for _ in range(state.bits_left):
        column = right_column(state)
        drop(player, column)
        state, _ = step(state, column)


def test_the_dailies_from_a_shared_link_to_the_next_day(player):
    page = player.page
    page.clock.install(time=THURSDAY / 1000)
    page.add_init_script(SHARE_SHEET)
    puzzle = start(*finish(daily_game(THURSDAY // DAY_MS, "puzzle")))
    player.open("bytefall.html#play/daily/puzzle").sees("HOW TO PLAY")
    player.check_screen()
    preview = page.get_attribute("meta[property='og:image']", "content")
    assert page.request.get(player.site + preview).headers["content-type"] == "image/png"

    for _ in range(2):
        drop(player, wrong_column(puzzle))
        player.press("RETRY", "CONFIRM?")
    player.press("HINT ×2")
    player.hears("Hint:")
    solve(player, puzzle)
    player.press("SHARE")
    assert "SOLVED 3/4" in page.evaluate("window.shared")
    player.check_screen()

    player.press("MAIN MENU")
    player.sees("STREAK 1")
    player.check_screen()
    player.press("BLITZ NEW", "PLAY", "GOT IT")
    player.keys("4")
    player.sees(re.compile(r"^0:5\d$"))
    player.check_screen()
    page.clock.fast_forward(61_000)
    player.sees("OFFICIAL")
    assert (player.state["status"], player.state["moves"]) == ("won", 1)

    player.press("MAIN MENU")
    expect(player.button("PRACTICE")).to_be_visible()
    player.press("SETTINGS")
    page.get_by_role("switch", name="SCREEN SAVER").click()
    player.press("Back")
    page.clock.fast_forward(DAY_MS // 2)
    player.press("BLITZ NEW", "BREACH NEW", "PLAY")
    player.sees("LAYERS LEFT")


def test_a_puzzle_with_hint_and_undo_and_then_blitz_and_zen(player):
    page = player.page
    profile = veteran(solved={"hard": 99}, purse=Purse(50), stock={"UNDO": 1, "LOOKAHEAD": 1})
    player.open_with("bytefall.html", bytefall=storage_with(profile).get("bytefall"))
    player.press("START", "PUZZLE", "HARD", "PUZZLES")
    expect(player.button("Puzzle 100")).to_be_in_viewport()
    player.check_screen()

    puzzle = start(puzzle_settings("hard", 100), "any")
    player.press("Puzzle 100")
    drop(player, wrong_column(puzzle))
    player.press("UNDO ×1")
    player.keys("h")
    player.sees("TAP AGAIN TO BUY")
    player.keys("h")
    player.sees(f"IT GOES IN {right_column(puzzle)}")
    player.check_screen()
    solve(player, puzzle)
    player.sees("HARD SET COMPLETE")

    player.press("PUZZLES", "Back", "BLITZ", "PATCHES: NONE ON")
    player.button(re.compile("^LOOKAHEAD")).click()
    player.press("DONE", "PLAY")
    player.keys("4")
    expect(page.locator(".countdown")).to_have_text(re.compile(r"1:5\d"))
    player.sees("NEXT")
    player.check_screen()
    page.go_back()
    player.press("ZEN", "PLAY")
    player.keys("4")
    player.sees("// ZEN")
    assert player.state["moves"] == 1
    page.go_back()
    player.press(re.compile("^BLITZ"), "RESUME")
    expect(page.locator(".countdown")).to_be_visible()
    assert player.state["moves"] == 1
