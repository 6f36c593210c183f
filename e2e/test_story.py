"""STORY, in a browser. Its rules and screens have quicker tests under tests/."""

import json

import pytest
from playwright.sync_api import expect

from bench.story import next_move
from bytefall.career.drop.profile import Profile
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.search.bot import SKILLS
from bytefall.kit.rng import Rng
from bytefall.play.links import read_replay
from bytefall.play.session import Session
from bytefall.story import library
from tests.ui.drop.stories import reader, storage_of

MOST_MOVES = 300


def open_with(player, storage):
    player.open_with("bytefall.html", bytefall=storage.get("bytefall")).press("START")


def crack_a_key(player):
    """A bot plays by the keyboard, knowing only the replay link."""
    record = read_replay(player.state["link"].partition("#")[2])
    state, rng = Session.replay(RULES, record).state, Rng(1)
    for _ in range(MOST_MOVES):
        move, state, _ = next_move(state, SKILLS["hard"], rng)
        player.keys("e" if move == "arm" else str(COLUMN_NAMES.index(move) + 1))
        if state.key.cracked:
            break
    assert player.state["score"] == state.score
    expect(player.page.get_by_role("heading", name="-BIT CRACKED")).to_be_visible(timeout=45_000)


def shows(player, piece):
    expect(player.page.locator("#app")).to_contain_text(piece.lines[-1].text)


def saved_story(player):
    return json.loads(player.stored("bytefall"))["progress"]["story"]


def test_from_the_intro_to_the_second_file_with_reloads_on_the_way(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    open_with(player, storage_of(Profile(welcomed=True)))
    assert not any("bytefall-story" in url for url in fetched)

    player.press("CLASSIC", "PLAY")
    expect(player.button("Skip ahead")).to_be_attached()
    player.keys("4", "Space", "4", "Space")
    player.sees("PRESS ENTER TO CONTINUE")
    player.keys("Enter")
    player.press("SHOW ALL")
    shows(player, library.between("intro")[1])
    player.check_screen()
    player.press("OK")
    assert player.state["moves"] == 0

    crack_a_key(player)
    player.reload()
    player.press("SHOW ALL")
    shows(player, library.delivery(1)[0])
    player.press("A MESSAGE IS ON ITS WAY", "SHOW ALL", "OK")
    player.check_screen()
    player.press("GO DEEPER")
    player.sees("192-BIT // LAYERS EVERY 7 DROPS")
    player.check_screen()

    player.reload()
    expect(player.button("Drop in column A")).to_be_visible()
    crack_a_key(player)
    player.press("SHOW ALL")
    shows(player, library.delivery(2)[0])
    player.press("DISCONNECT")
    player.sees("ENCRYPTION CRACKED")
    assert (player.state["status"], saved_story(player)["files"]) == ("won", 2)

    player.press("MAIN MENU", "OK", "GHOSTS // 2 / 18")
    player.sees("FILE 3 // ENCRYPTED")
    player.check_screen()


@pytest.mark.browser_context_args(service_workers="allow")
def test_the_kit_the_phone_and_its_arcade_work_offline(player):
    open_with(player, storage_of(reader(15, kit={"TROJAN": 1}), depth=0, score=0))
    player.wait_until_stored()
    player.press("RESUME", "EXPLOITS", "BLACK MARKET")
    player.page.context.set_offline(True)
    player.reload()
    player.sees("TOLL's stock")
    player.check_screen()
    player.keys("Escape")
    player.page.get_by_role("button", name="Use TROJAN").click()
    expect(player.button("TROJAN is armed")).to_be_visible()

    player.press("Phone", "MESSAGES")
    assert player.accessibility_faults() == []
    player.page.get_by_role("button", name="MOTH").click()
    expect(player.page.get_by_text(library.delivery(14)[1].lines[-1].text)).to_be_in_viewport()
    player.press("HOME", "ARCADE", "PLAY")
    expect(player.page.locator(".story-phone [role=grid]")).to_be_visible()
    player.check_screen()
    player.press("BACK")
    assert json.loads(player.stored("arcade"))["games"]
    player.page.go_back()
    expect(player.button("OK")).to_be_hidden()
