"""Daily and endless stages, shared stages and replays."""

import pytest

from bytefall.career.bloxorz.save import Progress
from bytefall.games.bloxorz import generator
from bytefall.games.bloxorz.engine import RULES
from bytefall.games.bloxorz.files import stage_code
from bytefall.games.bloxorz.stage import Stage
from bytefall.games.bloxorz.state import Settings
from bytefall.kit.calendar import DAY_MS
from bytefall.play.links import replay_link
from bytefall.play.session import Session
from bytefall.ui.bloxorz import setups
from tests.ui.bloxorz.playing import (
    best_route,
    bloxorz,
    copied,
    on_stage,
    roll,
    route_of,
    switch_on,
    win,
)
from tests.ui.tab import NOON, Tab

CORRIDOR = Stage("Corridor", ("S#####G",))


def replay_of(settings, moves):
    record = Session.new(RULES, settings, "").record._replace(moves=moves)
    return replay_link(record).partition("#")[2]


def test_the_page_offers_every_level_of_the_generator():
    assert tuple(generator.LEVELS) == setups.LEVELS


def test_the_daily_is_the_same_for_everyone_and_new_each_day():
    today, elsewhere, tomorrow = (
        bloxorz("daily", now=now).page.launcher.game.state.stage
        for now in (NOON, NOON + 1, NOON + DAY_MS)
    )
    assert today == elsewhere != tomorrow


def test_a_daily_won_after_midnight_belongs_to_the_day_it_began():
    tab = bloxorz("daily", now=NOON + DAY_MS // 2 - 60_000)
    stage = tab.page.launcher.game.state.stage
    roll(tab, best_route(stage)[:1])
    tab.wait(120_000)
    roll(tab, best_route(stage)[1:])
    tab.press("DONE", "DAILY")
    tab.wait()
    assert list(tab.save.progress.bests) == [f"daily-{NOON // DAY_MS}"]
    assert tab.page.launcher.game.state.stage != stage


def test_an_endless_stage_waits_until_it_is_won_and_counts_once():
    tab = bloxorz()
    tab.press("ENDLESS", "EASY 0 CLEARED")
    tab.wait()
    first = tab.page.launcher.game.state.stage
    tab.press("Menu", "MAIN MENU", "ENDLESS", "EASY 0 CLEARED")
    tab.wait()
    assert tab.page.launcher.game.state.stage == first

    win(tab)
    tab.press("AGAIN")
    win(tab)
    tab.press("NEXT STAGE")
    tab.wait()

    assert tab.page.launcher.game.state.stage != first
    assert tab.save.progress.endless["easy"].wins == 1


def test_a_chosen_seed_is_practice():
    tab = bloxorz("endless/easy/Mine1")
    win(tab)
    assert "PRACTICE" in tab.text
    assert tab.save.progress == Progress()


def test_a_stage_that_is_dealt_after_the_player_has_left_is_dropped():
    tab = Tab("bloxorz", "endless/hard/late")
    assert "Building a stage" in tab.text
    tab.press("Back")
    tab.wait()
    assert tab.state is None


def test_a_copied_replay_opens_at_its_end_and_can_be_stepped_through_and_played():
    played = bloxorz("stage-8")
    win(played)
    played.press("REPLAY")
    tab = bloxorz(copied(played, "COPY REPLAY"))
    assert tab.state == played.state

    tab.press("Step back")
    assert tab.state["moves"] == 18
    tab.press("Watch")
    tab.wait(1000)
    assert tab.state["status"] == "won"
    assert tab.local.get("bloxorz") is None

    tab.press("PLAY THIS STAGE")
    assert "STAGE 8 · PRACTICE" in tab.text


def test_what_a_replay_claims_about_its_stage_is_not_believed():
    tab = bloxorz(replay_of(Settings(CORRIDOR, "campaign", 1, par=777), "R R R R"))
    assert "STAGE 1" not in tab.text

    tab.press("PLAY THIS STAGE")
    switch_on(tab, "PAR")
    win(tab)

    assert "SHARED STAGE" in tab.text
    assert "777" not in tab.text
    assert tab.save.progress.bests == {}


@pytest.mark.parametrize("name", ["<img src=x>", "W" * 5000, "\ud800", "\u202eabc"])
def test_any_name_is_only_text_and_survives_a_refresh(name):
    tab = on_stage(CORRIDOR._replace(name=name))
    roll(tab, "R")
    tab = tab.reload()
    assert f"SHARED STAGE {name[:40]}MOVES 1" in tab.text


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [
        ("stage-34", "from #stage-1 to #stage-33"),
        ("stage-x", "from #stage-1 to #stage-33"),
        ("endless/brutal/a", "looks like #stage-7"),
        ("endless/easy/a-b", "letters and digits"),
        (f"shared/{stage_code(CORRIDOR)[:-4]}", "this stage code"),
        (f"shared/{stage_code(Stage('Two', ('SGG',)))}", "second hole (G) at [2, 0]"),
        (replay_of(Settings(CORRIDOR), "L R"), "move 2 cannot be played"),
        (replay_of(Settings(CORRIDOR), "R L " * 10_001), "up to 20,000 moves"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_link_says_what_is_wrong_and_loses_nothing(fragment, reason):
    tab = bloxorz("stage-1")
    roll(tab, route_of(1)[:3])

    tab.signal("link", fragment)

    assert reason in tab.text
    tab.press("PLAY STAGE 1")
    assert tab.state["moves"] == 3


@pytest.mark.parametrize("buttons", [["Menu"], ["Map"], ["Menu", "BEST ROUTE"]])
def test_a_refresh_closes_the_cards_of_a_stage_that_has_to_be_dealt_again(buttons):
    tab = bloxorz("endless/easy/a")
    tab.press(*buttons)
    tab.wait()
    tab = tab.reload()
    assert "Building a stage" in tab.text
    assert tab.router.cards == ()
