import json
from pathlib import Path

import pytest

from bytefall.cli.drop.simulate import Case, play_case
from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES, format_board, free_bits
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.state import Settings
from bytefall.kit.plain import from_plain
from bytefall.kit.rng import Rng, stream
from tests.baselines import bytefall_model as model

CASES = json.loads((Path(__file__).parents[2] / "cases/bytefall.json").read_text())["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_recorded_turn_plays_out_the_same(case):
    assert play_case(from_plain(Case, case, "case")) == case["expected"]


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("exploit_percent", [0, 20])
def test_a_random_game_agrees_with_the_plain_model(difficulty, seed, exploit_percent):
    state = start(Settings(difficulty), str(seed))
    size = len(state.board)
    board = model.parse_board([], size)
    columns, reveals = Rng(seed), Rng(stream(str(seed), "reveal"))
    while state.status == "playing":
        column = columns.below(size)
        exploit = columns.choice(PLAYABLE) if columns.chance(exploit_percent, 100) else None
        neighbor = column - 1 if column else 1
        picks = columns.shuffled(free_bits(state.board))[:2]
        picks = picks if len(picks) == 2 else []
        move = COLUMN_NAMES[column]
        if exploit == "PIVOT":
            move = moves.pivot(column, neighbor)
        elif exploit == "SWAP" and picks:
            move = moves.swap(*picks)
        turn = model.Turn(board, lambda: reveals.between(1, size))
        turn.play(column, state.queue[0], exploit, neighbor, picks, state.drops_to_rise == 1)
        score = state.score + turn.points

        state, _ = step(state._replace(armed=exploit), move)

        assert format_board(state.board) == model.format_board(board)
        assert (state.score, state.last_chain) == (score, turn.longest_chain)
        assert (state.status == "lost") == turn.over_the_line()


def test_the_command_plays_every_case(bytefall):
    code, lines, _ = bytefall(
        "simulate", "bytefall", Path(__file__).parents[2] / "cases/bytefall.json"
    )

    assert (code, lines) == (0, [{"id": case["id"], **case["expected"]} for case in CASES])
