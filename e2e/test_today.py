"""A regular's morning: the home page, TODAY, a daily, and a rally with a friend."""

from playwright.sync_api import expect

from e2e.arcade_hands import Hands, try_a_code
from e2e.circumstances import circumstances
from tests.ui.home import regular
from tests.ui.home.test_rallies import challenge, friends
from tests.ui.tab import NOON

DAY_MS = 24 * 60 * 60 * 1000


def follow(player, name):
    player.wait_until_unguarded()
    with player.page.expect_navigation():
        player.page.get_by_role("link", name=name).first.click()
    return player.wait_until_ready()


def test_a_daily_is_played_from_today_and_the_home_page_remembers_it(player):
    page = player.page
    diary = regular.storage(days=3, share=0, today=regular.TODAY - 1).get("diary")
    player.open_with("today.html", diary=diary)
    player.sees("3-DAY STREAK")
    follow(player, "CODEBREAKER")
    hands = Hands(player)
    while player.state["status"] == "playing":
        try_a_code(hands, by_key=True)
    expect(page.get_by_role("link", name="NEXT: TRACE")).to_be_visible()
    player.check_screen()

    # The home page has no Python.
    page.goto(player.site)
    expect(page.locator("#streak")).to_have_text("4-DAY STREAK")
    expect(page.locator("#left-today a")).to_have_count(12)
    assert player.accessibility_faults() == []
    for days, streak in ((1, "4-DAY STREAK"), (3, "NO STREAK YET")):
        later = page.context.new_page()
        later.add_init_script(circumstances(NOON + days * DAY_MS))
        later.goto(player.site)
        expect(later.locator("#streak")).to_have_text(streak)
        expect(later.locator("#left-today a")).to_have_count(13)
        later.close()


def test_a_pasted_challenge_opens_on_its_card_and_a_name_stays_text(player):
    link = challenge(friends()[0], "arcade.html#play/merge/easy/a", name="<b>Ada</b>")
    player.open("today.html").press("OPEN A LINK")
    player.page.get_by_label("Link", exact=True).fill(f"Beat this! https://example.org/{link}")
    with player.page.expect_navigation():
        player.press("OPEN")
    player.wait_until_ready().sees("<b>Ada</b> CHALLENGES YOU")
    player.check_screen()
    player.press("PLAY")
    player.page.wait_for_function("() => window.gameState()?.game === 'merge'")


def test_a_challenge_at_a_daily_leads_to_that_daily_and_back_to_the_rally(player):
    link = challenge(friends()[0], "arcade.html#play/codebreaker/daily")
    player.open(link).sees("Ada CHALLENGES YOU")
    player.page.get_by_role("link", name="PLAY THE DAILY").click()
    player.page.wait_for_function("() => window.gameState()?.game === 'codebreaker'")
    hands = Hands(player)
    while player.state["status"] == "playing":
        try_a_code(hands, by_key=True)
    player.page.get_by_role("link", name="BACK TO THE RALLY").click()
    player.press("SEND IT BACK")
    player.sees("The link has both results")
