"""A match of VS against the player's bot, on the game's own arena. It is not saved."""

from typing import TYPE_CHECKING, Any

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.state import State
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.engine import RULES
from bytefall.games.drop.versus.options import MatchSettings
from bytefall.games.drop.versus.state import Match
from bytefall.games.rules import Refused
from bytefall.play.session import Session
from bytefall.ui.drop.board.aiming import Aiming
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.drop.modes.versus.referee import Referee
from bytefall.ui.workshop.bot import Bot

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage


class _BotReferee(Referee):
    """The bot is asked once for each drop, as it is when it plays alone."""

    def __init__(self, duel: "Duel") -> None:
        super().__init__(duel)
        self._duel = duel
        self._answered = (-1, "")  # a number of drops, and the move for then

    def think(self) -> None:
        bot, game = self._duel.bot, self._duel.match.cpu.game
        drops, move = self._answered
        if drops == game.drops:
            self.conclude(move)
        elif not bot.thinking:
            bot.choose(game, self._take)

    def _take(self, column: str) -> None:
        self._answered = self._duel.match.cpu.game.drops, moves.cpu_drop(COLUMN_NAMES.index(column))


class Duel:
    haste = 1

    def __init__(self, page: "WorkshopPage") -> None:
        self.page = page
        self.bot = Bot(page)
        seed = page.browser.new_seed()
        self.session: Session[Any, Match, Any] = Session.new(RULES, MatchSettings(), seed)
        self.arena = Arena(page, self.match, lambda: None)
        self.board = self.arena.board
        self.aiming = Aiming(self)
        self.referee = _BotReferee(self)
        self.paused = False
        self.bot.begin_game(seed)

    @property
    def match(self) -> Match:
        return self.session.state

    @property
    def state(self) -> State:
        return self.match.player.game

    @property
    def over(self) -> bool:
        return not self.bot.running

    @property
    def takes_drops(self) -> bool:
        return self.bot.awake and not (self.paused or self.over)

    def play(self, move: str) -> bool:
        try:
            self.make(move)
        except Refused as refusal:
            self.page.refuse(str(refusal).upper())
            return False
        return True

    def make(self, move: str) -> None:
        drops = self.state.drops
        events = self.session.play(moves.at(move, self.referee.start_now()))
        if self.session.over:
            self.stop()
        if self.over or self.state.drops != drops:
            self.board.aim(self.state, None)
        self.arena.animate(self.match, events, Purse())

    def keep(self) -> None:
        """Coming back to it would run the bot unasked."""

    def settle(self) -> None:
        self.referee.keep_time()

    def stop(self) -> None:
        self.bot.stop()
        self.referee.stop()
