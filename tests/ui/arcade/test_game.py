import pytest

from bytefall.games.arcade.decode.pictures import PICTURES
from bytefall.kit.calendar import DAY_MS
from bytefall.ui.arcade.games import GAMES
from tests.ui.arcade.playing import (
    OPTIONS,
    canvas,
    drag,
    follow_hint,
    free_play,
    game_of,
    key,
    opened,
    play_out_by_hints,
    spoken,
)
from tests.ui.tab import NOON, Tab

ENDING_BY_HINTS = [name for name in GAMES if name != "merge"]


def tally(tab, game, mode="easy"):
    return tab.save.progress.tally(game, mode)


def crack_the_code(tab, misses=()):
    for attempt in (*misses, game_of(tab).session.settings.code):
        tab.press(*attempt, "ENTER")
    tab.finish_animation()


@pytest.mark.parametrize("name", ENDING_BY_HINTS)
def test_hints_win_a_game_which_counts_once_and_as_aided(name):
    tab = free_play(name.upper())
    play_out_by_hints(tab)
    tab = tab.reload()

    assert GAMES[name].endings["won"] in tab.text
    assert "NEW BEST!" in tab.text
    record = tally(tab, name)
    assert (record.finished, record.wins, record.unaided_wins, record.best) == (1, 1, 0, None)
    assert record.aided_best is not None


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_the_animations_leave_the_picture_that_a_refresh_draws(name, calm):
    tab = opened(f"play/{name}/normal/scene")
    tab.signal("device", {"reduced_motion": calm})
    for _ in range(30):
        if tab.state["status"] == "playing":
            follow_hint(tab)

    assert canvas(tab) == canvas(tab.reload())


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_link_ends_where_the_game_stood_and_touches_no_save(name):
    tab = opened(f"play/{name}/hard/again")
    follow_hint(tab)
    follow_hint(tab)

    watcher = opened(tab.state["link"].partition("#")[2])
    assert watcher.state == tab.state
    watcher.press("Watch")
    assert watcher.state["moves"] == 0
    watcher.wait(60_000)
    assert watcher.state == tab.state
    assert watcher.local.get("arcade") is None


@pytest.mark.parametrize(
    "fragment",
    [
        "play/trace",
        "play/chess/easy/1",
        "play/trace/pictures/1",
        "play/trace/easy/a-b",
        "replay/1/",
    ],
)
def test_a_bad_link_leads_to_the_menu_with_a_reason(fragment):
    tab = opened(fragment)

    assert "That link did not open" in tab.text
    assert tab.find("PLAY")


def test_a_linked_game_is_practice_and_leaves_free_play_alone():
    tab = free_play("CODEBREAKER")
    tab.press(*"1111", "ENTER")
    under_way = tab.state
    tab.signal("link", "play/codebreaker/easy/abc")
    tab.wait()
    crack_the_code(tab)

    assert "NO RECORD" in tab.text
    assert tab.save.progress.tallies == {}
    tab.press("Menu", "RESUME")
    assert tab.state == under_way


def test_only_a_better_result_is_a_new_best():
    tab = free_play("CODEBREAKER")
    crack_the_code(tab, ["1111"])
    assert "NEW BEST!" in tab.text

    tab.press("NEW GAME")
    tab.wait()
    crack_the_code(tab, ["1111"])
    assert "BEST 2 TRIES" in tab.text
    assert "NEW BEST!" not in tab.text
    assert tally(tab, "codebreaker").wins_by_tries == {"2": 2}


def test_a_lost_code_sets_no_best_and_cannot_be_undone():
    tab = free_play("CODEBREAKER")
    for number in range(10):
        assert not tab.find("Undo")
        tab.press(*f"11{number // 5 + 1}{number % 5 + 1}", "ENTER")
    tab.finish_animation()

    assert "LOCKED OUT" in tab.text
    assert tally(tab, "codebreaker")[:5] == (1, 0, 0, 0, None)


def test_merge_sets_a_best_although_it_always_ends_lost():
    tab = free_play("MERGE", "HARD")
    while tab.state["status"] == "playing":
        for direction in "LDRU":
            if tab.state["status"] == "playing":
                tab.send("on_swipe", direction)

    record = tally(tab, "merge", "hard")
    assert record.best == tab.state["score"] > 0
    assert record.peak == game_of(tab).session.state.top_rank


def test_undo_deals_the_same_tile_again_and_marks_the_record():
    tab = opened("play/merge/normal/1")
    follow_hint(tab)
    session = game_of(tab).session
    after, move = session.state, session.record.moves

    tab.press("Undo")
    assert tab.state["moves"] == 0
    tab.send("on_swipe", move)
    assert session.state == after
    assert "undo" in session.record.marks


def test_the_clock_runs_only_while_the_board_is_in_view():
    tab = free_play("TRACE")
    tab.wait(9000)
    follow_hint(tab)
    tab.wait(2000)
    for away, back in [
        (lambda: tab.press("Rules"), lambda: tab.press("Back")),
        (lambda: tab.signal("visible", False), lambda: tab.signal("visible", True)),
        (lambda: tab.press("Menu"), lambda: tab.press("RESUME")),
    ]:
        away()
        tab.wait(5000)
        back()
        tab.wait(1000)
    tab.signal("visible", False)

    assert "TIME0:05" in tab.reload().text


