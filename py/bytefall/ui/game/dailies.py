"""Keeps a daily to its day, by the rule in `play/dailies.py`, and lists those left unfinished."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final

from bytefall.kit.calendar import date_of
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.ui.game.diary import DiaryKeeper
from bytefall.ui.game.events import GameChanged, GameClosed, GameOpened
from bytefall.ui.game.medals import Medals
from bytefall.ui.shell.cards import confirm_button, dialog
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import NewDay, PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

_CARD: Final = "unfinished"


class Dailies:
    """`links` has the fragment that opens each of the page's dailies. A date may follow it."""

    def __init__(
        self,
        shell: Shell,
        career: Career[Any],
        links: Mapping[str, str],
        give_up: Callable[[Daily], object],
    ) -> None:
        self._shell, self._career, self._links, self._give_up = shell, career, links, give_up
        self._shown: Daily | None = None
        keeper = DiaryKeeper(shell, career)
        self.medals = Medals(shell, career, keeper)
        shell.install(self.medals.feature(), keeper.feature())

    def feature(self) -> Feature:
        return Feature(
            cards={_CARD: Card(self._card, covers=False)},
            listeners={
                GameOpened: self._hear_of_game,
                GameClosed: self._forget_game,
                **on_any(
                    self._keep_to_its_day, GameChanged, NewDay, PlaceChanged, VisibilityChanged
                ),
            },
        )

    def open(self, game: str, day: int | None = None) -> None:
        self._shell.router.open_link(self._link(game, day))

    def unfinished_button(self) -> Child:
        count = len(self._of_other_days())
        label = f"{count} EARLIER {'DAILY' if count == 1 else 'DAILIES'} UNFINISHED"
        show = partial(self._shell.router.open_card, _CARD)
        return button(label, show, "#unfinished.accent") if count else None

    def _link(self, game: str, day: int | None) -> str:
        return self._links[game] + ("" if day is None else f"/{date_of(day)}")

    def _hear_of_game(self, opened: GameOpened) -> None:
        daily = opened.origin.daily
        is_ours = daily and daily.game in self._links and daily.slot == opened.origin.slot
        self._shown = daily if is_ours else None
        self._keep_to_its_day()

    def _forget_game(self, _: GameClosed) -> None:
        self._shown = None

    def _keep_to_its_day(self) -> None:
        """The address of another day's game has its date, so that a refresh comes back to it."""
        daily, shell = self._shown, self._shell
        if not daily or not daily.counts or daily.day == shell.browser.now.utc_day:
            return
        if daily.is_begun(self._career.save.games):
            shell.router.set_fragment(self._link(daily.game, daily.day))
        elif shell.in_view:
            self._shown = None
            self.open(daily.game)

    def _of_other_days(self) -> list[Daily]:
        if self._career.previewing:
            return []
        today, begun = self._shell.browser.now.utc_day, dailies.under_way(self._career.save.games)
        return [daily for daily in begun if daily.day != today and daily.game in self._links]

    def _card(self) -> Node:
        waiting, today = self._of_other_days(), self._shell.browser.now.utc_day
        todays = [
            button(f"TODAY'S {game.upper()}", partial(self.open, game, today))
            for game in dict.fromkeys(daily.game for daily in waiting)
        ]
        return dialog(
            self._shell,
            "UNFINISHED",
            h("p.note", "A daily waits for you, and counts for the day on which you began it."),
            h("ol.unfinished", [self._row(daily) for daily in waiting]) if waiting else None,
            todays,
        )

    def _row(self, daily: Daily) -> Node:
        def give_up() -> None:
            self._give_up(daily)
            if not self._of_other_days():
                self._shell.router.back()

        name = f"{daily.game.upper()} {date_of(daily.day)}"
        resume = partial(self.open, daily.game, daily.day)
        return h(
            "li",
            h("p", h("strong", daily.game.upper()), " ", h("small", str(date_of(daily.day)))),
            button("RESUME", resume, ".accent", aria_label=f"Resume {name}"),
            confirm_button(self._shell, "GIVE UP", give_up, about=daily.slot),
            key=daily.slot,
        )
