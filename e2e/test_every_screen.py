"""Axe, the keyboard, the d-pad and double taps, on views that CPython has made. No page starts its Python."""

import json
import re
from functools import cache

import pytest

from bytefall.cli.site.bundle import classic_script
from bytefall.cli.site.editions import file_of
from bytefall.ui.registry import PAGES
from e2e.player import AXE
from tests.ui.keyboard import keys_of
from tests.ui.sights import sights, steps
from tests.ui.tab import walk

SCRIPTS = re.compile(r"<script.*?</script>|<link[^>]*preload[^>]*>", re.DOTALL)
SERIOUS_FAULTS = """async () => (await axe.run("#app", {resultTypes: ["violations"]})).violations
    .filter(fault => ["serious", "critical"].includes(fault.impact))
    .map(fault => `${fault.id}: ${fault.nodes.map(node => node.target)}`)"""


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
    player.page.evaluate(AXE.read_text(encoding="utf-8"))
    player.keys("Tab")


def faults_of(player, tree):
    player.page.evaluate("tree => gallery.show(JSON.parse(tree))", json.dumps(tree))
    return player.page.evaluate(SERIOUS_FAULTS) + player.page.evaluate("gallery.focusFaults()")


@pytest.mark.parametrize("name", PAGES)
def test_every_screen_passes_axe_and_shows_the_focus_wherever_it_goes(player, built_site, name):
    hang_gallery(player, built_site, name)
    faults = {title: faults_of(player, sight.tree) for title, sight in sights(name).items()}
    assert faults
    assert {title: found for title, found in faults.items() if found} == {}
    for title, sight in sights(name).items():
        closes = any("Escape" in keys_of(node) for node in walk(sight.tree))
        assert closes or not sight.place.cards, title


def with_pressed(child, handler):
    if isinstance(child, list):
        return [with_pressed(each, handler) for each in child]
    if not isinstance(child, dict):
        return child
    marked = {"data_pressed": True} if child.get("on_click") == handler else {}
    return child | marked | {"_": with_pressed(child["_"], handler)}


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
