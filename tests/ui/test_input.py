"""The Python half of the input layer. `e2e/test_input.py` has the fingers and the layouts."""

import pytest

from bytefall.games.drop.infections import blocked_column
from tests.ui.bloxorz.playing import bloxorz
from tests.ui.drop.careers import at_the_menu, in_the_game, staged, veteran
from tests.ui.keyboard import press_key
from tests.ui.progress import moves
from tests.ui.progress.visitor import Visitor
from tests.ui.tab import Tab

GAMES = [
    "bytefall.html#play/blitz/a",
    "bytefall.html#play/vs/a",
    "arcade.html#play/checksum/easy/a",
    "bloxorz.html#stage-1",
    "tron.html#play/a",
]


@pytest.mark.parametrize("address", GAMES)
def test_the_screen_stays_on_during_a_game_and_losing_the_gamepad_pauses_it(address):
    tab = Visitor().open(address)
    moves.move(tab)
    tab.finish_animation()
    assert tab.last_call("device", "keepAwake") == (True,)
    tab.signal("gamepad-lost")
    tab.finish_animation()
    assert "PAUSED" in tab.text
    assert tab.last_call("device", "keepAwake") == (False,)


def test_a_purchase_asks_not_to_be_repeated():
    tab = at_the_menu(veteran())
    tab.press("STORE")
    tab.calls.clear()
    tab.press("CLAIM")
    assert ("view", "ignoreRepeat") in tab.calls


def with_undo():
    tab = bloxorz()
    tab.page.career.update(extras=tab.page.career.now.extras._replace(undo=True))
    tab.press("PLAY")
    return tab


@pytest.mark.parametrize(
    ("start", "key"),
    [
        (with_undo, "ArrowRight"),
        (lambda: Visitor().open("arcade.html#play/merge/easy/a"), "ArrowLeft"),
        (lambda: Tab("bytefall", "play/puzzle/hard/90"), "4"),
    ],
)
def test_the_platforms_keys_undo_and_redo(start, key):
    tab = start()
    counts = []
    for name in (key, "Undo", "Redo"):
        assert press_key(tab, name)
        tab.finish_animation()
        counts.append(tab.state["moves"])
    assert counts == [1, 0, 1]


def test_the_editor_redoes_until_the_next_change():
    tab = bloxorz()
    tab.press("EDITOR")

    def paint(column):
        for phase in ("down", "up"):
            tab.send("on_pointer", [phase, column, 0, False])
        return tab.save.progress.drafts.current

    painted = paint(0)
    press_key(tab, "Undo")
    assert tab.save.progress.drafts.current != painted
    press_key(tab, "Redo")
    assert tab.save.progress.drafts.current == painted
    press_key(tab, "Undo")
    repainted = paint(12)
    press_key(tab, "Redo")
    assert tab.save.progress.drafts.current == repainted


def test_on_azerty_the_key_above_s_steers_though_it_is_a_z():
    tab = with_undo()
    press_key(tab, "ArrowRight")
    press_key(tab, "z", "KeyW")
    assert tab.state["moves"] == 2


def test_a_steered_aim_stays_in_sight_when_its_drop_is_refused():
    game = staged()
    game.catch("ADWARE")
    tab, blocked = in_the_game(game), blocked_column(game.state)
    board = tab.page.launcher.game.board
    while board.aimed != blocked:
        press_key(tab, "ArrowRight" if (board.aimed or 0) < blocked else "ArrowLeft")
    press_key(tab, "Enter")
    assert board.aimed == blocked
