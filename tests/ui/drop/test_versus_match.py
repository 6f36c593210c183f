import pytest

from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.versus.options import LEVELS
from bytefall.games.drop.versus.pacing import CHARGE_MS
from bytefall.games.drop.versus.state import SIDES
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.drop.modes.versus.referee import COUNT_FROM, COUNT_MS
from tests.games.drop.positions import CHAIN, TOWER, new, with_game, with_side
from tests.ui.drop.careers import at_the_menu, play, saved_profile, veteran
from tests.ui.drop.matches import in_the_match, match_of, moves_of, watch
from tests.ui.tab import Tab, walk

COUNT_IN_MS = COUNT_FROM * COUNT_MS
NORMAL = LEVELS["normal"]


def linked(**options):
    return Tab("bytefall", "play/vs/abc", **options)


def said(tab):
    return " ".join(call[2] for call in tab.calls if call[:2] == ("device", "say"))


def labels(tab):
    return [node.get("aria_label") for node in walk(tab.tree)]


def mood(tab):
    return next(node["data_mood"] for node in walk(tab.tree) if "data_mood" in node)


def test_the_cpu_starts_after_the_count_in_and_the_timer_drops_for_an_idle_player():
    tab = linked()
    assert "READY 3" in tab.text
    watch(tab, COUNT_IN_MS + NORMAL.drop_ms)

    times = [move.partition("@")[2] for move in moves_of(tab) if move.startswith("cpu")]
    assert times == ["1800", "3600", "5400"]
    assert moves_of(tab)[-1].startswith("timeout:")
    assert (tab.state["moves"], mood(tab)) == (1, "skeptic")
    assert "2 seconds. " in said(tab)


def test_a_key_drops_at_once_and_cuts_the_count_in_short():
    tab = linked()
    tab.signal("drop-key", "Digit4")

    assert moves_of(tab) == ["D@0"]
    assert "READY" not in tab.text


def test_the_keys_go_back_to_a_game_played_alone():
    tab = linked()
    tab.signal("link", "play/classic/normal/abc")
    tab.signal("drop-key", "2")
    watch(tab, 9000)

    assert (tab.state["game"], moves_of(tab)) == ("bytefall", ["B"])


def test_a_chain_charges_crosses_and_lands_on_the_cpu():
    tab = in_the_match(with_game(new(), "player", CHAIN))
    play(tab, "C")
    assert "0 blocks waiting for the CPU, 3 charging" in labels(tab)

    watch(tab, CHARGE_MS)
    assert "3 blocks waiting for the CPU, 0 charging" in labels(tab)
    watch(tab, NORMAL.move_ms - CHARGE_MS)
    assert (match_of(tab).cpu.received, mood(tab)) == (3, "hurt")
    assert "Charging 3 blocks. Sent 3 blocks." in said(tab)


def test_waiting_blocks_show_until_the_animation_lands_them():
    tab = in_the_match(with_side(with_game(new(), "player"), "player", waiting=14))
    tab.press("Drop in column A")
    assert "14 blocks waiting for you, 0 charging" in labels(tab)
    assert tab.last_call("stage", "play")[1]["ms"] < 1500

    tab.finish_animation()
    assert "0 blocks waiting for you, 0 charging" in labels(tab)
    assert "HIT BY 14 BLOCKS" in tab.text


@pytest.mark.parametrize(
    ("stop", "carry_on", "delay_ms"),
    [
        (lambda tab: tab.press("Pause"), lambda tab: tab.press("RESUME"), 0),
        (
            lambda tab: tab.signal("visible", False),
            lambda tab: tab.signal("visible", True),
            COUNT_IN_MS,
        ),
        (lambda tab: tab.router.open_card("settings") or tab.signal("timer", ""), "back", 0),
    ],
    ids=["pause", "hidden", "card"],
)
def test_time_stops_and_does_not_catch_up(stop, carry_on, delay_ms):
    tab = linked()
    play(tab, "A")
    watch(tab, 1000)
    stop(tab)
    tab.wait(60_000)
    tab.signal("back") if carry_on == "back" else carry_on(tab)

    watch(tab, delay_ms + 750)
    assert len(moves_of(tab)) == 1
    watch(tab, 50)
    assert moves_of(tab)[1].endswith("@1800")


def test_a_pause_in_mid_drop_waits_for_the_drop_and_hides_both_boards():
    tab = linked()
    tab.press("Drop in column A", "Pause")
    tab.wait(5000)
    assert tab.find("Pause")["data_lit"]

    tab.finish_animation()
    assert "PAUSED" in tab.text
    assert not [node for node in walk(tab.tree) if node["$"].startswith("canvas#")]
    assert len(moves_of(tab)) == 1


def test_neither_a_pause_nor_arming_an_exploit_sets_the_drop_timer_back():
    tab = in_the_match(with_game(new(exploits=True), "player", earned="RNG"))
    watch(tab, COUNT_IN_MS + 3000)
    play(tab, "Arm RNG", "Pause", "RESUME")
    watch(tab, NORMAL.drop_ms - 3000)

    assert match_of(tab).player.timeouts == 1


@pytest.mark.parametrize("exploit", PLAYABLE)
def test_any_exploit_can_be_armed_half_aimed_and_left_to_the_timer(exploit):
    match = with_game(new(exploits=True), "player", "6...... 65=.6-7", earned=exploit)
    tab = in_the_match(match)
    play(tab, f"Arm {exploit}", "B")
    watch(tab, NORMAL.drop_ms + 100)
    drops = tab.state["moves"]
    play(tab, "G")

    assert match_of(tab).player.timeouts == 1
    assert tab.state["moves"] == drops + 1


