"""Sending a challenge, and answering one."""

from collections.abc import Callable
from typing import Any, Final

from bytefall.career.today import rallies
from bytefall.career.today.save import SAVE, Friend
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.challenge import Challenge, Standing
from bytefall.play.links import read_code
from bytefall.play.rally import LONGEST_NAME, Rally, tidy_name
from bytefall.play.record import Record
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.game.replay.rally_card import name_of, scoreboard, standing_of, tally_in_words
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

AdapterFor = Callable[[Record], Adapter[Any, Any]]

_TIMER: Final = "next-round"


def count_round(shell: Shell, challenge: Challenge[Any], played: Record, state: object) -> None:
    """For a round of a rally that the player has finished or given up."""
    diary, rally = shell.open_career(SAVE), challenge.rally
    if not rally or rally.sender in diary.now.ids:
        return
    diary.change(rallies.with_answer, rally.sender, rally.round_id, played)
    if challenge.has_ghost:
        outcome = rallies.outcome(challenge.judge(state).merit, challenge.target.merit)
        diary.change(rallies.with_round, rally.sender, rally.name, rally.round_id, outcome)


class Sending:
    """The card with the player's name and the link. `answered` is the challenge that it answers."""

    def __init__(
        self, shell: Shell, adapter_for: AdapterFor, record: Record, answered: Challenge[Any] | None
    ) -> None:
        self._shell, self._adapter_for, self._answered = shell, adapter_for, answered
        self._diary = diary = shell.open_career(SAVE)
        if not rallies.own_id(diary.now):
            diary.change(rallies.with_id, shell.browser.new_seed())
        self._typed = diary.now.name
        self._own: Standing | None = None
        self._rally: Rally | None = None  # once it is ready
        self._fault = ""
        if answered and answered.rally:
            shell.browser.work(
                _TIMER, self._answer(answered, answered.rally, record), lambda _: None
            )
        else:
            self._rally = Rally(rallies.own_id(diary.now), "", record)

    def view(self) -> Node:
        name = h(
            "input#player-name.field",
            value=self._typed,
            on_input=self._rename,
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
            placeholder="Optional",
        )
        return dialog(
            self._shell,
            "SEND IT BACK" if self._answered else "CHALLENGE A FRIEND",
            self._about(),
            h("label.setting", h("span.sub-heading", "YOUR NAME"), name),
            self._send_button(),
        )

    def _about(self) -> Child:
        challenge = self._answered
        if not (challenge and challenge.rally):
            return h(
                "p", "They play the same game, with your result to beat, and can send theirs back."
            )
        if not challenge.has_ghost:
            return h(
                "p", name_of(challenge.rally.name, "Your friend"), " gets your result to beat."
            )
        friend = self._diary.now.friends.get(challenge.rally.sender, Friend())
        their_name = name_of(challenge.rally.name)
        return [
            scoreboard("YOU", self._own, their_name, challenge.target) if self._own else None,
            h("p.verdict", tally_in_words(friend)),
            h("p.note", "The link has both results, and a new round for them to play first."),
        ]

    def _send_button(self) -> Child:
        if self._fault:
            return h("p.fault", self._fault, role="alert")
        if not (rally := self._rally):
            return button("DEALING A NEW ROUND...", lambda: None, disabled=True)

        def link() -> str:
            named = rally._replace(name=self._diary.now.name)
            if self._answered and self._answered.rally:
                self._diary.change(rallies.after_answering, self._answered.rally)
            return named.link(self._shell.browser.surroundings.site)

        clipboard = self._shell.clipboard
        return clipboard.button("SEND THE LINK", link, share=True, selector="#send-link.primary")

    def _rename(self, typed: str) -> None:
        self._typed = typed[: 2 * LONGEST_NAME]
        self._diary.update(name=tidy_name(typed))

    def _answer(self, challenge: Challenge[Any], theirs: Rally, played: Record) -> Work[None]:
        diary = self._diary.now
        sender = theirs.to if theirs.to in diary.ids else rallies.own_id(diary)
        try:
            kept = diary.answers.get(theirs.round_id)
            first_try = read_code(kept) if kept else played
            own = theirs.round._replace(moves=first_try.moves, marks=first_try.aids)
            adapter = self._adapter_for(own)
            yield from adapter.playback.run_to_end()
        except BadInput:
            self._fault = "Your game in this round is damaged, so it cannot be sent."
            return
        reply = Rally(sender, "", own, theirs.sender, theirs.name)
        if not challenge.has_ghost:
            self._rally = reply
            return
        self._own = standing_of(adapter)
        outcome = rallies.outcome(self._own.merit, challenge.target.merit)
        if rallies.counted_as(diary, theirs.sender, theirs.round_id) not in ("", outcome):
            self._own, self._fault = None, "Your first try at this round is no longer kept."
            return
        # The same each time, so that sending twice starts one round.
        dealt = yield from adapter.new_round(f"r{theirs.round_id}{sender}")
        self._rally = reply._replace(
            round=dealt, last=theirs.round, answer=own.moves, answer_aids=own.marks
        )
