"""Handing a link or a code to the player, and taking a file from them."""

import binascii
from collections.abc import Callable
from typing import Any, Final

from bytefall.kit.errors import BadInput
from bytefall.kit.text import too_large
from bytefall.play.links import replay_link
from bytefall.play.record import Record
from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.page import Page
from bytefall.ui.common.widgets import Action, button

_COPIED_MS: Final = 2000


class Clipboard:
    """Buttons that copy text. Where the browser will not, the text is shown to copy by hand."""

    def __init__(self, page: Page[Any], on_copied: Action = lambda: None) -> None:
        self._browser = page.browser
        self._on_copied = on_copied
        self._copied = ""
        self._by_hand = ("", "")

    def button(
        self, label: str, text: Callable[[], str], *, share: bool = False, selector: str = ""
    ) -> Node:
        """With `share` it opens the device's share sheet, where there is one."""
        failed_label, failed_text = self._by_hand
        if failed_label == label and failed_text == text():
            about = f"{label}: select this and copy it"
            return h("textarea.field", value=failed_text, readonly=True, aria_label=about, rows=2)
        shown = "COPIED" if self._copied == label else label
        return button(
            shown, lambda: self._hand_over("share" if share else "copy", label, text()), selector
        )

    def replay_button(self, record: Record) -> Node:
        site = self._browser.surroundings.site
        return self.button("COPY REPLAY", lambda: replay_link(record, site))

    def _hand_over(self, way: str, label: str, text: str) -> None:
        def answered(copied: bool) -> None:
            if copied:
                self._copied = label
                self._on_copied()
                self._browser.say("Copied.")
                self._browser.after("copied", _COPIED_MS, lambda: setattr(self, "_copied", ""))
            else:
                self._by_hand = (label, text)

        self._browser.call("files", way, text, self._browser.listen("copied", answered))


def pick_file(
    page: Page[Any],
    limit: int,
    take: Callable[[str, bytes], object],
    fail: Callable[[BadInput], object],
) -> None:
    """Asks for a file of `limit` bytes at most. `fail` also hears of BadInput from `take`."""

    def picked(file: dict[str, Any]) -> None:
        try:
            if file["size"] > limit:
                raise too_large("the file", limit)
            if file["base64"] is None:
                raise BadInput("the file could not be opened")
            take(file["name"], binascii.a2b_base64(file["base64"]))
        except BadInput as fault:
            fail(fault)

    page.browser.call("files", "pick", limit, page.browser.listen("file-picked", picked))
