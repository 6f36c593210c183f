"""Themes, fonts, intros and backdrops, as the browser draws them."""

from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bytefall.ui.look.appearance import NAMES, slug
from bytefall.ui.look.seasonal import SEASONAL
from e2e.test_career import open_with, press_starting
from tests.ui.drop.careers import veteran

LEGIBILITY = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
EVERY_THEME = [{"theme": theme} for theme in ("light", "high", *NAMES["theme"])] + [
    {"theme": "seasonal", "season": slug(season)} for season in SEASONAL
]
EVERY_FONT = [{"font": font, "text": "large"} for font in NAMES["font"]]

COUNT_DRAWS = """
  window.draws = {};
  for (const name of ["fillRect", "drawImage"]) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      const canvas = this.canvas.id || this.canvas.className;
      if (canvas) window.draws[canvas] = (window.draws[canvas] ?? 0) + 1;
      return draw.apply(this, values);
    };
  }
  addEventListener("python-ran", ({ detail }) => {
    window.draws[detail.name === "world-tick" ? "tick" : "python"] = true;
  });
  setInterval(() => dispatchEvent(new Event("pointermove")), 500); // keeps the page awake
"""
FRAMES = """async (count) => {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}"""
BOXES = """() =>
  [...document.querySelectorAll("#app :is(button:not(.hidden *), #board, .hud-box)")]
  .flatMap((element) => Object.values(element.getBoundingClientRect().toJSON()))"""
ANIMATING = """() => document.getAnimations()
  .filter(({ effect }) => effect.getTiming().iterations === Infinity)
  .map(({ animationName }) => animationName)"""
SHOWS_A_NUMBER_COLOUR = """() => {
  const board = document.getElementById("board");
  const style = getComputedStyle(board);
  const inks = [..."1234567"].map((number) => style.getPropertyValue(`--number-${number}`));
  const wanted = inks.map((ink) => Number.parseInt(ink.slice(1), 16));
  const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
  const colourAt = (at) => (data[at] << 16) + (data[at + 1] << 8) + data[at + 2];
  return data.some((_, at) => at % 4 === 0 && wanted.includes(colourAt(at)));
}"""
HIDE_THE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COLOURS_OF_A_FADE = """async () => {
  const root = document.documentElement;
  const colours = new Set();
  document.querySelector("button[data-theme=paper]").click();
  while ("fading" in root.dataset) {
    colours.add(getComputedStyle(root).backgroundColor);
    await new Promise(requestAnimationFrame);
  }
  return [...colours.add(getComputedStyle(root).backgroundColor)];
}"""
BOARD_IS_LIGHT = """() => {
  const board = document.getElementById("board");
  return board.getContext("2d").getImageData(board.width / 2, board.height / 2, 1, 1).data[0] > 150;
}"""
CHASE_IS = """(state) =>
  document.querySelector(".led-sign").getAnimations({ subtree: true })[0]?.playState === state"""


def root(player):
    return player.page.locator("html")


def drawn_in_a_while(player):
    player.page.evaluate(FRAMES, 4)
    player.page.evaluate("() => { window.draws = {}; }")
    player.page.evaluate(FRAMES, 30)
    return set(player.page.evaluate("() => window.draws"))


def measure(player, method, argument):
    """Calls on `legibility.js`."""
    player.page.evaluate(f"() => {{ if (!window.legibility) {{ {LEGIBILITY} }} }}")
    return player.page.evaluate(f"argument => legibility.{method}(argument)", argument)


def check_in_every_look(player, steady=False):
    """Orbitron has no fixed width, so prose may wrap elsewhere. A `steady` screen has none."""
    assert measure(player, "faint", EVERY_THEME) == {}
    assert measure(player, "spilt", EVERY_FONT) == {}
    in_courier = player.page.evaluate(BOXES)
    for font in NAMES["font"]:
        measure(player, "wear", {"font": font})
        assert player.overflows() == [], font
        if steady or font != "orbitron":
            assert player.page.evaluate(BOXES) == pytest.approx(in_courier, abs=1), font
    measure(player, "wear", {"font": "courier", "text": "large"})
    assert player.overflows() == [], "larger text"
    measure(player, "wear", {"text": "normal"})


