"""Playing the Arcade in a tab, as its tests all do."""

from bytefall.games.arcade.decode.own_code import encode
from bytefall.games.arcade.trace.engine import tap
from tests.ui.keyboard import press_key
from tests.ui.tab import Tab

OPTIONS = "New game, start over or share"
SUDOKU = "007842009000095014000003000816029003059304260400680951000400000640250000200971400"


def opened(fragment, **options):
    return Tab("arcade", fragment, **options)


def dealt(fragment, **options):
    tab = opened(fragment, **options)
    tab.wait()
    return tab


def own_list(**options):
    tab = Tab("arcade", **options)
    tab.press("YOUR PUZZLES")
    return tab


def pasted(tab, text, *presses):
    tab.press("PASTE TEXT", *presses)
    tab.send("on_input", text)
    tab.press("CHECK")
    tab.wait()
    return tab


def frame_code(side):
    """A nonogram of a hollow square."""
    clues = ((side,), *[(1, 1)] * (side - 2), (side,))
    return encode(clues, clues)


def free_play(title, mode="EASY", **options):
    tab = Tab("arcade", **options)
    tab.press(title, mode, "PLAY")
    tab.wait()
    return tab


def game_of(tab):
    return tab.page.launcher.game


def follow_hint(tab):
    tab.press("HINT")
    tab.wait()
    tab.press("APPLY")


def play_out_by_hints(tab):
    while tab.state["status"] == "playing":
        follow_hint(tab)
    tab.finish_animation()


def lose_trace(tab):
    state = game_of(tab).session.state
    game_of(tab).controller.play(tap(state.size.grid.cells(state.infected)[-1]))
    tab.signal("visible", True)
    tab.finish_animation()
    return tab


def reviewed(tab):
    tab.press("REVIEW")
    tab.wait()
    return tab


def point(tab, phase, cell, secondary=False):
    tab.send("on_pointer", [phase, *cell, secondary])


def drag(tab, first, *others):
    point(tab, "down", first)
    for cell in others:
        point(tab, "move", cell)
    if tab.state["status"] == "playing":
        point(tab, "up", (first, *others)[-1])


def key(tab, *names):
    for name in names:
        assert press_key(tab, name), name


def walk_to(tab, cell):
    board = game_of(tab).board
    key(tab, *["ArrowRight"] * ((cell[0] - board.cursor[0]) % board.layout.columns))
    key(tab, *["ArrowDown"] * ((cell[1] - board.cursor[1]) % board.layout.rows))


def spoken(tab):
    return tab.last_call("device", "say")[0]


def canvas(tab, name="arcade-board"):
    """What stands on a canvas once every timeline has played: look and place, by actor."""
    actors, defined = {}, set()
    for service, method, *values in tab.calls:
        if service == "stage" and method == "define":
            defined |= set(values[0])
        elif service == "stage" and values[0] == name:
            if method == "show":
                actors = {}
            steps = values[2] if method == "show" else values[1]["steps"]
            for _, action, actor, *rest in sorted(steps, key=lambda step: step[0]):
                if action == "put":
                    assert not isinstance(rest[0], str) or rest[0] in defined
                    actors[actor] = {"look": rest[0], "wide": 1, "alpha": 1} | rest[1]
                elif action == "tween":
                    actors[actor] |= rest[2]
                elif action == "remove":
                    del actors[actor]
    shown = ("look", "x", "y", "wide", "alpha")
    return {actor: [pose[part] for part in shown] for actor, pose in actors.items()}
