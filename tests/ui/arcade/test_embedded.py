"""The Arcade inside another page, which has a game of its own."""

from itertools import count

import pytest

from bytefall.career.arcade.save import SAVE
from bytefall.career.tron import save as tron_save
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.settings import Settings
from bytefall.play.origin import Origin
from bytefall.play.session import Session
from bytefall.ui.arcade.embedded import EmbeddedArcade
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.events import GameChanged, GameClosed, GameOpened
from bytefall.ui.game.pause import PAUSE_CARD, pause_feature
from bytefall.ui.game.spec import Display, GameSpec
from bytefall.ui.registry import make_page
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.page import Page
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import h
from tests.ui.arcade.playing import OPTIONS, follow_hint
from tests.ui.progress.moves import move
from tests.ui.progress.visitor import Visitor
from tests.ui.tab import Tab


class Host(Page):
    """The least that a page needs to hold the Arcade."""

    name = first_screen = "host"

    def __init__(self, browser):
        super().__init__(browser, tron_save.SAVE)
        shell, router = self.shell, self.shell.router
        session = Session.new(RULES, Settings(), "a")
        self.own = GameController(shell, self.career, GameSpec(RULES), Origin(), session, Display())
        self.arcade = None
        buttons = [button("PHONE", self._pick_up), button("PAUSE", self.own.pause)]
        phone = Card(lambda: self._frame(self.arcade.view), covers=False, session=self._session)
        home = Screen(lambda: screen("host", buttons))
        shell.install(Feature({"host": home}, {"phone": phone}), pause_feature())
        self._put_down = lambda: router.close_card("phone")

    def _pick_up(self):
        router = self.shell.router
        router.open_card("phone")
        if not self.arcade:
            self.arcade = EmbeddedArcade(self.shell, lambda: router.is_open("phone"), self._frame)

    def _frame(self, view):
        back = button("BACK", lambda: self.arcade.leave_game() or self._put_down())
        return h("div", view(), back, button("OK", self._put_down))

    def _session(self):
        return self.arcade._launcher.session()


@pytest.fixture(autouse=True)
def _host_page(monkeypatch):
    def make(name, browser):
        return Host(browser) if name == "host" else make_page(name, browser)

    monkeypatch.setattr("tests.ui.tab.make_page", make)


def on_the_phone(*buttons):
    return Visitor().open("host.html", "PHONE", *buttons)


def previews_running(tab):
    tab.wait()
    return sum(timer.startswith("arcade-preview") for timer in tab.timers)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_plays_inside_another_page_which_saves_it_for_the_arcade(game):
    phone = Tab("host")
    phone.press("PHONE")
    assert not phone.find("DAILY")
    phone.press(game.title, "PLAY")
    phone.wait()
    follow_hint(phone)
    played = phone.state
    phone.press("BACK")

    arcade = Tab("arcade", local=phone.local)
    arcade.press("RESUME")
    assert arcade.state == played
    assert phone.router.place.screen == "host"


def test_back_leaves_the_game_and_then_has_nothing_to_leave():
    tab = on_the_phone("PLAY", "BACK")
    assert tab.find("PLAY")

    tab.press("BACK")
    assert tab.router.cards == ()


@pytest.mark.parametrize("buttons", [["RULES"], ["RECORDS"], ["PLAY", OPTIONS]])
def test_its_cards_are_drawn_in_the_hosts_frame(buttons):
    tab = on_the_phone(*buttons)

    assert len(tab.router.cards) == 2
    assert tab.find("OK")
    assert not tab.router.screen_is_hidden


def test_previews_play_only_while_its_menu_is_shown():
    tab, running = on_the_phone(), []
    for name in ("RULES", "Back", "PLAY", "Menu", "OK", "PHONE"):
        running.append(previews_running(tab))
        tab.press(name)

    assert [*running, previews_running(tab)] == [1, 0, 1, 0, 1, 0, 1]


def test_the_clock_runs_only_while_its_board_is_shown():
    tab = on_the_phone("CHECKSUM", "PLAY")
    for away, back in [("Rules", "Back"), ("OK", "PHONE")]:
        tab.wait(1000)
        tab.press(away)
        tab.wait(5000)
        tab.press(back)

    assert "TIME0:02" in tab.text


def test_it_plays_while_the_hosts_game_is_paused_and_leaves_that_paused():
    tab = Visitor().open("host.html", "PAUSE", "PHONE", "MERGE", "PLAY")
    move(tab)
    assert tab.state["moves"] == 1

    tab.press(OPTIONS, "NEW GAME", "BACK")
    assert tab.router.is_open(PAUSE_CARD)


def test_the_host_hears_nothing_of_its_games():
    tab, heard = on_the_phone(), []
    tab.shell.events.subscribe(dict.fromkeys((GameOpened, GameChanged, GameClosed), heard.append))
    tab.press("PLAY", "HINT", "APPLY", "BACK")

    assert heard == []


def test_it_leaves_the_hosts_search_for_a_hint_alone():
    tab = on_the_phone("MERGE", "PLAY")
    tab.page.own.think((None for _ in count()), print)
    assert not tab.find("HINT")["data_lit"]

    for direction in "LR":
        tab.send("on_swipe", direction)
    assert tab.page.own.thinking


def test_it_pauses_for_a_newer_tab_and_carries_on_from_there_once_that_is_closed():
    phone = on_the_phone("MERGE", "PLAY")
    other = move(phone.visitor.open("arcade.html", "PLAY"), 2)
    assert "now open in another tab" in phone.text
    latest = other.record

    other.close()
    assert phone.record == latest
    move(phone)
    assert phone.shell.saves.open(SAVE).obstacle is None


def test_it_takes_over_from_an_older_tab_and_lets_go_when_it_is_hidden():
    phone = on_the_phone()
    other = phone.visitor.open("arcade.html")
    assert previews_running(phone) == 0

    phone.press("PLAY HERE")
    assert previews_running(phone) == 1
    assert "now open in another tab" in other.text
    phone.press("OK")
    assert "now open in another tab" not in other.text
