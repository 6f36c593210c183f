from playwright.sync_api import expect

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.state import Popup
from e2e.player import Player
from tests.ui.drop.careers import staged, storage_with, veteran

SIZES = [(320, 568), (640, 360), (1280, 800), (360, 640)]


def open_with(player, start):
    player.open_with("bytefall.html", bytefall=storage_with(start).get("bytefall")).press("START")


def check_screen(player):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.overflows() == [], (width, height)
    assert player.accessibility_faults() == []


def press_starting(player, opening):
    player.page.locator("#app button:not([inert] *)", has_text=opening).last.click()


def test_from_the_store_to_a_game_and_into_the_records(player):
    open_with(player, veteran(xp=1000, purse=Purse(60, 60, 2, 60, 2, 1)))
    press_starting(player, "EXPLOITS: NONE")
    player.press("BUY EXPLOITS")
    expect(player.page.locator("#shelf-exploits")).to_be_in_viewport()
    player.press("Buy RNG")
    player.sees("NOT ENOUGH")
    player.press("Use a MASTER KEY for RNG", "Buy FIREWALL DELAY", "CLAIM")
    player.sees("FOR YOUR NEXT GAME")
    check_screen(player)

    player.press("Back", "EXPLOITS")
    press_starting(player, "TROJAN")
    press_starting(player, "CONFIRM?")
    expect(player.page.get_by_role("list", name="Loadout")).to_contain_text("TROJAN")
    check_screen(player)

    player.press("Back")
    press_starting(player, "PATCHES: NONE ON")
    press_starting(player, "FIREWALL DELAY")
    player.press("DONE")
    press_starting(player, "EXPLOITS: NONE")
    press_starting(player, "RNG")
    check_screen(player)
    player.press("DONE", "PLAY", "Use RNG", "Drop in column A")
    player.hears("RNG runs.")
    expect(player.page.locator(".hud-rise")).to_contain_text("11")

    player.press("Pause", "RULES & RECORDS", "RECORDS", "ACHIEVEMENTS")
    press_starting(player, "SHOPPING")
    player.sees("LOCKSMITH")
    check_screen(player)
    player.press("NOTICES")
    player.sees("ACHIEVEMENT // PROOF OF CONCEPT")


def test_infections_are_paid_off_and_a_lost_game_fills_the_level_meter(player):
    game = staged(veteran(xp=1099)).set("=...... " * 5 + "=.....6 =...5.7", queue=(1, 5, 5, 5))
    game.catch("MALWARE", "SPYWARE", "RANSOMWARE", "ADWARE", "CRYPTOJACKER", "SCAREWARE")
    running = tuple(one._replace(column=1, demand=1) for one in game.state.infections)
    open_with(player, game.set(infections=running, popups=(Popup(0, 100, 0, 0),)))
    player.press("RESUME")
    check_screen(player)

    player.page.get_by_role("button", name="Pressing it costs KEYS").last.click(force=True)
    player.hears("SCAREWARE is gone.")
    player.keys("2")
    player.sees("ADWARE BLOCKS COLUMN B")
    player.page.get_by_role("button", name="Ransom G2, scrambled bit").click()
    player.hears("RANSOMWARE takes")

    player.keys("3", "1")
    player.sees("ACHIEVEMENT // HUSH MONEY")
    expect(player.page.locator(".level-meter")).to_contain_text("LV 11")
    check_screen(player)


def test_a_box_from_the_market_opens_once_across_a_reload_and_a_second_tab(player):
    game = staged(veteran(purse=Purse(9, crypto=4))).set("5.6.7..", earned="SWAP")
    open_with(player, game.slot("offer", "BLACK BOX I"))
    player.press("RESUME")
    player.keys("e")
    expect(player.button("Swap bit 5 at A1")).to_be_visible()
    player.keys("1")
    expect(player.button("Swap bit 5 at A1")).to_be_focused()
    player.keys("Enter")
    player.press("Swap bit 7 at E1", "For sale: BLACK BOX I, 3 of 4 drops left")
    check_screen(player)
    player.press("BUY", "Use BLACK BOX I")
    player.hears("The box holds")
    opened = player.state

    assert player.reload().state == opened
    expect(player.button("Use BLACK BOX I")).to_have_count(0)

    second = Player(player.page.context.new_page(), player.site)
    second.open("bytefall.html").press("START", "RESUME")
    assert second.state == opened
    expect(player.button("Drop in column A")).to_have_count(0)
