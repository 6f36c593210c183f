"""The list of the player's puzzles, and the card that renames, shares or deletes one."""

from functools import partial
from typing import Final

from bytefall.career.arcade import own
from bytefall.career.arcade.save import KeptPuzzle, Progress
from bytefall.ui.arcade.launcher import Launcher
from bytefall.ui.arcade.own.collection import Collection
from bytefall.ui.arcade.own.kinds import KINDS
from bytefall.ui.arcade.own.text_card import TextCard
from bytefall.ui.arcade.own.typing_card import TypingCard
from bytefall.ui.arcade.setups import own_fragment
from bytefall.ui.shell.cards import card, confirm_button, dialog
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h

_EDIT_CARD: Final = "own-edit"
_WELCOME: Final = (
    "Bring the sudoku, nonogram or numberlink that you are stuck on.",
    "It is checked and graded, and kept here. You play it with every tool, and each hint explains"
    " its step. Such a game is practice: it sets no record.",
)


class ListScreen:
    def __init__(self, shell: Shell, career: Career[Progress], launcher: Launcher) -> None:
        self._shell, self._career = shell, career
        self.collection = collection = Collection(shell, career, launcher)
        self._text, self._typing = TextCard(shell, collection), TypingCard(shell, collection)
        self._editing = ""  # a puzzle's slot
        self._typed_title = ""
        shell.install(Feature(cards={_EDIT_CARD: Card(self._edit_card, covers=False)}))

    def view(self, title: str) -> Node:
        puzzles = [puzzle for puzzle in self._career.now.own if puzzle.game in KINDS]
        ways_in = h(
            "div.row.arcade-ways-in",
            button("TYPE A SUDOKU", self._typing.open, data_autofocus=not puzzles),
            button("PASTE TEXT", self._text.open),
            button("OPEN A FILE", self._text.pick_file),
        )
        if puzzles:
            count = h("p.note", f"{len(puzzles)} kept, of {own.MOST_KEPT} at most.")
            body = [h("ul.arcade-puzzles", [self._row(puzzle) for puzzle in puzzles]), count]
        else:
            body = [h("div.panel", [h("p", words) for words in _WELCOME])]
        return card(self._shell, title, body, foot=ways_in)

    def _row(self, puzzle: KeptPuzzle) -> Node:
        under_way = self.collection.is_under_way(puzzle)
        kind = f"{KINDS[puzzle.game].noun} {puzzle.columns}×{puzzle.rows}"
        facts = f"{kind} // {puzzle.grade or 'beyond expert'}".upper()
        standing: Child = None
        if under_way:
            standing = h("b", "UNDER WAY")
        elif puzzle.solved:
            standing = h("b", icon("check"), "SOLVED")
        words = h("span", h("strong", puzzle.title, translate="no"), " ", h("small", facts), " ")
        return h(
            "li",
            button([words, standing], partial(self.collection.play, puzzle)),
            icon_button(
                "menu", f"Rename, share or delete {puzzle.title}", partial(self._edit, puzzle)
            ),
            key=puzzle.slot,
        )

    def _edit(self, puzzle: KeptPuzzle) -> None:
        self._editing, self._typed_title = puzzle.slot, puzzle.title
        self._shell.router.open_card(_EDIT_CARD)

    def _edit_card(self) -> Node:
        shell, puzzle = self._shell, own.find(self._career.now, self._editing)
        if not puzzle:
            return dialog(shell, "THIS PUZZLE", h("p", "It is no longer in your list."))
        site = shell.browser.surroundings.site
        link = f"{site}arcade.html#{own_fragment(puzzle.game, puzzle.code)}"
        title = h(
            "input.field",
            value=self._typed_title,
            on_input=partial(self._rename, puzzle),
            maxlength=own.LONGEST_TITLE,
            aria_label="Title",
            placeholder="Title",
        )
        buttons = h(
            "div.row",
            shell.clipboard.button("COPY LINK", lambda: link),
            confirm_button(shell, "DELETE", partial(self._delete, puzzle), about=puzzle.slot),
        )
        note = "The link holds the puzzle, but not its title. DELETE also ends its game."
        return dialog(shell, "THIS PUZZLE", title, buttons, h("p.note", note))

    def _rename(self, puzzle: KeptPuzzle, title: str) -> None:
        self._typed_title = title
        self.collection.rename(puzzle, title)

    def _delete(self, puzzle: KeptPuzzle) -> None:
        self._shell.router.close_card(_EDIT_CARD)
        self.collection.delete(puzzle)
        self._shell.browser.say(f"{puzzle.title} deleted.")
