import json
from collections import Counter
from pathlib import Path

import pytest

from bytefall.games.rules import Refused
from bytefall.games.tron import spawns, turns
from bytefall.games.tron.engine import REST, opening, place, play_tick, start, step
from bytefall.games.tron.events import Appeared, Bumped, Crashed, SpeedChanged
from bytefall.games.tron.field import BLANK_FIELD, ITEMS, TRAIL, Item, with_mark
from bytefall.games.tron.settings import Settings, has_cheats
from bytefall.games.tron.state import wait_ms
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng

CASE_FILE = Path(__file__).parents[2] / "cases/tron.json"
NEXT_CELL = (40, 11)


def after(moves, item=None, **settings):
    """The state and the last events, with `item` just to the right of the start."""
    state, events = opening(Settings(**settings)), ()
    if item:
        state = place(state, NEXT_CELL, item)
    for move in moves:
        state, events = play_tick(state, move)
    return state, events


def test_every_recorded_game_ends_the_same(bytefall):
    cases = json.loads(CASE_FILE.read_text(encoding="utf-8"))["cases"]

    code, results, _ = bytefall("simulate", "tron", CASE_FILE)

    assert code == 0
    assert len(results) == len(cases) == 14
    for case, result in zip(cases, results, strict=True):
        assert {name: result[name] for name in case["expected"]} == case["expected"], case["id"]


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"moves": "RX"}, "not 'X'"),
        ({"at": [78, 0]}, "between [0, 0] and [77, 22]"),
        ({"at": [39, 11]}, "on the trail"),
        ({"digit": 8}, "a digit from 0 to 7"),
    ],
)
def test_a_case_that_makes_no_sense_is_named(bytefall, tmp_path, case, cause):
    spawn = {"after_move": 0, "at": [1, 1], "kind": "bonus", "digit": 0} | case
    file = tmp_path / "cases.json"
    file.write_text(json.dumps([{"id": "odd", "moves": "R", "spawns": [spawn]} | case]))

    code, _, error = bytefall("simulate", "tron", file)

    assert code == 2
    assert "'odd'" in error
    assert cause in error


@pytest.mark.parametrize(
    ("item", "score", "rate"),
    [
        (None, 257, 1),
        (Item("bonus", 7), 256 + 2048 + 4, 4),
        (Item("trap", 0), 0 + 1, 1),
        (Item("trap", 1), 256 + 1, 1),
    ],
)
def test_the_first_move_scores(item, score, rate):
    state, _ = after("R", item)

    assert (state.score, state.rate) == (score, rate)


def test_reaching_the_winning_score_exactly_is_enough():
    assert after("R", start_score=0xF5FE)[0].status == "playing"
    assert after("R", start_score=0xF5FF)[0].status == "won"


@pytest.mark.parametrize(
    ("settings", "waits"),
    [
        ({}, [439.4, 329.55, 219.7, 109.85]),
        ({"original_pace": True}, [219.7, 164.775, 109.85, 54.925]),
        ({"slowest_wait": 6}, [659.1, 549.25, 439.4, 329.55]),
        ({"constant_wait": 8}, [878.8] * 4),
    ],
)
def test_the_wait_at_each_quarter_of_the_score(settings, waits):
    scores = (0x3FFF, 0x4000, 0x8000, 0xC000)

    assert [wait_ms(after("", start_score=score, **settings)[0]) for score in scores] == waits


def test_a_trap_can_slow_the_game_again():
    assert SpeedChanged(1, 2) in after("R", Item("trap", 3), start_score=0x4000)[1]


@pytest.mark.parametrize(("gain", "rate"), [(0, 1), (12, 13)])
def test_the_gain_per_bonus_is_an_option(gain, rate):
    assert after("R", Item("bonus", 0), rate_gain=gain)[0].rate == rate


def test_an_invincible_head_crosses_its_trail_and_pays_for_a_seven():
    assert after("R", Item("trap", 7))[1][-1] == Crashed(NEXT_CELL, "trap")

    state, _ = after("RL", Item("trap", 7), invincible=True, start_score=5000)

    assert (state.status, state.score) == ("playing", 5000 - 2048 + 2)


def test_an_invincible_head_waits_at_a_wall_and_earns_nothing():
    state, events = after("U" * 15, invincible=True)

    assert (state.head, state.moves, state.score) == ((39, 0), 11, 256 + 11)
    assert events == (Bumped((39, -1)),)


def test_the_head_rests_only_before_it_sets_off():
    assert after(REST * 5)[0].score == 256
    with pytest.raises(Refused):
        after("R" + REST)


@pytest.mark.parametrize("moves", [["UD"], ["u"], [""], ["R", "L", "U"]])
def test_junk_and_moves_after_the_end_are_refused(moves):
    with pytest.raises(Refused):
        after(moves)


@pytest.mark.parametrize("settings", [{"slowest_wait": 0}, {"start_score": 0xF600}])
def test_settings_that_make_no_game_are_refused(settings):
    with pytest.raises(BadInput):
        start(Settings(**settings), "seed")


def test_the_original_pace_is_no_cheat_but_a_harder_rule_is():
    assert not has_cheats(Settings(original_pace=True))
    assert has_cheats(Settings(rate_gain=0))


def test_one_tick_in_sixteen_brings_an_item_and_all_are_equally_likely():
    stream = Rng(1)
    drawn = [spawns.draw(BLANK_FIELD, stream) for _ in range(16 * 16 * 200)]

    counts = Counter(item for _, item in filter(None, drawn))

    assert set(counts) == set(ITEMS.values())
    assert all(150 < count < 250 for count in counts.values())


def test_an_item_finds_the_last_free_cell_and_a_full_field_gets_none():
    full, stream = TRAIL * len(BLANK_FIELD), Rng(2)
    one_left = with_mark(full, (5, 6), ".")

    assert {drawn[0] for _ in range(200) if (drawn := spawns.draw(one_left, stream))} == {(5, 6)}
    assert not any(spawns.draw(full, stream) for _ in range(200))


def test_two_players_on_one_seed_get_the_same_items_on_the_same_ticks():
    def items(moves):
        state, seen = start(Settings(invincible=True), "same"), []
        for tick, move in enumerate(moves):
            state, events = step(state, move)
            seen += [(tick, event.item) for event in events if isinstance(event, Appeared)]
        return seen

    assert items(REST * 400) == items(("R" * 70 + "D" + "L" * 70 + "D") * 2 + "U" * 116) != []


@pytest.mark.parametrize(
    ("pressed", "queue"), [("UL", "UL"), ("ULD", "UL"), ("RRU", "U"), ("UUL", "UL"), ("L", "L")]
)
def test_turns_queue_while_heading_right(pressed, queue):
    waiting = ()
    for heading in pressed:
        waiting = turns.press(waiting, heading, "R")

    assert waiting == tuple(queue)
