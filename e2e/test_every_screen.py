"""Axe, the keyboard, the d-pad and double taps, on views made by CPython and not by a page."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from bytefall.cli.site.bundle import classic_script
from bytefall.cli.site.editions import file_of
from bytefall.ui.registry import PAGES
from e2e import axe
from e2e.player import SCREENS
from e2e.test_look import EVERY_FONT, measure
from tests.ui.drop.careers import in_the_game
from tests.ui.drop.test_career_infections import sick
from tests.ui.keyboard import keys_of
from tests.ui.sights import sights, steps
from tests.ui.tab import walk

SCRIPTS = re.compile(r"<script.*?</script>|<link[^>]*preload[^>]*>", re.DOTALL)
# The smallest phone; then, at 200% zoom, a desktop and a phone held each way.
LOOKS_BY_SIZE = {(320, 568): EVERY_FONT, (640, 400): EVERY_FONT[:1], (180, 320): [], (457, 206): []}


@cache
def gallery():
    return classic_script("e2e/gallery.js")


def hang_gallery(player, built_site, page):
    address = player.site + file_of(page)
    html = SCRIPTS.sub("", (built_site / file_of(page)).read_text(encoding="utf-8"))
    player.page.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
    player.page.goto(address)
    player.page.evaluate("() => { document.documentElement.dataset.state = 'ready' }")
    player.page.evaluate(gallery())
    player.keys("Tab")


def show(player, tree):
    player.page.evaluate("tree => gallery.show(JSON.parse(tree))", json.dumps(tree))


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})


def faults_of(player, tree):
    show(player, tree)
    return axe.faults(player.page, "#app") + player.page.evaluate("gallery.focusFaults()")


@pytest.mark.sweep
@pytest.mark.parametrize("name", PAGES)
def test_every_screen_passes_axe_and_shows_the_focus_wherever_it_goes(player, built_site, name):
    hang_gallery(player, built_site, name)
    axe.load(player.page)
    faults = {title: faults_of(player, sight.tree) for title, sight in sights(name).items()}
    assert faults
    assert {title: found for title, found in faults.items() if found} == {}
    for title, sight in sights(name).items():
        closes = any("Escape" in keys_of(node) for node in walk(sight.tree))
        assert closes or not sight.place.cards, title


@pytest.mark.sweep
@pytest.mark.browser_context_args(is_mobile=False)  # a phone would zoom out to fit
@pytest.mark.parametrize("name", PAGES)
def test_no_text_spills_in_any_font_and_zoom_puts_nothing_out_of_reach(player, built_site, name):
    hang_gallery(player, built_site, name)
    measure(player, "wear", {"text": "large"})
    faults = {}
    for size, looks in LOOKS_BY_SIZE.items():
        resize(player, *size)
        for title, sight in sights(name).items():
            show(player, sight.tree)
            spilt = measure(player, "spilt", looks) if looks else {}
            faults[size, title] = [*spilt.items(), *player.page.evaluate("gallery.unreachable()")]
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_x_of_a_pop_up_takes_a_tap_over_44_pixels(player, built_site):
    hang_gallery(player, built_site, "bytefall")
    show(player, in_the_game(sick("SCAREWARE", "")).tree)
    shut = player.button("Close the pop-up")
    for corner in (1, 43):
        shut.click(position={"x": corner, "y": corner}, trial=True)


def test_import_shows_without_scrolling(player, built_site):
    hang_gallery(player, built_site, "viz")
    show(player, sights("viz")["viz web backup BACKUP"].tree)
    measure(player, "wear", {"text": "large"})
    for size in SCREENS:
        resize(player, *size)
        expect(player.button("OPEN FILE")).to_be_in_viewport(ratio=1)


def with_pressed(child, handler):
    if isinstance(child, list):
        return [with_pressed(each, handler) for each in child]
    if not isinstance(child, dict):
        return child
    marked = {"data_pressed": True} if child.get("on_click") == handler else {}
    return child | marked | {"_": with_pressed(child["_"], handler)}


@pytest.mark.sweep
@pytest.mark.parametrize("name", PAGES)
def test_a_double_tap_never_reaches_the_next_screen(player, built_site, name):
    hang_gallery(player, built_site, name)
    marked = [
        step._asdict() | {"before": with_pressed(step.before, step.handler)}
        for step in steps(name).values()
    ]
    assert marked
    script = "steps => gallery.doubleTapFaults(JSON.parse(steps))"
    faults = dict(zip(steps(name), player.page.evaluate(script, json.dumps(marked)), strict=True))
    assert {title: found for title, found in faults.items() if found} == {}