def test_the_clock_runs_on_under_the_options():
    tab = free_play("CHECKSUM")
    tab.press(OPTIONS)
    tab.wait(3000)
    tab.press("PLAY ON")

    assert "TIME0:03" in tab.text


def test_time_spent_studying_a_daily_counts_before_its_first_move():
    tab = opened("play/checksum/daily")
    tab.wait(4000)
    tab.signal("visible", False)

    assert "TIME0:04" in tab.reload().text


def test_an_idle_board_wakes_python_only_at_midnight():
    tab = free_play("CHECKSUM")
    tab.wait(5000)

    assert list(tab.timers) == ["midnight"]


def test_a_hint_gives_its_reason_and_outlines_its_cells():
    tab = opened("play/checksum/easy/1")
    tab.press("HINT")
    tab.wait()
    hint = game_of(tab).board.hint

    assert hint.reason in tab.text
    assert spoken(tab) == hint.reason
    outlined = [actor for actor in canvas(tab) if "hint" in actor]
    assert len(outlined) == len({*hint.cells, *hint.evidence})
    key(tab, "Escape")
    assert not [actor for actor in canvas(tab) if "hint" in actor]


def test_a_hint_that_is_overtaken_by_a_move_is_dropped():
    tab = opened("play/decode/hard/1")
    tab.press("HINT")
    drag(tab, (0, 0))
    tab.wait()

    assert not tab.find("APPLY")
    assert "hint" not in game_of(tab).session.record.marks


def test_leaving_during_a_deal_drops_it():
    tab = Tab("arcade")
    tab.press("CHECKSUM", "HARD", "PLAY", "Menu")
    tab.wait()

    assert tab.state is None
    assert tab.save.games == {}


def test_a_new_game_during_the_ending_never_shows_the_old_result():
    tab = free_play("CODEBREAKER")
    tab.press(*game_of(tab).session.settings.code, "ENTER", "Menu", "PLAY")
    tab.wait()
    tab.finish_animation()

    assert tab.state["status"] == "playing"
    assert "CODE CRACKED" not in tab.text


def test_the_daily_is_the_same_for_all_has_one_attempt_and_shares_no_secret():
    tab, other = opened("play/codebreaker/daily"), opened("play/codebreaker/daily", now=NOON + 999)
    code = game_of(tab).session.settings.code
    assert code == game_of(other).session.settings.code
    tab.press(OPTIONS)
    assert not tab.find("NEW GAME")
    tab.press("PLAY ON")

    crack_the_code(tab)
    assert "NEXT DAILY IN 12:00:00" in tab.text
    tab.press("SHARE")
    shared = tab.last_call("files", "copy")[0]
    assert "2026-06-01" in shared
    assert "\N{LARGE GREEN SQUARE}" * 4 in shared
    assert code not in shared
    assert tab.reload().state["status"] == "won"


def test_a_daily_whose_game_has_left_the_save_is_only_practice():
    tab = opened("play/codebreaker/daily")
    crack_the_code(tab)
    tab.save.drop("daily/codebreaker/2026-06-01")
    tab.press("Menu")
    tab.signal("link", "play/codebreaker/daily")
    tab.wait()
    crack_the_code(tab)

    assert tally(tab, "codebreaker", "daily").finished == 1


def test_a_daily_finished_after_midnight_belongs_to_the_day_it_began():
    tab = opened("play/codebreaker/daily")
    tab.press(*"1111", "ENTER")
    tab.wait(DAY_MS // 2 + 60_000)
    tab = tab.reload()
    crack_the_code(tab)
    assert tab.save.progress.daily("codebreaker").day == NOON // DAY_MS

    tab.press("Menu", "DAILY")
    tab.wait()
    crack_the_code(tab)
    assert tab.save.progress.daily("codebreaker").finished.longest == 2


def test_no_picture_repeats_until_all_have_been_seen():
    tab = free_play("DECODE", "PICTURES")
    names = []
    for _ in PICTURES:
        names.append(game_of(tab).picture)
        assert names[-1] not in tab.text
        tab.press(OPTIONS, "COPY PUZZLE")
        friend = opened(tab.last_call("files", "copy")[0].partition("#")[2])
        assert game_of(friend).picture == names[-1]
        tab.press("NEW GAME")
        tab.wait()

    assert len(set(names)) == len(PICTURES)


def test_a_solved_picture_is_named_and_hung_in_the_records():
    tab = free_play("DECODE", "PICTURES")
    name = game_of(tab).picture
    play_out_by_hints(tab)
    assert f"DECODED: {name}" in tab.text

    tab.press("Menu", "RECORDS")
    assert f"PICTURES 1/{len(PICTURES)}{name}" in tab.text.replace("?", "")


def test_news_waits_for_the_animation_to_reach_it_and_then_passes():
    tab = opened("play/defrag/normal/1")
    follow_hint(tab)
    assert "Nothing to swap" in spoken(tab)

    shown = []
    for _ in range(20):
        shown.append("NOTHING TO SWAP" in tab.text)
        tab.wait(250)
    assert (shown[0], any(shown), shown[-1]) == (False, True, False)
