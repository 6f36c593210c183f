"""What only a browser shows of two players: two fingers at once, and two gamepads."""

import pytest
from playwright.sync_api import expect

from bytefall.play.links import read_replay
from e2e.fingers import Fingers, middle_of
from e2e.test_gamepad import Gamepad

BOTH = "([name, down]) => Promise.race([gamepad, otherGamepad].map(pad => pad.hold(name, down)))"


@pytest.fixture
def pad(player):
    return Gamepad(player)


def drops(player):
    moves = read_replay(player.state["link"].partition("#")[2]).moves.split()
    made = (move.partition("@")[0] for move in moves)
    return sorted(move for move in made if not move.startswith(("timeout", "cross")))


def test_two_fingers_two_gamepads_and_two_halves_of_a_keyboard(player, pad):
    page = player.page
    pad.open("bytefall.html#play/two-players")
    page.evaluate("() => otherGamepad.connect()")

    def both_press(name):
        page.evaluate(BOTH, [name, True])
        page.evaluate(BOTH, [name, False])

    # Outside the match they are one gamepad, so this is one press.
    page.get_by_role("switch").focus()
    both_press("A")
    expect(page.get_by_role("switch")).not_to_be_checked()
    player.press("EASY", "START")
    player.hears("Go.")

    # The far half is turned round, so its column B stands opposite the near one's F.
    x, near = middle_of(page.locator("#cell-player-1-F4"))
    _, far = middle_of(page.locator("#board-player-2"))
    fingers = Fingers(page)
    fingers.touch("Start", (x, near, 0), (x, far, 1))
    fingers.touch("End")
    assert drops(player) == ["F", "cpu:B"]
    buttons = [middle_of(player.button(f"Player {n}: drop in column G")) for n in (1, 2)]
    fingers.touch("Start", (*buttons[0], 0), (*buttons[1], 1))
    fingers.touch("End")
    assert drops(player) == ["F", "G", "cpu:B", "cpu:G"]

    pad.tap("Left")
    page.evaluate("() => otherGamepad.tap('Right')")
    both_press("A")
    assert drops(player) == ["C", "F", "G", "cpu:B", "cpu:E", "cpu:G"]

    player.keys("a", "ArrowRight", "s", "ArrowDown")
    assert drops(player) == ["B", "C", "F", "G", "cpu:B", "cpu:E", "cpu:F", "cpu:G"]
    player.check_screen()
