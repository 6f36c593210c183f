"""Each game's rules and controls, in the player's words."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bytefall.career.shared.settings import Settings
from bytefall.ui.arcade import controls
from bytefall.ui.arcade.checksum.glossary import GLOSSARY_CARD
from bytefall.ui.arcade.games import Game
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.key_names import keys_for


class Manual(NamedTuple):
    rules: tuple[str, ...]
    touch: str
    keys: Mapping[str, tuple[Control, ...]]
    glossary: str | None = None  # the card that teaches its techniques


_MOVE: Final = tuple(controls.MOVE.values())
_DIGITS: Final = tuple(controls.DIGITS.values())
_USE: Final = (controls.USE,)
_SHARED_KEYS: Final = {
    "Hint, then apply it": (controls.HINT,),
    "New game, share": (controls.OPTIONS,),
    "Rules": (controls.RULES,),
}
_NUDGE_KEYS: Final = {"Nudge": (controls.NUDGE,)}
_ZOOM_KEYS: Final = {"Zoom in, out, whole": (controls.ZOOM_IN, controls.ZOOM_OUT, controls.WHOLE)}
ZOOM: Final = (
    "On a large board, pinch to zoom, and drag with two fingers to pan. One finger pans from the"
    " board's edge, or anywhere with PAN on. The wheel pans, and zooms with Ctrl."
)
NUDGE: Final = "NUDGE marks only where the next step is. It counts as a hint."
_UNDO_KEYS: Final = {"Undo, redo": (controls.UNDO, controls.REDO)}
AID: Final = (
    "A hint shows the next step and says why it holds. A game with a hint or an undo still counts,"
    " but as aided: its best is kept apart, with a star. Undo a loss, and the rest is practice."
)

MANUALS: Final = {
    "codebreaker": Manual(
        (
            "A code of bits is hidden at the top. Find it before your tries run out.",
            "Each try earns pips. A lit pip is a right bit in the right place, and a hollow pip"
            " is a right bit in another place. A cross is a miss. They do not say which bit is"
            " which.",
            "Against the code 1 1 2 3, the try 1 2 1 1 earns one lit pip and two hollow ones.",
        ),
        "Type a try on the keypad. Tap a bit of an earlier try to use it again.",
        {"Type a bit": _DIGITS[:8], "Delete": (controls.ERASE,), "Try it": (controls.SUBMIT,)},
    ),
    "trace": Manual(
        (
            "Some blocks are infected. Open all the others to win; open an infected one and you"
            " lose.",
            "A number counts the infected blocks among its eight neighbours. Flag those that you"
            " are sure of. Once a number has all its flags, tap it to open the rest round it.",
            "Logic clears every board from the patch that starts open. You never have to guess.",
        ),
        "Tap to open. Hold or right-click to flag. The TAP button swaps the two.",
        {"Move": _MOVE, "Open": _USE, "Flag": (controls.FLAG,), "Swap the tool": (controls.TOOL,)},
    ),
    "merge": Manual(
        (
            "A move slides every bit as far as it goes. Two equal bits that meet become the next"
            " one up, and score. Then a new bit appears.",
            "After 7 come BYTE, WORD, DWORD and QWORD, and there is more beyond.",
            "A striped block is encrypted: it slides but never merges. A merge that lands beside"
            " it removes it. The game ends when nothing can move.",
        ),
        "Swipe across the board, or use the arrow buttons.",
        {"Slide": _MOVE},
    ),
    "checksum": Manual(
        (
            "Fill the grid so that each row, column and 3×3 box holds 1 to 9 once.",
            "With NOTES on, numbers are pencil marks. Writing a number rubs out that mark in its"
            " row, column and box.",
            "CONFIRM checks a full grid. A failed check costs nothing, and does not say where the"
            " fault is. Every grid has one solution, which logic reaches.",
        ),
        "Tap a square, then a number. The same number again clears it. The button beside CONFIRM"
        " opens the tools.",
        {
            "Move": _MOVE,
            "Write": _DIGITS,
            "Erase": (controls.ERASE,),
            "Notes": (controls.NOTES,),
            "Confirm": (controls.SUBMIT,),
            "Tools": (controls.TOOLS,),
            "Select, pick a square": (controls.SELECT, controls.PICK),
            "A hint's technique": (controls.LESSON,),
        },
        GLOSSARY_CARD,
    ),
    "defrag": Manual(
        (
            "Swap two neighbours so that four or more equal bits touch, in any shape. Reach the"
            " target in 30 swaps. A swap that makes no group is free.",
            "Groups of 4, 5 and 6 score 40, 75 and 120. Falling bits can chain: the second link"
            " scores double, the third triple.",
            "A striped bit is encrypted and cannot be swapped; a group beside it frees it for 30.",
            "A bit with white corners is infected, and spreads. A group that holds or touches it"
            " cleans it for 20. Each one left at the end costs 20.",
        ),
        "Drag a bit onto its neighbour, or tap one and then the other.",
        {"Move, or swap": _MOVE, "Pick up to swap": _USE},
    ),
    "decode": Manual(
        (
            "A clue lists the runs of filled squares in its row or column, in order. 3 1 is a run"
            " of three, a gap of any length, then one more.",
            "Cross out the squares that you know are empty. A number is struck through once its"
            " run is settled, and underlined when its line can no longer match.",
            "Every grid has one solution, which can be found one line at a time. On EXPERT you"
            " must also suppose a square, and see whether that breaks a clue.",
        ),
        "Tap or drag to fill. Hold or right-click to cross out. The TAP button swaps the two.",
        {
            "Move": _MOVE,
            "Fill": _USE,
            "Cross out": (controls.CROSS,),
            "Swap the tool": (controls.TOOL,),
        },
    ),
    "routing": Manual(
        (
            "Join each pair of equal bits with a line. Lines never cross, and together they must"
            " fill every square. There is exactly one way to do it.",
            "Drawing through another line cuts it; back off before you let go, and it comes back.",
            "Draw each pair just once for a PERFECT ROUTE.",
            "On EXPERT, drag from an empty square to pencil in a link. Go over it again for a wall,"
            " and once more to rub it out.",
        ),
        "Drag from a bit, or from any point on a line.",
        {"Move or draw": _MOVE, "Pick up, put down": _USE, "Clear all": (controls.CLEAR,)},
    ),
}


def keys_of(game: Game, settings: Settings) -> dict[str, str]:
    uses = {
        **MANUALS[game.name].keys,
        **(_ZOOM_KEYS if game.board.zooms_beyond else {}),
        **(_UNDO_KEYS if game.can_undo else {}),
        **(_NUDGE_KEYS if game.is_logic else {}),
        **_SHARED_KEYS,
    }
    return {use: keys_for(settings, *group) for use, group in uses.items()}
