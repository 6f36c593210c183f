import json
import re

import pytest
from playwright.sync_api import expect

LINK = "bytefall.html#play/classic/normal/abc"


@pytest.fixture
def from_snapshot() -> bool:
    return False


def fails_with(player, words):
    expect(player.page.locator("html")).to_have_attribute("data-state", "failed")
    expect(player.page.get_by_text(words)).to_be_visible()
    player.errors.clear()


def test_the_first_screen_shows_before_python_and_an_early_tap_is_kept(player):
    page, held = player.page, []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        # With a switch in the address, no recorded lesson answers the tap.
        page.goto(player.site + "bytefall.html?theme=paper", wait_until="commit")
    player.press("START")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert (page.get_attribute("html", "data-state"), player.state) == ("loading", None)
    held[0].continue_()
    player.wait_until_ready()
    expect(player.button("START")).to_have_count(0)


def test_a_failed_download_offers_a_retry_and_keeps_the_save(player):
    page = player.open(LINK).page
    player.keys("1")
    page.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    fails_with(player, "did not finish downloading")
    page.unroute("**/*.wasm")
    with page.expect_event("domcontentloaded"):
        player.press("RETRY")
    assert player.wait_until_ready().state["moves"] == 1
    player.errors.clear()


def test_a_first_load_that_loses_any_of_its_files_says_so(player):
    page = player.page
    html = page.request.get(player.site + "bytefall.html").text()
    plan = json.loads(re.search(r'id="boot-plan"[^>]*>(.*?)</script>', html, re.S)[1])
    scripts = plan["entry"], plan["pyscript"], "pyodide.mjs", "pyodide.asm.mjs"
    for file in (*scripts, plan["stdlib"]["url"], plan["app"]["url"]):
        page.route(lost := "**/" + file.removeprefix("./"), lambda route: route.abort())
        page.goto(player.site + "bytefall.html", wait_until="commit")
        fails_with(player, "did not finish downloading")
        page.goto("about:blank")
        page.unroute(lost)
    player.errors.clear()


def test_a_browser_without_webassembly_is_told_so(player):
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(player.site + "bytefall.html")
    fails_with(player, "missing something that the game needs")


def test_python_never_runs_on_a_switched_stack_which_can_crash_chromium(player):
    player.page.add_init_script(
        "WebAssembly.promising = () => { throw new Error('stack switching is in use') }"
    )
    player.open(LINK).keys("1")
    assert player.state["moves"] == 1


def test_a_page_knows_its_device_from_its_first_signal(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.add_init_script(
        "window.signals = []; addEventListener('python-ran', (e) => signals.push(e.detail.name))"
    )
    player.open(LINK).press("Pause", "SETTINGS")
    player.sees("asks for less motion")
    assert "device" not in player.page.evaluate("() => signals")


def test_a_python_error_stops_the_game_and_keeps_the_save(player):
    player.open(LINK).keys("1")
    saved = player.stored("bytefall")
    # A key whose signal nothing listens to is a fault in the page.
    player.button("Drop in column B").evaluate("button => { button.dataset.signal = 'none' }")
    player.keys("2")
    fails_with(player, "ran into an error")
    assert player.stored("bytefall") == saved


def test_only_the_sites_own_switches_send_the_landing_page_on_to_the_game(player):
    player.page.goto(player.site + "?fbclid=1&utm_source=x")
    expect(player.page.get_by_role("navigation", name="Games")).to_be_visible()
    player.page.goto(player.site + "?theme=paper")
    expect(player.page).to_have_url(player.site + "bytefall.html?theme=paper")
    player.wait_until_ready()


@pytest.mark.parametrize("name", ["index.html", "credits.html", "privacy.html"])
def test_every_link_within_the_site_leads_somewhere(player, name):
    page = player.page
    page.goto(player.site + name)
    links = page.locator("[href], [src]").evaluate_all("all => all.map(e => e.href ?? e.src)")
    links = [link for link in links if link.startswith(player.site)]
    assert len(links) > 3
    assert [link for link in links if not page.request.head(link).ok] == []
    assert player.accessibility_faults() == []
