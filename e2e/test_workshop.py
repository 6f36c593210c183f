import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bytefall.cli.site.server import PagesHandler
from e2e.hosting import hosted
from e2e.player import Player
from tests.bots.wheel_maker import make_wheel

PRYING_BOT = Path(__file__).with_name("prying_bot.py").read_text(encoding="utf-8")
# None of these modules is in the pages' own, trimmed, standard library.
DICE_BOT = """import difflib, fractions, random, statistics, tomllib
def choose(view):
    print("<b>drop</b>", view["moves"])
    return statistics.median_low([random.randrange(7), view["bit"] - 1])
"""


def editor(player):
    return player.page.get_by_role("textbox", name="Your bot's code")


def write(player, source):
    editor(player).click()
    player.keys("ControlOrMeta+a")
    player.page.keyboard.insert_text(source)


def pick(player, button, name, data):
    with player.page.expect_file_chooser() as chooser:
        player.press(button)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_bot_is_written_mended_watched_measured_and_played_against(player, tmp_path):
    player.page.goto(player.site)
    player.page.get_by_role("link", name="THE WORKSHOP").click()
    player.wait_until_ready().press("SETTINGS", "10", "60 S")
    player.page.get_by_label("Seed", exact=True).fill("abc")
    player.press("Back")

    write(player, "def choose(view):")
    player.keys("Enter", *"return", "Space", "1", "/", "0", "ControlOrMeta+Enter")
    player.sees("ZeroDivisionError")
    player.sees("line 2, drop 1, seed abc")
    player.press("Back to the code")
    expect(player.page.locator(".cm-lintRange-error")).to_have_text("    return 1/0")
    player.check_screen()

    write(player, DICE_BOT)
    player.press("WATCH", "MAX")
    player.sees("LOST AFTER")
    player.sees("<b>drop</b> 0")
    played = player.state
    player.check_screen()

    player.press("Back to the code", "10 GAMES")
    expect(player.page.get_by_text("DONE", exact=True)).to_be_visible(timeout=120_000)
    player.sees("10/10 GAMES")
    player.check_screen()

    player.press("Back to the code", "PLAY VS")
    player.sees("// VS //")
    expect(player.page.locator("#app").get_by_text("STARTING")).to_have_count(0)
    player.keys("1")
    expect(player.page.get_by_role("img", name="The CPU's board")).not_to_have_accessible_name(
        "The CPU's board. Column heights: A 0, B 0, C 0, D 0, E 0, F 0, G 0."
    )
    assert player.state["moves"] >= 1
    player.press("Pause", "STOP", "Bots: lowest.py BYTEFALL")
    with player.page.expect_download() as download:
        player.press("DOWNLOAD")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    command = ["-m", "bytefall.cli", "bot", "bytefall", "--file", file, "--seed", "abc"]
    result = json.loads(subprocess.run([sys.executable, *command], capture_output=True).stdout)
    assert played["link"] == player.site + result["link"]


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_bot_reaches_nothing_can_be_stopped_and_runs_offline_with_a_wheel(context, built_site):
    asked = []

    class Handler(PagesHandler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with hosted(built_site, Handler) as server:
        player = Player(context.new_page(), server.url).open("workshop.html")
        player.wait_until_stored()
        player.press("Bots: lowest.py BYTEFALL")
        pick(player, "OPEN A FILE", "pry.py", PRYING_BOT.replace("SITE/", server.url).encode())
        player.press("WATCH")
        player.sees("SystemExit: origin null, tried 12, reached []")
        player.page.evaluate("() => fetch('pry/from-the-page')")
        assert [path for path in asked if "/pry/" in path] == ["/ByteFall/pry/from-the-page"]

    context.set_offline(True)
    player.errors.clear()  # The browser logs each request that it refused.
    player.press("Back to the code", "LIBRARIES")
    pick(player, "ADD A WHEEL", "tiny (1).whl", make_wheel(code="COLUMN = 3"))
    player.sees("tiny 1.0")
    player.press("Back")
    write(player, "import tiny\ndef choose(view):\n    print('at', tiny.COLUMN)\n    while 1: pass")

    player.reload().press("WATCH")
    player.sees("it took longer than the limit of 2 s")
    player.sees("at 3")
    player.press("SETTINGS", "60 S", "Back", "AGAIN")
    player.sees("PLAYING")
    [busy] = [worker for worker in player.page.workers if worker.url.startswith("data:")][-1:]
    with busy.expect_event("close"):
        player.press("STOP")
    player.sees("STOPPED AFTER 0 DROPS")
    assert player.errors == []
