"""No free try at a daily, and no more money in a challenge than its sender spent."""

import pytest

from bytefall.career.drop.prices import MARKET_PRICES
from bytefall.career.drop.purse import Purse
from bytefall.games.drop import moves
from bytefall.games.drop.dailies import DAILIES, OFFICIAL_TRIES, daily_game
from bytefall.games.drop.state import Settings
from bytefall.kit.calendar import DAY_MS, daily_seed
from bytefall.kit.work import finish
from tests.ui.drop.careers import play, press_starting, saved_profile, storage_with, veteran
from tests.ui.drop.modes_play import THURSDAY, game, opened, right_column, wrong_column
from tests.ui.replay.records import TODAY, at_link, bytefall_game, challenged, watching
from tests.ui.tab import Tab


def daily(name, day=TODAY):
    return bytefall_game(*finish(daily_game(day, name)))


def test_the_daily_puzzle_cannot_be_replayed_until_its_tries_are_spent():
    tab = opened("play/daily/puzzle")
    for spent in range(1, OFFICIAL_TRIES + 1):
        play(tab, wrong_column(game(tab)))
        while tab.state["status"] == "playing":
            play(tab, "A")
        is_over = spent == OFFICIAL_TRIES
        assert bool(tab.find("REPLAY")) == is_over
        for follow in (watching, challenged):
            other = follow(daily("puzzle"), local=storage_with(saved_profile(tab)))
            assert (bool(other.state), "NOT YET" in other.text) == (is_over, not is_over)
            assert "ANYWAY" not in other.text
        if not is_over:
            press_starting(tab, "TRY")


@pytest.mark.parametrize("name", DAILIES)
@pytest.mark.parametrize("days_ahead", [0, 1])
def test_a_daily_that_is_still_to_be_played_cannot_be_raced(name, days_ahead):
    assert "NOT YET" in challenged(daily(name, TODAY + days_ahead)).text


def test_watching_a_daily_anyway_leads_to_no_practice():
    tab = watching(daily("decrypt"))
    tab.press("WATCH ANYWAY")

    assert tab.state
    assert not (tab.find("RACE") or tab.find("COACH"))


@pytest.mark.parametrize("name", DAILIES)
def test_neither_a_preview_nor_its_seed_deals_todays_daily(name):
    seed = daily_seed(TODAY, name)
    preview = Tab("bytefall", f"play/daily/{name}", query="unlockall")

    assert preview.router.shown_session().record.seed == daily_seed(TODAY - 1, name)
    assert at_link(f"bytefall.html#play/classic/normal/{seed}").state is None


def test_another_try_at_the_daily_puzzle_does_not_pay_for_the_same_bits():
    day = next(
        day
        for day in range(THURSDAY // DAY_MS, THURSDAY // DAY_MS + 30)
        if _first_drop_decrypts(opened("play/daily/puzzle", now=day * DAY_MS))
    )
    tab = opened("play/daily/puzzle", now=day * DAY_MS)
    play(tab, right_column(game(tab)))
    xp = saved_profile(tab).xp

    play(tab, "RETRY", "CONFIRM?")
    play(tab, right_column(game(tab)))

    assert saved_profile(tab).xp == xp > 0


def _first_drop_decrypts(tab):
    play(tab, right_column(game(tab)))
    return game(tab).decrypted and game(tab).status == "playing"


def sender(*prices):
    """It plays until the BLACK MARKET has opened, and buys from the left slot, then the right."""
    session = bytefall_game(Settings(side_slots=2, market=("RNG", "BITFLIP")), most=8)
    for place, price in enumerate(prices, start=1):
        session.play(moves.buy(place, price))
    return session


def level_with(session):
    tab = challenged(session, local=storage_with(veteran()))
    play(tab, *session.record.moves.split()[:8])
    return tab


def try_to_buy(tab, place):
    press_starting(tab, f"For sale: {game(tab).slots[place].item}")
    tab.press("BUY")
    return game(tab).slots[place].phase == "held"


def test_a_challenger_cannot_buy_where_the_sender_spent_nothing():
    tab = level_with(sender())

    assert not try_to_buy(tab, 1)
    assert "the ghost spent nothing" in tab.text


def test_a_challenger_can_buy_what_the_sender_did_at_that_price_and_no_more():
    ghost = sender(Purse(3, bugs=1))
    assert MARKET_PRICES[ghost.state.slots[1].item].keys > 3
    tab = level_with(ghost)

    assert try_to_buy(tab, 1)
    assert tab.router.shown_session().record.moves == ghost.record.moves
    assert saved_profile(tab).purse == veteran().purse
    tab = tab.reload()
    assert not try_to_buy(tab, 2)
