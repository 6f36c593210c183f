"""The app's editions in a browser, with `android/bridge.js` standing in for Android."""

import json
import re

import pytest
from playwright.sync_api import expect

from bytefall.cli.site.bundle import classic_script
from e2e.hosting import hosted
from e2e.player import Player

CALLS = "name => phone.state.log.filter(([call]) => call === name).map(([, options]) => options)"


class AppPlayer(Player):
    def calls(self, name):
        return self.page.evaluate(CALLS, name)

    def wait_for_call(self, name):
        self.page.wait_for_function(f"name => ({CALLS})(name).length", arg=name)
        return self.calls(name)[-1]

    def emit(self, event, data=None):
        self.page.evaluate("([event, data]) => phone.emit(event, data)", [event, data])

    def wait_for_strip(self, height):
        top = "height => document.getElementById('app').getBoundingClientRect().top === height"
        self.page.wait_for_function(top, arg=height)


@pytest.fixture
def launch(page, editions):
    def launch(flavour, address):
        state = json.dumps(json.dumps({"flavour": flavour}))
        first = f"sessionStorage.phone ??= {state};"
        page.add_init_script(first + classic_script("e2e/android/bridge.js"))
        player.site += "release/" if flavour == "release" else "test/"
        return player.open(address)

    with hosted(editions) as server:
        page.set_default_timeout(15_000)
        player = AppPlayer(page, server.url)
        yield launch
    assert player.errors == []


def scripts_of(site):
    return "".join(path.read_text(encoding="utf-8") for path in site.glob("assets/*.js"))


def test_the_website_has_none_of_the_app_and_the_release_no_microphone(built_site, editions):
    of_the_app = ("Capacitor", "AdMob", "NativePurchases")
    web, test, release = map(scripts_of, (built_site, editions / "test", editions / "release"))

    assert [name for name in of_the_app if name in web] == []
    assert all(name in release for name in of_the_app)
    assert not list(built_site.glob("runtime/bytefall-app-*"))
    assert list(editions.glob("release/runtime/bytefall-app-*"))
    assert ("getUserMedia" in test, "getUserMedia" in release) == (True, False)
    assert "MICROPHONE" not in (editions / "release/viz.html").read_text(encoding="utf-8")


def test_from_a_banner_to_full_access_which_outlives_cleared_storage(launch):
    player = launch("release", "bytefall.html#play/classic/normal/app")
    page = player.page
    player.wait_for_strip(60)
    player.keys("4")
    player.wait_for_call("Haptics.vibrate")
    assert player.state["link"].startswith("https://example.org/games/bytefall.html#")

    player.emit("backButton", {"canGoBack": False})
    player.press("UPDATE")
    player.sees("UPDATING 75%")
    player.press("STORE")
    page.evaluate("() => { phone.state.watchesToTheEnd = false }")
    player.press("WATCH AD FREE // 1 TODAY")
    player.wait_for_call("AdMob.showRewardVideoAd")
    page.evaluate("() => { phone.state.watchesToTheEnd = true }")
    player.press("WATCH AD FREE // 1 TODAY")
    player.sees("REWARD // RESTORE POINT")
    player.sees("£7.00")
    player.check_screen()

    player.press("Buy FULL ACCESS")
    player.wait_for_strip(0)
    assert player.wait_for_call("NativePurchases.acknowledgePurchase")["purchaseToken"]
    player.press("Back", "SETTINGS", "BACKUP", "SAVE FILE")
    assert "RESTORE POINT" in player.wait_for_call("Shell.saveFile")["text"]

    expect(page.locator("html")).to_have_attribute("data-snapshot", "kept", timeout=60_000)
    # Android clears the WebView, and a banner from before is still up.
    page.evaluate(
        """() => {
          const kept = JSON.stringify({ ...phone.state, banner: true, log: [] });
          addEventListener("pagehide", () => sessionStorage.setItem("phone", kept));
          localStorage.clear();
          sessionStorage.clear();
        }"""
    )
    player.open("bytefall.html?again#play/classic/normal/app")
    assert (player.state["moves"], page.get_attribute("html", "data-snapshot")) == (1, "used")
    assert "INDIE SUPPORTER" in player.stored("bytefall")
    player.wait_for_call("NativePurchases.getProducts")
    assert not page.evaluate("() => phone.state.banner")
    assert player.calls("AdMob.showBanner") == []

    player.emit("backButton", {"canGoBack": False})
    player.sees("MAIN MENU")
    player.emit("backButton", {"canGoBack": False})
    expect(player.button("START")).to_be_visible()
    assert player.calls("App.exitApp") == []
    player.emit("backButton", {"canGoBack": False})
    player.wait_for_call("App.exitApp")

    assert player.wait_for_call("Shell.orient") == {"way": "upright"}
    player.open("byterrium.html")
    assert player.wait_for_call("Shell.orient") == {"way": "any"}
    player.press("FULL SCREEN, SIDEWAYS")
    page.wait_for_function(f"() => ({CALLS})('Shell.orient').at(-1).way === 'sideways'")


def test_viz_hears_other_apps_and_controls_their_song(launch):
    player = launch("viz", "viz.html")
    expect(player.button("SETTINGS")).to_be_visible()
    expect(player.page.locator("#games, .site-bar a").locator("visible=true")).to_have_count(0)
    player.page.get_by_role("button", name=re.compile("^OTHER APPS")).click()
    player.sees("IN: -20 DB")
    player.press("SHOW THE SONG", "Pause")
    expect(player.button("Play")).to_be_visible()

    player.press("FULL SCREEN")
    assert player.wait_for_call("Shell.fillScreen") == {"on": True}
    player.emit("ended")
    player.sees("STOPPED: TAP SOURCE")
    player.press("Leave full screen")
    player.check_screen()
