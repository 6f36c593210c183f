import json
import random

import pytest

from bytefall.games.drop.board import COLUMN_NAMES, parse_board
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.events import Peeled
from bytefall.games.drop.search.bot import SKILLS, choose_column
from bytefall.games.drop.search.judge import SIDE, TABLES, Judge
from bytefall.games.drop.search.kernel import kernel_for
from bytefall.games.drop.search.lookahead import View, view_of
from bytefall.games.drop.state import Settings
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish

ONE_WAY_OUT = ["===.==="] * 7


def random_turns(difficulty, games):
    """Each turn of seeded games, as the state before it, the column, and what `step` gives."""
    dice = random.Random(difficulty)
    for game in range(games):
        state = start(Settings(difficulty), f"game{game}")
        while state.status == "playing":
            heights = [len(stack) + 4 * dice.random() for stack in state.board]
            column = heights.index(min(heights) if dice.random() < 0.9 else max(heights))
            after, events = step(state, COLUMN_NAMES[column])
            yield state, column, after, events
            state = after


@pytest.mark.parametrize(("difficulty", "size"), [("normal", 7), ("hard", 8)])
def test_the_kernel_agrees_with_the_engine_on_random_games(difficulty, size):
    kernel = kernel_for(size)
    for state, column, after, events in random_turns(difficulty, 200):
        peeled = [event.block for event in events if isinstance(event, Peeled)]
        reveals = [block.number for block in peeled if block.kind == "bit"]

        board, heights, points, opened = kernel.drop(
            *kernel.pack(state.board), column, state.queue[0], reveals, state.drops_to_rise == 1
        )

        assert (board, heights) == kernel.pack(after.board)
        assert (points, opened) == (after.score - state.score, len(reveals))
        assert kernel.overflows(heights) == (after.status == "lost")


def test_the_judge_adds_up_just_the_features_that_it_is_trained_on():
    costs = list(range(len(TABLES) * SIDE**2))
    judge = Judge(8, costs)
    for state, *_ in random_turns("hard", 5):
        position = *judge.kernel.pack(state.board), state.drops_to_rise

        assert judge.cost(*position) == sum(judge.features(*position))


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "insane"])
def test_even_a_careless_bot_takes_the_only_safe_column(level):
    view = View(parse_board(ONE_WAY_OUT, 7), bit=5, drops_to_rise=4)

    assert {finish(choose_column(view, SKILLS[level], Rng(seed))) for seed in range(8)} == {3}


def test_a_bot_sees_neither_the_coming_bits_nor_the_reveals():
    state = start(Settings(), "test")
    other_future = state._replace(queue=(state.queue[0], 1, 1, 1), reveal_stream=1, deal_stream=2)

    assert view_of(state) == view_of(other_future)


def test_hard_lasts_at_least_122_drops_on_average():
    drops = 0
    for seed in range(4):
        state, rng = start(Settings(), f"game{seed}"), Rng(seed)
        while state.status == "playing" and state.drops < 200:
            column = finish(choose_column(view_of(state), SKILLS["hard"], rng))
            state, _ = step(state, COLUMN_NAMES[column])
        drops += state.drops

    assert drops >= 4 * 122


@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_bot_game_is_repeatable_and_its_link_replays(bytefall, level):
    command = "bot", "bytefall", "--level", level, "--games", 2, "--seed", "abc"
    code, games, _ = bytefall(*command)
    _, (replayed,), _ = bytefall("replay", games[0]["link"])

    assert (code, len({game["seed"] for game in games})) == (0, 2)
    assert [game["link"] for game in bytefall(*command)[1]] == [game["link"] for game in games]
    assert all(replayed[field] == games[0][field] for field in ("moves", "score", "status"))


@pytest.fixture
def advise(bytefall, pipe_in):
    def run(*lines):
        pipe_in("\n".join(lines).encode())
        return bytefall("advise", "--level", "hard")

    return run


def line(**fields):
    position = {"difficulty": "normal", "board": ONE_WAY_OUT, "bit": 5, "drops_to_rise": 3}
    return json.dumps(position | fields)


def test_advise_answers_every_line(advise):
    wide = line(difficulty="hard", board=["oxyz==.="] * 8, bit=8, drops_to_rise=12)

    assert advise(line(), "", wide)[:2] == (0, [{"column": 3}, {"column": 6}])


@pytest.mark.parametrize(
    ("bad", "fault"),
    [
        ("{", "not valid JSON"),
        ("[]", "must be an object"),
        (line(bit=8), "from 1 to 7"),
        (line(drops_to_rise=0), "1 or more"),
        (line(board=["=......"] * 8), "over the line"),
        (line(board=["?......"]), "unknown block"),
        ("x" * 70_000, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_advise_names_a_bad_line_after_answering_those_before_it(advise, bad, fault):
    code, answers, error = advise(line(), bad)

    assert (code, answers) == (2, [{"column": 3}])
    assert "line 2" in error and fault in error
