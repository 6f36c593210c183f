import re
import shutil
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from bytefall.cli.site.editions import file_of
from bytefall.cli.site.server import PagesHandler
from bytefall.ui.registry import PAGES
from e2e.hosting import hosted
from e2e.player import Player

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

LINK = "bytefall.html#play/classic/normal/abc"
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((done) => (worker.onstatechange = done));
  return worker.state;
}"""
DOWNLOAD_FAILS = """async () => {
  const { installing: worker } = await navigator.serviceWorker.register("sw.js");
  while (worker.state !== "redundant") await new Promise((done) => (worker.onstatechange = done));
}"""
SPOIL_SNAPSHOT = """async () => {
  const cache = await caches.open(`${window.boot.prefix}snapshots`);
  for (const key of await cache.keys()) await cache.put(key, new Response(new Uint8Array(2 ** 25)));
}"""


@pytest.fixture
def host(built_site, tmp_path):
    """A copy of the site on a server that notes requests, and can stall or refuse some."""
    host = SimpleNamespace(asked=[], refused="never", flowing=threading.Event())
    host.flowing.set()

    class Handler(PagesHandler):
        def do_GET(self):
            host.asked.append(self.path)
            host.flowing.wait()
            if host.refused in self.path:
                self.close_connection = True
            else:
                super().do_GET()

    host.folder = shutil.copytree(built_site, tmp_path / "site")
    with hosted(host.folder, Handler) as server:
        host.url = server.url
        yield host
        host.flowing.set()


def release_again(folder):
    """Changes every page, as a new release does, and leaves the runtime alone."""
    for path in folder.glob("*.html"):
        path.write_text(path.read_text().replace('data-build="', 'data-build="second '))
    worker = folder / "sw.js"
    text, changed = re.subn(r'(\.html",\s*"?revision"?:\s*")', r"\g<1>2", worker.read_text())
    assert changed
    worker.write_text(text)


def release_of(player):
    return player.page.get_attribute("html", "data-build").split()[0]


def test_after_one_visit_a_closed_game_resumes_and_every_page_opens_offline(context, host):
    first = Player(context.new_page(), host.url)
    host.refused = "privacy.html"
    first.page.goto(host.url + "credits.html")
    first.page.evaluate(DOWNLOAD_FAILS)
    # As an edition in a folder below this one names its store.
    neighbour = f"/test/-precache-v2-{host.url}test/"
    first.page.evaluate("name => caches.open(name)", neighbour)
    host.refused = "never"
    first.page.evaluate("() => dispatchEvent(new Event('online'))")
    first.wait_until_stored()
    assert first.page.evaluate("name => caches.has(name)", neighbour)
    last_asked = max(at for at, path in enumerate(host.asked) if "tron" in path)
    assert not re.search("sandbox|/dev[-/]", " ".join(host.asked[:last_asked]))

    first.page.goto(host.url)
    first.wait_until_stored()
    expect(first.page.get_by_text("Stored on this device")).to_be_visible()
    first.open(LINK).keys("1", "2", "3")
    state = first.state
    first.page.close()

    host.flowing.clear()  # A connection that stalls is worse than none.
    later = Player(context.new_page(), host.url).open(LINK)
    assert later.state == state
    context.set_offline(True)
    later.keys("4")
    assert later.state["moves"] == 4
    for name in PAGES:
        later.open(f"{file_of(name)}?offline").wait_until_stored()
    assert later.errors == []


def test_a_new_release_arrives_whole_and_only_when_asked(context, host):
    player = Player(context.new_page(), host.url).open(LINK)
    player.keys("1")
    player.wait_until_stored()
    # A new worker waits for the old one to fall idle, so nothing must still be fetching.
    expect(player.page.locator("html")).to_have_attribute("data-snapshot", "kept", timeout=60_000)
    release_again(host.folder)

    host.refused = "privacy.html"
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    host.refused, host.asked = "never", []
    assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert not [path for path in host.asked if "/runtime/" in path]

    player.keys("2")
    assert (player.state["moves"], release_of(player.reload())) == (2, "build")
    expect(player.button("UPDATE READY // RELOAD")).to_have_count(0)
    player.page.go_back()
    player.wait_for_the_world()
    with player.page.expect_event("domcontentloaded"):
        player.press("UPDATE READY // RELOAD")
    assert release_of(player.wait_until_ready()) == "second"
    assert player.open(LINK).state["moves"] == 2


def test_a_later_visit_starts_from_a_snapshot_or_without_it_if_it_is_spoilt(context, site):
    player = Player(context.new_page(), site).open(LINK)
    root = player.page.locator("html")
    player.keys("1", "2")
    expect(root).to_have_attribute("data-snapshot", "kept", timeout=60_000)
    state = player.state
    assert player.reload().state == state
    assert root.get_attribute("data-snapshot") == "used"
    player.keys("3")
    player.page.set_viewport_size({"width": 412, "height": 915})
    expect(player.page.locator("#world")).to_be_attached()  # so packs still load

    player.page.evaluate(SPOIL_SNAPSHOT)
    player.page.reload(wait_until="commit")
    expect(root).to_have_attribute("data-state", "ready", timeout=60_000)
    assert root.get_attribute("data-snapshot") != "used"
    assert player.state["moves"] == 3
