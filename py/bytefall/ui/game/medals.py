"""A daily's medals on screen: the next mark during play, and the result that the diary keeps."""

from functools import partial
from typing import Any, Final

from bytefall.career.today import archive, days, medals
from bytefall.career.today.catalog import DAILIES
from bytefall.career.today.medals import MEDALS, DayResult, Marks
from bytefall.kit.calendar import date_of
from bytefall.play.dailies import Daily
from bytefall.play.session import Session
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.diary import DiaryKeeper
from bytefall.ui.game.events import GameEnded, GameOpened
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import link_button
from bytefall.ui.widgets.medal import medal_badge
from bytefall.ui.widgets.nodes import Child, h

_LATE: Final = "LATE: it counts for the calendar, but not for the streak or for KEYS."


class Medals:
    def __init__(self, shell: Shell, career: Career[Any], keeper: DiaryKeeper) -> None:
        self._shell, self._career, self._keeper = shell, career, keeper
        self._diary = keeper.diary

    def feature(self) -> Feature:
        return Feature(listeners={GameOpened: self._ask_the_bots, GameEnded: self._record})

    def next_mark(
        self, controller: GameController[Any, Any, Any], score_shown: int | None = None
    ) -> tuple[str, str] | None:
        """`next_medal`, with its mark in words."""
        daily, found = controller.origin.daily, self.next_medal(controller, score_shown)
        if not daily or not found:
            return None
        return found[0], medals.mark_in_words(DAILIES[daily.game].measure, found[1])

    def next_medal(
        self, controller: GameController[Any, Any, Any], score_shown: int | None = None
    ) -> tuple[str, int] | None:
        """The medal to play for and its mark, in a daily that counts and has one left."""
        daily, session = self._counted(controller), controller.session
        if not daily or not days.counts(self._diary.now, daily, session):
            return None
        measure, so_far = DAILIES[daily.game].measure, self._standing(daily, session)
        if measure == "score" and score_shown is not None:
            so_far = so_far._replace(figure=score_shown)
        elif measure in ("tries", "moves") and daily.game != "puzzle":
            so_far = so_far._replace(figure=(so_far.figure or 0) + 1)  # a win takes one more move
        return medals.next_medal(daily.game, so_far)

    def on_result(self, controller: GameController[Any, Any, Any]) -> Child:
        """The day's result, which practice since has not changed."""
        daily = self._counted(controller)
        result = archive.result_of(self._diary.now, daily.game, daily.day) if daily else None
        if not daily or not result or result.figure is None:
            return None
        measure, earned = DAILIES[daily.game].measure, medals.medal_of(daily.game, result)
        marks = [
            h(
                "li",
                medal_badge(medal),
                medals.mark_in_words(measure, mark),
                data_won=medal == earned,
            )
            for medal, mark in zip(MEDALS, result.marks, strict=False)
        ]
        official = f" // THE DAY'S RESULT: {medals.result_in_words(daily.game, result)}"
        awaits_bots = daily.game in medals.BY_BOTS and not marks
        is_open = result.tries_left or awaits_bots
        headline = f"{earned} MEDAL" if earned else "NO MEDAL" + " YET" * is_open
        headline += ", AIDED" * result.aided + ", LATE" * result.late
        figure = days.standing(self._diary.now, daily, controller.session).figure
        is_another_games = (controller.practice and daily.counts) or (
            figure != result.figure and daily.game != "puzzle"
        )
        badge = medal_badge(earned) | {"aria_hidden": True} if earned else None
        return h(
            "div.medals",
            h("p", badge, h("strong", headline), official if is_another_games else None),
            h("ol", marks, aria_label="Marks") if marks else None,
            h("p.note", "The bots are still playing.") if awaits_bots else None,
            h("p.note", "A hint or an undo leaves only bronze.") if result.aided else None,
            h("p.note", _LATE) if result.late else None,
            key="medals",
        )

    def next_button(self, controller: GameController[Any, Any, Any]) -> Child:
        if not (daily := self._counted(controller)):
            return None
        day = self._shell.browser.now.utc_day if daily.counts else daily.day
        if following := days.next_after(self._diary.now, daily.game, day):
            return link_button(
                f"NEXT: {following.title}", following.link(day), "#next-daily.accent"
            )
        if daily.counts:
            return link_button("SEE YOUR DAY", "today.html", "#next-daily.accent")
        return link_button("ARCHIVE", f"today.html#archive/{date_of(day)}", "#next-daily.accent")

    def _counted(self, controller: GameController[Any, Any, Any]) -> Daily | None:
        return None if self._career.previewing else controller.origin.daily

    def _standing(self, daily: Daily, session: Session[Any, Any, Any]) -> DayResult:
        result = days.standing(self._diary.now, daily, session)
        return result._replace(marks=result.marks or medals.marks_so_far(daily.game, daily.day))

    def _ask_the_bots(self, opened: GameOpened) -> None:
        """They play between frames, while the player does."""
        daily = opened.origin.daily
        if not daily or daily.game not in medals.BY_BOTS or self._career.previewing:
            return
        name, day = daily.game, daily.day
        result = archive.result_of(self._diary.now, name, day)
        if not (result and result.marks):
            job = medals.marks_by_bots(name, day)
            self._shell.browser.work(f"marks-{name}", job, partial(self._take_marks, name, day))

    def _take_marks(self, name: str, day: int, marks: Marks) -> None:
        self._diary.change(days.with_marks, name, day, marks)

    def _record(self, ended: GameEnded) -> None:
        daily = ended.origin.daily
        if not daily or self._career.previewing:
            return
        marks = self._standing(daily, ended.session).marks
        self._diary.change(days.with_marks, daily.game, daily.day, marks)
        before = self._diary.now
        self._diary.change(days.with_game, daily, ended.session, ended.began_on, marks)
        result = archive.result_of(self._diary.now, daily.game, daily.day)
        if result and self._diary.now is not before:
            self._keeper.catch_up()
            if medal := medals.medal_of(daily.game, result):
                self._shell.browser.say(f"{medal.capitalize()} medal.")
