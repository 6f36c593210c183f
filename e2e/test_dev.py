"""The dev pages, and the RELEASE edition, which has none of them."""

import gzip
import io
import json
import lzma
import zipfile

import pytest
from playwright.sync_api import expect

from e2e.hosting import hosted
from e2e.player import Player

WATCH_THE_MUSIC = """() => {
  window.levels = [];
  const ease = AudioParam.prototype.setTargetAtTime;
  AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
    window.levels.push(level);
    return ease.call(this, level, ...rest);
  };
}"""
IS_PAINTED = """id => {
  const canvas = document.getElementById(id);
  const { width, height } = canvas ?? {};
  return width && canvas.getContext("2d").getImageData(0, 0, width, height).data.some(Boolean);
}"""


def tap_the_secret(player):
    title = player.page.get_by_role("heading", name="BYTEFALL")
    box = title.bounding_box()
    for side in (1, 1, 1, -1, -1, -1):
        title.click(position={"x": box["width"] / 2 + 30 * side, "y": box["height"] / 2})


def test_switches_reach_a_game_that_is_open_in_another_tab(player, context):
    game = player.open("bytefall.html#play/classic/normal/dev")
    game.press("Pause", "QUIT")
    dev = Player(context.new_page(), game.site)
    dev.page.goto(dev.site)
    dev.page.get_by_role("link", name="DEV & TESTING").click()
    dev.page.wait_for_url("**/dev/")
    dev.wait_until_ready().check_screen()

    badge = game.page.locator("#dev-badge")
    dev.page.get_by_role("switch", name="DEV MODE").click()
    dev.press("TWINKLE", "90", "+10 LEVELS", "CONFIRM?")
    dev.sees("LEVEL 10")
    game.page.bring_to_front()
    expect(badge).to_be_visible()
    expect(game.page.locator(".stars")).to_be_attached()
    game.sees("may erase your progress")  # ten levels are worth a backup
    game.press("Dismiss")

    tap_the_secret(game)
    expect(badge).to_have_count(0)
    game.page.wait_for_function("() => app.getBoundingClientRect().top === 90")
    game.sees("LV 10")
    expect(dev.page.get_by_role("switch", name="DEV MODE")).not_to_be_checked()
    assert dev.errors == []


@pytest.mark.sweep
def test_each_tool_works_and_fits(player):
    page = player.open("dev/?track=sleep-mode").page
    page.evaluate(WATCH_THE_MUSIC)
    player.press("Play")
    page.wait_for_function("() => levels.length")
    page.get_by_role("slider", name="bass level").fill("-25")
    page.wait_for_function("() => levels.includes(0)")
    player.press("Stop")
    player.check_screen()

    player.press("Dev & testing", "SOUND TESTER", "CLEAR")
    page.wait_for_function(IS_PAINTED, arg="board")
    player.check_screen()
    player.press("INFECTIONS")
    page.get_by_role("group", name="ADWARE").get_by_role("button", name="LOOK 3").click()
    expect(page.locator(".squatter")).to_be_visible()

    player.press("Dev & testing", "FRAME EDITOR", "BLANK")
    sheet = page.locator(".sheet").bounding_box()
    y = sheet["y"] + 3
    player.drag((sheet["x"] + 3, y), (sheet["x"] + sheet["width"] - 3, y))
    with page.expect_download() as saved:
        player.press("EXPORT")
    assert set(json.loads(saved.value.path().read_text())["frames"][0][0]) == {"#"}
    player.check_screen()

    player.press("Dev & testing", "BOT SANDBOX")
    page.wait_for_function(IS_PAINTED, arg="world")
    player.press("GLITCH")
    expect(page.get_by_role("row", name="GLITCH")).to_contain_text("%")
    player.check_screen()


def modules_in(site):
    names = set()
    for packed in (path.read_bytes() for path in site.glob("runtime/*.bin")):
        inflate = lzma.decompress if packed.startswith(b"\xfd7zXZ") else gzip.decompress
        names.update(zipfile.ZipFile(io.BytesIO(inflate(packed))).namelist())
    return names


def test_the_release_edition_has_no_dev_page_code_or_switch(built_site, context, editions):
    release = editions / "release"
    assert any("/ui/dev/" in name for name in modules_in(built_site))
    assert [name for name in modules_in(release) if "/ui/dev/" in name] == []
    names = [path.name for path in release.rglob("*")]
    assert [name for name in names if name == "dev" or "dev-" in name] == []
    assert "DEV &amp; TESTING" not in (release / "index.html").read_text(encoding="utf-8")

    with hosted(release) as server:
        player = Player(context.new_page(), server.url)
        player.page.goto(server.url + "privacy.html")
        player.store("switches", "unlockall=1&fullaccess=1&jump=80")
        player.open("bytefall.html?unlockall&theme=paper#play/classic/normal/dev")
        player.press("Pause", "QUIT")
        tap_the_secret(player)
        player.sees("LV 0")
        expect(player.page.locator("#dev-badge")).to_have_count(0)
        expect(player.page.locator("html")).to_have_attribute("data-theme", "terminal")
        assert player.errors == []
