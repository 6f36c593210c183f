"""How a bot feels: a passing mood for what just happened or for a tap, over a lasting one."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from bytefall.career.drop.versus import find_developer_options
from bytefall.games.drop.state import State
from bytefall.games.drop.versus.events import (
    BatchArrived,
    Cancelled,
    ChargeCrossed,
    Charged,
    MatchEvent,
    TimedOut,
)
from bytefall.games.drop.versus.options import BotName, LevelName
from bytefall.games.drop.versus.state import SideName
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.modes.versus.banter import LINES, TAPS
from bytefall.ui.drop.modes.versus.faces import Mood
from bytefall.ui.shell.shell import Shell

MOOD_MS: Final = 1800

_TIMER: Final = "versus-mood"
_BIG_ATTACK: Final = 5  # blocks
_REACTIONS: Final[dict[tuple[SideName, type], Mood]] = {
    ("cpu", Charged): "happy",
    ("cpu", ChargeCrossed): "smug",
    ("cpu", BatchArrived): "hurt",
    ("player", Cancelled): "surprised",
    ("player", TimedOut): "skeptic",
}


class BotMood:
    """`on_pestered` is called when a run of taps has drawn its last line."""

    def __init__(
        self, shell: Shell, bot: BotName, on_pestered: Callable[[], object] | None = None
    ) -> None:
        self.bot = bot
        self._shell = shell
        self._on_pestered = on_pestered
        self._passing: tuple[Mood, str] | None = None
        self._taps = 0
        self._times_felt = Counter[Mood]()

    def showing(self, lasting: Mood) -> tuple[Mood, str]:
        """The face and the words of this moment."""
        return self._passing or (lasting, LINES[self.bot].get(lasting, ("",))[0])

    def hear(self, news: MatchEvent) -> None:
        """It attends to a run of taps before anything on the boards."""
        mood = _REACTIONS.get((news.side, type(news.event)))
        if mood and not self._taps:
            self._feel(mood)

    def tap(self) -> None:
        mood, words = TAPS[self._taps % len(TAPS)]
        self._taps += 1
        self._shell.browser.say(f"{self.bot}: {self._feel(mood, words)}")
        if self._taps == len(TAPS) and self._on_pestered:
            self._on_pestered()

    def _feel(self, mood: Mood, words: str = "") -> str:
        if not words:
            lines = LINES[self.bot][mood]
            words = lines[self._times_felt[mood] % len(lines)]
            self._times_felt[mood] += 1
        self._passing = mood, words
        self._shell.browser.after(_TIMER, MOOD_MS, self._calm_down)
        return words

    def _calm_down(self) -> None:
        self._passing, self._taps = None, 0


def reward_pestering(shell: Shell, career: DropCareer) -> None:
    career.change(find_developer_options, shell.browser.now)


def lasting_mood(level: LevelName, game: State, waiting: int) -> Mood:
    """From the CPU's board, and the blocks that wait to land on it."""
    headroom = len(game.board) - max(map(len, game.board))
    if headroom <= 0:
        return "scared"
    return "worried" if headroom == 1 or waiting >= _BIG_ATTACK else level
