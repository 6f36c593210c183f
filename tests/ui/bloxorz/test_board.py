"""What the page sends to its two canvases."""

import pytest

from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.bloxorz.engine import opening, step
from bytefall.games.bloxorz.stage import STEPS, Split, Stage, Switch
from bytefall.kit.rng import Rng
from bytefall.sound.bloxorz import BLOXORZ_EFFECTS
from bytefall.ui.bloxorz.board.meshes import meshes
from bytefall.ui.bloxorz.board.move import Move
from bytefall.ui.bloxorz.tiles import TILES
from tests.ui.bloxorz.playing import FALL_MS, bloxorz, on_stage, roll, route_of, switch_on
from tests.ui.tab import walk

TALL_PHONE = [344, 600, True]
EVERYTHING = Stage(
    "Everything",
    ("#o#BB#", "S##t#f", "x#bb#G", "##o##f"),
    (
        Switch((1, 0), toggle=((3, 0), (4, 0))),
        Switch((0, 2), open=((2, 2), (3, 2))),
        Switch((2, 3), toggle=((2, 2), (3, 2), (3, 0))),
    ),
    (Split((3, 1), ((1, 1), (3, 0))),),
)


def at_rest(tab):
    """The look and place of all that is left to see once the 3D canvas has played everything."""
    actors = {}
    for service, method, *values in tab.calls:
        if (service, method) == ("webgl", "show"):
            actors, steps = {}, values[0]
        elif (service, method) == ("webgl", "play"):
            steps = sorted(values[0]["steps"], key=lambda step: step[0])
        else:
            continue
        for _, action, name, *details in steps:
            if action == "put":
                actors[name] = {"look": details[0], "alpha": 1} | details[1]
            elif action == "tween" and name in actors:
                actors[name] |= details[2]
            elif action == "remove":
                actors.pop(name, None)
    return sorted(
        (pose["look"], *(pose[axis] + pose.get(f"arm_{axis}", 0) for axis in "xyz"))
        for pose in actors.values()
        if pose["alpha"]
    )


@pytest.mark.parametrize("extras", [(), ("REDUCED MOTION",)])
def test_the_animation_always_ends_at_the_position_that_the_rules_hold(extras):
    tab, rng = on_stage(EVERYTHING), Rng(1)
    switch_on(tab, "UNDO", *extras)
    for _ in range(250):
        tab.press(rng.choice(("Up", "Down", "Left", "Right", "Right", "Swap cubes")))
        if tab.state["status"] == "won":
            tab.press("AGAIN")
        elif tab.state["status"] == "lost" and rng.choice((True, True, True, False)):
            tab.press("Undo, extra")
        tab.wait(FALL_MS)
        animated = at_rest(tab)
        tab.calls.clear()
        tab.page.board.show(tab.page.launcher.game.state)
        tab.signal("visible", True)
        assert animated == at_rest(tab)


def test_every_move_names_only_real_meshes_and_sounds():
    looks, sounds, seen, waiting = set(), set(), set(), [opening(EVERYTHING)]
    while waiting:
        state = waiting.pop()
        for move in [*STEPS, *"S" * state.split]:
            after, events = step(state, move)
            timeline = Move(after, events).timeline
            looks |= {values[1] for _, action, *values in timeline.steps if action == "put"}
            sounds |= {values[2] for _, action, *values in timeline.steps if action == "call"}
            place = after.cells, after.bridges, after.split
            if after.status == "playing" and place not in seen and len(seen) < 400:
                seen.add(place)
                waiting.append(after)
    assert {"cube", "upright", "B"} <= looks <= set(meshes())
    assert {"fall", "split", "switch"} <= sounds <= set(BLOXORZ_EFFECTS)


def test_with_reduced_motion_things_only_fade():
    tab = bloxorz("stage-10")
    switch_on(tab, "REDUCED MOTION")
    tab.calls.clear()
    roll(tab, route_of(10))
    tab.press("NEXT STAGE")
    played = [call[2]["steps"] for call in tab.calls if call[:2] == ("webgl", "play")]
    steps = [step for steps in played for step in steps]
    assert {name for step in steps if step[1] == "tween" for name in step[-1]} == {"alpha"}
    assert "jolt" not in {step[1] for step in steps}


def test_no_two_kinds_of_tile_differ_by_colour_alone():
    marked = [look.mark for look in TILES.values() if look.mark]
    assert len(set(marked)) == len(TILES) - 2  # all but the plain tile and the void


def test_a_wide_stage_turns_on_a_phone_and_swipes_follow_the_screen():
    tab = bloxorz("stage-2")
    tab.signal("webgl-size", TALL_PHONE)
    tab.send("on_swipe", "L")
    assert tab.page.launcher.game.controller.session.record.moves == "U"


def test_keys_follow_the_stage_and_turn_it_back():
    tab = bloxorz("stage-2")
    tab.signal("webgl-size", TALL_PHONE)
    tab.signal("arrow-key", "ArrowUp")
    assert (tab.page.launcher.game.controller.session.record.moves, tab.page.board.turned) == (
        "U",
        False,
    )


def test_a_narrow_window_on_a_computer_turns_nothing():
    tab = bloxorz("stage-2")
    tab.signal("webgl-size", [344, 600, False])
    assert not tab.page.board.turned


def test_the_map_turns_back_only_its_own_stage():
    tab = bloxorz("stage-2")
    tab.signal("webgl-size", TALL_PHONE)
    tab.press("Map", "Back")
    assert not tab.page.board.turned
    tab.signal("link", "stage-5")
    assert tab.page.board.turned


def test_the_flat_board_stands_in_while_webgl_does_not_work():
    tab = bloxorz("stage-2")
    tab.signal("webgl-size", TALL_PHONE)

    tab.signal("webgl-works", False)
    roll(tab, route_of(2))
    assert "canvas#flat-board" in {node["$"] for node in walk(tab.tree)}
    assert tab.state["status"] == "won"

    tab.signal("webgl-works", True)
    tab.press("NEXT STAGE")
    assert "div#solid-board" in {node["$"] for node in walk(tab.tree)}
    assert len(at_rest(tab)) == len(CAMPAIGN[2].stage.cells("#SG")) + 1
