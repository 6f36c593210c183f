"""TronSolitare in a real browser. Its rules and screens have closer tests in tests/ui/tron."""

from playwright.sync_api import expect

from bytefall.play.links import read_replay
from tests.ui.tron.playing import autopilot_link, fragment_of

# The VGA colours that cover some of the canvas, as six hex digits each.
COLOURS = """() => {
  const canvas = document.getElementById("tron-field");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const seen = new Set();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]) seen.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
  }
  return [...seen].map((colour) => colour.toString(16).padStart(6, "0"));
}"""
WALL, TRAIL, GHOST = "0000aa", "00aa00", "55ffff"
BONUS, TRAP, MAGENTA = "55ff55", "ff5555", "aa00aa"

PRESS_AT_ONCE = """codes => codes.forEach(code =>
  dispatchEvent(new KeyboardEvent("keydown", { key: code, code })))"""

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def until(player, condition):
    player.page.wait_for_function(f"() => {condition}", timeout=20_000)


def shows(player, *colours):
    until(player, f"{list(colours)}.every(Set.prototype.has, new Set(({COLOURS})()))")


def moves(player):
    return read_replay(fragment_of(player.state["link"])).moves.replace(" ", "").lstrip(".")


def turns(player):
    played = moves(player)
    return "".join(way for at, way in enumerate(played) if played[at - 1 : at] != way)


def move_on(player, count=1):
    until(player, f"gameState().moves >= {player.state['moves'] + count}")


def test_a_game_on_a_phone_from_the_title_to_a_record_and_its_ghost(player):
    player.open("tron.html")
    shows(player, WALL, TRAIL)
    assert player.state is None
    field, menu = (player.page.locator(part).bounding_box() for part in (".board", ".title-menu"))
    assert field["y"] + field["height"] <= menu["y"]
    player.check_screen()

    player.press("PLAY")
    player.sees("STEER TO START")
    player.check_screen()
    # The field stands on end, so down the screen is along a row.
    player.button("Down").tap()
    move_on(player)
    player.drag((200, 300), (150, 300))
    move_on(player, 2)
    assert turns(player) == "RD"

    player.button("Right").tap()
    player.sees("Your best score!")
    player.hears("You hit your own trail.")
    player.check_clear_of_result(".board")
    player.check_screen()
    ended = player.state
    assert (ended["status"], ended["score"]) == ("lost", 256 + ended["moves"])

    player.press("Main menu")
    for card in ("RECORDS", "CHEATS", "HOW TO PLAY", "SETTINGS"):
        player.press(card)
        player.check_screen()
        player.press("Back")
    player.press("RACE")
    shows(player, WALL, GHOST)


def test_keys_a_hidden_tab_and_a_reload(player):
    player.page.set_viewport_size({"width": 1280, "height": 800})
    player.open("tron.html#play/keys")
    player.keys("ArrowRight")
    move_on(player)
    player.page.evaluate(PRESS_AT_ONCE, ["KeyW", "ArrowLeft"])
    move_on(player, 3)
    assert "RUL" in moves(player)

    player.page.evaluate(SET_HIDDEN, True)
    left_at = player.state
    player.page.evaluate(SET_HIDDEN, False)
    player.hears("2")
    assert player.state == left_at

    player.keys("p")
    player.sees("PAUSED")
    player.check_screen()
    paused_at = player.state
    player.reload()
    player.press("RESUME")
    expect(player.page.locator(".count")).to_be_visible()
    assert player.state == paused_at
    move_on(player)
    assert turns(player) == "RUL"


def test_a_win_with_cheats_and_a_replay_link(player):
    link = autopilot_link("abc", 500)
    player.open(link)
    assert player.state["link"] == player.site + link
    shows(player, WALL, TRAIL, BONUS, TRAP)
    player.check_screen()
    # Hard edges: no pixel is a blend of two colours.
    channels = {colour[at : at + 2] for colour in player.page.evaluate(COLOURS) for at in (0, 2, 4)}
    assert channels == {"00", "55", "aa", "ff"}
    player.press("Watch")
    until(player, "gameState().moves >= 2 && gameState().moves < 500")

    nearly_won = autopilot_link("abc", 0, start_score=0xF600 - 5)
    player.page.evaluate("fragment => { location.hash = fragment }", fragment_of(nearly_won))
    player.sees("0/0")
    player.press("RACE")
    player.keys("ArrowUp")
    shows(player, MAGENTA)
    player.sees("You beat the ghost!")
    assert (player.state["status"], player.state["score"]) == ("won", 0xF600)
    player.check_screen()