def test_the_cpu_runs_its_exploit_and_then_drops():
    tab = in_the_match(with_game(new(exploits=True), "cpu", TOWER, earned="WORM VIRUS"))
    assert mood(tab) == "scared"
    watch(tab, COUNT_IN_MS + NORMAL.move_ms + 100)

    assert "BOT runs WORM VIRUS." in said(tab)
    assert (match_of(tab).cpu.game.drops, match_of(tab).cpu.game.earned) == (1, None)


def test_a_restart_drops_the_cpus_thought_and_all_of_the_old_drop():
    tab = at_the_menu(veteran(versus={"level": "insane", "bot": "GLITCH"}))
    tab.press("VS", "PLAY", "START")
    play(tab, "A")
    old = match_of(tab)
    assert "versus-thought" in tab.timers
    tab.press("Pause", "RESTART")
    assert match_of(tab) is old
    tab.press("CONFIRM?")
    watch(tab, COUNT_IN_MS)

    assert (match_of(tab).settings, moves_of(tab)) == (old.settings, [])
    assert list(saved_profile(tab).runs) == [match_of(tab).seed] != [old.seed]


@pytest.mark.parametrize(("way_out", "shown"), [("EXIT", "SET UP"), ("QUIT", "MAIN MENU")])
def test_walking_out_ends_the_match_and_its_clocks(way_out, shown):
    tab = in_the_match(new())
    play(tab, "A", "Pause", way_out, "CONFIRM?")
    watch(tab, 10_000)

    assert shown in tab.text
    assert (tab.state, tab.save.games, saved_profile(tab).runs) == (None, {}, {})


def test_a_match_waits_behind_the_menu_a_reload_and_a_new_tab():
    tab = at_the_menu(veteran())
    tab.press("VS", "PLAY", "START")
    play(tab, "A")
    watch(tab, 4000)
    state = tab.state
    tab.signal("back")
    watch(tab, 10_000)
    tab.press("RESUME")
    stored = tab.local.get("bytefall")

    assert tab.state == tab.reload().reload().state == state
    assert tab.local.get("bytefall") == stored
    tab = Tab("bytefall", local=tab.local)
    tab.press("START", "RESUME")
    assert tab.state == state


def test_another_tab_taking_over_stops_the_match():
    tab = linked()
    play(tab, "A")
    tab.signal("lock-lost", tab.name)
    watch(tab, 10_000)

    assert len(moves_of(tab)) == 1


def test_the_cpu_losing_in_mid_drop_lets_the_drop_finish_and_pays_once():
    match = with_game(with_game(new(), "player", CHAIN), "cpu", "======= " * 7, 5)
    tab = in_the_match(match)
    tab.press("Drop in column C")
    tab.wait(NORMAL.move_ms)
    assert (tab.state["status"], tab.find("REMATCH")) == ("won", None)

    tab.finish_animation()
    assert "YOU WINBOT's column A is over the line.YOU 98" in tab.text
    tab = tab.reload()
    assert "FIRST WIN OF THE DAY" in tab.text
    assert saved_profile(tab).counters["vs wins"] == 1
    tab.press("MAIN MENU", "RULES & RECORDS", "RECORDS", "HISTORY")
    assert "VS // BOT // NORMAL98WON" in tab.text


def test_a_rematch_never_shows_the_old_result():
    tab = in_the_match(with_game(new(), "player", TOWER, 5))
    play(tab, "A")
    assert "Your column A is over the line." in said(tab)
    tab.press("REMATCH")
    watch(tab, 3000)

    assert (tab.state["status"], tab.find("REMATCH"), mood(tab)) == ("playing", None, "normal")


@pytest.fixture
def arenas(monkeypatch):
    """Each that a match makes."""
    made = []

    def make(*arguments):
        made.append(Arena(*arguments))
        return made[-1]

    monkeypatch.setattr("bytefall.ui.drop.modes.versus.match.Arena", make)
    return made


def test_a_linked_match_is_practice_and_its_replay_plays_to_the_same_end(arenas):
    tab = linked()
    for turn in range(200):
        if tab.state["status"] != "playing":
            break
        arena, match = arenas[-1], match_of(tab)
        for side in SIDES:
            shown = arena.tally.score(side), arena.tally.waiting_on(side)
            assert shown == (match.side(side).score, match.side(side).waiting)
        play(tab, "ABCDEFG"[turn * 3 % 7])
        watch(tab, 2000)
    assert "PRACTICE: NO RECORD" in tab.text
    assert (saved_profile(tab).xp, saved_profile(tab).history) == (0, ())

    replay = Tab("bytefall", tab.state["link"].partition("#")[2])
    assert replay.state == tab.state
    replay.press(*["Poke BOT"] * 7, "Watch")
    assert replay.state["status"] == "playing"
    watch(replay, 200_000)
    assert replay.state == tab.state
    assert {"won": "YOU WIN", "lost": "YOU LOSE"}[tab.state["status"]] in replay.text
    assert saved_profile(replay).achievements == {}


def test_a_pause_during_the_last_drop_does_not_skip_the_result():
    tab = in_the_match(with_game(new(), "player", TOWER, 5))

    tab.press("Drop in column A", "Pause")
    watch(tab, 500)

    assert "YOU LOSE" in tab.text
    tab.press("REMATCH")
    assert "PAUSED" not in tab.text
