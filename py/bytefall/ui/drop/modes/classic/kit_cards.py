"""The two cards that choose the patches and the exploits to take into the next game."""

from functools import partial

from bytefall.career.drop import loadout
from bytefall.career.drop.unlocks import level_for
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.market import BOXES
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.names import BoxName, ExploitName
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.widgets.kit_cards import choice_card, choice_row
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node


def patches_card(shell: Shell, career: DropCareer, launcher: Launcher) -> Node:
    mode = launcher.mode.settings().mode
    on = loadout.patches_on(career.now, mode)
    rows = [
        choice_row(career, name, on, partial(career.attempt, loadout.toggle_patch, mode, name))
        for name in MODES[mode].patches
        if name in career.now.stock
    ]
    words = (
        f"Switch on one or two for your next {MODES[mode].label} game. Its first drop uses them."
    )
    return choice_card(shell, "PATCHES", words, rows, "GET PATCHES", "shelf-patches")


def bring_card(shell: Shell, career: DropCareer, launcher: Launcher) -> Node:
    access, mode = career.access, launcher.mode.settings().mode
    brought = loadout.bringing(career.now, access, mode)
    items: list[ExploitName | BoxName] = [*PLAYABLE, *BOXES]
    rows = [
        choice_row(
            career,
            item,
            brought,
            partial(career.attempt, loadout.toggle_brought, access, item, mode),
        )
        for item in items
        if item in career.now.stock
    ]
    words = "What you bring waits in a side slot, and stays yours unless you use it."
    if not access.has("side slot", "SIDE SLOT R"):
        words += f" The second slot opens at Lv {level_for('side slot', 'SIDE SLOT R')}."
    return choice_card(shell, "EXPLOITS", words, rows, "BUY EXPLOITS", "shelf-exploits")
