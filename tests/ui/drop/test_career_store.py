import pytest

from bytefall.career.drop.days import DAILY_DROP
from bytefall.career.drop.prices import STORE_PRICES
from bytefall.career.drop.purse import Purse
from bytefall.kit.calendar import DAY_MS
from tests.career.drop.player import at
from tests.ui.drop.careers import (
    PLAIN_DAY,
    at_the_menu,
    heard,
    play,
    press_starting,
    saved_profile,
    veteran,
)
from tests.ui.tab import Tab


def in_the_store(profile, **options):
    tab = at_the_menu(profile, **options)
    tab.press("STORE")
    return tab


@pytest.mark.parametrize("item", STORE_PRICES)
def test_everything_on_the_shelves_is_bought_at_its_price(item):
    price = STORE_PRICES[item]
    tab = in_the_store(veteran(purse=price, achievements={"ADD TO CART": 0}))

    tab.press(f"Buy {item}")

    assert f"BOUGHT // {item}" in tab.text
    assert (saved_profile(tab).purse, saved_profile(tab).stock) == (Purse(), {item: 1})


def test_a_shortfall_is_named_and_a_master_key_covers_it():
    tab = in_the_store(veteran(purse=Purse(10, bugs=6, cache=2, master_keys=1)))

    tab.press("Buy RNG")
    assert "NOT ENOUGH SHORT OF 4 CACHE" in tab.text
    assert heard(tab) == "not enough: you need another 4 CACHE"
    assert not tab.find("Use a MASTER KEY for BLACK BOX I")

    tab.press("Use a MASTER KEY for RNG")
    assert saved_profile(tab).stock == {"RNG": 1}
    assert saved_profile(tab).purse[1:] == (6, 2, 0, 0, 0)


def test_a_locked_exploit_says_its_level_and_is_not_sold():
    tab = in_the_store(veteran(xp=600))

    press_starting(tab, "TROJAN")

    assert (heard(tab), saved_profile(tab).stock) == ("unlocks at Lv 7", {})


def test_a_sale_shows_on_the_gauge_and_the_badges_and_is_announced_once():
    tab = at_the_menu(veteran(), now=at("2026-11-27").epoch_ms)
    assert "STORE // BLACK FRIDAY" in tab.text
    assert "BLACK FRIDAY" not in tab.reload().text

    tab = tab.reload()
    tab.press("STORE")
    assert "BLACK FRIDAY // 35% OFF EVERYTHING" in tab.text
    assert tab.text.count("-35%") == len(STORE_PRICES)


@pytest.mark.parametrize("topic", ["RESOURCES", "PATCHES", "EXPLOITS", "BLACK BOXES"])
def test_each_kind_of_thing_has_a_card_that_survives_a_refresh(topic):
    tab = in_the_store(veteran())

    tab.press(f"About {topic}")

    assert f"ABOUT {topic}" in tab.reload().text


