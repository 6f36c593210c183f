"""A game of each kind in Firefox and WebKit: begun, reloaded, and played to its end.

BYTEFALL_OTHER_BROWSERS names them; it is `firefox` unless set.
"""

import json
import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from selenium.webdriver.common.by import By

from bytefall.cli.site.server import PagesHandler
from bytefall.ui.arcade.games import GAMES
from e2e.arcade_hands import MOVES, Hands
from e2e.circumstances import circumstances
from e2e.hosting import hosted
from e2e.test_workshop import PRYING_BOT
from e2e.webdriver import STARTERS, WebDriverPlayer
from tests.ui.bloxorz.playing import route_of

ROLLS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}


class KeyboardHands(Hands):
    def __init__(self, player):
        self.player = player
        self.tap = player.press

    @property
    def grid(self):
        return self.player.driver.find_element(By.ID, "arcade-grid")


@pytest.fixture(scope="module")
def built_site(built_site: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """WebDriver cannot run a script ahead of a page's own, so in this copy each page loads it."""
    folder = shutil.copytree(built_site, tmp_path_factory.mktemp("dated") / "site")
    (folder / "circumstances.js").write_text(circumstances(), encoding="utf-8")
    for page in folder.glob("*.html"):
        script = b'<script src="circumstances.js"></script><script>'
        page.write_bytes(page.read_bytes().replace(b"<script>", script, 1))
    return folder


@pytest.fixture(scope="module", params=os.environ.get("BYTEFALL_OTHER_BROWSERS", "firefox").split())
def player(request, built_site):
    with hosted(built_site) as server, STARTERS[request.param]() as driver:
        driver.set_window_size(500, 900)
        player = WebDriverPlayer(driver, server.url)
        yield player
        player.leave()


def resumes(player):
    before = player.state
    assert before["moves"] > 0
    assert player.reload().state == before


def play_out(player, make_move):
    for _ in range(400):
        if player.state["status"] != "playing":
            break
        make_move()
    return player.state["status"]


def test_bytefall(player):
    player.open("bytefall.html#play/classic/normal/abc")
    assert player.value("new window.Date().toISOString()").startswith("2026-06-01")
    player.press("Drop in column A")
    player.keys("2", "3")
    player.until("document.documentElement.dataset.offline === 'ready'")
    player.until("document.documentElement.dataset.snapshot")
    resumes(player)
    assert player.value("document.documentElement.dataset.snapshot") == "used"
    assert play_out(player, lambda: player.keys(*"111111112")) == "lost"
    player.sees("NEW SESSION")


def test_bloxorz(player):
    first, *rest = [ROLLS[roll] for roll in route_of(1)]
    player.open("bloxorz.html#stage-1").keys(first)
    resumes(player)
    player.keys(*rest)
    assert player.state["status"] == "won"


def test_tron(player):
    player.open("tron.html#play/abc").keys("ArrowRight")
    player.until("gameState().moves > 1")
    player.keys("p")
    resumes(player)
    player.press("RESUME")
    player.until("gameState().status === 'lost'")


def test_the_arcade(player):
    """All seven are begun and resumed; two that take few moves are also won."""
    hands, begun = KeyboardHands(player), {}
    player.open("arcade.html")

    def follow_link(name):
        player.value(f"location.hash = 'play/{name}/easy/1'")
        player.until(f"gameState()?.game === {name!r}")

    for name in GAMES:
        follow_link(name)
        MOVES[name](hands, by_key=True)
        begun[name] = player.state
        assert begun[name]["moves"] == 1
    player.reload()
    for name in GAMES:
        follow_link(name)
        assert player.state == begun[name]
        if name in ("codebreaker", "routing"):
            assert play_out(player, partial(MOVES[name], hands, by_key=True)) == "won"


def test_the_workshop_runs_a_bot_that_can_reach_nothing(player, built_site):
    asked = []

    class Handler(PagesHandler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with hosted(built_site, Handler) as server:
        draft = {"name": "pry.py", "game": "bytefall"}
        draft["source"] = PRYING_BOT.replace("SITE/", server.url)
        save = json.dumps({"format": 1, "progress": {"drafts": [draft]}, "games": {}})
        visitor = WebDriverPlayer(player.driver, server.url)
        player.driver.get(f"{server.url}credits.html")
        visitor.value(f"localStorage.setItem(boot.prefix + 'workshop', {json.dumps(save)})")
        visitor.value("void caches.open('pry').then(() => (window.cached = true))")
        visitor.until("window.cached")
        visitor.open("workshop.html").press("WATCH")
        visitor.until("/reached \\[|STOPPED|TRACED/.test(document.body.textContent)")
        assert "origin null, tried 12, reached []" in visitor.value("document.body.textContent")
        visitor.leave()

    assert asked
    assert [path for path in asked if "/pry/" in path] == []
