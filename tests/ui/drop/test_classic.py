import gc
import weakref

import pytest

from bytefall.career.drop.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from tests.ui.tab import Tab

LINK = "play/classic/normal/abc"


def at_menu(local=None):
    local = local or MemoryStorage()
    save = Save(SAVE, local)
    save.progress = save.progress._replace(welcomed=True)
    save.commit()
    tab = Tab("bytefall", local=local)
    tab.press("START")
    return tab


def drop(tab, columns):
    for column in columns:
        tab.press(f"Drop in column {column}")
    return tab


def in_a_game(columns="ABC"):
    tab = at_menu()
    tab.press("PLAY")
    drop(tab, columns).finish_animation()
    return tab


def lose(tab):
    for _ in range(200):
        if tab.state["status"] == "playing":
            tab.signal("drop-key", "1")
    assert tab.state["status"] == "lost"


def touch(tab, *steps):
    for phase, column, row in steps:
        tab.send("on_pointer", [phase, column, row, False])


def test_reloading_twice_without_a_move_leaves_the_save_untouched():
    tab = in_a_game()
    before = dict(tab.local.items)
    assert tab.reload().reload().local.items == before


def test_a_refresh_returns_to_the_game_and_the_open_card():
    tab = in_a_game()
    tab.press("Pause", "SETTINGS")
    again = tab.reload()
    assert (again.router.place, again.state) == (tab.router.place, tab.state)


def test_a_new_tab_offers_resume_and_deals_the_same_future():
    tab = in_a_game()
    copy = MemoryStorage()
    copy.items = dict(tab.local.items)
    later = at_menu(copy)
    later.press("RESUME")
    assert drop(later, "DEFG").state == drop(tab, "DEFG").state


def test_back_closes_one_thing_at_a_time():
    tab = in_a_game()
    tab.press("Pause", "SETTINGS", "BACKUP")
    places = []
    for _ in range(4):
        tab.signal("back")
        places.append((tab.router.place.screen, tab.router.cards))
    assert places == [("game", ("settings",)), ("game", ()), ("menu", ()), ("start", ())]


def test_a_link_leaves_the_menus_game_alone_and_resumes_itself():
    tab = in_a_game()
    main_game = tab.state
    linked = drop(Tab("bytefall", LINK, local=tab.local), "GG")
    assert "PRACTICE" in linked.text
    assert Tab("bytefall", LINK, local=tab.local).state == linked.state
    later = at_menu(tab.local)
    later.press("RESUME")
    assert later.state == main_game


def test_practice_sets_no_record():
    tab = Tab("bytefall", LINK)
    drop(tab, "ABCDEFG" * 2)
    assert tab.state["score"] > 0
    assert (tab.page.career.now.bests, tab.page.career.now.xp) == ({}, 0)


@pytest.mark.parametrize(
    "fragment", ["play/classic/mild/a", "play/classic/easy/a b", "replay/1/x", "%", "<b>"]
)
def test_a_bad_link_says_so_and_opens_the_start_screen(fragment):
    tab = Tab("bytefall", fragment)
    assert "That link did not open" in tab.text
    assert tab.router.place.screen == "start"


def test_a_replay_link_shows_the_game_and_keeps_none():
    state = in_a_game("ABCDEFG").state
    watching = Tab("bytefall", state["link"].partition("#")[2])
    assert watching.state == state
    watching.press("Step back")
    assert (watching.state["moves"], watching.save.games) == (6, {})


def test_drops_made_during_an_animation_all_count():
    assert drop(in_a_game(""), "ABCDEFG").state["moves"] == 7


def test_a_pause_asked_for_mid_drop_opens_after_it():
    tab = drop(in_a_game(), "D")
    tab.press("Pause")
    assert "PAUSED" not in tab.text
    tab.signal("drop-key", "1")
    tab.finish_animation()
    assert "PAUSED" in tab.text
    assert tab.state["moves"] == 4


def test_restart_asks_again_and_the_question_times_out():
    tab = in_a_game()
    tab.press("Pause", "RESTART")
    tab.wait(5000)
    tab.press("RESTART")
    assert tab.state["moves"] == 3
    tab.press("CONFIRM?")
    assert tab.state["moves"] == 0


def test_the_result_waits_for_the_melt_and_the_best_is_kept():
    tab = in_a_game("ABCDEFG" * 2)
    lose(tab)
    assert not tab.find("NEW SESSION")
    tab.finish_animation()
    assert tab.page.career.now.bests == {"classic/normal": tab.state["score"]}
    tab.press("NEW SESSION")
    tab.finish_animation()
    assert (tab.state["moves"], tab.find("NEW SESSION")) == (0, None)


def test_a_game_begun_during_the_melt_never_shows_the_old_result():
    tab = in_a_game("ABCDEFG" * 2)
    lose(tab)
    tab.signal("back")
    tab.press("PLAY")
    tab.finish_animation()
    tab.wait(10_000)
    assert (tab.state["moves"], tab.find("NEW SESSION")) == (0, None)


def test_a_held_finger_drops_where_it_lifts_unless_that_is_far_off():
    tab = in_a_game("")
    touch(tab, ("down", 0, 3), ("move", 2, 3), ("up", 2, 14))
    assert tab.state["moves"] == 0
    touch(tab, ("down", 0, 3), ("move", 4, 3), ("up", 4, 3))
    assert tab.page.launcher.session().record.moves == "E"


def test_tap_to_confirm_takes_two_taps_on_one_column():
    tab = at_menu()
    tab.shell.preferences.change(confirm_drops=True)
    tab.press("PLAY")
    assert drop(tab, "AB").state["moves"] == 0
    assert drop(tab, "B").page.launcher.session().record.moves == "B"


def test_a_change_of_difficulty_mid_game_asks_first():
    tab = in_a_game()
    tab.signal("back")
    tab.press("GAME SETTINGS: NORMAL // INFECTIONS: ON", "EASY")
    assert tab.page.launcher.game_under_way
    tab.press("CONFIRM?", "DONE", "PLAY")
    assert "// CLASSIC // EASY" in tab.text
    assert "NEXT" in tab.text


def test_leaving_and_entering_a_game_100_times_leaves_one_move_to_a_press():
    tab = in_a_game()
    tables = weakref.WeakSet()
    for _ in range(100):
        tab.signal("back")
        tab.press("RESUME")
        tables.add(tab.page.launcher.game)
    gc.collect()
    assert len(tables) == 1
    assert drop(tab, "D").state["moves"] == 4


def test_without_storage_the_game_plays_and_says_that_it_cannot_save():
    tab = drop(Tab("bytefall", LINK, local=MemoryStorage(capacity=0)), "AB")
    assert tab.state["moves"] == 2
    assert "cannot be saved" in tab.text
