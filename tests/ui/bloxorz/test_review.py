"""REVIEW: the first roll that left the shortest route."""

import pytest

from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.bloxorz.engine import opening, step
from bytefall.games.bloxorz.review import first_stray
from bytefall.kit.work import finish
from tests.ui.bloxorz.playing import bloxorz, roll, route_of

BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}


def with_a_step_back(route, place):
    return route[:place] + BACK[route[place - 1]] + route[place - 1 :]


@pytest.mark.parametrize("place", range(1, len(route_of(1))))
def test_a_step_back_is_found_wherever_it_is(place):
    start, route = opening(CAMPAIGN[0].stage), route_of(1)

    stray = finish(first_stray(start, with_a_step_back(route, place), 10_000))

    assert (stray.roll, stray.shortest, len(stray.route)) == (
        place + 1,
        len(route),
        len(route) - place,
    )


def test_the_ghost_stands_where_the_route_goes():
    start, route = opening(CAMPAIGN[0].stage), route_of(1)

    stray = finish(first_stray(start, with_a_step_back(route, 1), 10_000))

    assert stray.instead == step(step(start, route[0])[0], stray.route[0])[0]


def test_a_replay_is_reviewed_and_back_returns_to_its_place():
    tab = bloxorz("stage-1")
    roll(tab, with_a_step_back(route_of(1), 3))
    tab = bloxorz(tab.state["link"].partition("#")[2])
    tab.press("Step back", "REVIEW")
    tab.wait()
    assert "Roll 4 strayed" in tab.text

    tab.press("Back")
    assert tab.page.board.state.moves == tab.state["moves"] == len(route_of(1)) + 1


def test_swapping_cubes_is_no_roll_and_leaves_no_route():
    number = next(number for number in range(1, 34) if "S" in route_of(number))
    fidgety = route_of(number).replace("S", "SSS")

    assert finish(first_stray(opening(CAMPAIGN[number - 1].stage), fidgety, 100_000)) is None


def test_review_shows_the_roll_and_then_the_route_and_leaves_the_result_alone():
    tab, route = bloxorz("stage-1"), route_of(1)
    roll(tab, with_a_step_back(route, 3))
    won = tab.state

    tab.press("REVIEW")
    tab.wait()
    assert "Roll 4 strayed from the shortest route" in tab.text and tab.state["moves"] == 4
    tab.press("SHOW THE ROUTE")
    tab.wait(20_000)
    assert (tab.state["status"], tab.state["moves"]) == ("won", len(route))
    tab.press("BACK TO ROLL 4", "SHOW THE ROUTE", "BACK TO ROLL 4")
    tab.wait(20_000)
    assert tab.state["moves"] == 4
    tab.press("Back")
    assert tab.state == won

    tab.press("AGAIN")
    roll(tab, route)
    assert tab.state["status"] == "won" and not tab.find("REVIEW")
