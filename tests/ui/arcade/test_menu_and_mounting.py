import pytest

from bytefall.career.drop import save as drop_save
from bytefall.ui.arcade.cabinet import Cabinet
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.common.page import Page
from bytefall.ui.shell.feature import Screen
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import h
from tests.ui.arcade.playing import follow_hint, key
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

    assert list(tab.timers) == ["daily-midnight"]
    assert len(previews_drawn(tab.calls)) == 3


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_rules_and_records(game):
    tab = Tab("arcade")
    tab.press(game.title, "RULES")
    assert "CONTROLS" in tab.reload().text

    tab.press("Back", "RECORDS")
    assert "DAYS IN A ROW" in tab.text


class Phone(Page):
    """The least that a page needs to hold the Arcade."""

    name = first_screen = "phone"

    def __init__(self, browser):
        super().__init__(browser, drop_save.SAVE)
        self.cabinet = Cabinet(self)
        self.screens["phone"] = Screen(self._view)

    def _view(self):
        return screen("phone", h("div", self.cabinet.view()), button("BACK", self.cabinet.stand))

    def shown_session(self):
        return self.cabinet.table and self.cabinet.table.session

    def settle(self):
        self.cabinet.settle(shown=True)
        super().settle()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_plays_inside_another_page_which_saves_it_for_the_arcade(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tests.ui.tab.make_page", lambda name, browser: Phone(browser))
        phone = Tab("phone")
    assert not phone.find("DAILY")
    phone.press(game.title, "PLAY")
    phone.wait()
    follow_hint(phone)
    played = phone.state
    phone.press("BACK")

    arcade = Tab("arcade", local=phone.local)
    arcade.press("RESUME")
    assert arcade.state == played
    assert phone.router.place.screen == "phone"
