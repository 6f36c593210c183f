"""HOW TO PLAY, with the strategy notes behind a spoiler warning."""

from functools import partial
from typing import Final

from bytefall.games.tron.field import Item
from bytefall.games.tron.settings import Settings
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.lettering import written
from bytefall.ui.tron.pictures import item_picture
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
        " stay as they are. If you cannot pay, you are left with 256 points."
    ),
    Item("trap", 7): "Trap 7 is a skull. It ends the game.",
}

_SPEED_UPS: Final = {0x4000: "330 ms", 0x8000: "220 ms", 0xC000: "110 ms"}
_IN_HEXADECIMAL: Final = (
    " The score, at the lower left, is in hexadecimal: F600 is 62,976. SETTINGS can show it in"
    " decimal."
)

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


def rules_card(shell: Shell, decimal: bool) -> Node:
    speeds = {f"From {written(score, decimal)}": wait for score, wait in _SPEED_UPS.items()}
    return card(
        shell,
        "HOW TO PLAY",
        h(
            "p",
            "Steer a streak that never shrinks. Reach a score of ",
            h("strong", written(Settings().win_score, decimal)),
            " before you hit the wall or your own trail. At first, each move earns 1 point.",
            None if decimal else _IN_HEXADECIMAL,
        ),
        heading("ITEMS"),
        h("ul.legend", [h("li", item_picture(item), words) for item, words in _ITEMS.items()]),
        h("p.note", "On a small screen an item is drawn larger. Grey tabs mark its true cell."),
        heading("STEERING"),
        h(
            "p",
            "Use the arrows or WASD, swipe anywhere, or tap the pad. Two quick turns both count,"
            " one move after the other. Turning straight back is a crash, so a swipe that would"
            " do it is ignored. P pauses. CONTROLS, in the settings, changes the keys.",
        ),
        heading("SPEED"),
        facts({"From the start": "439 ms a move", **speeds}),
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
