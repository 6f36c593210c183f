import pytest

from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.career.shared import backup
from bytefall.career.shared.storage import MemoryStorage
from bytefall.kit.calendar import Moment
from bytefall.ui.drop.features.app.requests import PATIENCE_MS
from bytefall.ui.drop.features.app.shops import RETRY_MS
from tests.ui.app.phone import Phone
from tests.ui.drop.careers import at_the_menu, saved_profile
from tests.ui.tab import Tab


def in_the_store(phone):
    app = phone.launch()
    app.press("STORE")
    return app


def has_everything(tab):
    return tab.page.career.access.owns("BLACK BOX") and tab.page.career.access.has(
        "theme", "SPECTRUM"
    )


@pytest.mark.parametrize("button", ["Buy REMOVE ADS", "Buy FULL ACCESS", "RESTORE PURCHASES"])
def test_the_website_shows_the_prices_and_sells_nothing(button):
    tab = at_the_menu(Profile(welcomed=True))
    tab.press("STORE")
    before = dict(tab.local.items)
    tab.press(button)

    assert all(words in tab.text for words in ("STORE NOT OPEN", "$1.99", "$4.99"))
    assert tab.local.items == before
    assert not [call for call in tab.calls if call[0] == "native" or call[2:] == ("app",)]


def test_remove_ads_takes_the_banner_away_unlocks_nothing_and_leads_to_the_upgrade():
    phone = Phone()
    app = in_the_store(phone)
    assert "2,29 €" in app.text
    assert "5,49 €" in app.text

    app.press("Buy REMOVE ADS")
    assert (phone.banner, app.strip, has_everything(app)) == (False, 0, False)
    assert "INDIE SUPPORTER" in saved_profile(app).achievements
    assert "3,20 €UPGRADE" in app.text

    app.press("Upgrade FULL ACCESS")
    assert phone.charges == ["remove_ads", "full_access_upgrade"]
    assert has_everything(app)
    assert app.text.count("OWNED") == 2
    assert all(order["acknowledged"] for order in phone.orders())


@pytest.mark.parametrize("lost", [False, True])
@pytest.mark.parametrize("steps", range(5))
def test_a_restart_at_any_step_of_a_purchase_charges_once_and_loses_nothing(steps, lost):
    phone = Phone()
    app = in_the_store(phone)
    app.answering = False
    app.press("Buy FULL ACCESS", "Wait... FULL ACCESS")
    for step in range(1, steps + 1):
        app.answer_one(lost=lost and step == steps)
    charged = bool(phone.charges)

    app = in_the_store(phone)
    assert has_everything(app) == charged
    if not charged:
        app.press("Buy FULL ACCESS")
    app = phone.launch()

    assert phone.charges == ["full_access"]
    assert phone.account["full_access"]["acknowledged"]
    assert has_everything(app)
    assert saved_profile(app).purse.keys == 10  # INDIE SUPPORTER's, once


def test_a_return_from_the_purchase_sheet_asks_nothing_until_the_purchase_has_answered():
    app = in_the_store(Phone())
    app.answering = False
    app.press("Buy FULL ACCESS")
    app.answer_one()
    app.wait(10 * PATIENCE_MS)
    app.signal("resumed")

    assert not {"orders", "prices"} & set(app.waiting_for)
    app.answer_all()
    assert has_everything(app)


def test_a_purchase_whose_answer_never_comes_is_found_after_the_return():
    phone = Phone()
    app = in_the_store(phone)
    app.answering = False
    app.press("Buy FULL ACCESS")
    app.answer_one()
    app.answer_one(lost=True)
    app.answering = True
    app.signal("resumed")
    app.wait(PATIENCE_MS)

    assert has_everything(app)
    assert "Thank you" in app.text


@pytest.mark.parametrize(("sheet", "told"), [("USER_CANCELED", False), ("ERROR", True)])
def test_an_unfinished_purchase_gives_nothing_and_can_be_tried_again(sheet, told):
    phone = Phone()
    app = in_the_store(phone)
    phone.sheet = sheet
    app.press("Buy FULL ACCESS")
    assert not has_everything(app)
    assert ("did not go through" in app.text) == told

    phone.sheet = "pay"
    app.press("Buy FULL ACCESS")
    assert has_everything(app)


def test_a_pending_payment_blocks_another_and_unlocks_once_it_is_paid():
    phone = Phone()
    app = in_the_store(phone)
    phone.sheet = "slow"
    app.press("Buy FULL ACCESS", "Buy REMOVE ADS")
    assert "PAYMENT PENDING" in app.text
    assert (phone.charges, has_everything(app), phone.banner) == (["full_access"], False, True)

    phone.record("full_access")
    app.signal("resumed")
    assert has_everything(app)
    assert phone.account["full_access"]["acknowledged"]


def test_a_purchase_made_elsewhere_is_found_before_anything_is_charged():
    phone = Phone()
    app = in_the_store(phone)
    phone.record("remove_ads")
    app.press("Buy FULL ACCESS")

    assert phone.charges == []
    assert "UPGRADE" in app.text


def test_an_acknowledgement_that_fails_is_tried_again():
    phone = Phone()
    app = in_the_store(phone)
    phone.broken = {"acknowledge"}
    app.press("Buy FULL ACCESS")
    assert has_everything(app)

    phone.broken = set()
    app.wait(RETRY_MS)
    assert phone.account["full_access"]["acknowledged"]


