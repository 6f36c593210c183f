import json

from playwright.sync_api import expect

SIDEWAYS = {"width": 640, "height": 360}

# Where a bot is on the screen, found by the colour of its chin on the canvas.
FIND_A_BOT = """() => {
  const canvas = document.getElementById("world");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const box = canvas.getBoundingClientRect();
  const scale = box.width / canvas.width;
  const row = Math.round(canvas.height * (1 - 10.5 / 96));
  const { data } = copy.getImageData(0, row, canvas.width, 1);
  const inks = ["95,227,255", "255,209,102", "185,201,143", "233,139,255"];
  for (let x = Math.round(30 / scale); x < canvas.width - 30 / scale; x++) {
    const inked = inks.includes(data.slice(4 * x, 4 * x + 3).join());
    if (inked) return [box.left + x * scale, box.top + row * scale];
  }
  return null;
}"""
COUNT_TICKS = """() => {
  window.ticks = 0;
  addEventListener("python-ran", ({ detail }) => window.ticks += detail.name === "world-tick");
}"""
ENDLESS_ANIMATIONS = """() => document.getAnimations().some(({ effect, playState }) =>
  playState === "running" && effect.getTiming().iterations === Infinity)"""
MAY_NOON = "2026-05-12T12:00:00Z"


def find_a_bot(page):
    """The clock is stopped, so the bot stays where it was seen."""
    for _ in range(30):
        page.clock.run_for(500)
        if found := page.evaluate(FIND_A_BOT):
            return found
    raise AssertionError("No bot walked in.")


def ticks_in(page, ms):
    page.evaluate("() => { window.ticks = 0; }")
    page.clock.run_for(ms)
    return page.evaluate("() => window.ticks")


def test_the_lane_and_the_screen_saver(player):
    page = player.page
    page.clock.install(time=MAY_NOON)
    page.goto(player.site + "credits.html")
    player.store("bytefall", {"format": 1, "progress": {"welcomed": True}, "games": {}})
    player.open("bytefall.html")
    world = page.locator("#world")
    expect(world).to_have_attribute("data-venue", "start")
    start, small_print = (page.locator(part).bounding_box() for part in ("#start", ".small-print"))
    assert start["y"] + start["height"] < small_print["y"]
    page.wait_for_function(ENDLESS_ANIMATIONS)
    for ms in (3000, 12_000):
        page.clock.fast_forward(ms)
    assert not page.evaluate(ENDLESS_ANIMATIONS)
    page.mouse.move(5, 5)
    assert page.evaluate(ENDLESS_ANIMATIONS)
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000") + 30)
    page.evaluate(COUNT_TICKS)
    player.press("START")
    expect(world).to_have_attribute("data-venue", "lane")
    page.touchscreen.tap(*find_a_bot(page))
    page.clock.run_for(200)
    assert "POKE" in json.loads(player.stored("bytefall"))["progress"]["achievements"]
    assert json.loads(player.stored("minds"))["progress"]["bots"]

    player.press("SETTINGS")
    expect(world).to_be_hidden()
    assert ticks_in(page, 1000) == 0
    player.press("Back")
    expect(world).to_be_visible()
    assert ticks_in(page, 1000) == 10

    page.clock.fast_forward(3000)
    expect(page.locator("html")).to_have_attribute("data-rest", "calm")
    page.clock.fast_forward(12_000)
    page.clock.run_for(4500)
    assert ticks_in(page, 3000) == 2
    player.keys("Shift")
    assert ticks_in(page, 1000) == 10
    page.clock.resume()

    play = player.button("PLAY").bounding_box()
    for wake in (
        lambda: player.keys("Enter"),
        lambda: page.touchscreen.tap(play["x"] + 9, play["y"] + 9),
    ):
        page.clock.fast_forward(91_000)
        expect(page.locator("html")).to_have_attribute("data-saver", "")
        expect(world).to_be_visible()
        wake()
        expect(page.locator("#saver")).to_have_count(0)
        assert player.state is None

    player.press("PLAY")
    board = page.get_by_role("grid").bounding_box()
    player.press("Drop in column A")
    page.clock.fast_forward(91_000)
    expect(page.locator("html")).to_have_attribute("data-saver", "")
    player.keys("7")
    expect(page.locator("#saver")).to_have_count(0)
    player.press("Drop in column G")
    assert player.state["moves"] == 2
    expect(world).to_be_visible()
    player.check_screen()

    page.evaluate("() => document.getElementById('world').remove()")
    assert page.get_by_role("grid").bounding_box() == board


def test_byterrium(player):
    page = player.page
    player.open("byterrium.html")
    player.sees("TURN ME SIDEWAYS")
    player.sees("MEADOW")
    player.check_screen()
    player.press("STAY UPRIGHT")
    page.set_viewport_size(SIDEWAYS)
    player.keys("t")
    player.check_screen()
    player.press("LAKE")
    expect(page.locator(".report")).to_contain_text("LAKE")
    player.reload()
    expect(page.locator(".report")).to_contain_text("LAKE")
    expect(page.locator("#world")).to_be_visible()

    devtools = page.context.new_cdp_session(page)
    manifest = json.loads(devtools.send("Page.getAppManifest")["data"])
    assert (manifest["start_url"], manifest["orientation"]) == ("byterrium.html", "landscape")
