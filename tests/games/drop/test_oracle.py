import json
import random
import struct

import pytest

from bytefall.games.drop.board import COLUMN_NAMES, lines_across, parse_board
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.oracle import features
from bytefall.games.drop.oracle.features import FLOOR, NEAR_ROWS, NEAR_WIDTH, UNITS, WIDE_ROWS
from bytefall.games.drop.oracle.match import MatchSearch
from bytefall.games.drop.oracle.network import network_for
from bytefall.games.drop.oracle.points import PointsSearch
from bytefall.games.drop.oracle.weights import NETWORKS, STORED_ZERO, read_weights
from bytefall.games.drop.search.bot import SKILLS, answer, choose_column
from bytefall.games.drop.search.lookahead import Race, Rival, View, view_of
from bytefall.games.drop.state import Settings
from bytefall.games.drop.versus.cpu import cpu_move, question_for
from bytefall.games.drop.versus.moves import cpu_drop
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.games.drop.positions import new, with_game, with_side

ONE_WAY_OUT = ["===.==="] * 7


def oracle(view, seed=0):
    return finish(choose_column(view, SKILLS["oracle"], Rng(seed)))


def points(state, drops_left, depth):
    search = PointsSearch(view_of(state), drops_left, Rng(0), state.mode)
    return finish(search.values(range(len(state.board)), depth))


def random_states(difficulty, games):
    dice = random.Random(difficulty)
    for game in range(games):
        state = start(Settings(difficulty), f"game{game}")
        while state.status == "playing":
            yield state
            heights = [len(stack) + 4 * dice.random() for stack in state.board]
            state, _ = step(state, COLUMN_NAMES[heights.index(min(heights))])


def plain_output(board, cues, weights):
    """The network as a textbook would write it, a unit at a time."""
    size = len(board)
    wide = [features.height_feature(column, len(stack)) for column, stack in enumerate(board)]
    for_columns, for_rows = [], []
    for column, stack in enumerate(board):
        under, height = FLOOR, len(stack)
        for row, block in enumerate(stack):
            kind = block.number + (7 if block.kind == "layer" else -1)
            across = next(len(line) for line in lines_across(board, row) if column in line)
            for_columns.append((column, features.column_features(kind, row, height, across, under)))
            for_rows.append((row, features.row_features(kind, column, row, height, across)))
            under = kind
    starts = range(0, len(weights), NEAR_ROWS * NEAR_WIDTH + WIDE_ROWS * size * UNITS)
    return sum(
        plain_bank_output(size, weights[start:], blocks, (*cues, *wide))
        for start, blocks in zip(starts, (for_columns, for_rows), strict=False)
    )


def plain_bank_output(size, weights, blocks, wide):
    units = [0] * (size + 2) * UNITS

    def add(first_unit, first_weight, count):
        for at in range(count):
            units[first_unit + at] += weights[first_weight + at]

    for row in wide:
        add(UNITS, NEAR_ROWS * NEAR_WIDTH + row * size * UNITS, size * UNITS)
    for line, near in blocks:
        for row in near:
            add(line * UNITS, row * NEAR_WIDTH, NEAR_WIDTH)
    return sum(max(0, unit) * (-1) ** at for at, unit in enumerate(units[UNITS:-UNITS]))


def output(network, board, *cues):
    return network.told(*cues)(*network.kernel.pack(board))


def chances(rows, bit, rival, waiting=0, depth=2):
    view = View(parse_board(rows, 8), bit, 5, waiting)
    return finish(MatchSearch(view, rival, Rng(0)).values(range(8), depth))


@pytest.mark.parametrize(
    ("name", "size", "more_cues"),
    [
        ("risk", 7, ()),
        ("risk", 8, ()),
        ("points", 7, (features.left_feature(30),)),
        ("points", 8, (features.left_feature(40),)),
        ("breach", 7, (features.left_feature(9),)),
        ("match", 7, (features.threat_feature(3),)),
        ("match", 8, (features.landing_feature(32), features.threat_feature(14))),
    ],
)
def test_a_network_agrees_with_a_plain_one_and_with_a_mirror(name, size, more_cues):
    data = read_weights(name, size)
    weights = [stored - STORED_ZERO for (stored,) in struct.iter_unpack("<H", data)]
    network = network_for(name, size)
    for state in list(random_states("normal" if size == 7 else "hard", 2))[::-4]:
        cues = features.rise_feature(state.drops_to_rise, 8), *more_cues

        found = output(network, state.board, *cues)

        assert found == plain_output(state.board, cues, weights)
        assert found == output(network, state.board[::-1], *cues)


@pytest.mark.parametrize(("size", "floor"), [(7, "======="), (8, "========")])
def test_every_row_of_layers_makes_a_board_riskier(size, floor):
    network, rise = network_for("risk", size), features.rise_feature(4, 8)
    boards = [parse_board([floor] * rows, size) for rows in range(1, size)]

    risks = [output(network, board, rise) for board in boards]

    assert risks == sorted(set(risks))


