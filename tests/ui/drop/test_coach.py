import re
from itertools import cycle, islice

import pytest

from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.state import Settings
from bytefall.games.drop.story_keys import StoryStart
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.session import Session
from bytefall.ui.drop.features.coach import analysis
from bytefall.ui.drop.features.coach.visit import open_coach
from tests.ui.drop.careers import at_the_menu, names_starting, play, saved_profile, veteran
from tests.ui.drop.stories import reader
from tests.ui.tab import Tab, walk

CARELESS = "ABCDEFG" * 2 + "A" * 30


def played(columns=CARELESS, **settings):
    session = Session.new(RULES, Settings(**settings), "coach")
    for column in columns:
        if not session.over:
            session.play(column)
    return session


def lose(tab):
    """By piling onto the tallest column."""
    for _ in range(60):
        if tab.state["status"] == "playing":
            heights = [len(stack) for stack in tab.page.launcher.game.state.board]
            play(tab, "ABCDEFG"[heights.index(max(heights))])


def coached(tab):
    tab.press("COACH")
    tab.wait()
    return tab


def from_a_replay(session, **options):
    tab = Tab("bytefall", replay_link(session.record).partition("#")[2], **options)
    tab.wait()
    return coached(tab)


def shown_drop(tab):
    return int(re.search(r"DROP (\d+):", tab.text)[1])


def finished_game():
    tab = at_the_menu(veteran(infected_bits=False))
    tab.press("PLAY")
    lose(tab)
    return tab


def test_the_coach_opens_on_the_costliest_of_three_drops_and_back_is_the_result():
    tab = finished_game()
    result = tab.state
    assert ("packs", "fetch", "coach") not in tab.calls
    coached(tab)

    chips = [re.findall(r"\d+", name) for name in names_starting(tab, "DROP ")]
    assert len(chips) == 3
    assert shown_drop(tab) == int(max(chips, key=lambda chip: int(chip[1]))[0])
    assert re.search(r"BLUNDER\. [A-G] left the board \d+% safe\. [A-G]\s", tab.text)
    assert [node["$"] for node in walk(tab.tree) if "coach-mark" in node["$"]] == [
        "div.spot.coach-mark.played",
        "div.spot.coach-mark.better",
    ]
    tab.press("Back")
    assert tab.state == result and "TRACED" in tab.text


def test_the_graph_and_the_arrows_reach_every_drop_and_no_further():
    session = played()
    tab = from_a_replay(session)
    tab.send("on_input", "0")
    tab.press("Drop before")
    assert shown_drop(tab) == 1
    tab.press("Drop after")
    assert shown_drop(tab) == 2
    tab.send("on_input", "9999")
    assert shown_drop(tab) == session.state.drops


def test_a_column_acts_its_drop_out_and_a_second_press_takes_it_back():
    tab = from_a_replay(played())
    before = tab.tree
    column = names_starting(tab, "D ")[0]

    play(tab, column)
    assert tab.tree != before and tab.last_call("stage", "play")
    play(tab, column)
    assert tab.tree == before


def test_playing_on_earns_nothing_and_leaves_the_game_under_way_alone():
    tab = at_the_menu(veteran())
    play(tab, "PLAY", "A", "B")
    main, profile = Save(SAVE, tab.local).games["classic"], saved_profile(tab)
    session = played()
    tab.signal("link", replay_link(session.record).partition("#")[2])
    tab.wait()
    coached(tab).send("on_input", "5")

    tab.press("PLAY ON FROM HERE")
    assert tab.state["moves"] == 5 and "PRACTICE" in tab.text
    play(tab, *CARELESS[5 : session.state.drops])

    assert (tab.state["score"], tab.state["status"]) == (session.state.score, "lost")
    assert (Save(SAVE, tab.local).games["classic"], saved_profile(tab)) == (main, profile)
    tab.press("TRY AGAIN")
    assert tab.state["moves"] == 5


