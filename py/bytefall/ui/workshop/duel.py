"""A match of VS against the player's bot. It is not saved: coming back would run it unasked."""

from bytefall.career.drop.runs import Outcome
from bytefall.career.workshop.save import Workbench
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.moves import cpu_drop
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.games.drop.versus.state import Match
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session
from bytefall.ui.drop.modes.versus.match import MatchGame, MatchSession
from bytefall.ui.drop.modes.versus.referee import Contest, Referee
from bytefall.ui.game.spec import GameSpec
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.workshop.bot import Bot


class _BotReferee(Referee):
    """The bot is asked once for each drop, as it is when it plays alone."""

    def __init__(self, contest: Contest, bot: Bot) -> None:
        super().__init__(contest)
        self._bot = bot
        self._answered = (-1, "")  # a number of drops, and the move for then

    def think(self) -> None:
        game = self._match.cpu.game
        drops, move = self._answered
        if drops == game.drops:
            self.conclude(move)
        elif not self._bot.thinking:
            self._bot.choose(game, self._take)

    def _take(self, column: str) -> None:
        move = cpu_drop(COLUMN_NAMES.index(column))
        self._answered = self._match.cpu.game.drops, move
        self.conclude(move)


class Duel(MatchGame):
    def __init__(self, shell: Shell, career: Career[Workbench], bot: Bot) -> None:
        self.bot = bot
        seed = shell.browser.new_seed()
        self.session: MatchSession = Session.new(RULES, MatchSettings(), seed)
        super().__init__(shell, career, GameSpec(RULES), Origin(), self.session)
        bot.begin_game(seed, self.referee.keep_time)

    @property
    def over(self) -> bool:
        """A fault in the bot also ends it."""
        return not self.bot.running

    @property
    def takes_drops(self) -> bool:
        return self.bot.awake and super().takes_drops

    def animate(self, played: Played[Match, MatchEvent], reward: Outcome | None) -> None:
        if self.controller.over:
            self.bot.stop()
        super().animate(played, reward)

    def end(self) -> None:
        self.bot.stop()
        self.close()

    def _new_referee(self) -> Referee:
        return _BotReferee(self, self.bot)
