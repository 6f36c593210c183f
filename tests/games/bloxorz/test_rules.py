import json
from pathlib import Path

import pytest

from bytefall.games.bloxorz.campaign import CAMPAIGN, campaign_settings
from bytefall.games.bloxorz.engine import RULES, opening, step
from bytefall.games.bloxorz.events import Fell
from bytefall.games.bloxorz.routes import follow
from bytefall.games.bloxorz.solver import solve
from bytefall.games.bloxorz.stage import Split, Stage, Switch
from bytefall.games.rules import Refused
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.session import Session

CASE_FILE = Path(__file__).parents[2] / "cases/bloxorz.json"
TWINS = Stage("Twins", ("S##t.G", "......", "###..."), splits=(Split((3, 0), ((0, 2), (2, 2))),))


def last_events(stage, route):
    return step(follow(opening(stage), route[:-1]), route[-1])[1]


def test_every_recorded_route_ends_the_same(bytefall):
    cases = json.loads(CASE_FILE.read_text())["cases"]
    expected = [{"id": case["id"], **case["expected"]} for case in cases]
    assert bytefall("simulate", "bloxorz", CASE_FILE) == (0, expected, "")


@pytest.mark.parametrize(
    ("row", "route", "fall"),
    [
        ("S#.G", "R", Fell(((1, 0), (2, 0)), False, "edge", "R", (1, 0))),
        ("S.#G", "R", Fell(((1, 0), (2, 0)), False, "edge", "L", (2, 0))),
        ("S##G", "RU", Fell(((1, -1), (2, -1)), False, "edge", "U", None)),
        ("S##fG", "RR", Fell(((3, 0),), False, "fragile", None, None)),
        ("S#G", "R", Fell(((1, 0), (2, 0)), False, "hole", "R", (1, 0))),
    ],
)
def test_a_fall_says_which_way_and_over_which_edge(row, route, fall):
    assert last_events(Stage("Fall", (row,)), route)[-1] == fall


def test_a_bridge_that_closes_under_the_block_tips_it_off():
    stage = Stage("Trap", ("SoBG",), (Switch((1, 0), close=((2, 0),)),))
    _, pressed, fell = last_events(stage, "R")
    assert (pressed.closed, fell.cause, fell.toward) == (((2, 0),), "bridge", "R")


@pytest.mark.parametrize(
    ("route", "kinds"),
    [("RR", "Rolled Divided"), ("RRS", "Swapped"), ("RRSL", "Rolled Rejoined")],
)
def test_cubes_report_parting_swapping_and_rejoining(route, kinds):
    assert [type(event).__name__ for event in last_events(TWINS, route)] == kinds.split()


@pytest.mark.parametrize(("route", "move"), [("", "S"), ("", ""), ("", "UD"), ("L", "R")])
def test_a_move_that_cannot_be_made_is_refused(route, move):
    with pytest.raises(Refused):
        step(follow(opening(TWINS), route), move)


def test_a_run_resumes_after_every_move_and_replays_from_its_link(bytefall):
    session = Session.new(RULES, campaign_settings(10), "")
    for move in finish(solve(session.state)):
        session.play(move)
        assert Session.resume(RULES, session.saved()).state == session.state
    _, (result,), _ = bytefall("replay", replay_link(session.record))
    assert (result["status"], result["moves"]) == ("won", CAMPAIGN[9].par)
