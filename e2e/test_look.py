"""Themes, fonts, intros and backdrops, as the browser draws them."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from bytefall.ui.look.appearance import NAMES, slug
from bytefall.ui.look.seasonal import SEASONAL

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
  addEventListener("python-ran", () => (window.draws.python = true));
"""
FRAMES = """async (count) => {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}"""
BOXES = """() =>
  [...document.querySelectorAll("#app :is(button:not(.hidden *), #board, .hud-box)")]
  .flatMap((element) => Object.values(element.getBoundingClientRect().toJSON()))"""
WEAR = """async (look) => {
  Object.assign(document.documentElement.dataset, look);
  const family = getComputedStyle(document.body).fontFamily;
  await Promise.all(["", "bold"].map((weight) => document.fonts.load(`${weight} 9px ${family}`)));
}"""
CONTRAST_FAULTS = """async () => {
  const { violations } = await axe.run({ runOnly: ["color-contrast"] });
  return violations.flatMap((fault) => fault.nodes.map((node) => node.html));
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


def check_in_every_font(player, steady=False):
    """Orbitron has no fixed width, so prose may wrap elsewhere. A `steady` screen has none."""
    in_courier = player.page.evaluate(BOXES)
    for font in NAMES["font"]:
        player.page.evaluate(WEAR, {"font": font})
        assert player.overflows() == [], font
        if steady or font != "orbitron":
            assert player.page.evaluate(BOXES) == pytest.approx(in_courier, abs=1), font
    player.page.evaluate(WEAR, {"font": "courier", "text": "large"})
    assert player.overflows() == [], "larger text"
    player.page.evaluate(WEAR, {"text": "normal"})


def test_a_picked_look_is_worn_before_python_loads_and_in_the_arcade(player):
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


def test_no_font_moves_or_spills_anything(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.open("bytefall.html?unlockall")
    check_in_every_font(player)
    player.press("START")
    for mode in ("DAILY", "PUZZLE", "VS", "CLASSIC"):
        player.press(mode)
        check_in_every_font(player)
    for card in ("SETTINGS", "EXPLOITS", "STORE", "RULES & RECORDS"):
        player.page.get_by_role("button", name=card).last.click()
        check_in_every_font(player)
        player.press("Back")
    player.press("PLAY")
    check_in_every_font(player, steady=True)
    player.press("Pause")
    check_in_every_font(player)

    player.open("arcade.html")
    check_in_every_font(player)
    player.press("PLAY")
    player.page.wait_for_function("() => window.gameState()")
    check_in_every_font(player)


def test_the_menu_passes_axe_for_contrast_in_every_theme(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.open("bytefall.html?unlockall")
    player.press("START")
    assert player.accessibility_faults() == []
    looks = [{"theme": theme} for theme in ("light", "high", *NAMES["theme"])]
    for look in looks + [{"season": slug(season)} for season in SEASONAL]:
        player.page.evaluate(WEAR, look)
        # axe gives up on text over a gradient or a canvas, so it gets the lightest ground instead.
        player.page.evaluate("""() => {
          document.body.style.background = "var(--page-lit)";
          for (const layer of document.querySelectorAll(".glass, .defrag")) layer.hidden = true;
        }""")
        assert player.page.evaluate(CONTRAST_FAULTS) == [], look


def test_only_what_shows_is_drawn(player):
    player.page.add_init_script(COUNT_DRAWS)
    player.open("bytefall.html?theme=holo-foil#play/classic/normal/look")
    player.keys("1")
    player.page.wait_for_function("() => window.draws.board")
    expect(player.page.locator("#board[data-playing]")).to_have_count(0)
    player.page.evaluate(FRAMES, 60)  # the page's own timers, from starting up
    assert drawn_in_a_while(player) >= {"board", "defrag"}

    player.press("Pause")
    assert "board" not in drawn_in_a_while(player)
    player.press("SETTINGS")
    assert drawn_in_a_while(player) <= {"python"}  # which may be fetching the music
    player.press("REDUCED", "Back", "RESUME")
    assert drawn_in_a_while(player) <= {"python"}


def test_an_idle_board_moves_its_backdrop_without_python(player):
    player.page.add_init_script(COUNT_DRAWS)
    player.open("bytefall.html#play/classic/normal/look")

    assert {"defrag"} in (drawn_in_a_while(player) for _ in range(6))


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


def test_rows_out_of_sight_hold_still(player):
    player.open("bytefall.html#play/classic/normal/look")
    player.press("Pause", "SETTINGS", "CHASE")
    player.page.wait_for_function(CHASE_IS, arg="running")

    player.page.locator(".card > .scroller").evaluate("list => list.scrollTo(0, 0)")

    player.page.wait_for_function(CHASE_IS, arg="paused")
