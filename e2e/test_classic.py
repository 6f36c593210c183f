import json

from playwright.sync_api import expect

from bytefall.cli.main import main
from e2e.studio import DEVICES
from tests.ui.tab import NOON

LINK = "bytefall.html#play/classic/normal/abc"
COUNT_SIGNALS = """
window.signals = {};
addEventListener("python-ran", ({ detail: { name } }) => signals[name] = (signals[name] ?? 0) + 1);
"""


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
    with player.screen_of(1280, 800):
        board, hud = (page.locator(part).bounding_box() for part in ("#board", ".hud"))
        assert board["height"] > 640 and hud["x"] > board["x"] + board["width"]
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
    player.check_clear_of_result("#board")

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


def test_python_wakes_only_for_the_world_while_the_board_is_idle(player):
    page = player.page
    page.clock.install(time=NOON / 1000)
    page.add_init_script(path=DEVICES)
    page.add_init_script(COUNT_SIGNALS)
    player.open(LINK).keys("1", "2")
    player.wait_for_the_world()
    page.wait_for_function("() => ahead() > 0")  # the music has loaded too
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000") + 60)

    def signals_in(ms: int) -> dict[str, int]:
        page.evaluate("() => { window.signals = {}; }")
        page.clock.run_for(ms)
        return page.evaluate("() => window.signals")

    page.clock.run_for(3000)
    player.keys("Shift")
    assert signals_in(5000) == {"world-tick": 50, "rest": 1}

    page.clock.resume()
    player.press("Pause", "SETTINGS")
    page.get_by_role("switch", name="WANDERING BOTS").click()
    player.press("Back", "RESUME")
    page.clock.run_for(3000)
    assert signals_in(30_000) == {"rest": 1}
    player.keys("3")
    assert page.evaluate("() => window.signals") != {}
