"""What a player sees and does before Python is ready."""

import pytest
from playwright.sync_api import expect

from bytefall.cli.site.opening import CARDS
from bytefall.play.links import challenge_link
from e2e.test_tutorial import reads, tap_through
from tests.ui.tab import Tab

LINK = "bytefall.html#play/classic/normal/abc"

# From here on, notes whatever would show as a flicker.
WATCH = """() => {
  window.changes = [];
  const app = document.getElementById("app");
  const note = (records) => changes.push(...records.map((record) => record.target.outerHTML));
  new MutationObserver(note).observe(app, { subtree: true, childList: true, characterData: true });
  app.addEventListener("animationstart", (event) => changes.push(event.animationName));
}"""
AT_REST = """() => document.getElementById("app").getAnimations({ subtree: true })
  .filter((each) => each.effect.getTiming().iterations !== Infinity)
  .every((each) => each.playState === "finished")"""
PICTURE = "() => document.getElementById('board').toDataURL()"


def test_the_first_lessons_play_without_python_which_then_takes_over_unseen(player):
    page = player.page
    player.hold_python()
    page.goto(player.site + "bytefall.html")
    expect(page.locator("html[data-playable]")).to_be_attached()
    player.press("START")
    tap_through(player, CARDS[:1])
    player.press("Drop in column G")
    expect(page.locator(".portrait")).to_have_attribute("data-mood", "annoyed")
    page.locator("#cell-D2").tap()
    reads(player, CARDS[2])
    page.reload()
    tap_through(player, CARDS[2:3])
    player.keys("3")
    player.press("PLAY NOW")
    expect(page.get_by_text("Your tap is kept")).to_be_visible()
    assert player.accessibility_faults() == []
    player.press("NEXT")
    expect(page.get_by_text("Your tap is kept")).to_be_hidden()
    assert player.stored("bytefall") is None

    page.wait_for_function(AT_REST)
    before = player.state, page.evaluate(PICTURE)
    page.evaluate(WATCH)
    player.release_python()
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert (player.state, page.evaluate(PICTURE)) == before
    assert page.evaluate("() => changes") == []
    tap_through(player, CARDS[5:7])


def test_the_saved_board_shows_without_python_and_a_tap_on_it_counts_once(player):
    page = player.open(LINK).page
    player.keys("1", "2")
    player.hold_python()
    page.reload()
    saved = player.stored("bytefall")
    player.press("Drop in column G")
    page.reload()
    expect(page.get_by_role("gridcell", name="B1: bit")).to_be_visible()
    assert player.stored("bytefall") == saved
    player.press("Drop in column E", "Drop in column E")
    assert player.release_python().state["moves"] == 3
    player.hears("lands on E1")

    # A save that has changed since is not drawn from what was recorded.
    page.goto(player.site + "privacy.html")
    player.store("bytefall", saved)
    page.goto(player.site + LINK)
    expect(page.get_by_text("Pick a column")).to_be_visible()
    expect(page.locator("#board")).to_have_count(0)


def arcade_challenge():
    return challenge_link(Tab("arcade", "play/trace/easy/a").router.shown_session().record)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (arcade_challenge, "Some blocks are infected"),
        (lambda: "bloxorz.html", "Roll the block"),
        (lambda: "tron.html", "A skull ends the run"),
    ],
    ids=["arcade", "bloxorz", "tron"],
)
def test_a_page_shows_its_rules_while_it_waits(player, address, words):
    player.hold_python()
    player.page.goto(player.site + address())
    expect(player.page.locator(".primer:visible")).to_contain_text(words)