def test_a_picked_look_is_worn_before_python_loads_and_on_the_other_pages(player):
    fonts = []
    player.page.on("request", lambda sent: sent.resource_type == "font" and fonts.append(sent.url))
    player.open("bytefall.html#play/classic/normal/look")
    player.press("Pause", "SETTINGS", "SEASONAL", "SOFT", "LARGER")
    player.press("LIGHT")
    expect(root(player)).to_have_css("background-color", "rgb(244, 247, 245)")
    player.check_screen()
    assert all("cousine" in url for url in fonts)

    player.page.route("**/*.wasm", lambda route: None)
    player.page.goto(player.site + "arcade.html?font=bitcount", wait_until="commit")

    expect(root(player)).to_have_css("background-color", "rgb(244, 247, 245)")
    for name, value in {"state": "loading", "font": "bitcount", "crt": "soft"}.items():
        expect(root(player)).to_have_attribute(f"data-{name}", value)

    for name in ("byterrium", "viz"):
        player.page.goto(f"{player.site}{name}.html", wait_until="commit")
        expect(root(player)).to_have_css("background-color", "rgb(244, 247, 245)")


@pytest.mark.sweep
def test_every_theme_is_legible_and_no_font_moves_or_spills_anything(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.set_viewport_size({"width": 320, "height": 568})
    open_with(player, veteran(xp=1600))
    for mode in ("DAILY", "PUZZLE", "VS"):
        player.press(mode)
        check_in_every_look(player)
    player.press("PLAY")
    player.sees("LV 40")
    check_in_every_look(player)
    player.keys("Escape")
    player.press("CLASSIC")
    check_in_every_look(player)
    for card in ("EXPLOITS", "STORE", "RULES & RECORDS"):
        player.page.get_by_role("button", name=card).last.click()
        check_in_every_look(player)
        player.press("Back")
    player.press("SETTINGS")
    expect(player.button("OPEN MUSIC PLAYER")).to_be_attached()
    check_in_every_look(player)
    player.press("Back", "PLAY")
    check_in_every_look(player, steady=True)
    player.press("Pause")
    check_in_every_look(player)

    player.open("arcade.html")
    check_in_every_look(player)
    player.press("PLAY")
    player.page.wait_for_function("() => window.gameState()")
    check_in_every_look(player)


def test_faint_text_and_spilt_text_are_noticed(player):
    player.page.goto(player.site + "index.html")
    assert measure(player, "faint", EVERY_THEME) == measure(player, "spilt", EVERY_FONT) == {}

    player.page.locator("span.button.primary").evaluate(
        "button => Object.assign(button.style, { opacity: 0.3, width: '9px', padding: 0 })"
    )

    assert len(measure(player, "faint", EVERY_THEME)) == 1
    assert len(measure(player, "spilt", EVERY_FONT)) == 1


def test_the_menu_makes_room_for_larger_text_and_for_ice_and_rests_when_covered(player):
    page = player.page
    page.add_init_script(COUNT_DRAWS)
    page.set_viewport_size({"width": 412, "height": 915})
    open_with(player, veteran())
    measure(player, "wear", {"text": "large", "theme": "seasonal", "season": "frost"})
    expect(page.get_by_role("button", name="PATCHES: NONE ON")).to_be_in_viewport(ratio=1)
    assert page.locator(".menu").bounding_box()["x"] >= 15

    measure(player, "wear", {"theme": "terminal"})
    assert page.evaluate(ANIMATING) == ["neon"]
    page.wait_for_function("() => window.draws.world && window.draws.defrag")
    press_starting(player, "PATCHES: NONE ON")
    assert drawn_in_a_while(player) <= {"python"}
    assert page.evaluate(ANIMATING) == []
    player.press("DONE")
    page.evaluate(HIDE_THE_TAB)
    assert drawn_in_a_while(player) <= {"python"}


def test_the_board_and_the_buttons_follow_forced_colours(player):
    page = player.page
    player.open("bytefall.html#play/classic/normal/look")
    player.keys(*"1111")
    player.press("Pause", "SETTINGS")
    page.get_by_role("switch", name="A COLOUR FOR EACH NUMBER").click()
    player.keys("Escape")
    player.press("RESUME")
    page.wait_for_function(SHOWS_A_NUMBER_COLOUR)
    page.emulate_media(forced_colors="active")
    expect(page.locator("body")).to_have_css("--numbers", "")

    for scheme, board in (("light", f"({BOARD_IS_LIGHT})()"), ("dark", f"!({BOARD_IS_LIGHT})()")):
        page.emulate_media(forced_colors="active", color_scheme=scheme)
        page.wait_for_function(f"() => {board}")
        assert measure(player, "faint", [{"theme": "terminal"}]) == {}

    player.press("Pause", "SETTINGS")
    fill = "button => getComputedStyle(button).backgroundColor"
    assert player.button("THEME").evaluate(fill) != player.button("LIGHT").evaluate(fill)


def test_only_what_shows_is_drawn(player):
    player.page.add_init_script(COUNT_DRAWS)
    player.open("bytefall.html?theme=holo-foil#play/classic/normal/look")
    player.keys("1")
    player.page.wait_for_function("() => window.draws.board")
    expect(player.page.locator("#board[data-playing]")).to_have_count(0)
    player.wait_for_the_world()
    assert drawn_in_a_while(player) >= {"board", "defrag", "world"}

    player.press("Pause")
    assert "board" not in drawn_in_a_while(player)
    player.press("SETTINGS")
    assert drawn_in_a_while(player) <= {"python"}  # which may be fetching the music
    expect(player.button("OPEN MUSIC PLAYER")).to_be_attached()
    player.press("CHASE")
    player.page.wait_for_function(CHASE_IS, arg="running")
    player.page.locator(".card > .scroller").evaluate("list => list.scrollTo(0, 0)")
    player.page.wait_for_function(CHASE_IS, arg="paused")
    player.press("REDUCED", "Back", "RESUME")
    assert drawn_in_a_while(player) <= {"python", "tick", "world"}


def test_an_idle_board_moves_its_backdrop_and_wakes_python_only_for_the_world(player):
    player.page.add_init_script(COUNT_DRAWS)
    player.open("bytefall.html#play/classic/normal/look").wait_for_the_world()

    assert drawn_in_a_while(player) == {"defrag", "tick", "world"}


def test_an_intro_plays_once_can_be_skipped_and_never_repeats(player):
    player.open("bytefall.html?unlockall")
    played = []
    for _ in range(6):
        played.append(root(player).get_attribute("data-intro"))
        player.keys("x")
        assert root(player).get_attribute("data-intro") is None
        player.press("START", "Start screen")
    assert set(played) <= set(NAMES["intro"])
    assert all(one != following for one, following in pairwise(played))

    player.page.emulate_media(reduced_motion="reduce")
    player.press("START", "Start screen")
    assert root(player).get_attribute("data-intro") is None

    player.page.emulate_media(reduced_motion="no-preference")
    player.open("bytefall.html?intro=rain")
    expect(root(player)).to_have_attribute("data-intro", "rain")
    player.check_screen()


def test_a_theme_fades_in_and_the_board_follows_it(player):
    player.open("bytefall.html?unlockall#play/classic/normal/look")
    player.press("Pause", "SETTINGS")
    colours = player.page.evaluate(COLOURS_OF_A_FADE)
    player.press("Back", "RESUME")

    assert len(colours) > 2
    assert colours[-1] == "rgb(233, 227, 211)"
    player.page.wait_for_function(BOARD_IS_LIGHT)
