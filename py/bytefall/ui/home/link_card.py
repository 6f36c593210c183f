"""OPEN A LINK: for one that a chat app would open in a browser of its own, with other saves."""

import re
from typing import Final

from bytefall.kit.codes import trim
from bytefall.kit.errors import BadInput
from bytefall.kit.text import too_large
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.place import forget_place
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node, h

MOST_PASTED: Final = 2**20
# GitHub Pages also serves a page without its `.html`.
_LINK: Final = re.compile(
    r"\b(bytefall|arcade|bloxorz|tron|today)(?:\.html)?(?:\?[^#\s]{0,999})?#(\S*)"
)
_ANOTHER_LINE_OF_A_CODE: Final = re.compile(r"\r?\n([\w-]+)(?=\r?\n|$)")


def page_and_fragment(pasted: str) -> tuple[str, str]:
    """Finds the link among other words. Its host is left out, so it never leads off the site.

    >>> page_and_fragment("Beat this! (https://example.org/games/tron.html#daily/2026-06-01).")
    ('tron', 'daily/2026-06-01')
    """
    if len(pasted) > MOST_PASTED:
        raise too_large("the text", MOST_PASTED)
    found = _LINK.search(pasted.replace("%23", "#"))
    if not found or not (fragment := trim(found[2])):
        raise BadInput("there is no game's link in that. One looks like arcade.html#play/...")
    rest = found.string[found.end() :].rstrip()
    # Mail breaks a long link into lines. A code says how long it is.
    while _lacks_letters(fragment) and (line := _ANOTHER_LINE_OF_A_CODE.match(rest)):
        fragment, rest = fragment + line[1], rest[line.end() :]
    return found[1], fragment


def _lacks_letters(fragment: str) -> bool:
    match fragment.split("/", 3):
        case [_, _, length, letters] if length.isdecimal():
            return len(letters) < float(length)
    return False


class LinkCard:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._pasted = self._fault = ""

    def view(self) -> Node:
        return dialog(
            self._shell,
            "OPEN A LINK",
            h(
                "p.note",
                "A chat app, your browser and the installed app each keep their own saves."
                " Paste a friend's link here to play it with these.",
            ),
            h(
                "textarea.field",
                value=self._pasted,
                on_input=self._take,
                aria_label="Link",
                placeholder="Paste a link",
                spellcheck="false",
                autocapitalize="off",
                data_autofocus=True,
                rows=3,
            ),
            h("p.fault", self._fault, role="alert") if self._fault else None,
            button("OPEN", self._open, ".primary", data_keys="Enter"),
            close="CANCEL",
        )

    def _take(self, pasted: str) -> None:
        self._pasted, self._fault = pasted[: MOST_PASTED + 1], ""

    def _open(self) -> None:
        try:
            page, fragment = page_and_fragment(self._pasted)
            if page == self._shell.router.page:
                self._shell.router.open_link(fragment)
            else:
                # Or this card would be open again on coming back.
                forget_place(self._shell.browser.session, self._shell.router.page)
                self._shell.browser.navigation.visit(f"{page}.html#{fragment}")
        except BadInput as fault:
            self._fault = f"That did not open: {fault}."
