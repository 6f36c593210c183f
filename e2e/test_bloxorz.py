"""Bloxorz in a real browser. Its rules and screens have closer tests in tests/ui/bloxorz."""

import json
from itertools import combinations

import pytest
from playwright.sync_api import expect

from bytefall.games.bloxorz.campaign import CAMPAIGN, passcode
from bytefall.games.bloxorz.engine import RULES
from bytefall.games.bloxorz.solver import solve
from bytefall.kit.work import finish
from bytefall.play.links import read_replay
from bytefall.play.session import Session
from tests.ui.bloxorz.playing import route_of

KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", "S": " "}

# All within one frame: quicker than any player, and far quicker than the block can roll.
PRESS_AT_ONCE = 'keys => keys.forEach(key => dispatchEvent(new KeyboardEvent("keydown", { key })))'

WITHOUT_WEBGL2 = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
  return kind === "webgl2" ? null : getContext.call(this, kind, ...options);
};"""

# The share of a screenshot that is as pale as stone.
STONE_SHARE = """async bytes => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  return data.filter((value, at) => at % 4 === 2 && value > 150).length / (data.length / 4);
}"""


def roll(player, route):
    player.page.evaluate(PRESS_AT_ONCE, [KEYS[move] for move in route])


def follow(player, fragment, title):
    player.page.evaluate("fragment => { location.hash = fragment }", fragment)
    player.sees(title)


def middle_of(player, column, row):
    box = player.page.get_by_role("gridcell").nth(row * 15 + column).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def has_moved(player, moves):
    player.page.wait_for_function("moves => gameState()?.moves === moves", arg=moves)


def assert_board_shows(player, canvas):
    player.page.wait_for_selector(f"{canvas}:not([data-playing])")
    picture = player.page.locator(".board").screenshot()
    assert player.page.evaluate(STONE_SHARE, list(picture)) > 0.03


@pytest.mark.sweep
def test_all_33_stages_are_won_in_order_up_to_the_ending(player):
    player.open("bloxorz.html")
    player.check_screen()
    player.keys("ArrowRight")

    for number, (stage, par, _) in enumerate(CAMPAIGN, start=1):
        expect(player.page.locator(".stage-bar")).to_have_text(
            f"STAGE {number} {stage.name}PASSCODE {passcode(number)}"
        )
        roll(player, route_of(number))
        state = player.state
        assert (state["status"], state["moves"]) == ("won", par), stage.name
        if number == 1:
            player.check_screen()
        player.keys("Enter")

    player.sees("All 33 stages are behind you")
    player.sees(f"{sum(entry.par for entry in CAMPAIGN):,}")
    player.check_screen()
    player.press("MAIN MENU")
    for card in ("STAGES", "ENDLESS", "HOW TO PLAY", "SETTINGS"):
        player.press(card)
        player.check_screen()
        player.keys("Escape")


def test_pad_swipes_and_keys_play_a_stage_that_resumes_and_replays(player):
    page = player.open("bloxorz.html#stage-1").page
    assert_board_shows(player, "#solid-board canvas")
    pad = [player.button(name).bounding_box() for name in ("Up", "Down", "Left", "Right")]
    assert all(min(key["width"], key["height"]) >= 44 for key in pad)
    assert all(abs(a["x"] - b["x"]) + abs(a["y"] - b["y"]) >= 44 for a, b in combinations(pad, 2))

    player.button("Left").tap()
    player.sees("Over the edge.")
    has_moved(player, 0)
    player.button("Right").tap()
    player.drag((180, 300), (180, 240))
    has_moved(player, 2)
    player.keys("ArrowRight")
    before = player.state

    assert player.reload().state == before
    player.keys("Escape")
    player.check_screen()
    player.press("SETTINGS")
    for extra in ("UNDO", "PAR", "HINT", "SOUND"):
        page.get_by_role("switch", name=extra).click()
    player.keys("Escape", "Escape", "h")
    has_moved(player, 4)
    player.check_screen()
    player.keys("z", "r", *(KEYS[move] for move in route_of(1)))
    player.sees("CLEARED AT PAR")

    won = player.state
    follow(player, won["link"].partition("#")[2], "PLAY THIS STAGE")
    assert player.state == won
    player.check_screen()
    player.press("Step back")
    has_moved(player, 8)
    player.press("Watch")
    has_moved(player, 9)


def test_links_a_passcode_the_map_and_a_lost_context(player):
    page = player.open("bloxorz.html#stage-8").page
    player.sees("STAGE 8 · PRACTICE")
    player.keys("m")
    page.get_by_role("gridcell").first.focus()
    player.keys(*["ArrowRight"] * 7)
    expect(page.locator(":focus")).to_have_accessible_name(
        "split switch, sends cubes to column 6 row 4 and column 4 row 6, column 8 row 1"
    )
    player.check_screen()
    player.keys("Escape")

    gl = "document.querySelector('#solid-board canvas').getContext('webgl2')"
    loss = page.evaluate_handle(f"{gl}.getExtension('WEBGL_lose_context')")
    loss.evaluate("loss => loss.loseContext()")
    assert_board_shows(player, "#flat-board")
    roll(player, route_of(8)[:3])
    player.hears("The block split.")
    loss.evaluate("loss => loss.restoreContext()")
    assert_board_shows(player, "#solid-board canvas")
    player.keys(*(KEYS[move] for move in route_of(8)[3:]))
    player.sees("STAGE CLEARED")

    follow(player, "daily", "DAILY")
    player.page.wait_for_function("() => window.gameState()?.moves === 0")
    daily = Session.replay(RULES, read_replay(player.state["link"].partition("#")[2]))
    roll(player, finish(solve(daily.state)))
    player.sees("GOLD MEDAL")
    player.check_screen()
    follow(player, "endless/hard/abc", "There is a way through")
    follow(player, "stage-34", "the stages run from #stage-1 to #stage-33")
    player.press("STAGES")
    page.get_by_label("Passcode").fill(str(passcode(20)))
    player.keys("Enter")
    expect(page.locator(".stage-title")).to_have_text("STAGE 20 Pinwheel")


def test_without_webgl2_a_stage_is_drawn_by_touch_and_mouse_shared_and_won(player, tmp_path):
    page = player.page
    page.add_init_script(WITHOUT_WEBGL2)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open("bloxorz.html").press("EDITOR", "CLEAR")
    player.sees("There is no start")

    player.drag(middle_of(player, 1, 1), middle_of(player, 7, 1))
    for tool, column in (("START", 1), ("HOLE", 7), ("CLOSED", 5)):
        player.button(tool).tap()
        page.touchscreen.tap(*middle_of(player, column, 1))
    player.sees("This stage cannot be finished.")
    for tool, column in (("SOFT", 2), ("WIRE", 5)):
        player.press(tool)
        page.mouse.click(*middle_of(player, column, 1))
    player.sees("Best route: 4 moves.")
    page.mouse.move(*middle_of(player, 3, 1))
    page.mouse.down(button="right")
    page.mouse.move(*middle_of(player, 4, 1))
    page.mouse.up(button="right")
    player.sees("This stage cannot be finished.")
    player.press("Undo")
    player.check_screen()

    player.press("SHARE, OPEN")
    with page.expect_download() as download:
        player.press("SAVE FILE")
    saved = json.loads(download.value.path().read_text())
    assert saved["rows"] == ["So##b#G"]
    bad = tmp_path / "bad.json"
    bad.write_text(json.dumps(saved | {"rows": ["So###?G"]}))
    with page.expect_file_chooser() as chooser:
        player.press("OPEN FILE")
    chooser.value.set_files(bad)
    player.sees("the tile '?' at [5, 0]")
    player.press("COPY LINK")
    player.sees("COPIED")

    link = page.evaluate("navigator.clipboard.readText()")
    follow(player, link.partition("#")[2], "SHARED STAGE")
    assert_board_shows(player, "#flat-board")
    player.check_screen()
    roll(player, "RRRR")
    player.sees("STAGE CLEARED")
