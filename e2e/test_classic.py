import json

import pytest
from playwright.sync_api import expect

from bytefall.cli.main import main

pytestmark = pytest.mark.usefixtures("no_bots")

LINK = "bytefall.html#play/classic/normal/abc"


def test_a_whole_game_from_the_landing_page_to_its_replay(player, capsys):
    page = player.page
    page.goto(player.site)
    assert player.accessibility_faults() == []
    player.store("bytefall", {"format": 1, "progress": {"welcomed": True}, "games": {}})
    page.get_by_role("link", name="BYTEFALL").first.click()
    player.wait_until_ready()
    assert player.state is None
    player.check_screen()
    player.press("START")
    player.check_screen()
    player.press("PLAY", "Drop in column A")
    player.hears("lands on A1")
    player.keys("2", "3", "4", "5", "6", "7")
    assert player.state["moves"] == 7
    player.check_screen()
    player.press("Pause")
    player.sees("PAUSED")
    player.check_screen()
    player.press("SETTINGS")
    player.check_screen()
    player.keys("Escape")
    player.press("RESUME")
    for turn in range(400):
        if player.state["status"] == "playing":
            player.keys("12"[turn % 9 == 8])
    expect(player.button("NEW SESSION")).to_be_visible()
    player.check_screen()

    final = player.state
    assert main(["replay", final["link"]]) == 0
    assert json.loads(capsys.readouterr().out) == final
    page.goto(final["link"])
    player.sees("// REPLAY")
    assert player.state == final


def test_aiming_by_touch_and_reading_the_board_by_keyboard(player):
    page = player.open(LINK).page
    box = page.locator(".well").bounding_box()

    def over(column):
        return box["x"] + box["width"] * (column + 0.5) / 7, box["y"] + box["height"] / 2

    page.mouse.move(*over(0))
    page.mouse.down()
    page.mouse.move(*over(2))
    expect(player.button("Drop in column C")).to_have_attribute("data-lit", "")
    page.mouse.move(over(2)[0], 0)
    page.mouse.up()
    assert player.state["moves"] == 0
    page.touchscreen.tap(*over(1))
    assert player.state["moves"] == 1

    page.get_by_role("gridcell", name="A1:").focus()
    player.keys("ArrowRight")
    expect(page.get_by_role("gridcell", name="B1:")).to_be_focused()
    heights = page.locator(".drops button").evaluate_all("all => all.map(b => b.offsetHeight)")
    assert min(heights) >= 44


def test_back_steps_out_in_order_and_a_refresh_stays_put(player):
    page = player.page
    page.goto(player.site + "credits.html")
    player.store("bytefall", {"format": 1, "progress": {"welcomed": True}, "games": {}})
    player.open("bytefall.html").press("START", "PLAY", "Drop in column A", "Pause", "SETTINGS")
    state = player.state
    player.reload().sees("DROP BUTTONS")
    assert player.state == state
    for text in ("PAUSED", "// MAIN MENU", "// DECRYPTION TERMINAL"):
        page.go_back()
        player.sees(text)
    page.go_back()
    expect(page).to_have_url(player.site + "credits.html")


def test_python_rests_while_the_board_is_idle(player):
    page = player.page
    page.clock.install()
    player.open(LINK).keys("1", "2")
    page.clock.run_for(10_000)
    page.evaluate("""() => {
      window.runs = 0;
      addEventListener("python-ran", () => window.runs++);
    }""")

    def runs_in_half_a_minute():
        page.evaluate("() => (window.runs = 0)")
        page.clock.run_for(30_000)
        return page.evaluate("() => window.runs")

    # The packs arrive by the real clock, so the first stretches may hold their loading.
    assert 0 in (runs_in_half_a_minute() for _ in range(10))
    player.keys("3")
    assert page.evaluate("() => window.runs") > 0