def test_a_refund_relocks_at_the_next_check_but_a_failed_check_takes_nothing():
    phone = Phone(owns=["full_access"])
    app = phone.launch()
    app.press("SETTINGS", "SPECTRUM", "Back")
    assert len(saved_profile(app).loadout) == 6

    phone.account.clear()
    phone.broken = {"orders"}
    app.signal("resumed")
    assert has_everything(app)

    phone.broken = set()
    app.signal("resumed")
    assert not has_everything(app)
    assert (saved_profile(app).loadout, app.shell.settings.theme) == ((), "terminal")
    assert phone.banner


def test_an_owner_who_opens_the_app_offline_keeps_everything_and_sees_no_banner():
    phone = Phone(owns=["full_access"])
    phone.launch().press("SETTINGS", "SPECTRUM")
    phone.broken = {"orders", "prices", "consent", "update"}
    app = in_the_store(phone)
    app.press("RESTORE PURCHASES")

    assert "could not be reached" in app.text
    assert (has_everything(app), app.shell.settings.theme) == (True, "spectrum")
    assert not {"startAds", "showBanner"} & set(phone.log)


def test_restore_says_what_it_found():
    phone = Phone()
    app = in_the_store(phone)
    app.press("RESTORE PURCHASES")
    assert "no purchases to restore" in app.text

    phone.record("full_access")
    app.press("RESTORE PURCHASES")
    assert "are restored" in app.text
    assert has_everything(app)


def test_purchases_outlive_reset_progress():
    phone = Phone(owns=["full_access"])
    app = phone.launch()
    phone.broken = {"orders"}
    app.press("RULES & RECORDS", "RECORDS", "STATS", "RESET PROGRESS", "CONFIRM?")

    assert has_everything(app)


def test_a_backup_carries_no_purchase_to_the_website():
    app = Phone(owns=["full_access"]).launch()
    elsewhere = MemoryStorage()
    backup.import_backup(elsewhere, backup.make_backup(app.local, 0, {}))

    assert not has_everything(Tab("bytefall", local=elsewhere))


def test_levelling_up_with_full_access_keeps_the_loadout_and_announces_no_unlock():
    profile = saved_profile(Phone(owns=["full_access"]).launch())
    ledger = Ledger(profile, Moment(0))
    ledger.gain_xp(800)
    after = ledger.close()

    assert after.loadout == profile.loadout
    assert "unlock" not in {notice.kind for notice in after.notices}


def test_the_test_edition_pretends_keeps_it_and_can_take_it_back():
    phone = Phone("test")
    app = in_the_store(phone)
    app.press("Buy REMOVE ADS")
    app = in_the_store(phone)
    assert "$2.99UPGRADE" in app.text
    app.press("Upgrade FULL ACCESS")
    assert has_everything(app)
    assert "INDIE SUPPORTER" not in saved_profile(app).achievements

    app.press("Back", "SETTINGS", "RESET TEST PURCHASES")
    assert (has_everything(app), phone.banner) == (False, True)
    assert not {"orders", "buy", "update"} & set(phone.log)


def test_a_release_with_test_ads_can_use_up_its_purchases_but_not_day_one():
    phone = Phone(owns=["full_access", "day_one"])
    app = phone.launch()
    app.press("SETTINGS", "RESET TEST PURCHASES")
    assert has_everything(app)

    app.press("CONFIRM?")
    assert (list(phone.account), has_everything(app)) == (["day_one"], False)


def shows_day_one(tab):
    tab.press("RULES & RECORDS", "RECORDS")
    badge = tab.text.startswith("RULES & RECORDSDAY ONE")
    tab.press("Back", "SETTINGS")
    themes = "HOLO FOIL" in tab.text
    tab.press("Back")
    assert badge == themes
    return badge


def test_day_one_is_acknowledged_thanked_once_and_invisible_to_others():
    phone = Phone()
    assert not shows_day_one(phone.launch())

    phone.record("day_one")
    assert "DAY ONE // THANK YOU FOR PRE-REGISTERING" in phone.launch().text
    app = phone.launch()
    assert shows_day_one(app)
    assert [notice.kind for notice in saved_profile(app).notices].count("app") == 1
    assert phone.account["day_one"]["acknowledged"]
    assert phone.banner
    assert "INDIE SUPPORTER" not in saved_profile(app).achievements


def test_a_day_one_theme_that_is_taken_back_returns_with_it():
    phone = Phone(owns=["day_one"])
    app = phone.launch()
    app.press("SETTINGS", "BLUEPRINT", "Back")
    phone.account.clear()
    app.signal("resumed")
    assert app.shell.settings.theme == "terminal"

    phone.record("day_one")
    assert phone.launch().shell.settings.theme == "blueprint"


@pytest.mark.parametrize(
    ("switch", "owned", "everything", "day_one"),
    [
        ("noads", 1, False, False),
        ("fullaccess", 2, True, False),
        ("preregistered", 0, False, True),
        ("unlockall", 2, True, True),
    ],
)
def test_a_preview_shows_what_an_owner_sees_and_ends_with_its_switch(
    switch, owned, everything, day_one
):
    tab = at_the_menu(Profile(welcomed=True), query=switch)
    assert (has_everything(tab), shows_day_one(tab)) == (everything, day_one)
    if day_one:
        tab.press("SETTINGS", "ZERO DAY", "Back")
        assert tab.last_call("device", "look")[0]["theme"] == "zero-day"
    tab.press("STORE")
    assert tab.text.count("OWNED") == owned

    after = Tab("bytefall", local=tab.local)
    assert not has_everything(after)
    assert (after.shell.settings.theme, after.page.career.now.achievements) == ("terminal", {})


def test_the_release_has_no_previews():
    phone = Phone()
    app = phone.launch("fullaccess&noads&preregistered&adpreview=90&live")

    assert (has_everything(app), shows_day_one(app), app.strip) == (False, False, 56)
