"""Both players' boards, played or replayed, and the figures that follow their animations."""

from collections.abc import Callable
from itertools import count

from bytefall.career.drop.purse import NOTHING
from bytefall.games.drop.state import State
from bytefall.games.drop.versus.events import MatchEvent
from bytefall.games.drop.versus.state import SIDES, Match, SideName
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.modes.two_players.words import NAMES, REMARKS
from bytefall.ui.drop.modes.versus.animation import BEAT_CUE, MATCH_ANIMATIONS, staged
from bytefall.ui.drop.modes.versus.tally import Tally
from bytefall.ui.shell.shell import Shell


class Boards:
    """`on_settled` is called whenever one of them has caught up with the rules."""

    match: Match  # as the rules have it

    def __init__(self, shell: Shell, match: Match, on_settled: Callable[[], object]) -> None:
        self._browser = shell.browser
        self._tickets = count()
        self.of = {
            side: BoardCanvas(shell, _game(match, side), on_settled, MATCH_ANIMATIONS, NAMES[side])
            for side in SIDES
        }
        self._stand_at(match)
        shell.browser.listen(BEAT_CUE, self._reach_beat)

    @property
    def busy(self) -> bool:
        return any(board.busy for board in self.of.values())

    def show(self, match: Match) -> None:
        """Draws a match at once, in place of whatever was playing."""
        for side, board in self.of.items():
            board.show(_game(match, side))
        self._stand_at(match)

    def animate(self, after: Match, events: tuple[MatchEvent, ...]) -> float:
        """Plays a move on the mover's board. Returns how many ms that takes."""
        before, self.match = self.match, after
        for side, board in self.of.items():
            if after.side(side).game.steps != before.side(side).game.steps:
                self.news[side] = ""
                board.aim(board.shown, None)
                return board.animate(_game(after, side), staged(events, self._hold), NOTHING)
        self._reach_beat(self._hold(list(events)))
        return 0

    def _stand_at(self, match: Match) -> None:
        self.match = match
        self.tally = Tally(match)
        self.news = dict.fromkeys(SIDES, "")  # the latest word on each side's fight
        self._beats: dict[int, list[MatchEvent]] = {}

    def _hold(self, events: list[MatchEvent]) -> int:
        ticket = next(self._tickets)
        self._beats[ticket] = events
        return ticket

    def _reach_beat(self, ticket: int) -> None:
        for news in self._beats.pop(ticket, ()):
            self.tally.hear(news)
            if remark := REMARKS.get(type(news.event)):
                words, sound = remark[0](news.event), remark[1]
                self.news[news.side] = words.upper()
                self._browser.say(f"{NAMES[news.side]}: {words}.")
                if sound:
                    self._browser.sound.play(sound)


def _game(match: Match, side: SideName) -> State:
    """With the score that the match gives it, and its end, which are what is read out."""
    return match.side(side).game._replace(score=match.side(side).score, status=match.status)
