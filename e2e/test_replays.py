"""The viewer and challenges, on ByteFall. Each other page's own tests open its replays."""

from playwright.sync_api import expect

from bytefall.games.drop.dailies import daily_game
from bytefall.games.drop.state import Settings
from bytefall.kit.work import finish
from bytefall.play.links import challenge_link, replay_link
from e2e.test_career import open_with
from tests.ui.drop.careers import veteran
from tests.ui.replay.records import TODAY, bytefall_game


def follow(player, link):
    player.page.evaluate("fragment => { location.hash = fragment }", link.partition("#")[2])


def stands_at(player, moves):
    player.page.wait_for_function("moves => gameState()?.moves === moves", arg=moves)


def lose(player):
    for _ in range(60):
        if player.state["status"] == "playing":
            player.keys("1")


def test_a_replay_by_touch_and_keys_and_then_a_race_against_it(player):
    game = bytefall_game(Settings(), most=20)
    page = player.open(replay_link(game.record)).page
    assert player.state["score"] == game.state.score
    player.check_screen()

    slider = page.get_by_role("slider")
    box = slider.bounding_box()
    middle = box["y"] + box["height"] / 2
    player.drag((box["x"] + box["width"] - 6, middle), (box["x"] + box["width"] / 2, middle))
    stands_at(player, 10)
    player.press("Step on")
    player.keys("ArrowRight", "ArrowLeft", "ArrowLeft")
    stands_at(player, 10)
    player.keys("Home", "+", "+", "+")
    expect(player.button("Speed 8×")).to_be_visible()
    slider.focus()
    player.keys("ArrowRight")
    stands_at(player, 1)
    player.keys("Space")
    stands_at(player, 20)

    player.press("RACE")
    player.sees(f"THE GHOST SCORED {game.state.score:,}")
    assert page.url.endswith(challenge_link(game.record))
    player.check_screen()
    lose(player)
    player.sees("GHOST DID BETTER" if player.state["score"] < game.state.score else "BEAT THE")
    player.press("REPLAY")
    expect(player.button("COPY REPLAY")).to_be_visible()
    player.check_screen()


def test_history_and_links_that_warn_or_fail_leave_the_game_under_way(player):
    page = player.page
    open_with(player, veteran(infected_bits=False))
    player.press("PLAY")
    lose(player)
    drops = player.state["moves"]
    player.press("MAIN MENU", "RULES & RECORDS", "RECORDS", "HISTORY")
    page.get_by_role("button", name="Watch CLASSIC").click()
    player.sees("// REPLAY")
    player.keys("End")
    stands_at(player, drops)
    page.go_back()
    expect(page.get_by_role("button", name="Watch CLASSIC")).to_be_visible()
    player.check_screen()

    own = "bytefall.html#play/zen/mine"
    follow(player, own)
    stands_at(player, 0)
    player.keys("1", "2")
    before = player.state

    daily = replay_link(bytefall_game(*finish(daily_game(TODAY, "decrypt"))).record)
    follow(player, daily[:-20])
    player.sees("this link is cut short")
    player.press("Dismiss")
    follow(player, daily)
    player.sees("This is today's daily")
    assert player.state is None
    player.check_screen()
    player.press("WATCH ANYWAY")
    player.sees("DAILY DECRYPT // REPLAY")

    follow(player, own)
    stands_at(player, 2)
    assert player.state == before