def test_the_daily_drop_pays_once_and_renews_at_midnight_without_a_reload():
    tab = in_the_store(veteran(purse=Purse(), achievements={"DEAD DROP": 0}))
    tab.press("CLAIM")
    tab = tab.reload()
    assert (saved_profile(tab).purse, tab.find("CLAIM")) == (DAILY_DROP, None)
    assert f"{saved_profile(tab).free_exploit} FOR YOUR NEXT GAME" in tab.text

    tab.wait(DAY_MS // 2)

    assert "LOGIN STREAK: 2" in tab.text
    assert tab.find("CLAIM")


def test_the_free_exploit_waits_in_the_button_even_while_it_is_locked():
    tab = in_the_store(veteran(xp=0))
    tab.press("CLAIM", "Back", "PLAY")
    gift = saved_profile(tab).free_exploit

    play(tab, f"Arm {gift}")

    assert tab.find(f"{gift} is armed")
    assert saved_profile(tab).free_exploit is None


@pytest.mark.parametrize("deed", ["Buy RESTORE POINT", "CLAIM"])
def test_two_tabs_cannot_spend_or_claim_the_same_keys(deed):
    first = in_the_store(veteran(purse=Purse(40)))
    second = Tab("bytefall", local=first.local, now=PLAIN_DAY)
    second.press("START", "STORE", deed)
    after_one = saved_profile(second)

    # The first tab has not yet heard that it lost the lock.
    first.press(deed)

    assert saved_profile(first) == after_one
    assert not first.find("Buy RESTORE POINT")


def test_patches_are_switched_on_and_spent_by_the_first_drop():
    tab = at_the_menu(veteran(stock={"FIREWALL DELAY": 2, "OVERTIME": 1}))
    tab.press("PATCHES: NONE ON")
    assert "OVERTIME" not in tab.text
    press_starting(tab, "FIREWALL DELAY")
    tab.press("DONE")
    assert tab.find("PATCHES: FIREWALL DELAY")

    tab.press("PLAY")
    assert "ENCRYPT IN12" in tab.text
    assert saved_profile(tab).stock["FIREWALL DELAY"] == 2

    play(tab, "A")
    assert saved_profile(tab).stock["FIREWALL DELAY"] == 1


def test_what_is_brought_stays_owned_unless_it_is_used():
    tab = at_the_menu(veteran(stock={"RNG": 2}))
    tab.press("EXPLOITS: NONE")
    press_starting(tab, "RNG")
    press_starting(tab, "RNG")
    tab.press("DONE")
    assert tab.find("EXPLOITS: RNG / RNG")

    play(tab, "PLAY", "Use RNG", "A", "Pause", "QUIT", "CONFIRM?")

    assert saved_profile(tab).stock == {"RNG": 1}


def test_bringing_exploits_waits_for_the_first_side_slot():
    tab = at_the_menu(veteran(xp=299))

    tab.press("EXPLOITS: LV 3")

    assert "EXPLOITS OPEN AT LV 3" in tab.text


@pytest.mark.parametrize(
    ("card", "link", "shelf"),
    [
        ("PATCHES: NONE ON", "GET PATCHES", "shelf-patches"),
        ("EXPLOITS: NONE", "BUY EXPLOITS", "shelf-exploits"),
    ],
)
def test_a_card_leads_to_its_own_shelf(card, link, shelf):
    tab = at_the_menu(veteran())

    tab.press(card, link)

    assert "PRICES TODAY" in tab.text
    assert tab.last_call("view", "reveal") == (shelf,)


def test_an_exploit_is_kept_on_the_second_press_and_takes_a_free_slot():
    tab = at_the_menu(veteran(purse=Purse(bugs=28, crypto=20)))
    tab.press("EXPLOITS")
    press_starting(tab, "PIVOT")
    assert "NOT ENOUGH" in tab.text

    press_starting(tab, "TROJAN")
    assert saved_profile(tab).kept == ()
    press_starting(tab, "TROJAN")

    profile = saved_profile(tab)
    assert (profile.kept, profile.loadout, sum(profile.purse[1:])) == (("TROJAN",), ("TROJAN",), 0)


def test_the_loadout_refuses_when_it_is_full_and_during_a_game():
    tab = at_the_menu(veteran(xp=400, loadout=("RNG",)))
    tab.press("EXPLOITS")
    press_starting(tab, "BITFLIP")
    assert "SLOTS FULL" in tab.text

    play(tab, "Back", "PLAY", "A", "Pause", "EXPLOITS")
    press_starting(tab, "RNG")

    assert "LOADOUT LOCKED" in tab.text
    assert saved_profile(tab).loadout == ("RNG",)


def test_unlockall_opens_everything_and_leaves_the_career_alone():
    tab = at_the_menu(veteran(xp=0, purse=Purse(3)), query="unlockall")
    before = saved_profile(tab)

    play(tab, "STORE", "Buy RAINBOW TABLE", "CLAIM", "Back", "EXPLOITS: NONE")
    press_starting(tab, "RAINBOW TABLE")
    play(tab, "DONE", "PLAY", "Use RAINBOW TABLE", "A")

    assert tab.state["moves"] == 1
    assert saved_profile(tab) == before
