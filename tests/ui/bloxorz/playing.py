"""Bloxorz under CPython: routes, stages to try, and a tab that plays them."""

import base64
from functools import cache

from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.bloxorz.engine import opening
from bytefall.games.bloxorz.solver import solve
from bytefall.games.bloxorz.stage import Split, Stage, Switch
from bytefall.kit.work import finish
from bytefall.ui.bloxorz import setups
from tests.ui.tab import Tab

BUTTONS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "S": "Swap cubes"}
FALL_MS = 1000


@cache
def best_route(stage):
    return finish(solve(opening(stage)))


def route_of(number):
    return best_route(CAMPAIGN[number - 1].stage)


def tangle():
    """A split, 11 bridges with a switch each, and a hole out of reach: too much to search."""
    rows = ("o.o.o.o.o.o...G", "#############..", "o.o.o.o.o.#S##t", "............###")
    stage = Stage("Tangle", (*rows, "#bbbbbbbbbbb###", "............###"))
    wiring = zip(stage.cells("o"), stage.cells("b"), strict=True)
    switches = tuple(Switch(at, toggle=(bridge,)) for at, bridge in wiring)
    return stage._replace(switches=switches, splits=(Split((14, 2), ((0, 1), (12, 1))),))


def bloxorz(fragment="", **options):
    tab = Tab("bloxorz", fragment, **options)
    tab.wait()
    return tab


def on_stage(stage):
    return bloxorz(setups.shared(stage).fragment)


def roll(tab, route):
    tab.press(*(BUTTONS[move] for move in route))


def win(tab):
    roll(tab, best_route(tab.page.launcher.game.state.stage))


def switch_on(tab, *extras):
    """From inside a stage."""
    tab.press("Menu", "SETTINGS", *extras, "Back", "CARRY ON")


def copied(tab, label):
    """The fragment of the link that a button copies."""
    tab.press(label)
    return tab.last_call("files", "copy")[0].partition("#")[2]


def heard(tab):
    return tab.last_call("device", "say")[0]


def give_file(tab, content):
    tab.press("OPEN FILE")
    encoded = base64.b64encode(content).decode()
    tab.signal("file-picked", {"name": "stages.json", "size": len(content), "base64": encoded})
    tab.wait()
