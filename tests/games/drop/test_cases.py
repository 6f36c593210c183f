import json
from pathlib import Path

import pytest

from bytefall.cli.drop.simulate import Case, play_case
from bytefall.games.drop.board import COLUMN_NAMES, format_board
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.state import Settings
from bytefall.kit.plain import from_plain
from bytefall.kit.rng import Rng, stream
from tests.baselines import bytefall_model as model

CASES = json.loads((Path(__file__).parents[2] / "cases/bytefall.json").read_text())["cases"]
PLAIN_CASES = [
    case
    for case in CASES
    if "bit" in case and "mode" not in case and not set("oxyz") & set("".join(case["board"]))
]


@pytest.mark.parametrize("case", PLAIN_CASES, ids=lambda case: case["id"])
def test_a_recorded_turn_plays_out_the_same(case):
    assert play_case(from_plain(Case, case, "case")) == case["expected"]


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
@pytest.mark.parametrize("seed", range(25))
def test_a_random_game_agrees_with_the_plain_model(difficulty, seed):
    state = start(Settings(difficulty), str(seed))
    size = len(state.board)
    board = model.parse_board([], size)
    columns, reveals = Rng(seed), Rng(stream(str(seed), "reveal"))
    while state.status == "playing":
        column = columns.below(size)
        turn = model.Turn(board, lambda: reveals.between(1, size))
        turn.play(column, bit=state.queue[0], rise_due=state.drops_to_rise == 1)
        score = state.score + turn.points

        state, _ = step(state, COLUMN_NAMES[column])

        assert format_board(state.board) == model.format_board(board)
        assert (state.score, state.last_chain) == (score, turn.longest_chain)
        assert (state.status == "lost") == turn.over_the_line()
