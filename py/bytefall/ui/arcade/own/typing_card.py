"""A sudoku typed onto an empty board, square by square."""

from functools import partial
from typing import Final, NamedTuple

from bytefall.games.arcade.checksum.grid import (
    DIGITS,
    EMPTY,
    SIDE,
    SQUARES,
    cell_of,
    has_clash,
    peers,
    square_of,
    with_symbol,
)
from bytefall.games.arcade.common import cell_name
from bytefall.games.arcade.own import OwnPuzzle
from bytefall.games.rules import Status
from bytefall.kit.words import counted
from bytefall.ui.arcade import controls, looks
from bytefall.ui.arcade.board import Board
from bytefall.ui.arcade.board_view import CANVAS, board_view
from bytefall.ui.arcade.layout import game_layout
from bytefall.ui.arcade.motion import MARKS, Layout, Motion, Scene
from bytefall.ui.arcade.own.collection import Collection
from bytefall.ui.arcade.own.kinds import KINDS
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.stage import Look, path, text
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Child, Node, h

_CARD: Final = "own-typing"
_BLANK_GRID: Final = EMPTY * SQUARES
_DRAFT: Final = Remembered("own-typed", str, _BLANK_GRID)
_HOW: Final = "Each number moves on to the next square, and SKIP leaves one empty."


class _Draft(NamedTuple):
    grid: str
    status: Status = "playing"

    def clashes_at(self, square: int) -> bool:
        digit = self.grid[square]
        return digit != EMPTY and any(self.grid[peer] == digit for peer in peers(square))


@looks.look
def _given(digit: str, clashes: bool) -> Look:
    if clashes:
        return Look(1, 1, [text(digit, "danger", 0.62), path("M.3.84h.4", stroke="danger", line=2)])
    return Look(1, 1, [text(digit, "prose", 0.62)])


class _TypingBoard(Board[_Draft, None]):
    """Its `play` is given the whole grid as it now stands."""

    def lay_out(self) -> Layout:
        return Layout(SIDE, SIDE)

    def advice(self) -> str:
        if any(map(self.state.clashes_at, range(SQUARES))):
            return "THE UNDERLINED NUMBERS CLASH"
        return counted(SQUARES - self.state.grid.count(EMPTY), "number").upper()

    def scene(self) -> Scene:
        scene: Scene = {
            "paper": (looks.ruling(SIDE, SIDE, 3), 0, 0, 3),
            "cursor": (looks.cursor(), *self.cursor, MARKS + 1),
        }
        for square, digit in enumerate(self.state.grid):
            if digit != EMPTY:
                cell = cell_of(square)
                scene[cell] = (_given(digit, self.state.clashes_at(square)), *cell, 2)
        return scene

    def act_out(self, motion: Motion, event: None) -> None:
        """Typing has no events."""

    def describe_row(self, row: int) -> tuple[str, ...]:
        return tuple(map(self._describe, range(row * SIDE, (row + 1) * SIDE)))

    def figures(self) -> dict[str, str]:
        return {}

    def progress(self, state: _Draft) -> float:
        return 0

    def keypad(self) -> Child:
        keys = [
            button(
                digit,
                partial(self._type, digit),
                ".arcade-key",
                data_keys=controls.DIGITS[digit],
                data_keypad=digit == "5",
                data_quick=True,
            )
            for digit in DIGITS
        ]
        skip = partial(self._type, EMPTY)
        return [
            h("div.row.arcade-keys", keys),
            h(
                "div.row",
                button("ERASE", self._erase, data_keys="Backspace Delete PadLT", data_repeats=True),
                button("SKIP", skip, data_keys="0 Digit0 . Space PadX", data_repeats=True),
            ),
        ]

    def _describe(self, square: int) -> str:
        digit = self.state.grid[square]
        return "empty" if digit == EMPTY else digit + ", clashes" * self.state.clashes_at(square)

    def _type(self, symbol: str) -> None:
        square = square_of(self.cursor)
        self._write(square, symbol, min(square + 1, SQUARES - 1))

    def _erase(self) -> None:
        """On an empty square it steps back first, as Backspace does in text."""
        square = square_of(self.cursor)
        if self.state.grid[square] == EMPTY:
            square = max(0, square - 1)
        self._write(square, EMPTY, square)

    def _write(self, square: int, symbol: str, next_square: int) -> None:
        self.state = _Draft(with_symbol(self.state.grid, square, symbol))
        self.cursor = cell_of(next_square)
        self.play(self.state.grid)
        self.redraw()
        self.shell.browser.say(f"{cell_name(cell_of(square))}: {self._describe(square)}.")


class TypingCard:
    _board: _TypingBoard

    def __init__(self, shell: Shell, collection: Collection) -> None:
        self._shell, self._router, self._collection = shell, shell.router, collection
        shell.install(Feature(cards={_CARD: Card(self._view)}))
        self._set_out()

    def open(self) -> None:
        self._set_out()
        self._router.open_card(_CARD)

    def _set_out(self) -> None:
        keep = partial(self._router.remember, _DRAFT)
        self._board = _TypingBoard(self._shell, CANVAS, _Draft(self._router.recall(_DRAFT)), keep)
        typed = len(self._board.state.grid.rstrip(EMPTY))
        self._board.cursor = cell_of(min(typed, SQUARES - 1))
        self._board.redraw()

    def _view(self) -> Node:
        shell, board = self._shell, self._board
        back = icon_button("back", "Back", self._router.back, data_keys="Escape")
        top = [
            h("header.bar", back, heading("TYPE A SUDOKU", "h1")),
            h("p.note.arcade-how", _HOW),
            h("p.arcade-status", board.advice(), data_warning=bool(shell.feedback.refusal)),
        ]
        is_blank = board.state.grid == _BLANK_GRID
        finishing = h(
            "div.row",
            confirm_button(shell, "CLEAR ALL", self._clear, disabled=is_blank),
            button("CHECK", self._check, ".primary", data_keys=controls.SUBMIT, disabled=is_blank),
        )
        middle, bottom = board_view(board, "Sudoku"), [board.keypad(), finishing]
        layout = game_layout(KINDS["checksum"].game, top, middle, bottom)
        return screen("typing", h("div.arcade", layout))

    def _clear(self) -> None:
        self._router.remember(_DRAFT, _BLANK_GRID)
        self._set_out()

    def _check(self) -> None:
        if has_clash(self._board.state.grid):
            self._shell.feedback.refuse(self._board.advice())
            return
        puzzle = OwnPuzzle(self._board.state.grid.replace(EMPTY, "0"))
        self._collection.add(KINDS["checksum"], puzzle, self._put_away)

    def _put_away(self) -> None:
        self._router.remember(_DRAFT, _BLANK_GRID)
        self._router.close_card(_CARD)
