from itertools import pairwise

import pytest

from bytefall.games.bloxorz.campaign import CAMPAIGN, number_for_passcode, passcode
from bytefall.games.bloxorz.engine import opening, step
from bytefall.games.bloxorz.necessity import find_par
from bytefall.games.bloxorz.routes import follow, route_from_text
from bytefall.kit.plain import to_plain
from bytefall.kit.work import finish
from tests.baselines import blox_reference as reference

each_stage = pytest.mark.parametrize("entry", CAMPAIGN, ids=lambda entry: entry.stage.name)


def par_by_the_engine(stage):
    layer, seen = [opening(stage)], set()
    while layer:
        layer += [step(state, "S")[0] for state in layer if state.split]
        reached = [step(state, move)[0] for state in layer for move in "UDLR"]
        layer = []
        for state in reached:
            if state.status == "won":
                return state.moves
            mark = frozenset(state.cells), state.bridges
            if state.status == "playing" and mark not in seen:
                seen.add(mark)
                layer.append(state)
    return None


def special_tiles(number):
    return set("".join(CAMPAIGN[number - 1].stage.rows)) - set(".#SG")


@each_stage
def test_par_is_the_optimum_by_every_method(entry):
    route = reference.solve(to_plain(entry.stage))
    end = follow(opening(entry.stage), route_from_text(route))

    assert reference.count_moves(route) == entry.par
    assert (end.status, end.moves) == ("won", entry.par)
    assert par_by_the_engine(entry.stage) == entry.par
    assert finish(find_par(entry.stage)) == entry.par


@pytest.mark.sweep
@each_stage
def test_every_switch_and_fragile_field_matters(entry):
    assert reference.necessity(to_plain(entry.stage))["ok"]


def test_pars_rise_from_9_to_57_over_33_stages():
    pars = [entry.par for entry in CAMPAIGN]
    assert (len(pars), pars[0], pars[-1]) == (33, 9, 57)
    assert all(earlier < later for earlier, later in pairwise(pars))


def test_the_first_ten_stages_teach_in_order():
    lessons = ["", "oxb", "", "f", "oB", "", "xb", "t", "t", "oxtfb"]
    assert [special_tiles(number) for number in range(1, 11)] == list(map(set, lessons))


def test_passcodes_follow_the_formula_and_open_their_stages(bytefall):
    _, stages, _ = bytefall("export", "bloxorz")
    assert [passcode(number) for number in (1, 2, 33)] == [562067, 983793, 435147]
    assert [number_for_passcode(str(stage["passcode"])) for stage in stages] == [*range(1, 34)]
    assert (number_for_passcode(" 562 067"), number_for_passcode("123456")) == (1, None)
