from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.games.drop import moves
from bytefall.games.drop.blocks import BLOCK_BY_SYMBOL, GAP
from bytefall.games.drop.board import find_matches, format_board, free_bits
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.events import BoxOpened, Infected, InfectedBitAppeared, Quarantined
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE
from bytefall.games.drop.infections import blocked_column
from bytefall.games.drop.market import BOXES, opens_in
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from tests.career.drop.player import Player

STACKS = st.lists(st.sampled_from("1234567=-oxyz").map(BLOCK_BY_SYMBOL.get), max_size=7).map(tuple)


@pytest.mark.parametrize("exploit", PLAYABLE)
@given(board=st.tuples(*[STACKS] * 7), ransomed=st.booleans())
def test_every_exploit_leaves_any_board_legal_and_settled(exploit, board, ransomed):
    player = Player().set(board=board, armed=exploit).catch(*["RANSOMWARE"] * ransomed)
    picks = list(free_bits(player.state.board))[:2]

    state, _ = step(player.state, moves.swap(*picks) if exploit == "SWAP" and picks[1:] else "A")

    assert not find_matches(state.board)
    for stack in state.board:
        assert len(stack) <= (7 if state.status == "playing" else 8)
        assert all(
            stack[row + 1] == GAP or stack[row + 1].lock
            for row, block in enumerate(stack)
            if block == GAP
        )


def test_a_locked_bit_hangs_over_a_gap_until_its_lock_ends():
    player = Player(mode="zen").set("5...... =......").catch("RANSOMWARE")

    assert format_board(player.set(armed="BACKDOOR").play("G").state.board) == [
        "5......",
        ".......",
    ]
    for _ in range(4):
        player.set(armed="KEYLOGGER").play("G")
    assert (format_board(player.state.board), player.state.infections) == (["5......"], ())


def with_an_infected_bit():
    for seed in range(200):
        player = Player().begin(str(seed), infected_bits=True).set("=-.....", 3).play("C")
        if player.saw(InfectedBitAppeared) and player.state.tainted:
            return player
    raise AssertionError("no infected bit in 200 tries")


def test_clearing_an_infected_bit_scores_negative_and_quarantines_it():
    player = with_an_infected_bit()
    score = player.state.score

    player.set(armed="WORM VIRUS").play("B")

    assert (player.state.score, player.state.peak) == (score - 10, score)
    assert player.saw(Quarantined)


def test_an_infected_bit_goes_off_after_one_more_drop():
    player = with_an_infected_bit().set(armed="KEYLOGGER").play("G")

    assert player.saw(Infected)
    assert not player.state.tainted


def test_adware_shuts_a_column_unless_it_is_the_last_with_room():
    player = Player().catch("ADWARE")
    column = blocked_column(player.state)
    with pytest.raises(Refused, match="ADWARE"):
        player.play("ABCDEFG"[column])

    row = "".join("." if place == column else "=" for place in range(7))
    assert blocked_column(player.set(f"{row} " * 7).state) is None


def test_spyware_hides_three_bits_even_from_a_keylogger():
    state = Player().catch("SPYWARE").set(armed="KEYLOGGER").play("A").state

    assert visible_bits(state) == (None, None, None, state.queue[3])


def test_a_waiting_exploit_stops_the_meter_and_head_start_survives_a_dud():
    assert Player(free_exploit="RNG").set("", 1).play("A").state.meter == 0
    assert Player(patches=("HEAD START",)).set("", 5).play("A").state.meter == 2


@pytest.mark.parametrize("mode", ["classic", "zen"])
def test_the_market_opens_after_eight_drops_and_turns_over_every_four(mode):
    player, seen = Player(mode=mode, side_slots=1), []
    for _ in range(12):
        state = player.set("", 5).play("A").state
        seen.append((opens_in(state), state.slots[1].pips))

    assert seen[6:] == [(1, 4), (0, 4), (0, 3), (0, 2), (0, 1), (0, 4)]


@pytest.mark.parametrize(
    "move",
    [
        "arm",
        "up",
        "time",
        "use:9",
        "use:0",
        "buy:1:1",
        "pay:A0:1",
        "pay::",
        "swap:A1:A2",
        "pivot:A:B",
        "close:²",
    ],
)
def test_a_move_that_does_not_apply_is_refused(move):
    with pytest.raises(Refused):
        step(start(Settings(), "test"), move)


@pytest.mark.parametrize(
    "fields",
    [
        {"side_slots": 3},
        {"patch_slots": -1},
        {"brought": ("RNG",)},
        {"patches": ("OVERTIME",)},
        {"market": ("BLACK BOX",)},
    ],
)
def test_settings_that_make_no_game_are_bad_input(fields):
    with pytest.raises(BadInput):
        start(Settings(**fields), "test")


@pytest.mark.parametrize("box", BOXES)
def test_a_box_keeps_to_its_stated_odds(box):
    tiers = Counter()
    for seed in range(1000):
        _, events = step(start(Settings(side_slots=1, brought=(box,)), str(seed)), "use:1")
        (found,) = (event.exploit for event in events if isinstance(event, BoxOpened))
        tiers[EXPLOITS[found].tier if found else 4] += 1

    assert [tiers[tier] / 10 for tier in (1, 2, 3, 4)] == pytest.approx(BOXES[box].odds, abs=4)
