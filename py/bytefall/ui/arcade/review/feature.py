"""The review on the page: a card over the result or the replay whose game it is about."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from bytefall.career.arcade.save import Progress
from bytefall.kit.calendar import day_of_seed
from bytefall.play.dailies import Daily
from bytefall.play.record import Record
from bytefall.ui.arcade.games import GAMES
from bytefall.ui.game.events import GameChanged
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import PlaceChanged, on_any
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node

if TYPE_CHECKING:
    from bytefall.ui.arcade.review.reviewer import Reviewer

_CARD: Final = "review"
_PICTURE: Final = Remembered("review-picture", int, 0)


class Ended(NamedTuple):
    record: Record
    state: Any  # after its last move


class Reviews:
    """`on_screen` gives the game of the screen under the card, if that shows one."""

    def __init__(
        self, shell: Shell, career: Career[Progress], on_screen: Callable[[], Ended | None]
    ) -> None:
        self._shell, self._career, self._on_screen = shell, career, on_screen
        self._reviewer: Reviewer | None = None  # kept, so that coming back needs no more work

    def feature(self) -> Feature:
        listeners = on_any(self._follow, PlaceChanged, GameChanged)
        return Feature(cards={_CARD: Card(self._view)}, listeners=listeners)

    def button(self) -> Child:
        if not self._subject():
            return None
        return button(
            "REVIEW", partial(self._shell.router.open_card, _CARD), ".accent", data_keys="c"
        )

    def _subject(self) -> Ended | None:
        game = self._on_screen()
        if game and GAMES[game.record.game].has_review(game.state):
            return None if self._gives_away_a_daily(game.record) else game
        return None

    def _gives_away_a_daily(self, record: Record) -> bool:
        """Whether it has the seed of one that can still be played for the record."""
        try:
            daily = Daily(record.game, day_of_seed(record.seed))
        except ValueError:
            return False
        if record.seed != daily.seed or self._career.now.daily(daily.game).finished.has(daily.day):
            return False
        is_to_come = daily.day >= self._shell.browser.now.utc_day
        return is_to_come or daily.is_under_way(self._career.save.games)

    def _follow(self) -> None:
        router = self._shell.router
        if router.is_open(_CARD) and (subject := self._subject()):
            self._start(subject)
            return
        router.close_card(_CARD)
        router.remember(_PICTURE, 0)
        if self._reviewer:
            self._reviewer.stop()

    def _start(self, subject: Ended) -> None:
        from bytefall.ui.arcade.review.reviewer import Reviewer

        if not self._reviewer or self._reviewer.record != subject.record:
            self._reviewer = Reviewer(self._shell, subject.record, subject.state, _PICTURE)
        self._reviewer.start()

    def _view(self) -> Node:
        from bytefall.ui.arcade.review.view import review_view

        assert self._reviewer
        return review_view(self._shell, self._reviewer)
