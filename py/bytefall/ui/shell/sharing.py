"""Handing a link or a code to the player, and taking a file from them."""

import binascii
from collections.abc import Callable
from typing import Final

from bytefall.kit.errors import BadInput
from bytefall.kit.text import too_large
from bytefall.play.links import replay_link
from bytefall.play.record import Record
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.services import PickedFile
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Node, h

_COPIED_MS: Final = 2000


class Clipboard:
    """Buttons that copy text. Where the browser will not, the text is shown to copy by hand."""

    def __init__(self, browser: Browser, on_copied: Action = lambda: None) -> None:
        self._browser = browser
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
        return button(shown, lambda: self._hand_over(label, text(), share=share), selector)

    def replay_button(self, record: Record) -> Node:
        site = self._browser.surroundings.site
        return self.button("COPY REPLAY", lambda: replay_link(record, site))

    def _hand_over(self, label: str, text: str, *, share: bool) -> None:
        def answered(copied: bool) -> None:
            if copied:
                self._copied = label
                self._on_copied()
                self._browser.say("Copied.")
                self._browser.after("copied", _COPIED_MS, lambda: setattr(self, "_copied", ""))
            else:
                self._by_hand = (label, text)

        send = self._browser.files.share if share else self._browser.files.copy
        send(text, answered)


def pick_file(
    browser: Browser,
    limit: int,
    take: Callable[[str, bytes], object],
    fail: Callable[[BadInput], object],
) -> None:
    """Asks for a file of `limit` bytes at most. `fail` also hears of BadInput from `take`."""

    def picked(file: PickedFile) -> None:
        try:
            if file["size"] > limit:
                raise too_large("the file", limit)
            if file["base64"] is None:
                raise BadInput("the file could not be opened")
            take(file["name"], binascii.a2b_base64(file["base64"]))
        except BadInput as fault:
            fail(fault)

    browser.files.pick(limit, picked)
