import pytest

from bytefall.ui.arcade.games import GAMES
from tests.ui.arcade.playing import key
from tests.ui.tab import Tab, text_of, walk


def chosen(tab):
    tiles = [node for node in walk(tab.tree) if "#arcade-pip-" in node["$"]]
    return next(text_of(tile) for tile in tiles if tile["aria_pressed"])


def previews_moving(tab, ms):
    tab.calls.clear()
    tab.wait(ms)
    return previews_drawn(tab.calls)


def previews_drawn(calls):
    drawn = (call[2] for call in calls if call[0] == "stage" and call[1] in ("show", "play"))
    return {name.removeprefix("arcade-preview-") for name in drawn}


def test_every_game_has_a_tile_with_its_picture_and_its_everyday_name():
    tab = Tab("arcade")
    tab.wait()

    assert previews_drawn(tab.calls) == set(GAMES)
    for game in GAMES.values():
        assert game.title + game.known_as in tab.text
        assert tab.find(game.title)["aria_description"] == game.known_as


def test_the_arrows_wrap_round_and_the_choice_is_remembered():
    tab = Tab("arcade")
    key(tab, "ArrowLeft")

    assert chosen(Tab("arcade", local=tab.local)) == "ROUTING"
    assert chosen(Tab("arcade", query="game=trace")) == "TRACE"


def test_one_press_on_a_tile_chooses_its_game_and_a_second_plays_it():
    tab = Tab("arcade")
    tab.press("CODEBREAKER", "TRACE")
    assert chosen(tab) == "TRACE"

    tab.press("TRACE")
    tab.wait()
    assert tab.state["game"] == "trace"


def test_the_chosen_preview_plays_on_silently_and_saves_nothing():
    tab = Tab("arcade")
    tab.wait()
    for _ in range(12):
        assert previews_moving(tab, 5000) == {"codebreaker"}
        assert "'sound'" not in str([call for call in tab.calls if call[0] == "stage"])
    assert tab.local.get("arcade") is None

    for _ in GAMES:
        key(tab, "ArrowRight")
        assert previews_moving(tab, 20_000) == {chosen(tab).lower()}

    tab.press("RULES")
    assert previews_moving(tab, 20_000) == set()


def test_with_reduced_motion_the_previews_stand_still():
    tab = Tab("arcade")
    tab.signal("device", {"reduced_motion": True})
    tab.wait(1000)

    assert list(tab.timers) == ["midnight"]
    assert previews_drawn(tab.calls) == set(GAMES)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_rules_and_records(game):
    tab = Tab("arcade")
    tab.press(game.title, "RULES")
    assert "CONTROLS" in tab.reload().text

    tab.press("Back", "RECORDS")
    assert "DAYS IN A ROW" in tab.text
