import json
import math
import random
import struct

import pytest

from bytefall.games.drop.board import COLUMN_NAMES, lines_across, parse_board
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.oracle import features
from bytefall.games.drop.oracle.features import FLOOR, NEAR_ROWS, NEAR_WIDTH, UNITS
from bytefall.games.drop.oracle.network import BIAS, ONE, network_for, weights_file
from bytefall.games.drop.oracle.review import review
from bytefall.games.drop.search.bot import SKILLS, answer, choose_column
from bytefall.games.drop.search.lookahead import View, view_of
from bytefall.games.drop.state import Infection, Settings
from bytefall.games.drop.versus.cpu import cpu_move, question_for
from bytefall.games.drop.versus.moves import cpu_drop
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.games.drop.positions import CHAIN, new, with_game, with_side

ONE_WAY_OUT = ["===.==="] * 7


def oracle(view, seed=0):
    return finish(choose_column(view, SKILLS["oracle"], Rng(seed)))


def random_states(difficulty, games):
    dice = random.Random(difficulty)
    for game in range(games):
        state = start(Settings(difficulty), f"game{game}")
        while state.status == "playing":
            yield state
            heights = [len(stack) + 4 * dice.random() for stack in state.board]
            state, _ = step(state, COLUMN_NAMES[heights.index(min(heights))])


def plain_risk(board, rise, weights):
    """The network as a textbook would write it, a unit at a time."""
    size = len(board)
    units = [0] * (size + 2) * UNITS

    def add(first_unit, first_weight, count):
        for at in range(count):
            units[first_unit + at] += weights[first_weight + at]

    wide = [features.height_feature(column, len(stack)) for column, stack in enumerate(board)]
    for row in (rise, *wide):
        add(UNITS, NEAR_ROWS * NEAR_WIDTH + row * size * UNITS, size * UNITS)
    for column, stack in enumerate(board):
        under = FLOOR
        for row, block in enumerate(stack):
            kind = block.number + (7 if block.kind == "layer" else -1)
            across = next(len(line) for line in lines_across(board, row) if column in line)
            for near in features.block_features(kind, row, len(stack), across, under):
                add(column * UNITS, near * NEAR_WIDTH, NEAR_WIDTH)
            under = kind
    total = sum(max(0, unit) * (-1) ** at for at, unit in enumerate(units[UNITS:-UNITS]))
    return 1 / (1 + math.exp(-BIAS - total / ONE))


@pytest.mark.parametrize(("difficulty", "size"), [("normal", 7), ("hard", 8)])
def test_the_packed_network_agrees_with_a_plain_one(difficulty, size):
    data = weights_file(size).read_bytes()
    weights, network = struct.unpack(f"<{len(data) // 2}h", data), network_for(size)
    for state in random_states(difficulty, 3):
        rise = features.rise_feature(state.drops_to_rise, 8)

        risk = network.risk(*network.kernel.pack(state.board), rise)

        assert risk == pytest.approx(plain_risk(state.board, rise, weights))


@pytest.mark.parametrize(("size", "floor"), [(7, "======="), (8, "========")])
def test_every_row_of_layers_makes_a_board_riskier(size, floor):
    network, rise = network_for(size), features.rise_feature(4, 8)
    boards = [parse_board([floor] * rows, size) for rows in range(1, size)]

    risks = [network.risk(*network.kernel.pack(board), rise) for board in boards]

    assert risks == sorted(risks)
    assert risks[0] < 0.4 and risks[-1] > 0.8


def test_it_plays_the_same_whatever_is_to_come_or_lies_hidden():
    dice = random.Random(1)
    for state in list(random_states("normal", 1))[::4]:
        hiding = tuple(
            tuple(b._replace(hidden=dice.randint(1, 7)) if b.kind == "layer" else b for b in stack)
            for stack in state.board
        )
        other = state._replace(
            board=hiding,
            queue=(state.queue[0], *dice.choices(range(1, 8), k=3)),
            deal_stream=dice.getrandbits(64),
            reveal_stream=dice.getrandbits(64),
        )

        assert oracle(view_of(state)) == oracle(view_of(other))


def test_it_takes_the_only_safe_column():
    view = View(parse_board(ONE_WAY_OUT, 7), bit=5, drops_to_rise=4)

    assert {oracle(view, seed) for seed in range(8)} == {3}


@pytest.mark.parametrize("drops_to_rise", [None, 1, 12])
def test_it_answers_on_a_lost_board_with_any_rise(drops_to_rise):
    assert oracle(View(parse_board(["======="] * 7, 7), 3, drops_to_rise)) in range(7)


def test_it_outlasts_300_drops():
    state = start(Settings(), "test")
    while state.status == "playing" and state.drops < 300:
        state, _ = step(state, COLUMN_NAMES[oracle(view_of(state), state.drops)])

    assert state.status == "playing"


def test_the_worker_gives_the_move_that_the_page_would():
    match = with_game(new(level="oracle", bot="GLITCH"), "cpu", "55.33... =-=12===")
    match = with_side(match, "cpu", waiting=6)

    assert cpu_drop(answer(json.dumps(question_for(match)))) == finish(cpu_move(match))


def test_advise_asks_it_on_either_board(bytefall, pipe_in):
    lines = [
        {"difficulty": "normal", "board": ONE_WAY_OUT, "bit": 5, "drops_to_rise": 3},
        {"difficulty": "hard", "board": ["oxyz==.="] * 8, "bit": 8, "drops_to_rise": 12},
    ]
    text = "\n".join(map(json.dumps, lines))
    pipe_in(text.encode())

    assert bytefall("advise", "--level", "oracle")[:2] == (0, [{"column": 3}, {"column": 6}])


def position(rows, bit=7, **fields):
    state = start(Settings(), "test")
    return state._replace(board=parse_board(rows.split(), 7), queue=(bit, 1, 1, 1), **fields)


def test_walking_over_the_line_from_a_safe_board_is_a_blunder():
    opinion = finish(review(position("2...... " * 6 + "6666...", bit=5), "A", 2))

    assert (opinion.grade, opinion.columns[0], opinion.cost) == ("blunder", 0, opinion.safety)
    assert opinion.columns[opinion.best] == opinion.safety


def test_a_column_under_an_ad_is_never_advised():
    free = finish(review(position(CHAIN), "G", 2))
    ad = Infection("ADWARE", left=3, look=0, column=free.best)

    shut = finish(review(position(CHAIN, infections=(ad,)), "ABCDEFG"[free.best - 1], 2))

    assert shut.columns.keys() == free.columns.keys() - {free.best}


@pytest.mark.parametrize(
    ("rows", "fields", "excuse"),
    [
        (CHAIN, {"armed": "TROJAN"}, "exploit"),
        (CHAIN, {"infections": (Infection("SPYWARE", 2, 0),)}, "blind"),
        (CHAIN, {"infections": (Infection("MALWARE", 2, 0),)}, "blind"),
        (CHAIN, {"tainted": True}, "infected"),
        ("55.z3..", {}, "devices"),
    ],
)
def test_a_drop_is_not_blamed_when_the_search_cannot_stand_in_its_place(rows, fields, excuse):
    opinion = finish(review(position(rows, **fields), "A", 2))

    assert (opinion.excuse, opinion.cost) == (excuse, 0)
