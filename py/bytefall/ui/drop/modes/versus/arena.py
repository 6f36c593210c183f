"""A match on screen, played or replayed: both boards, the fight's figures and the bot's mood."""

from collections.abc import Callable
from itertools import count

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.events import ExploitRan
from bytefall.games.drop.state import State
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.state import Match
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.modes.versus.animation import BEAT_CUE, MATCH_ANIMATIONS, staged
from bytefall.ui.drop.modes.versus.banter import LINES, VICTORY_LINES
from bytefall.ui.drop.modes.versus.commentary import how_it_ended, remark_on
from bytefall.ui.drop.modes.versus.faces import Mood
from bytefall.ui.drop.modes.versus.mood import BotMood, lasting_mood
from bytefall.ui.drop.modes.versus.rival_board import RivalBoard
from bytefall.ui.drop.modes.versus.tally import Tally
from bytefall.ui.shell.shell import Shell


class Arena:
    """`on_settled` is called whenever one of the boards has caught up with the rules."""

    match: Match  # as the rules have it

    def __init__(
        self,
        shell: Shell,
        match: Match,
        on_settled: Callable[[], object],
        on_pestered: Callable[[], object] | None = None,
    ) -> None:
        self._shell = shell
        self._tickets = count()
        self.board = BoardCanvas(shell, _players_game(match), on_settled, MATCH_ANIMATIONS)
        self.rival = RivalBoard(shell, match.cpu.game, on_settled)
        self.bot_mood = BotMood(shell, match.settings.bot, on_pestered)
        self._stand_at(match)
        shell.browser.listen(BEAT_CUE, self._reach_beat)

    @property
    def busy(self) -> bool:
        return self.board.busy or self.rival.busy

    @property
    def mood(self) -> tuple[Mood, str]:
        """The bot's face and words."""
        settings = self.match.settings
        if not self.tally.decided:
            waiting = self.tally.waiting_on("cpu")
            return self.bot_mood.showing(lasting_mood(settings.level, self.rival.shown, waiting))
        if self.match.status == "won":
            return "beaten", LINES[settings.bot]["beaten"][0]
        return "happy", VICTORY_LINES[settings.bot]

    def show(self, match: Match) -> None:
        """Draws a match at once, in place of whatever was playing."""
        self.board.show(_players_game(match))
        self.rival.show(match.cpu.game)
        self._stand_at(match)

    def animate(self, after: Match, events: tuple[MatchEvent, ...], gained: Purse) -> float:
        """Plays a move on the mover's board. Returns how many ms that takes."""
        before, self.match = self.match, after
        if after.player.game.steps != before.player.game.steps:
            self.news = ""
            return self.board.animate(_players_game(after), staged(events, self._hold), gained)
        if after.cpu.game.steps != before.cpu.game.steps:
            if isinstance(first := events[0].event, ExploitRan):
                self._tell(f"{after.settings.bot} runs {first.exploit}", "arm")
            return self.rival.animate(after.cpu.game, staged(events, self._hold))
        self._reach_beat(self._hold(list(events)))
        return 0

    def _stand_at(self, match: Match) -> None:
        self.match = match
        self.tally = Tally(match)
        self.news = ""  # the latest word on the fight
        self._beats: dict[int, list[MatchEvent]] = {}

    def _hold(self, events: list[MatchEvent]) -> int:
        ticket = next(self._tickets)
        self._beats[ticket] = events
        return ticket

    def _reach_beat(self, ticket: int) -> None:
        decided = self.tally.decided
        for news in self._beats.pop(ticket, ()):
            self.tally.hear(news)
            self.bot_mood.hear(news)
            self._tell(*remark_on(news))
        if self.tally.decided and not decided:
            self._shell.browser.say(how_it_ended(self.match))

    def _tell(self, words: str, sound: str) -> None:
        if words:
            self.news = words.upper()
            self._shell.browser.say(f"{words}.")
        if sound:
            self._shell.browser.sound.play(sound)


def _players_game(match: Match) -> State:
    """With the score and the status that the match gives it, which is what is read out."""
    return match.player.game._replace(score=match.player.score, status=match.status)
