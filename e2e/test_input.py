"""Input does what the player meant. `test_every_screen.py` double-taps every screen."""

from playwright.sync_api import expect

from bytefall.play.links import read_replay
from e2e.fingers import CTRL, LAYOUTS, META, SHIFT, SWIPES, Fingers, middle_of

# As Chrome does it: each text node gives way to another, inside <font>.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => !each.parentElement.closest("[translate=no]"))) {
    const font = document.createElement("font");
    font.textContent = text.data.replace("SCORE", "PUNKTE");
    text.replaceWith(font);
  }
}"""
WATCH_WAKE_LOCK = """
window.awake = 0;
Object.defineProperty(navigator, "wakeLock", {
  value: { request: async () => (awake++, { release: () => awake-- }) },
});"""
TAP_AS_THE_RESULT_SHOWS = """() => new MutationObserver(() => {
  const box = document.querySelector(".result .primary")?.getBoundingClientRect();
  if (!box || window.tapped) return;
  document.elementFromPoint(box.x + 9, box.y + 9).click();
  window.tapped = true;
}).observe(document.getElementById("app"), { childList: true, subtree: true })"""
# In one task, so that a slow machine cannot part the presses.
CLICKS = """([button, count]) => {
  const { x, y } = button.getBoundingClientRect();
  const at = { clientX: x + 9, clientY: y + 9, bubbles: true };
  for (let tap = 0; tap < count; tap++) {
    for (const type of ["pointerdown", "pointerup", "click"]) {
      document.elementFromPoint(x + 9, y + 9).dispatchEvent(new PointerEvent(type, at));
    }
  }
}"""


def moves_of(player):
    return read_replay(player.state["link"].partition("#")[2]).moves.split()


def click_quickly(player, name, count):
    player.wait_until_unguarded()
    player.page.evaluate(CLICKS, [player.button(name).element_handle(), count])


def test_in_the_arcade_a_gesture_is_one_move_and_keys_suit_every_layout(player):
    player.open("arcade.html#play/merge/easy/a")
    fingers, board = Fingers(player.page), middle_of(player.page.locator("#arcade-grid"))
    for paths in (*([path] for path in SWIPES.values()), [SWIPES["straight"]] * 2):
        fingers.swipe(board, *paths)
        assert moves_of(player) == ["L"], paths
        fingers.key("z", "KeyZ", CTRL)
        assert moves_of(player) == []

    for layout in LAYOUTS:
        for code in ("KeyA", "KeyS", "KeyD", "KeyW"):
            fingers.position(layout, code)
        assert moves_of(player) == [*"LDRU"], layout
        fingers.letter(layout, "z", CTRL)
        fingers.letter(layout, "z", META)
        assert moves_of(player) == [*"LD"], layout
        fingers.letter(layout, "z", META | SHIFT)
        fingers.letter(layout, "y", CTRL)
        assert moves_of(player) == [*"LDRU"], layout
        for _ in range(4):
            fingers.letter(layout, "z", CTRL if layout == "AZERTY" else 0)
        assert moves_of(player) == [], layout

    player.open("arcade.html#play/trace/easy/a")
    closed = player.page.locator("[role=gridcell][aria-label$=closed]").first
    name = closed.get_attribute("id").removeprefix("cell-")
    fingers.tap(middle_of(closed), held_ms=340)
    assert moves_of(player) == []
    fingers.touch("Start", middle_of(closed))
    player.page.wait_for_function("() => gameState().moves")
    fingers.touch("End")
    assert moves_of(player) == [f"!{name}"]


def test_a_swipe_that_begins_on_trons_pad_is_one_turn_the_swipes(player):
    player.open("tron.html#play/a")
    fingers = Fingers(player.page)
    fingers.swipe(middle_of(player.button("Right")), SWIPES["hook"])
    player.page.wait_for_function("() => gameState().moves > 2")
    fingers.tap(middle_of(player.button("Up")))
    before = player.state["moves"]
    player.page.wait_for_function("before => gameState().moves > before", arg=before)
    # An upright phone has the field turned, so that left is down and up is left.
    assert [*dict.fromkeys(move for move in moves_of(player) if move in "UDLR")] == ["D", "L"]


def test_quick_play_loses_nothing_and_nothing_spills_onto_the_next_screen(player):
    page = player.page
    page.add_init_script(WATCH_WAKE_LOCK)
    player.open("bytefall.html#play/classic/normal/abc")
    fingers = Fingers(page)
    column_a, column_g = (middle_of(player.button(f"Drop in column {name}")) for name in "AG")
    click_quickly(player, "Drop in column D", 2)
    fingers.overlapping_taps(column_a, column_g)
    fingers.overlapping_taps((column_a[0], column_a[1] - 99), (column_g[0], column_g[1] - 99))
    assert moves_of(player) == [*"DDAGAG"]
    assert page.evaluate("awake") == 1

    player.press("Pause")
    click_quickly(player, "RESTART", 3)
    expect(player.button("CONFIRM?")).to_be_visible()
    player.wait_until_unguarded()
    player.button("QUIT").focus()
    for repeat in (False, True, True):
        fingers.key("Enter", "Enter", repeat=repeat)
    assert page.evaluate("awake") == 0
    click_quickly(player, "RESUME", 2)
    assert player.state["moves"] == 6

    page.evaluate(TRANSLATE)
    while player.state["score"] < 100 and player.state["status"] == "playing":
        player.keys(str(player.state["moves"] % 7 + 1))
    expect(page.locator(".hud-score")).to_have_text(f"PUNKTE{player.state['score']}")

    page.evaluate(TAP_AS_THE_RESULT_SHOWS)
    while player.state["status"] == "playing":
        player.keys("1")
    page.wait_for_function("() => window.tapped")
    assert player.state["status"] == "lost"
    player.keys("Enter")
    assert player.state["moves"] == 0
