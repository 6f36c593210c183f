"""Puzzles from pasted text or a file, and the choice among them when there are many."""

from functools import partial
from typing import Final

from bytefall.games.arcade.own import OwnPuzzle
from bytefall.kit.errors import BadInput
from bytefall.kit.text import size_in_words, text_of_file, too_large
from bytefall.ui.arcade.own import kinds
from bytefall.ui.arcade.own.collection import Collection
from bytefall.ui.arcade.own.kinds import KINDS, MOST_BYTES, Kind
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.sharing import pick_file
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, choice, icon_button
from bytefall.ui.widgets.nodes import Node, h

_TEXT_CARD: Final = "own-text"
_OFFER_CARD: Final = "own-offer"
_DRAFT: Final = Remembered("own-text", str, "")
_ON_A_PAGE: Final = 50
_AUTO: Final = "auto"


class TextCard:
    def __init__(self, shell: Shell, collection: Collection) -> None:
        self._shell, self._router = shell, shell.router
        self._collection, self._checking = collection, collection.checking
        self._chosen = _AUTO
        self._kind = KINDS["checksum"]  # of those on offer
        self._offered: list[OwnPuzzle] = []
        self._first_shown = 0
        cards = {_TEXT_CARD: Card(self._view), _OFFER_CARD: Card(self._offer_view)}
        shell.install(Feature(cards=cards))

    def open(self) -> None:
        self._router.open_card(_TEXT_CARD)

    def pick_file(self) -> None:
        pick_file(self._shell.browser, MOST_BYTES, self._take_file, self._checking.show_fault)

    def _view(self) -> Node:
        names = {_AUTO: "AUTO"} | {name: KINDS[name].noun.upper() for name in sorted(KINDS)}
        field = h(
            "textarea.field.arcade-pasted",
            value=self._router.recall(_DRAFT),
            on_input=self._take_draft,
            aria_label="The puzzle, as text",
            placeholder="Paste or type here",
            spellcheck="false",
            autocapitalize="off",
            autocomplete="off",
            wrap="off",
            data_autofocus=True,
        )
        formats = [
            h("p.note", h("strong", f"{KINDS[name].noun.upper()}: "), KINDS[name].formats)
            for name in sorted(KINDS)
        ]
        return card(
            self._shell,
            "PASTE TEXT",
            field,
            h("div.arcade-modes", choice("Kind of puzzle", names, self._chosen, self._choose)),
            formats,
            h("p.note", f"A text or a file may be up to {size_in_words(MOST_BYTES)}."),
            foot=h(
                "div.row",
                button("OPEN A FILE", self.pick_file),
                button("CHECK", self._read_draft, ".primary"),
            ),
        )

    def _choose(self, name: str) -> None:
        self._chosen = name

    def _take_draft(self, text: str) -> None:
        if len(text) > MOST_BYTES:
            self._checking.show_fault(too_large("the text", MOST_BYTES))
        else:
            self._router.remember(_DRAFT, text)

    def _read_draft(self) -> None:
        self._read(self._router.recall(_DRAFT), "", self._put_draft_away)

    def _put_draft_away(self) -> None:
        self._router.remember(_DRAFT, "")
        self._router.close_card(_TEXT_CARD)

    def _take_file(self, name: str, content: bytes) -> None:
        title = name.rpartition(".")[0] or name
        try:
            text = text_of_file(content)
        except BadInput as fault:
            self._checking.show_fault(fault)
        else:
            self._read(text, title, partial(self._router.close_card, _TEXT_CARD))

    def _read(self, text: str, title: str, added: Action) -> None:
        def take(found: tuple[Kind, list[OwnPuzzle]]) -> None:
            kind, puzzles = found
            if len(puzzles) == 1:
                only = puzzles[0]
                self._collection.add(kind, only._replace(title=only.title or title), added)
                return
            self._kind, self._first_shown = kind, 0
            self._offered = [
                puzzle._replace(title=puzzle.title or f"{title[:30] or 'Puzzle'} {number}")
                for number, puzzle in enumerate(puzzles, start=1)
            ]
            self._checking.close()
            self._router.open_card(_OFFER_CARD)

        chosen = KINDS.get(self._chosen) if self._router.is_open(_TEXT_CARD) else None
        self._checking.run(kinds.read(text, chosen), take)

    def _offer_view(self) -> Node:
        first, total = self._first_shown, len(self._offered)
        last = min(first + _ON_A_PAGE, total)
        rows = [self._offer(number) for number in range(first, last)]
        pages = h(
            "div.arcade-pages",
            icon_button("left", "Earlier puzzles", partial(self._turn, -1)),
            h("p", f"{first + 1:,} TO {last:,} OF {total:,}", role="status"),
            icon_button("right", "Later puzzles", partial(self._turn, 1)),
        )
        return card(
            self._shell,
            f"{total:,} {self._kind.noun.upper()}S",
            h("p.note", "Pick one to check it and add it to your list."),
            h("ul.arcade-puzzles", rows),
            foot=pages if total > _ON_A_PAGE else None,
            scroll=f"own-offer-{first}",
        )

    def _offer(self, index: int) -> Node:
        kind, puzzle = self._kind, self._offered[index]
        label = [
            h("span", h("strong", f"{index + 1}. {puzzle.title}", translate="no"), " "),
            self._collection.find(kind, puzzle.code) and h("b", "KEPT"),
        ]
        return h("li", button(label, partial(self._collection.add, kind, puzzle, lambda: None)))

    def _turn(self, pages: int) -> None:
        starts = range(0, len(self._offered), _ON_A_PAGE)
        self._first_shown = starts[(self._first_shown // _ON_A_PAGE + pages) % len(starts)]
