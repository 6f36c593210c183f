import pytest

from bytefall.games.tron.engine import opening, play_tick
from bytefall.games.tron.field import HEADINGS, ahead, items_on
from bytefall.games.tron.settings import Settings
from bytefall.ui.tron.board.layout import BADGE_HEIGHT, Box, Canvas, fit
from bytefall.ui.tron.board.streak import route_of
from bytefall.ui.tron.font import CHARACTERS, outline_of, trace
from tests.ui.tab import Tab
from tests.ui.tron.playing import autopilot_link, fragment_of, steer_like_the_autopilot

CANVASES = [
    Canvas(312, 460, 1),
    Canvas(704, 1064, 2),
    Canvas(1061, 1961, 2.625),
    Canvas(1368, 792, 3),
    Canvas(1272, 696, 1),
    Canvas(1520, 1720, 2),
]


def actors(tab):
    """What the canvas holds once every step has been carried out, less the passing effects."""
    scene = {}
    for service, method, *values in tab.calls:
        if service == "stage" and method in ("show", "apply"):
            scene = {} if method == "show" else scene
            for _, action, actor, *rest in values[-1]:
                if action == "put":
                    scene[actor] = (sorted(str(rest[0])), rest[1]["x"], rest[1]["y"])
                elif action == "remove":
                    scene.pop(actor, None)
    return scene


@pytest.mark.parametrize("canvas", CANVASES)
def test_the_whole_screen_fits_and_its_digits_can_be_read(canvas):
    layout, whole = fit(canvas, may_turn=True), Box(0, 0, canvas.width, canvas.height)

    assert layout.screen.joined(whole) == whole
    assert max(layout.screen.width / canvas.width, layout.screen.height / canvas.height) > 0.85
    assert layout.turned == (canvas.height > canvas.width)
    assert BADGE_HEIGHT * layout.dot / canvas.ratio >= 14


@pytest.mark.parametrize("may_turn", [True, False])
@pytest.mark.parametrize("direction", HEADINGS)
def test_a_direction_moves_the_head_that_way_on_the_screen(direction, may_turn):
    layout = fit(CANVASES[1], may_turn)
    before, after = layout.box((5, 5)), layout.box(ahead((5, 5), layout.heading(direction)))

    moved = (after.x - before.x) / before.width, (after.y - before.y) / before.height
    assert moved == HEADINGS[direction]


def test_a_route_leaves_out_rests_bumps_and_the_crash():
    def route(moves, **settings):
        state = opening(Settings(**settings))
        for move in moves:
            state, _ = play_tick(state, move)
        return route_of(moves, state)

    assert route("..RL") == [(39, 11), (40, 11)]
    assert route("U" * 14 + "R", invincible=True)[-3:] == [(39, 1), (39, 0), (40, 0)]


def test_drawing_tick_by_tick_ends_as_drawing_afresh_does():
    tab = Tab("tron", fragment_of(autopilot_link("abc", 200)).replace("replay/", "challenge/"))
    steer_like_the_autopilot(tab, 300)
    scene = actors(tab)

    assert scene == actors(tab.reload())
    items = [actor for actor in scene if actor.startswith("item")]
    assert len(items) == len(items_on(tab.page.launcher.game.state.field)) > 5


def test_with_reduced_motion_a_win_only_fades():
    def actions(reduced):
        tab = Tab("tron", fragment_of(autopilot_link("abc", win_score=260)))
        tab.signal("device", {"reduced_motion": reduced})
        tab.press("Step back", "Step on")
        return {step[1] for step in tab.last_call("stage", "play")[1]["steps"]}

    assert actions(reduced=False) == {"put", "dress", "remove"}
    assert actions(reduced=True) == {"put", "tween", "remove"}


def test_a_grid_is_traced_run_by_run():
    assert trace(["##.", "..#"], dot=2) == "m0 0h4v2h-4zm4 2h2v2h-2z"


def test_every_character_has_a_shape_of_its_own():
    assert len({outline_of(character) for character in CHARACTERS + " "}) == len(CHARACTERS) + 1
