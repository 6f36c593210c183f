"""Watching a bot play one game."""

from typing import Any, Final

from bytefall.bots.arena import goes_on
from bytefall.career.workshop.save import Workbench
from bytefall.play.origin import Origin, Played
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.spec import Display, GameSpec
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.workshop.bot import Bot
from bytefall.ui.workshop.shows import SHOWS

_PACE: Final = Remembered("pace", str, "slow")
_FAST: Final = 5
_GLIMPSE_MS: Final = 150  # between pictures at full speed
_TIMER: Final = "watch"


class Watch(Display[Any, Any, None]):
    """Its pause is a replay's, not a game's: the board stays in view, and it can step."""

    def __init__(
        self, shell: Shell, career: Career[Workbench], bot: Bot, seed: str, pace: str = ""
    ) -> None:
        self._shell, self._browser = shell, shell.browser
        self.bot = bot
        self.session = bot.arena.begin(seed)
        self.show = SHOWS[bot.draft.game](shell, self.session)
        self.pace = pace or shell.router.recall(_PACE)
        self.paused = False
        self._drawn_at: float | None = None  # while the picture is behind the game
        self._controller: GameController[Any, Any, None] = GameController(
            shell, career, GameSpec(bot.arena.rules), Origin(), self.session, self
        )
        bot.begin_game(seed)

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self._carry_on()

    def step(self) -> None:
        self.paused = True
        if not self.bot.thinking:
            self.bot.choose(self.session.state, self._make)

    def set_pace(self, pace: str) -> None:
        self.pace, self.paused = pace, False
        self._shell.router.remember(_PACE, pace)
        self._carry_on()

    def end(self) -> None:
        self.bot.stop()
        self._controller.close()
        self._browser.cancel(_TIMER)
        self._catch_up()
        self._browser.redraw()

    # What the controller asks

    def run(self) -> None:
        self._carry_on()

    def stop(self) -> None:
        self._carry_on()

    def animate(self, played: Played[Any, Any], reward: None) -> None:
        if self._skims:
            self._glimpse()
            return
        preferences = self._shell.preferences
        preferences.pace = _FAST if self.pace == "fast" else 1
        wait_ms = self.show.animate(played.events)
        preferences.pace = 1
        self._browser.after(_TIMER, wait_ms, self._end_rest)

    # Details

    @property
    def _skims(self) -> bool:
        return self.pace == "max" and not self.paused

    def _carry_on(self) -> None:
        """Asks for the next move if it is due. While play stands still, the picture is exact."""
        if self.bot.thinking:
            return
        if self.paused or not self._controller.in_play:
            self._catch_up()
        elif not self._browser.waiting_on(_TIMER):
            self.bot.choose(self.session.state, self._make)

    def _make(self, move: str) -> None:
        if not self._skims:
            self._catch_up()
        self._controller.make(move)
        if goes_on(self.session):
            self._carry_on()
        else:
            self.end()

    def _end_rest(self) -> None:
        self._browser.keep_view()
        self._carry_on()

    def _glimpse(self) -> None:
        browser = self._browser
        if self._drawn_at is None:
            self._drawn_at = browser.clock_ms
        if browser.clock_ms - self._drawn_at < _GLIMPSE_MS:
            browser.keep_view()
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        if self._drawn_at is not None:
            self._drawn_at = None
            self.show.catch_up()
            self._browser.redraw()
