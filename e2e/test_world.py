import json

from playwright.sync_api import expect

TALL = {"width": 412, "height": 915}
SIDEWAYS = {"width": 640, "height": 360}

# Where a bot is on the screen, found by its colour on the canvas.
FIND_A_BOT = """() => {
  const canvas = document.getElementById("world");
  if (!canvas || canvas.hidden) return null;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const box = canvas.getBoundingClientRect();
  const scale = box.width / canvas.width;
  const row = Math.round(canvas.height - 30 / scale);
  const { data } = copy.getImageData(0, row, canvas.width, 1);
  const inks = ["95,227,255", "255,209,102", "185,201,143", "233,139,255"];
  for (let x = Math.round(60 / scale); x < canvas.width - 60 / scale; x++) {
    const inked = inks.includes(data.slice(4 * x, 4 * x + 3).join());
    if (inked) return [box.left + x * scale + 12, box.top + row * scale];
  }
  return null;
}"""
COUNT_TICKS = """() => {
  window.ticks = 0;
  addEventListener("python-ran", ({ detail }) => window.ticks += detail.name === "world-tick");
}"""
MAY_NOON = "2026-05-12T12:00:00"


def find_a_bot(page):
    return page.wait_for_function(FIND_A_BOT, polling=100).json_value()


def ticks_in(page, ms):
    page.evaluate("() => { window.ticks = 0; }")
    page.clock.run_for(ms)
    return page.evaluate("() => window.ticks")


def test_the_lane_and_the_screen_saver(player):
    page = player.page
    page.set_viewport_size(TALL)
    page.clock.install(time=MAY_NOON)
    page.goto(player.site + "credits.html")
    player.store("bytefall", {"format": 1, "progress": {"welcomed": True}, "games": {}})
    player.open("bytefall.html")
    world = page.locator("#world")
    expect(world).to_have_attribute("data-venue", "start")
    page.evaluate(COUNT_TICKS)
    player.press("START")
    expect(world).to_have_attribute("data-venue", "lane")
    # A bot may walk on between being seen and being tapped.
    for _ in range(20):
        page.touchscreen.tap(*find_a_bot(page))
        page.clock.run_for(500)
        if "POKE" in json.loads(player.stored("bytefall"))["progress"].get("achievements", {}):
            break
    player.hears("POKE")
    assert json.loads(player.stored("minds"))["progress"]["bots"]

    player.press("SETTINGS")
    expect(world).to_be_hidden()
    assert ticks_in(page, 1000) == 0
    player.press("Back")
    assert ticks_in(page, 1000) >= 9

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
    player.press("Drop in column G")
    assert player.state["moves"] == 2
    player.check_screen()

    page.set_viewport_size({"width": 360, "height": 640})
    expect(world).to_be_hidden()
    assert ticks_in(page, 1000) == 0

    page.set_viewport_size(TALL)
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
