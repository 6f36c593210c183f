import pytest

from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.bloxorz.editing import BLANK, paint, place_pad, wire
from bytefall.games.bloxorz.engine import opening
from bytefall.games.bloxorz.generator import LEVELS, generate
from bytefall.games.bloxorz.routes import count_moves, follow
from bytefall.games.bloxorz.solver import TooManyStates, hint, solve
from bytefall.games.bloxorz.stage import ACTIONS
from bytefall.kit.plain import to_plain
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.baselines import blox_reference as reference


def random_stage(rng):
    """A crowded patch in a corner of the board, where a step could wrap round."""
    left, top = rng.choice((0, 9)), rng.choice((0, 5))
    cells = rng.shuffled((left + x, top + y) for x in range(6) for y in range(5))
    stage = BLANK._replace(hole=rng.choice(("open", "solid")))
    for cell, tile in zip(cells, "SGtoooxbbBBff.." + "#" * 15, strict=True):
        stage = paint(stage, cell, tile)
    for switch in stage.cells("ox"):
        for bridge in rng.shuffled(stage.cells("bB"))[:2]:
            stage = wire(stage, switch, bridge, rng.choice(ACTIONS))
    first, *others = rng.shuffled(stage.cells("#Bbfx"))
    second = next(cell for cell in others if not reference.touching(first, cell))
    return place_pad(place_pad(stage, cells[2], first), cells[2], second)


def test_the_solver_agrees_with_the_plain_one_on_random_stages():
    wins = 0
    for seed in range(150):
        stage = random_stage(Rng(seed))
        route = finish(solve(opening(stage)))
        assert (route and count_moves(route)) == reference.optimum(to_plain(stage))
        if route:
            wins += 1
            assert follow(opening(stage), route).status == "won"
    assert 30 < wins < 150


@pytest.mark.parametrize("number", [9, 10, 13])
def test_following_hints_wins_in_par(number):
    state = opening(CAMPAIGN[number - 1].stage)
    while moves := finish(hint(state)):
        state = follow(state, moves)
    assert (state.status, state.moves) == ("won", CAMPAIGN[number - 1].par)


def test_a_search_past_the_limit_is_refused_with_the_reason():
    with pytest.raises(TooManyStates, match="limit of 50 states"):
        finish(solve(opening(CAMPAIGN[-1].stage), limit=50))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", "abcd")
def test_a_generated_stage_is_repeatable_has_its_par_and_no_idle_part(level, seed):
    stage, par = finish(generate(level, seed))
    verdict = reference.necessity(to_plain(stage))
    assert (verdict["ok"], verdict["moves"]) == (True, par)
    assert par in LEVELS[level].pars
    assert finish(generate(level, seed)) == (stage, par)
