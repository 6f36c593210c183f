import re

from playwright.sync_api import expect

from tests.games.drop.positions import CHAIN, new, with_game, with_side
from tests.ui.drop.careers import veteran
from tests.ui.drop.matches import storage_with_match

PAINTED = """id => {
  const canvas = document.getElementById(id);
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some((value, at) => at % 4 === 1 && value > 240);
}"""


def test_a_match_from_its_win_to_the_setup_of_the_next(player):
    page = player.page
    match = with_game(new(match_type="TUG OF WAR"), "player", CHAIN)
    save = storage_with_match(with_side(match, "cpu", score=50), veteran(xp=1600))
    player.open_with("bytefall.html", bytefall=save.get("bytefall"))
    player.press("START", "RESUME", "Drop in column C")
    player.sees("You took BOT's last point.")
    player.sees("BANKRUPT")
    player.check_clear_of_result("#rival-board")
    player.check_screen()

    player.press("SETUP", "GLITCH")
    player.sees("GLITCH UNLOCKS AT LV 28")
    player.press("BUNKER", "HARD", "DEATHMATCH")
    expect(page.get_by_role("switch", name="EXPLOITS")).to_be_in_viewport(ratio=1)
    page.get_by_role("switch", name="EXPLOITS").click()
    player.check_screen()
    player.press("START", "Poke BUNKER")
    player.hears("BUNKER: Who goes there?")
    player.keys("8")
    assert player.state["moves"] == 1
    player.check_screen()
    player.press("Pause")
    player.sees("PAUSED")
    player.check_screen()

    state = player.state
    assert player.reload().state == state
    player.press("QUIT", "CONFIRM?")
    player.sees("WON 1 // LOST 0")
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.get_by_text("DECRYPTION TERMINAL")).to_be_in_viewport()
    player.check_screen()


def test_a_linked_match_against_the_cpu_and_its_replay(player):
    page = player.page
    player.open("bytefall.html#play/vs/abc")
    player.keys("4")
    expect(page.get_by_role("img", name="The CPU's board")).to_have_accessible_name(
        re.compile(r"[A-G] [1-9]")
    )
    page.wait_for_function(PAINTED, arg="rival-board")
    for _ in range(30):
        player.keys("1")
    player.sees("Your column A is over the line.")
    lost = player.state
    assert (lost["game"], lost["status"]) == ("bytefall", "lost")

    player.open(lost["link"]).sees("REPLAY")
    expect(player.button("Watch")).to_be_visible()
    assert player.state == lost
    player.check_screen()
    player.press("Watch")
    page.wait_for_function("() => gameState().status === 'playing' && gameState().moves > 1")
