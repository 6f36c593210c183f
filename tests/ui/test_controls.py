"""The tables of controls, the CONTROLS card, and each game played by a gamepad's buttons."""

import subprocess
import sys
from itertools import combinations

import pytest

from bytefall.career.shared.backup import make_backup
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.shell import gamepad
from bytefall.ui.widgets.key_names import is_button
from tests.ui.arcade import playing as arcade
from tests.ui.bloxorz.playing import bloxorz, route_of
from tests.ui.drop import stories
from tests.ui.drop.careers import at_the_menu, in_the_game, staged, veteran
from tests.ui.keyboard import press_key
from tests.ui.tab import Tab

PAGES = ("bytefall", "arcade", "bloxorz", "tron")
WAYS = {"U": "PadUp", "D": "PadDown", "L": "PadLeft", "R": "PadRight"}


def keys(tab, *names):
    for name in names:
        assert press_key(tab, name), f"nothing takes {name}"
        tab.finish_animation()


def at_the_card(page, **where):
    tab = Tab(page, **where)
    if tab.find("START"):
        tab = at_the_menu(veteran())
    if page != "arcade":
        tab.press("SETTINGS", "CONTROLS")
    else:
        tab.press("SETTINGS", "CONTROLS")
    return tab


def rebind(tab, slot, *presses):
    tab.press(slot)
    keys(tab, *presses)


def last_move(tab):
    return tab.router.shown_session().record.moves.split()[-1]


@pytest.mark.parametrize("page", PAGES)
def test_no_two_controls_that_meet_begin_with_the_same_key(page):
    controls = [each for section in Tab(page).page.controls.values() for each in section]

    assert len({control.name for control in controls}) == len(controls)
    for one, other in combinations(controls, 2):
        for name in set(one.usual.split()) & set(other.usual.split()):
            assert not one.meets(other, "gamepad" if is_button(name) else "keyboard")
    buttons = {name for each in controls for name in each.usual.split() if is_button(name)}
    assert buttons <= set(gamepad.LAYOUT["buttons"]) - {"PadB", "PadView"}


@pytest.mark.parametrize("page", PAGES)
def test_the_settings_lead_to_a_card_with_every_control(page):
    tab = at_the_card(page)

    for section in tab.page.controls.values():
        assert all(control.label in tab.text for control in section)


