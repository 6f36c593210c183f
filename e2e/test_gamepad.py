"""From each page's first screen to the end of a game and out again, with a gamepad alone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.ui.bloxorz.playing import route_of

STAND_IN = Path(__file__).with_name("gamepad.js")
WAYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
FRAMES = "async count => { while (count--) await new Promise(requestAnimationFrame) }"
LISTEN = """() => {
  window.heard = [];
  addEventListener("python-ran", ({ detail }) => heard.push(detail.name));
}"""

# The way to press for the focus to come nearer, or null once it is there.
WAY_TO = """target => {
  if (target === document.activeElement) return null;
  const [to, from] = [target, document.activeElement].map(each => each.getBoundingClientRect());
  if (to.top >= from.bottom - 1) return "Down";
  if (to.bottom <= from.top + 1) return "Up";
  return to.left > from.left ? "Right" : "Left";
}"""


class Gamepad:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.page.add_init_script(path=STAND_IN)

    def open(self, address):
        self.player.open(address)
        assert self.run("reads()") == 1, "it is polled before it is connected"
        self.run("connect()")

    def run(self, call):
        return self.page.evaluate(f"() => gamepad.{call}")

    def tap(self, *names):
        self.page.evaluate("names => gamepad.tap(...names)", names)

    def go_to(self, target):
        for _ in range(30):
            if not (way := target.evaluate(WAY_TO)):
                break
            self.tap(way)
        expect(target).to_be_focused()
        expect(target).to_have_css("outline-style", "solid")

    def choose(self, *labels):
        for label in labels:
            self.go_to(self.player.button(label))
            self.tap("A")


@pytest.fixture
def pad(player):
    return Gamepad(player)


def test_bytefall_past_the_tutorial_and_through_a_game(player, pad):
    player.page.emulate_media(reduced_motion="reduce")
    pad.open("bytefall.html")
    pad.tap("A")
    pad.choose("EXIT", "SETTINGS", "INSTANT")
    pad.tap("B")
    pad.choose("PLAY")

    pad.tap("A")
    pad.run("hold('Left', true)")
    player.hears("Column A.")
    pad.run("hold('Left', false)")
    pad.tap("A")
    assert player.state["moves"] == 1

    pad.tap("Start")
    expect(player.button("RESUME")).to_be_focused()
    pad.tap("A")
    for _ in range(300):
        if player.state["status"] != "playing":
            break
        pad.tap("A")
    # The drops were made faster than they are shown.
    expect(player.page.locator(".cover.result")).to_be_visible(timeout=60_000)
    pad.tap("B")
    player.sees("MAIN MENU")


def test_the_arcade_by_a_keypad_and_a_cursor_and_out_to_the_landing_page(player, pad):
    pad.open("arcade.html")
    pad.tap("A")
    expect(player.page.locator("#arcade-grid")).to_be_visible()
    pad.tap("A")
    expect(player.button("1")).to_be_focused()
    # Ten different tries: 1222, 2333 and so on along the keypad, and back.
    for way in ["Right"] * 5 + ["Left"] * 5:
        if player.state["status"] == "playing":
            pad.tap("A", way, "A", "A", "A", "RT")
    player.sees("NEW GAME")
    pad.tap("B")

    player.page.evaluate("() => { location.hash = 'play/checksum/easy/a' }")
    grid = player.page.locator("#arcade-grid")
    expect(grid).to_have_attribute("aria-activedescendant", "cell-E5")
    pad.tap("Up", "A", "Left")
    expect(player.button("4")).to_be_focused()
    pad.tap("A", "Left")
    expect(grid).to_have_attribute("aria-activedescendant", "cell-D4")
    pad.tap("View")
    pad.choose("Rules")
    player.sees("LEVELS")
    pad.tap("B", "B")

    pad.choose("GAMES")
    pad.go_to(player.page.get_by_role("link", name="HOME PAGE"))
    player.wait_until_unguarded()
    with player.page.expect_navigation():
        pad.run("hold('A', true) && null")
    pad.run("connect()")
    pad.tap("Down", "Down")
    expect(player.page.locator("a:focus")).to_have_css("outline-style", "solid")


def test_bloxorz_with_a_button_and_a_key_that_were_chosen(player, pad):
    pad.open("bloxorz.html")
    pad.choose("SETTINGS", "CONTROLS", "ROLL RIGHT, button: RIGHT")
    pad.tap("X")
    player.sees("X is in use for MAP")
    pad.tap("X")
    expect(player.button("ROLL RIGHT, button: X")).to_be_focused()
    player.keys("Shift+Tab", "Enter", "Shift+L")
    expect(player.button("ROLL RIGHT, key: L")).to_be_focused()
    player.check_screen()
    pad.tap("B", "B")
    pad.choose("PLAY")

    first, *route = route_of(1)
    player.keys("l" if first == "R" else f"Arrow{WAYS[first]}")
    pad.tap(*[(WAYS | {"R": "X"})[way] for way in route])
    assert player.state["status"] == "won"
    player.sees("NEXT STAGE")
    pad.tap("A", "Start")
    pad.choose("MAIN MENU")
    player.sees("PLAY STAGE 2")


def test_tron_by_the_stick_and_nothing_runs_for_an_idle_or_absent_gamepad(player, pad):
    pad.open("tron.html")
    pad.tap("A")
    pad.run("lean(0.2, -0.3)")
    player.sees("STEER TO START")
    pad.run("lean(0.3, -0.9)")
    player.page.wait_for_function("() => gameState().moves > 0")
    pad.run("lean(0, 1)")
    player.sees("PLAY AGAIN")
    expect(player.button("PLAY AGAIN")).to_be_focused()
    pad.run("lean(0, 0)")

    player.page.evaluate(LISTEN)
    pad.tap("Down", "Left", "Y")
    player.page.evaluate(FRAMES, 10)
    assert "view" not in player.page.evaluate("() => heard")
    pad.tap("B")
    player.sees("CHEATS")

    pad.run("disconnect()")
    reads = pad.run("reads()")
    player.page.evaluate(FRAMES, 5)
    assert pad.run("reads()") == reads