@pytest.mark.parametrize("size", [7, 8])
def test_the_same_boards_are_riskier_where_rows_rise_more_often(size):
    network = network_for("risk", size)
    boards = [state.board for state in random_states("normal" if size == 7 else "hard", 4)]

    def risk(drops_to_rise, gap):
        rise = features.rise_feature(drops_to_rise, gap)
        return sum(output(network, board, rise) for board in boards)

    for gap in features.GAPS:
        assert risk(1, gap) > risk(gap, gap)
    risks = [risk(3, gap) for gap in features.GAPS]
    assert risks == sorted(set(risks), reverse=True)


@pytest.mark.parametrize("size", [7, 8])
def test_the_risk_of_the_worst_boards_does_not_wrap_around(size):
    network, rise = network_for("risk", size), features.rise_feature(1, features.GAPS[0])
    for block in "12=":
        assert output(network, parse_board([block * size] * size, size), rise) > 0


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
        assert points(state, 20, depth=1) == points(other, 20, depth=1)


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


def test_blocks_hurt_the_side_that_they_are_coming_to():
    rows = ["88.77.66", *["=-==-==="] * 4]
    even = Rival(parse_board(rows, 8), 5)

    def best(rival, waiting=0):
        return max(chances(rows, 5, rival, waiting).values())

    assert 0.3 < best(even) < 0.7
    assert best(even._replace(threat=10)) > best(even) > best(even._replace(charge=10))
    assert best(even, waiting=10) < best(even, waiting=3) < best(even)


def test_it_takes_the_points_that_win_a_race():
    rival = Rival(parse_board([], 8), 5, race=Race(needed=40, rival_needs=40, pooled=False))

    found = chances(["55.55..."], 8, rival, depth=1)

    assert [column for column, chance in found.items() if chance == 1] == [2]


def test_advise_asks_it_on_either_board(bytefall, pipe_in):
    lines = [
        {"difficulty": "normal", "board": ONE_WAY_OUT, "bit": 5, "drops_to_rise": 3},
        {"difficulty": "hard", "board": ["oxyz==.="] * 8, "bit": 8, "drops_to_rise": 12},
    ]
    text = "\n".join(map(json.dumps, lines))
    pipe_in(text.encode())

    assert bytefall("advise", "--level", "oracle")[:2] == (0, [{"column": 3}, {"column": 6}])


def test_all_the_weights_together_are_under_a_megabyte():
    assert sum(path.stat().st_size for path in NETWORKS.iterdir()) < 1_000_000


@pytest.mark.parametrize(
    "settings", [Settings(), Settings("hard"), Settings(mode="breach", loadout=STANDARD_FIVE)]
)
def test_the_last_drop_is_worth_just_what_the_engine_pays_for_it(settings):
    size = len(start(settings, "a").board)
    for rows in (["55.33.."], ["...5...", "44.4.2."], ["2......"]):
        board = parse_board([row.ljust(size, ".") for row in rows], size)
        for bit in (2, 4, 7):
            state = start(settings, "a")._replace(board=board, queue=(bit, 1, 1, 1))
            paid = {at: step(state, COLUMN_NAMES[at])[0].score for at in range(size)}

            assert points(state, 1, depth=3) == paid


def test_two_drops_from_the_end_it_takes_the_mean_of_the_best_last_drops():
    state = start(Settings(), "a")._replace(board=parse_board(["55.36.."], 7), queue=(4, 1, 1, 1))

    for column, found in points(state, 2, depth=2).items():
        after = step(state, COLUMN_NAMES[column])[0]
        lasts = [after._replace(queue=(bit, 1, 1, 1)) for bit in range(1, 8)]
        best = [max(step(last, name)[0].score for name in "ABCDEFG") for last in lasts]
        assert found == pytest.approx(sum(best) / 7)


def test_a_glance_for_points_outscores_the_oracle_that_only_survives():
    total = 0
    for game in range(4):
        state = start(Settings(), f"points{game}")
        while state.status == "playing" and state.drops < 40:
            found = points(state, 40 - state.drops, depth=1)
            state, _ = step(state, COLUMN_NAMES[max(found, key=found.get)])
        total += state.score

    assert total / 4 > 1800  # which makes about 1,450


def test_advise_for_points_takes_the_chain_on_the_last_drop(bytefall, pipe_in):
    line = {"difficulty": "normal", "board": ["55.33.."], "bit": 7, "drops_to_rise": 8}
    pipe_in(json.dumps(line | {"goal": "points", "drops_left": 1}).encode())

    assert bytefall("advise", "--level", "oracle")[:2] == (0, [{"column": 2}])


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"goal": "points"}, "needs drops_left"),
        ({"drops_left": 0}, "1 or more"),
        ({"goal": "x"}, "goal"),
    ],
)
def test_advise_names_what_is_wrong_with_a_goal(bytefall, pipe_in, more, cause):
    line = {"difficulty": "normal", "board": [], "bit": 7, "drops_to_rise": 8}
    pipe_in(json.dumps(line | more).encode())

    status, _, error = bytefall("advise", "--level", "oracle")

    assert status == 2 and cause in error