def test_the_card_is_not_imported_until_it_is_opened():
    script = (
        "import sys; from tests.ui.tab import Tab; Tab('tron').press('SETTINGS');"
        "sys.exit('bytefall.ui.shell.controls_card' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_new_key_replaces_the_old_ones_lasts_and_is_backed_up():
    tab = at_the_card("bytefall")
    rebind(tab, "DROP IN C, key: 3", "k")
    game = Tab("bytefall", "play/zen/a", local=tab.local)

    assert not press_key(game, "3", "Digit3")
    keys(game, "k")
    assert last_move(game) == "C"
    assert '"bytefall.column-C":"k"' in make_backup(tab.local, 0, {}).as_file()


def test_a_new_button_leaves_the_keys_alone():
    tab = at_the_card("tron")
    rebind(tab, "PAUSE, button: START", "PadY")

    assert tab.find("PAUSE, button: Y") and tab.find("PAUSE, key: P, SPACE")


def test_a_key_in_use_is_explained_and_a_second_press_takes_it():
    tab = at_the_card("tron")
    tab.press("PAUSE, key: P, SPACE")

    press_key(tab, "w", "KeyW")
    assert "W is in use for STEER UP" in tab.text
    assert tab.shell.settings.controls == {}

    press_key(tab, "w", "KeyW")
    assert tab.find("PAUSE, key: W") and tab.find("STEER UP, key: UP")


def test_controls_of_different_games_may_share_a_key():
    tab = at_the_card("arcade")
    rebind(tab, "FLAG, key: F", "x")

    assert tab.find("FLAG, key: X") and tab.find("CROSS OUT, key: X")


@pytest.mark.parametrize(
    ("slot", "key", "reason"),
    [
        ("PAUSE, key: P, SPACE", "PadY", "not on the keyboard"),
        ("PAUSE, button: START", "k", "not on the gamepad"),
        ("PAUSE, button: START", "PadView", "VIEW is kept"),
    ],
)
@pytest.mark.parametrize("way_back", ["Escape", "PadB"])
def test_what_cannot_be_chosen_is_refused_and_the_way_back_stays(slot, key, reason, way_back):
    tab = at_the_card("tron")
    rebind(tab, slot, key, key)
    assert reason in tab.text

    keys(tab, way_back)
    assert tab.find(slot) and tab.shell.settings.controls == {}


def test_a_refresh_while_it_asks_comes_back_to_the_list():
    tab = at_the_card("tron")
    tab.press("PAUSE, key: P, SPACE")

    assert tab.reload().router.place.cards == ("settings", "controls")


def test_reset_asks_first_and_leaves_other_pages_alone():
    other = at_the_card("bloxorz")
    rebind(other, "MAP, key: M", "k")
    tab = at_the_card("tron", local=other.local)
    rebind(tab, "PAUSE, key: P, SPACE", "k")

    tab.press("RESET")
    assert tab.find("PAUSE, key: K")
    tab.press("CONFIRM?")
    assert tab.reload().shell.settings.controls == {"bloxorz.map": "PadX k"}


def test_the_manuals_name_the_keys_that_were_chosen():
    tab = at_the_card("arcade")
    rebind(tab, "FLAG, key: F", "j")

    assert "FlagJ" in Tab("arcade", "play/trace/easy/a", local=tab.local).text


@pytest.mark.parametrize(
    "link", ["classic/easy/a", "blitz/a", "zen/a", "vs/a", "puzzle/easy/1", "daily/breach"]
)
def test_every_mode_is_aimed_dropped_and_paused_by_gamepad(link):
    tab = Tab("bytefall", f"play/{link}")
    tab.wait(4000)
    if tab.find("GOT IT"):
        keys(tab, "PadA")

    keys(tab, "PadA", "PadStart")
    assert tab.state["moves"] == 0 and "PAUSED" in tab.text
    assert not press_key(tab, "PadDown"), "the d-pad is free for the pause's buttons"
    keys(tab, "PadStart")
    tab.wait(4000)
    keys(tab, *["PadLeft"] * 9, "PadRight", "PadA")
    assert tab.state["moves"] == 1


def test_the_aim_stays_after_a_drop_until_a_finger_takes_over():
    tab = stories.playing(stories.reader(3), score=0)
    keys(tab, "PadA", "PadRight", "PadA")
    assert (last_move(tab), tab.page.launcher.game.board.aimed) == ("E", 4)

    tab.press("Drop in column A")
    tab.finish_animation()
    assert tab.page.launcher.game.board.aimed is None


def test_pivot_takes_the_d_pad_and_swap_leaves_it_to_walk_the_bits():
    tab = in_the_game(staged().set(armed="PIVOT"))
    keys(tab, "PadA", "PadA", "PadLeft")
    assert tab.page.launcher.game.state.armed is None

    keys(tab, "1", "2")
    tab.page.launcher.session().state = tab.page.launcher.game.state._replace(armed="SWAP")
    tab.signal("visible", True)
    assert tab.page.launcher.game.aiming.pickable and not press_key(tab, "PadLeft")


@pytest.mark.parametrize("game", GAMES)
def test_each_arcade_game_is_played_to_its_end_by_the_hint_button(game):
    tab = arcade.opened(f"play/{game}/easy/a")
    for turn in range(2000):
        if tab.state["status"] != "playing":
            break
        keys(tab, [*WAYS.values()][turn % 4] if game == "merge" else "PadY")
        tab.wait()
        if game == "checksum" and tab.find("CONFIRM").get("data_lit"):
            keys(tab, "PadRT")

    assert tab.state["status"] != "playing"
    assert not press_key(tab, "PadDown"), "the d-pad is free for the result's buttons"


@pytest.mark.parametrize(
    ("game", "buttons"), [("trace", ["PadX"]), ("decode", ["PadA"]), ("decode", ["PadX"])]
)
def test_the_cursor_marks_a_square(game, buttons):
    tab = arcade.opened(f"play/{game}/easy/a")
    for _ in range(8):
        keys(tab, "PadRight", "PadDown", *buttons)

    assert tab.state["moves"] > 0


def test_a_stage_with_a_split_is_rolled_by_gamepad():
    tab = bloxorz("stage-8")
    keys(tab, *[WAYS.get(move, "PadA") for move in route_of(8)])

    assert tab.state["status"] == "won"
