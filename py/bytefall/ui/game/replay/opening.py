"""From a link to its replay or its challenge: a spoiler warning, and then a check of every move."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career.today import days, rallies
from bytefall.career.today.save import SAVE as DIARY
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work, finish
from bytefall.play.challenge import Challenge
from bytefall.play.links import CHALLENGE, RALLY, altered, read_replay
from bytefall.play.rally import Rally, read_rally
from bytefall.play.record import Record
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.game.replay.rally_card import LastRound, RallyCard, name_of, standing_of
from bytefall.ui.game.replay.sending import count_round
from bytefall.ui.game.replay.viewer import Viewer
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, link_button
from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.layout import notice_screen
from bytefall.ui.widgets.nodes import Node, h

# How many moves are checked in one go. A page that is starting has no frame to hold up.
AT_ONCE: Final = 50
AT_ONCE_WHILE_STARTING: Final = 3000
_CHECK_TIMER: Final = "replay-check"
_PROGRESS_TIMER: Final = "replay-progress"
_PROGRESS_MS: Final = 100
_SHARE_ICON: Final = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"


class Opening:
    def __init__(
        self,
        shell: Shell,
        fragment: str,
        adapter_for: Callable[[Record], Adapter[Any, Any]],
        share: Callable[[Record], object],
        send_back: Callable[[Record, Challenge[Any]], object],
        *,
        autoplay: bool = False,
    ) -> None:
        """Raises BadInput for a link that cannot be read. Nothing happens until `begin`."""
        self._shell = shell
        self._autoplay = autoplay
        self._rally = rally = read_rally(fragment) if fragment.startswith(RALLY) else None
        self._challenging = rally is not None or fragment.startswith(CHALLENGE)
        self._record = rally.round if rally else read_replay(fragment)
        self._last_round = [adapter_for(record) for record in rally.last_round] if rally else []
        # A daily cannot be played afresh, so the player's official game is their answer.
        official = days.one_try_at(shell.save.games, rally.round) if rally else None
        self._official = [adapter_for(official)] if official else []
        self._send_back = send_back
        self._card: RallyCard | None = None
        self._adapter = adapter_for(self._record)
        self._share = share
        self._warning = False
        self._withheld = ""
        self.viewer: Viewer | None = None  # once every move has been checked
        if self._challenging and not self._adapter.takes_challenges:
            raise BadInput("this kind of game can be watched, but not played as a challenge")

    def begin(self) -> None:
        key, value = self._consent()
        self._withheld = self._adapter.withheld(racing=self._challenging)
        if self._withheld:
            # A rally's card shows nothing of the game, and leads to the daily itself.
            if self._rally and self._adapter.daily_link():
                self._withheld = ""
                self._check()
        elif self._adapter.spoils_daily() and self._shell.browser.session.get(key) != value:
            self._warning = True
        else:
            self._check()

    def close(self) -> None:
        self._shell.browser.cancel(_CHECK_TIMER)
        self._shell.browser.cancel(_PROGRESS_TIMER)
        if self.viewer:
            self.viewer.pause()

    def view(self) -> Node:
        if self._withheld:
            return self._not_yet()
        if self._card:
            return self._card.view()
        if not self.viewer:
            return self._spoiler_warning() if self._warning else self._progress()
        race = button("RACE", self._take_on, ".accent", data_keys="r", title="Play against it")
        share = partial(self._share, self._record)
        return self.viewer.view(
            self._adapter.own_button(),
            self._adapter.takes_challenges and not self._adapter.withheld(racing=True) and race,
            button(drawing(_SHARE_ICON), share, ".square", aria_label="Share", data_keys="s"),
        )

    # The warning

    def _consent(self) -> tuple[str, str]:
        """What the tab remembers, so that a refresh does not ask again."""
        record = self._record
        return f"spoiled.{record.game}.{record.seed}", str(self._shell.browser.now.utc_day)

    def _spoiler_warning(self) -> Node:
        doing = "Playing this challenge" if self._challenging else "Watching this replay"
        return notice_screen(
            "SPOILER",
            h("p", "This is today's daily, and you have not finished it yet.", role="alert"),
            h("p.note", f"{doing} would show you what is coming."),
            button(
                "NOT NOW",
                self._shell.router.back,
                ".primary",
                data_keys="Escape",
                data_autofocus=True,
            ),
            button("PLAY ANYWAY" if self._challenging else "WATCH ANYWAY", self._go_ahead),
        )

    def _not_yet(self) -> Node:
        back, rally = self._shell.router.back, self._rally
        daily = self._adapter.daily_link()
        return notice_screen(
            "NOT YET",
            h("p", name_of(rally.name, "A friend"), " challenges you.") if rally else None,
            h("p", self._withheld, role="alert"),
            h(
                "p.note",
                "Open this link again afterwards",
                " to compare results." if rally else ".",
            ),
            link_button("PLAY THE DAILY", daily, ".accent") if daily else None,
            button("BACK", back, ".primary", data_keys="Escape", data_autofocus=True),
        )

    def _go_ahead(self) -> None:
        self._shell.browser.session.put(*self._consent())
        self._warning = False
        self._check()

    # The check

    @property
    def _games(self) -> list[Adapter[Any, Any]]:
        return [*self._last_round, *self._official, self._adapter]

    def _check(self) -> None:
        most = AT_ONCE_WHILE_STARTING if self._shell.router.starting else AT_ONCE
        if sum(len(each.playback.moves) for each in self._games) <= most:
            self._checked(finish(self._first_fault()))
        else:
            self._shell.browser.work(_CHECK_TIMER, self._first_fault(), self._checked)
            self._redraw_progress()

    def _first_fault(self) -> Work[BadInput | None]:
        try:
            for adapter in self._games:
                yield from adapter.playback.run_to_end()
        except BadInput as fault:
            return altered(fault)
        return None

    def _redraw_progress(self) -> None:
        """The slices draw nothing, but any other signal does."""
        self._shell.browser.after(_PROGRESS_TIMER, _PROGRESS_MS, self._redraw_progress)

    def _progress(self) -> Node:
        playback = self._adapter.playback
        percent = 100 * playback.position // max(1, len(playback.moves))
        return notice_screen(
            "CHALLENGE" if self._challenging else "REPLAY",
            h("p", f"Playing through {len(playback.moves):,} moves: {percent}%"),
            h(
                "div.replay-progress",
                style={"--played": f"{percent}%"},
                role="progressbar",
                aria_label="Moves checked",
                aria_valuenow=percent,
            ),
            button("CANCEL", self._shell.router.back, data_keys="Escape"),
        )

    def _checked(self, fault: BadInput | None) -> None:
        self.close()
        if fault:
            self._shell.router.turn_away(fault)
        elif self._rally:
            self._greet(self._rally)
        elif self._challenging:
            self._take_on()
        else:
            self.viewer = Viewer(self._shell, self._adapter)
            if self._autoplay and self._shell.in_view:
                self.viewer.play()

    def _greet(self, rally: Rally) -> None:
        """A round that has been begun is resumed without asking."""
        adapter = self._adapter
        challenge = Challenge(adapter.playback, adapter.judge, rally)
        results = [standing_of(each) for each in self._last_round]
        self._shell.open_career(DIARY).change(rallies.with_turn, rally, adapter.title)
        for own in self._official:
            count_round(self._shell, challenge, own.record, own.state)
        send_back = partial(self._send_back, self._record._replace(marks=()), challenge)
        last = LastRound(*results) if results else None
        self._card = RallyCard(self._shell, adapter, challenge, last, send_back)
        if challenge.slot in self._shell.save.games and not adapter.withheld(racing=True):
            adapter.take_on(challenge)

    def _take_on(self) -> None:
        self._adapter.take_on(Challenge(self._adapter.playback, self._adapter.judge))
