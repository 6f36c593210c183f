"""The card that a rally's link opens on: who it is from, what there is to beat, and the rules."""

from typing import Any, NamedTuple

from bytefall.career.today import rallies
from bytefall.career.today.save import SAVE, Diary, Friend
from bytefall.play.challenge import Challenge, Standing
from bytefall.play.rally import Rally
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, link_button
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Child, Node, h


class LastRound(NamedTuple):
    """Both results, as the moves give them."""

    own: Standing  # of whoever the link answers
    senders: Standing


def name_of(name: str, otherwise: str = "YOUR FRIEND") -> Child:
    return h("bdi", name, translate="no") if name else otherwise


def tally_in_words(friend: Friend) -> str:
    won, lost, drawn = rallies.tally(friend)
    lead = "YOU LEAD" if won > lost else "YOU TRAIL" if won < lost else "TIED"
    return f"{lead} {won}–{lost}" + (f", {drawn} DRAWN" if drawn else "")


def standing_of(adapter: Adapter[Any, Any]) -> Standing:
    """Of a game that has been played through."""
    merit, words = adapter.judge(adapter.state)
    return Standing(merit, f"{words}, with help" if adapter.record.aids else words)


def scoreboard(own_name: Child, own: Standing, other_name: Child, other: Standing) -> Node:
    sides = ((own_name, own, other), (other_name, other, own))
    return h(
        "dl.round",
        [
            h("div", h("dt", name), h("dd", side.words.upper()), data_won=side.merit > rival.merit)
            for name, side, rival in sides
        ],
    )


class RallyCard:
    def __init__(
        self,
        shell: Shell,
        adapter: Adapter[Any, Any],
        challenge: Challenge[Any],
        last: LastRound | None,
        send_back: Action,
    ) -> None:
        assert challenge.rally
        self._shell, self._adapter, self._challenge = shell, adapter, challenge
        self._rally: Rally = challenge.rally
        self._last, self._send_back = last, send_back
        self._diary = shell.open_career(SAVE)
        self._count_last_round()

    def view(self) -> Node:
        rally, adapter, diary = self._rally, self._adapter, self._diary.now
        friend = diary.friends.get(rally.sender, Friend())
        answered = rallies.has_tried(diary, rally.sender, rally.round_id)
        who: Child = [name_of(rally.name, "A FRIEND"), " CHALLENGES YOU"]
        body = [
            self._last_round(diary),
            h("p.verdict", tally_in_words(friend)) if friend.rounds else None,
            h("h2.heading", "A NEW ROUND: " if self._last else None, adapter.title),
            self._target(),
            [h("p", rule) for rule in adapter.rules_in_brief],
            h("p.note", "You have played this round. " * answered, "Only your first try counts."),
        ]
        play = button("PLAY AGAIN" if answered else "PLAY", self._play, "#play-round")
        if adapter.withheld(racing=True):
            play = link_button("PLAY THE DAILY", adapter.daily_link(), "#play-round")
        first = button("SEND IT BACK", self._send_back) if answered else play
        panel = h(
            "div.panel.rally",
            h("h1.heading", "YOUR OWN CHALLENGE" if rally.sender in diary.ids else who),
            h("div.scroller", body, tabindex=0, role="region", aria_label="The challenge"),
            first | {"$": f"{first['$']}.primary", "data_autofocus": True, "data_keys": "Enter"},
            h(
                "div.row",
                answered and play,
                button("NOT NOW", self._shell.router.back, data_keys="Escape"),
            ),
        )
        return screen("notice", panel) | {"key": "rally", "data_layer": "rally"}

    def _target(self) -> Node:
        if not self._challenge.has_ghost:
            return h("p.target", h("small", "YOU GO FIRST"), " SET THE SCORE TO BEAT")
        label = "TO BEAT, WITH HINTS OR UNDO" if self._rally.round.aids else "TO BEAT"
        return h("p.target", h("small", label), f" {self._challenge.target.words.upper()}")

    def _last_round(self, diary: Diary) -> Child:
        rally, last = self._rally, self._last
        if not last:
            return None
        is_ours, is_own_link = rally.to in diary.ids, rally.sender in diary.ids
        own = "YOU" if is_ours else name_of(rally.to_name, "THE CHALLENGER")
        # The challenge may have been sent from another browser, or by someone else in a group.
        claim = button(["I AM ", name_of(rally.to_name, "THE CHALLENGER")], self._claim, ".accent")
        return [
            heading("THE LAST ROUND"),
            scoreboard(own, last.own, "YOU" if is_own_link else name_of(rally.name), last.senders),
            None if is_ours or is_own_link else claim,
        ]

    def _claim(self) -> None:
        self._diary.change(rallies.with_id, self._rally.to)
        self._count_last_round()

    def _count_last_round(self) -> None:
        rally, last, ids = self._rally, self._last, self._diary.now.ids
        if last and rally.to in ids and rally.sender not in ids:
            outcome = rallies.outcome(last.own.merit, last.senders.merit)
            self._diary.change(
                rallies.with_round, rally.sender, rally.name, rally.last_round_id, outcome
            )

    def _play(self) -> None:
        self._adapter.take_on(self._challenge)
