import pytest

from bytefall.ui.arcade.games import GAMES
from tests.ui.arcade.playing import key
from tests.ui.tab import Tab, text_of, walk


def middle_card(tab):
    return next(node for node in walk(tab.tree) if node.get("data_offset") == "0")


def previews_drawn(calls):
    drawn = (call[2] for call in calls if call[0] == "stage" and call[1] in ("show", "play"))
    return {name.removeprefix("arcade-preview-") for name in drawn}


def test_the_ring_wraps_round_and_is_remembered():
    tab = Tab("arcade")
    key(tab, "ArrowLeft")

    assert text_of(middle_card(Tab("arcade", local=tab.local))).startswith("ROUTING")
    assert text_of(middle_card(Tab("arcade", query="game=trace"))).startswith("TRACE")


def test_a_swipe_turns_the_ring_and_a_tap_on_the_middle_card_plays():
    tab = Tab("arcade")
    for phase, strip in [("down", 12), ("up", 3), ("down", 8), ("up", 8)]:
        tab.signal("view", [middle_card(tab)["on_pointer"], [phase, strip, 0, False]])
    tab.wait()

    assert tab.state["game"] == "trace"


def test_only_the_cards_in_view_play_and_they_are_silent_and_save_nothing():
    tab = Tab("arcade")
    tab.wait(20_000)
    assert previews_drawn(tab.calls) == {"routing", "codebreaker", "trace"}
    assert "'sound'" not in str([call for call in tab.calls if call[0] == "stage"])
    assert tab.local.get("arcade") is None

    tab.press("RULES")
    tab.calls.clear()
    tab.wait(20_000)
    assert previews_drawn(tab.calls) == set()


def test_with_reduced_motion_a_preview_stands_still():
    tab = Tab("arcade")
    tab.signal("device", {"reduced_motion": True})
    tab.wait(1000)

    assert list(tab.timers) == ["midnight"]
    assert len(previews_drawn(tab.calls)) == 3


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_rules_and_records(game):
    tab = Tab("arcade")
    tab.press(game.title, "RULES")
    assert "CONTROLS" in tab.reload().text

    tab.press("Back", "RECORDS")
    assert "DAYS IN A ROW" in tab.text
