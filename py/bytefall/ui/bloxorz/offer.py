"""Hints and undo are off at first. The first time that a player is stuck, they are offered."""

from typing import Final

from bytefall.career.bloxorz.save import Progress
from bytefall.ui.bloxorz import controls
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.key_names import keys_for
from bytefall.ui.widgets.nodes import Child, h

STUCK_AFTER_TRIES: Final = 5
STUCK_AFTER_PARS: Final = 4  # times the stage's par, over all tries
LEAST_MOVES_STUCK: Final = 60
_WORDS: Final = "Stuck? HINT plays a move for you. UNDO takes one back."
_FOR_LATER: Final = "Hints and undo are in SETTINGS, should you want them."


class HelpOffer:
    """For one visit to a stage. Play goes on under it."""

    def __init__(self, shell: Shell, career: Career[Progress], par: int | None) -> None:
        self._shell, self._career = shell, career
        self._moves_left = max(LEAST_MOVES_STUCK, STUCK_AFTER_PARS * (par or 0))
        self._tries_left = STUCK_AFTER_TRIES
        self._open = False
        self.note = ""  # for the message line, until the next move

    def count_move(self) -> None:
        self.note = ""
        self._moves_left -= 1

    def count_failed_try(self) -> None:
        self._tries_left -= 1

    def open_if_stuck(self) -> str:
        """What to tell a screen reader, if it has opened."""
        stuck = self._moves_left <= 0 or self._tries_left <= 0
        if not stuck or self._career.now.help_offered or self._has_help:
            return ""
        self._career.update(help_offered=True)
        self._open = True
        return f" {_WORDS} {keys_for(self._shell.settings, controls.HINT)} turns them on."

    def view(self) -> Child:
        if not self._open or self._has_help:
            return None
        return h(
            "section.help-offer",
            h("p", _WORDS),
            button("TURN ON", self._accept, "#help-on.accent", data_keys=controls.HINT),
            button("NO THANKS", self._decline, "#help-off", data_keys=controls.UNDO),
            aria_label="Hints and undo",
        )

    @property
    def _has_help(self) -> bool:
        extras = self._career.now.extras
        return extras.hint or extras.undo

    def _accept(self) -> None:
        self._open = False
        self._career.update(extras=self._career.now.extras._replace(hint=True, undo=True))
        self._shell.browser.view.ignore_repeat()  # the same key now plays a hint
        self._shell.browser.say("Hint and undo are on.")

    def _decline(self) -> None:
        self._open, self.note = False, _FOR_LATER
        self._shell.browser.say(_FOR_LATER)
