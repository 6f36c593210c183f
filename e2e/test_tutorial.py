"""The tutorial from start to end, by touch and by keyboard, and a lesson from the RULES."""

import json

from playwright.sync_api import expect

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.drop.features.tutorial.lessons import LESSONS
from e2e.player import hold_back

CARDS = LESSONS["TUTORIAL"]

# Whatever is asked for must be in a frame, and under nothing.
FRAME_FAULTS = """() => {
  const frames = [...document.querySelectorAll("#spotlight > div")]
    .map((frame) => frame.getBoundingClientRect());
  const holds = (box, x, y) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  return [...document.querySelectorAll("button[data-framed]:not([tabindex='-1'])")]
    .filter((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const centre = [x + width / 2, y + height / 2];
      const reached = button.contains(document.elementFromPoint(...centre));
      return !reached || !frames.some((frame) => holds(frame, ...centre));
    })
    .map((button) => button.ariaLabel ?? button.textContent);
}"""

SIGNALS_WHILE_TYPING = """async () => {
  const names = [];
  addEventListener("python-ran", ({ detail }) => names.push(detail.name));
  const words = document.querySelector(".words").getAnimations({ subtree: true });
  await Promise.all(words.map((word) => word.finished));
  return names.filter((name) => !name.startsWith("world-"));
}"""


def reads(player, step):
    expect(player.page.locator("#banner .words")).to_have_text(step.words)
    player.page.wait_for_function(f"() => ({FRAME_FAULTS})().length === 0")


def tap_through(player, steps):
    for step in steps:
        reads(player, step)
        asked = "button[data-framed]" if step.asks else "#lesson-next"
        player.page.locator(asked).last.tap()


def progress(player):
    return json.loads(player.stored("bytefall"))["progress"]


def test_a_newcomer_taps_through_the_tutorial(player):
    # The music would load while BOT types, and be taken for its doing.
    hold_back(player.page, "music")
    player.open("bytefall.html").wait_for_the_world()
    assert player.stored("bytefall") is None
    player.press("START")
    tap_through(player, CARDS[:1])
    assert player.page.evaluate(SIGNALS_WHILE_TYPING) == []

    player.press("Drop in column G")
    expect(player.page.locator(".portrait")).to_have_attribute("data-mood", "annoyed")
    assert player.state["moves"] == 0
    tap_through(player, CARDS[1:4])
    expect(player.button("PLAY NOW")).to_be_visible()
    player.check_screen()

    tap_through(player, CARDS[4:9])
    player.sees("13+13+13")
    player.check_screen()
    score = player.state["score"]
    player.reload().page.go_back()
    reads(player, CARDS[9])
    assert player.state["score"] == score
    player.press("BACK")
    assert player.state["score"] == score - 175

    tap_through(player, CARDS[8:])
    player.sees("ACHIEVEMENT // HELLO, WORLD")
    assert (progress(player)["purse"]["keys"], progress(player)["xp"]) == (10, 0)


def test_a_keyboard_alone_finishes_the_tutorial_and_a_lesson(player):
    player.page.set_viewport_size({"width": 1280, "height": 800})
    # Under a banner, which moves everything that is framed.
    player.open("bytefall.html?adpreview=90").keys("Enter")

    def follow(steps):
        for step in steps:
            reads(player, step)
            column = next((move for move in step.moves if move in COLUMN_NAMES), None)
            player.keys(str(COLUMN_NAMES.index(column) + 1) if column else "Enter")

    def enter(*names):
        for name in names:
            player.button(name).focus()
            player.keys("Enter")

    enter("EXIT", "TUTORIAL")
    follow(CARDS)
    player.sees("HELLO, WORLD")

    enter("RULES & RECORDS")
    player.check_screen()
    enter("SETTINGS", "TUTORIAL")
    lesson = LESSONS["SETTINGS"]
    follow(lesson[:-1])
    reads(player, lesson[-1])
    expect(player.button("BACKUP")).to_be_in_viewport()
    player.keys("Enter")
    expect(player.button("ALL RULES")).to_be_visible()
    assert progress(player)["lessons"] == ["TUTORIAL", "SETTINGS"]

    for title in ("THE BOTTOM ROW", "DIFFICULTY"):
        player.keys("Escape")
        player.button(title).press("Enter")
        player.check_screen()
