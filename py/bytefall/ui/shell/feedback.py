"""Answers to a press: asking for a second one, and saying why nothing happened."""

from typing import Final

from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.events import Events, PlaceChanged

CONFIRM_MS: Final = 3000
REFUSAL_MS: Final = 2200


class Feedback:
    def __init__(self, browser: Browser, events: Events) -> None:
        self._browser = browser
        self.confirming = ""  # the action that waits for its second press
        self.refusal = ""  # why the last action was not taken
        events.subscribe({PlaceChanged: self._forget})

    def confirmed(self, action: str) -> bool:
        """True on the second press in a row for `action`; the first times out.

        The second half of a double tap never gets here.
        """
        self._browser.view.ignore_repeat()
        second_press = self.confirming == action
        self.confirming = "" if second_press else action
        if not second_press:
            self._browser.say("Press again to confirm.")
            self._browser.after("confirm", CONFIRM_MS, self._stop_asking)
        return second_press

    def refuse(self, reason: str, spoken: str = "") -> None:
        """`spoken` is for a screen reader, if there is more to say than there is room to show."""
        self.refusal = reason
        self._browser.sound.play("refuse")
        self._browser.say(spoken or reason)
        self._browser.after("refusal", REFUSAL_MS, self.clear_refusal)

    def clear_refusal(self) -> None:
        self.refusal = ""

    def _stop_asking(self) -> None:
        self.confirming = ""

    def _forget(self, _: PlaceChanged) -> None:
        self.confirming = self.refusal = ""
