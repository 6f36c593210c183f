"""HOW TO PLAY, with the strategy notes behind a spoiler warning."""

from functools import partial
from typing import Final

from bytefall.games.tron.field import Item
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.board.layout import BADGE_HEIGHT, BADGE_WIDTH, Box
from bytefall.ui.tron.board.looks import badge
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import facts, heading
from bytefall.ui.widgets.nodes import Child, Node, h

_ITEMS: Final = {
    Item("bonus", 3): (
        "A bonus is square. It pays (its number + 1) × 256, and every move"
        " from then on earns 3 more."
    ),
    Item("trap", 3): (
        "A trap is notched. It takes as much as that bonus would pay, but your points per move"
        " stay as they are. If you cannot pay, your score becomes 0100."
    ),
    Item("trap", 7): "Trap 7 is a skull. It ends the game.",
}

_SPEEDS: Final = {
    "From the start": "439 ms a move",
    "From 4000": "330 ms",
    "From 8000": "220 ms",
    "From C000": "110 ms",
}

_SPOILERS_SHOWN: Final = Remembered("spoilers", bool, False)
_STRATEGY: Final = (
    "Covering the field is not enough: at 1 point a move, all of it is worth 1,794.",
    "Treat bonuses as an investment. One taken early pays on every move that follows, so"
    " go out of your way for the first ones, even if it leaves a mess.",
    "Make for a wall and work round it, spiralling inward and picking up what is near."
    " That keeps the free space in one piece.",
    "Tidy up the awkward corners while the game is still slow.",
    "Save one wide, open area for the end, when there is only time to sweep to and fro.",
    "At top speed, go straight through any trap but a skull. By then it costs a few moves'"
    " pay, and a swerve costs room that you cannot spare.",
)


def rules_card(shell: Shell) -> Node:
    return card(
        shell,
        "HOW TO PLAY",
        h(
            "p",
            "Steer a streak that never shrinks. Reach a score of ",
            h("strong", "F600"),
            " before you hit the wall or your own trail. The score, at the lower left, is in"
            " hexadecimal: F600 is 62,976. At first, each move earns 1 point.",
        ),
        heading("ITEMS"),
        h("ul.legend", [h("li", _picture(item), words) for item, words in _ITEMS.items()]),
        h("p.note", "On a small screen an item is drawn larger. Grey tabs mark its true cell."),
        heading("STEERING"),
        h(
            "p",
            "Use the arrows or WASD, swipe anywhere, or tap the pad. Two quick turns both count,"
            " one move after the other. Turning straight back is a crash, so a swipe that would"
            " do it is ignored. P pauses. CONTROLS, in the settings, changes the keys.",
        ),
        heading("SPEED"),
        facts(_SPEEDS),
        heading("GHOSTS"),
        h(
            "p",
            "RACE deals the field of your best run again, and that run plays beside you as a thin"
            " blue line. You cannot hit it. Any replay link can be raced too.",
        ),
        heading("STRATEGY"),
        _strategy(shell),
    )


def _strategy(shell: Shell) -> Child:
    if shell.router.recall(_SPOILERS_SHOWN):
        return h("ul.strategy", [h("li", note) for note in _STRATEGY])
    return [
        h("p", "Spoilers ahead. Leave these closed if you would rather work it out yourself."),
        button(
            "SHOW THE SPOILERS", partial(shell.router.remember, _SPOILERS_SHOWN, True), ".accent"
        ),
    ]


def _picture(item: Item) -> Node:
    shapes = badge(item, Box(0, 0, BADGE_WIDTH, BADGE_HEIGHT), dot=1)
    paths = [h("path", d=shape["path"], fill=f"var(--{shape['fill']})") for shape in shapes]
    return h("svg", paths, viewBox=f"0 0 {BADGE_WIDTH} {BADGE_HEIGHT}", aria_hidden=True)
