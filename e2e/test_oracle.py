import pytest
from playwright.sync_api import expect

from bytefall.play.links import replay_link
from tests.games.drop.positions import lost_match, new
from tests.ui.drop.careers import veteran
from tests.ui.drop.matches import storage_with_match

# Notes every answer that reaches Python, and what went to and from the worker.
NOTE_ANSWERS = """
window.answers = { heard: 0, fromWorker: 0, asked: 0 };
addEventListener("python-ran", ({ detail }) => (answers.heard += detail.name === "oracle"));
window.Worker = class extends Worker {
  constructor(...settings) {
    super(...settings);
    this.addEventListener("message", ({ data }) => {
      if (data === "ready") window.workerReady = this;
      answers.fromWorker += Array.isArray(data);
    });
  }
  postMessage(message) {
    answers.asked += typeof message === "string";
    super.postMessage(message);
  }
};
"""


def test_a_lost_game_is_coached_and_played_on(player):
    page = player.page
    player.open("bytefall.html#play/classic/normal/coach")
    player.keys(*"1234567" * 2, *"1" * 40)
    lost = player.state
    assert lost["status"] == "lost"

    player.press("COACH")
    costliest = page.get_by_role("group", name="The costliest drops").get_by_role("button")
    expect(costliest).to_have_count(3, timeout=60_000)
    player.press("SHOW ME")
    expect(page.locator(".coach-mark.better")).to_contain_text("BEST")
    player.check_screen()

    graph = page.get_by_role("slider", name="Safety of the board")
    graph.click(position={"x": 1, "y": 20})
    player.keys("ArrowRight", "ArrowRight")
    player.sees("DROP 3:")
    player.press("PLAY ON FROM HERE")
    player.sees("PRACTICE")
    assert player.state["moves"] == 2
    player.keys("7")
    assert player.state["moves"] == 3

    page.go_back()
    player.sees("DROP 3:")
    player.press("Back")
    player.sees("TRACED")
    assert player.state == lost

    # Each goal's networks come in a pack of their own, after the first one's.
    page.goto(replay_link(lost_match().record, player.site))
    player.press("COACH")
    player.sees("WIN CHANCE")


@pytest.mark.browser_context_args(service_workers="allow")
def test_oracle_thinks_in_a_worker_offline_and_in_the_page_when_that_fails(player):
    page = player.page
    page.add_init_script(NOTE_ANSWERS)
    page.goto(player.site + "privacy.html")
    player.wait_until_stored()
    profile = veteran(xp=6000, versus={"level": "oracle"})
    save = storage_with_match(new(level="oracle"), profile)
    player.store("bytefall", save.get("bytefall"))
    page.context.set_offline(True)
    player.open("bytefall.html").press("START", "RESUME", "Pause")
    page.wait_for_function("() => Boolean(window.workerReady)", timeout=60_000)

    player.press("RESUME", "Drop in column A")
    page.wait_for_function("() => answers.fromWorker > 0", timeout=60_000)
    page.evaluate("() => workerReady.dispatchEvent(new ErrorEvent('error'))")
    answers = page.evaluate("() => answers")
    page.wait_for_function("heard => answers.heard >= heard + 2", arg=answers["heard"])

    assert page.evaluate("() => answers.asked") == answers["asked"] > 0
