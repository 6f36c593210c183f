import pytest

from bytefall.games.drop.search.bot import answer
from bytefall.ui.drop.modes.versus.oracle_referee import PATIENCE_MS
from tests.games.drop.positions import new
from tests.ui.drop.careers import at_the_menu, play, veteran
from tests.ui.drop.matches import in_the_match, moves_of, watch


@pytest.fixture
def tab():
    tab = in_the_match(new(level="oracle"))
    play(tab, "A")
    return tab


def question(tab):
    return tab.last_call("oracle", "ask")[0]


def cpu_moves(tab):
    return [move.partition("@")[0] for move in moves_of(tab) if move.startswith("cpu")]


def test_it_opens_at_level_60():
    tab = at_the_menu(veteran(mode="vs"))
    tab.press("PLAY", "ORACLE")
    assert "ORACLE UNLOCKS AT LV 60" in tab.text

    tab = at_the_menu(veteran(mode="vs", xp=6000))
    tab.press("PLAY", "ORACLE", "START")
    assert "ORACLE" in tab.text and question(tab)


def test_no_other_level_wakes_the_worker():
    tab = in_the_match(new(level="insane"))
    watch(tab, 3500)

    assert cpu_moves(tab) and not any(call[0] == "oracle" for call in tab.calls)


def test_the_workers_column_is_played_and_the_page_fetches_nothing(tab):
    tab.signal("oracle", [question(tab), 7])
    watch(tab, 1000)

    assert cpu_moves(tab) == ["cpu:H"]
    assert ("packs", "fetch", "match") not in tab.calls


def test_an_answer_to_an_earlier_question_is_dropped(tab):
    first = question(tab)
    tab.signal("oracle", [first, 7])
    watch(tab, 1000)
    tab.signal("oracle", [first, 0])
    watch(tab, 1000)

    assert cpu_moves(tab) == ["cpu:H"]


def test_an_answer_that_comes_after_a_restart_is_dropped(tab):
    old = question(tab)
    tab.press("Pause", "RESTART", "CONFIRM?")
    play(tab, "A")
    tab.signal("oracle", [old, 7])
    watch(tab, 1000)

    assert cpu_moves(tab) == []


def test_without_a_worker_the_page_finds_the_same_move(tab):
    asked = question(tab)
    tab.signal("oracle", [asked, None])
    watch(tab, 1000)

    assert cpu_moves(tab) == [f"cpu:{'ABCDEFGH'[answer(asked)]}"]


def test_the_page_does_not_wait_long_for_a_silent_worker(tab):
    watch(tab, PATIENCE_MS + 100)

    assert len(cpu_moves(tab)) == 1


def test_the_match_pauses_if_oracle_cannot_be_loaded_at_all(tab, monkeypatch):
    monkeypatch.setattr(tab.shell.browser.packs, "fetch", lambda _, then: then(False))
    tab.signal("oracle", [question(tab), None])
    assert "ORACLE did not load" in tab.text and "PAUSED" in tab.text

    monkeypatch.undo()
    tab.press("RESUME")
    tab.signal("oracle", [question(tab), None])
    watch(tab, 1000)
    assert len(cpu_moves(tab)) == 1
