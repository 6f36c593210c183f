"""Updates, the live sign and vibration."""

import pytest

from bytefall.career.drop.profile import Profile
from tests.ui.app.phone import App, Phone
from tests.ui.drop.careers import at_the_menu, saved_profile
from tests.ui.tab import Tab, walk


def with_an_update():
    phone = Phone()
    phone.newer_version = ["offered", 7]
    return phone


def test_an_update_downloads_while_the_game_goes_on():
    phone = with_an_update()
    app = phone.launch()
    app.press("UPDATE")
    assert app.find("UPDATING 0%")

    app.signal("update-progress", ["downloading", 42, 100])
    assert app.find("UPDATING 42%")

    app.signal("update-progress", ["downloaded", 100, 100])
    app.press("RESTART TO UPDATE")
    assert phone.log[-1] == "installUpdate"


def test_each_version_is_announced_once():
    phone = with_an_update()
    phone.launch().signal("resumed")
    phone.launch()
    phone.newer_version = ["offered", 8]
    app = phone.launch()

    assert [notice.kind for notice in saved_profile(app).notices].count("app") == 2


def test_an_update_that_is_declined_or_breaks_off_stays_on_offer():
    phone = with_an_update()
    app = phone.launch()
    phone.sheet = "USER_CANCELED"
    app.press("UPDATE")
    phone.sheet = "pay"
    app.press("UPDATE")
    app.signal("update-progress", ["offered", 0, 0])

    assert app.find("UPDATE")


def has_sign(tab):
    return any(node.get("aria_label") == "Live" for node in walk(tab.tree))


@pytest.mark.parametrize(("flavour", "lit"), [("live", True), ("test", False), ("release", False)])
def test_only_the_live_app_has_the_sign(flavour, lit):
    assert has_sign(App(Phone(flavour), "")) == lit


def test_a_switch_shows_the_sign_on_the_website():
    assert has_sign(Tab("bytefall", query="live"))
    assert not has_sign(Tab("bytefall"))


def test_taps_buzz_only_where_that_works_and_while_it_is_on():
    tab = at_the_menu(Profile(welcomed=True))
    tab.press("SETTINGS")
    assert "VIBRATION" not in tab.text

    tab.signal("device", {"vibrates": True})
    tab.press("VIBRATION")
    assert [call[2] for call in tab.calls if call[1] == "buzzOnTap"] == [6, 0]


def test_a_game_that_a_link_opened_buzzes_once_the_device_has_reported():
    tab = Tab("bytefall", "play/classic/normal/buzz")
    tab.signal("device", {"vibrates": True})
    tab.press("Drop in column A")

    assert "vibrate" in str(tab.last_call("stage", "play"))
