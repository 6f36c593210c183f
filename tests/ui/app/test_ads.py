import pytest

from bytefall.career.drop.profile import Profile
from bytefall.kit.calendar import DAY_MS
from bytefall.ui.drop.features.app import ad_units
from bytefall.ui.drop.features.app.ads import RETRY_MS
from tests.ui.app.phone import Phone
from tests.ui.drop.careers import at_the_menu, saved_profile

WATCH = "WATCH AD FREE // 1 TODAY"


@pytest.fixture
def real_units(monkeypatch):
    monkeypatch.setattr(ad_units, "RELEASE", ad_units.AdUnits("app", "banner", "rewarded"))


def in_europe(**options):
    phone = Phone(**options)
    phone.consent_status, phone.in_europe = "REQUIRED", True
    return phone


def restore_points(app):
    return saved_profile(app).stock.get("RESTORE POINT", 0)


def test_the_banner_waits_for_the_purchases_and_for_consent_and_then_has_its_room():
    phone = in_europe()
    app = phone.launch()
    order = [phone.log.index(step) for step in ("orders", "consentForm", "startAds", "showBanner")]

    assert order == sorted(order)
    assert app.strip == 56


def test_consent_can_be_withdrawn_and_given_again():
    phone = in_europe()
    app = phone.launch()
    app.press("SETTINGS", "AD PRIVACY OPTIONS")
    assert (phone.banner, app.strip) == (False, 0)

    app.press("AD PRIVACY OPTIONS")
    assert (phone.banner, app.strip) == (True, 56)


def test_without_consent_the_sdk_never_starts():
    phone = in_europe()
    phone.agrees = False
    app = phone.launch()
    app.wait(5 * RETRY_MS)
    app.press("STORE", WATCH)

    assert "ADS NEED YOUR CONSENT" in app.text
    assert "startAds" not in phone.log
    assert phone.log.count("consentForm") == 1


def test_a_banner_that_fails_leaves_no_gap_says_why_and_is_tried_a_minute_later():
    phone = Phone()
    phone.has_ads = False
    app = phone.launch()
    app.press("SETTINGS")
    assert "Banner: error 3, No fill." in app.text
    assert not app.find("AD PRIVACY OPTIONS")

    phone.has_ads = True
    app.wait(RETRY_MS - 1)
    assert app.strip == 0
    app.wait(1)
    assert app.strip == 56
    assert "Banner: showing." in app.text


def test_a_failed_consent_check_does_not_hold_back_test_ads():
    phone = Phone()
    phone.broken = {"consent"}

    assert phone.launch().strip == 56


def test_a_failed_consent_check_holds_back_real_ads_until_it_works(real_units):
    phone = Phone()
    phone.broken = {"consent"}
    app = phone.launch()
    app.press("SETTINGS")
    assert "startAds" not in phone.log
    assert "TEST" not in app.text

    phone.broken = set()
    app.wait(RETRY_MS)
    assert app.strip == 56


def test_the_test_app_never_asks_for_real_ads(real_units):
    app = Phone("test").launch()

    assert app.last_call("native", "ask")[2:] == ("showBanner", ad_units.SAMPLES.banner)


@pytest.mark.parametrize("owns", [[], ["remove_ads"]])
def test_a_watched_ad_gives_one_restore_point_a_day(owns):
    phone = Phone(owns=owns)
    app = phone.launch()
    app.press("STORE", WATCH)
    app.signal("rewarded")
    app = phone.launch()
    app.press("STORE", "WATCH AD TOMORROW")
    assert (restore_points(app), phone.log.count("showRewarded")) == (1, 1)

    phone.now += DAY_MS
    app = phone.launch()
    app.press("STORE", WATCH)
    assert restore_points(app) == 2


@pytest.mark.parametrize("mishap", ["watches_to_the_end", "has_ads"])
def test_an_ad_closed_early_or_not_found_gives_nothing_and_spends_nothing(mishap):
    phone = Phone()
    app = phone.launch()
    setattr(phone, mishap, False)
    app.press("STORE", WATCH)

    assert restore_points(app) == 0
    assert app.find(WATCH)


def test_an_ad_that_loads_after_the_store_is_closed_is_not_shown():
    phone = Phone()
    app = phone.launch()
    app.answering = False
    app.press("STORE", WATCH, "WATCH AD LOADING...", "Back")
    app.answer_all()

    assert phone.log.count("loadRewarded") == 1
    assert "showRewarded" not in phone.log


def test_an_ad_that_runs_past_midnight_belongs_to_the_day_it_began():
    app = Phone().launch()
    app.answering = False
    app.press("STORE", WATCH)
    app.answer_one()
    app.clock += DAY_MS // 2
    app.answer_all()

    assert restore_points(app) == 1
    assert app.find(WATCH)


@pytest.mark.parametrize(
    ("query", "strips"),
    [
        ("", []),
        ("adpreview", [(50, "top", True)]),
        ("adpreview=90&adpos=bottom", [(90, "bottom", True)]),
        ("adpreview=9000", []),
    ],
)
def test_the_website_has_only_the_preview_strip(query, strips):
    tab = at_the_menu(Profile(welcomed=True), query=query)
    tab.press("STORE")

    assert [call[2:] for call in tab.calls if call[0] == "strip"] == strips
    assert not tab.find(WATCH)