def test_a_refresh_keeps_the_coach_and_the_practice_and_back_retraces_the_way():
    tab = from_a_replay(played()).reload()
    tab.wait()
    tab.send("on_input", "3")
    play(tab, "PLAY ON FROM HERE", "G")
    state = tab.state

    tab = tab.reload()
    assert tab.state == state
    tab.signal("back")
    tab.wait()
    assert shown_drop(tab)
    tab.signal("back")
    tab.wait()
    assert "REPLAY" in tab.text


def test_coaching_a_practice_does_not_trap_back_in_a_loop():
    tab = coached(finished_game())
    tab.press("PLAY ON FROM HERE")
    lose(tab)
    coached(tab).press("Back")

    assert "NEW SESSION" in tab.text


def test_the_practice_link_in_another_tab_says_why_it_does_not_open():
    assert "lasts only as long as its tab" in Tab("bytefall", "coach/practice").text


def test_the_analysis_shows_progress_stops_when_left_and_carries_on(monkeypatch):
    monkeypatch.setattr("bytefall.ui.shell.browser._SLICE_SECONDS", 0.0005)
    tab = finished_game()
    tab.press("COACH")
    assert "going through your drops: 0%" in tab.text
    tab.signal("timer", "coach-work")
    tab.press("Back")
    assert not any(timer.startswith("coach") for timer in tab.timers)

    assert shown_drop(coached(tab))
    assert not any(timer.startswith("coach") for timer in tab.timers)


def test_a_long_game_is_drawn_with_few_points_and_its_worst_get_a_close_look(monkeypatch):
    monkeypatch.setattr(analysis, "_LONG_GAME", 10)
    monkeypatch.setattr(analysis, "_MOST_POINTS", 8)
    session = played(islice(cycle("ABCDEFG"), 200))
    study = analysis.Analysis(session.record)
    finish(study.run())

    assert len(study.curve) <= 9 and study.curve[-1] == (session.state.drops, 0)
    assert [study.opinions[drop].depth for drop in study.costliest] == [3, 3, 3]


@pytest.mark.parametrize(
    "settings", [{"difficulty": "hard"}, {"mode": "zen"}, {"mode": "blitz"}], ids=str
)
def test_other_boards_and_modes_are_coached_and_played_on(settings):
    tab = from_a_replay(played(**settings))
    drop = shown_drop(tab)
    play(tab, "PLAY ON FROM HERE", "G")

    assert tab.state["moves"] == drop


def test_a_story_game_comes_back_to_its_result():
    tab = at_the_menu(reader())
    tab.press("PLAY")
    lose(tab)
    result = tab.state

    coached(tab).press("Back")

    assert tab.state == result and tab.find("COACH")


def test_practice_in_story_goes_deeper_by_itself():
    tab = from_a_replay(played("ABC", mode="story", story=StoryStart()))
    tab.press("PLAY ON FROM HERE")
    session = tab.page.launcher.session()
    session.state = session.state._replace(score=session.state.key.target)

    play(tab, "G")

    assert tab.page.launcher.game.state.key.depth == 1


@pytest.mark.parametrize("link", ["play/puzzle/easy/1", "play/daily/breach"])
def test_a_game_that_is_not_about_safety_has_no_coach(link):
    tab = Tab("bytefall", link)
    tab.wait()
    lose(tab)

    assert tab.state["status"] != "playing" and not tab.find("COACH")


def test_a_record_that_the_rules_refuse_gets_a_message():
    tab = at_the_menu(veteran())
    open_coach(tab.shell, played().record._replace(moves="A B H"))
    tab.signal("visible", True)
    tab.wait()

    assert "The coach cannot open that game: move 3" in tab.text and tab.find("PLAY")


def test_a_pack_that_does_not_arrive_can_be_asked_for_again(monkeypatch):
    tab = finished_game()
    monkeypatch.setattr(tab.shell.browser.packs, "fetch", lambda _, then: then(False))
    tab.press("COACH")
    assert "The coach did not load" in tab.text

    monkeypatch.undo()
    tab.press("TRY AGAIN")
    tab.wait()
    assert shown_drop(tab)
