"""A trial: the bot and the built-in bots play the same seeds, here and now."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from bytefall.bots.arena import goes_on
from bytefall.games.rules import Summary
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.workshop.bot import Bot

# A slow level would need an hour or more for a whole trial.
SLOW_GAMES: Final = 5
SLOW_MOVES: Final = 500
_ORACLE: Final = "oracle"  # a level, and the pack that it is in
_NOT_LOADED: Final = "ORACLE could not be downloaded. Check your connection."
_REFRESH_MS: Final = 250
_WORK, _REFRESH = "trial-work", "trial-refresh"


class Rival(NamedTuple):
    level: str
    seeds: list[str]
    most_moves: int | None = None


class Trial:
    """Seed by seed, so that the comparison is fair wherever it is stopped.

    `known` has the built-in bots' games by level and seed, and gains those played here.
    """

    session = None

    def __init__(
        self,
        shell: Shell,
        bot: Bot,
        seeds: list[str],
        known: dict[tuple[str, str], Summary],
        is_shown: Callable[["Trial"], bool],
    ) -> None:
        self._browser, self._known, self._is_shown = shell.browser, known, is_shown
        not_loaded = partial(shell.alerts.show, _NOT_LOADED)
        self._oracle: Pack[bool] = Pack(shell, _ORACLE, self._unpack_oracle, not_loaded)
        self.bot = bot
        self.seeds = seeds
        self.results: list[Summary] = []
        self.rivals = [Rival(level, self.seeds) for level in self.bot.game.quick_levels]
        self.game = self.bot.arena.begin(self.seeds[0])  # the one under way
        self.level = ""  # that plays it, unless the bot does
        self._start()

    @property
    def uninvited(self) -> list[str]:
        invited = [rival.level for rival in self.rivals]
        return [level for level in self.bot.arena.levels if level not in invited]

    @property
    def progress(self) -> tuple[int, int]:
        """Games played, of those wanted."""
        wanted = self._wanted()
        played = len(self.results) + sum(len(self.results_of(rival)) for rival in self.rivals)
        return played, wanted + sum(min(wanted, len(rival.seeds)) for rival in self.rivals)

    def results_of(self, rival: Rival) -> list[Summary]:
        games = [(rival.level, seed) for seed in rival.seeds[: len(self.results)]]
        return [self._known[game] for game in games if game in self._known]

    def invite(self, level: str) -> None:
        if level == _ORACLE and not self._oracle.value:
            self._oracle.retry()
        else:
            self._admit(level)

    def end(self) -> None:
        self.running = False
        self.bot.stop()
        self._browser.cancel(_WORK)
        self._browser.cancel(_REFRESH)
        self._browser.redraw()

    def _start(self) -> None:
        self.running = True
        self._refresh()
        self._next_game()

    def _refresh(self) -> None:
        """Moves come far faster than pictures, so only this timer draws the view."""
        self._browser.after(_REFRESH, _REFRESH_MS, self._refresh)

    def _unpack_oracle(self) -> bool:
        if self._is_shown(self):
            self._admit(_ORACLE)
        return True

    def _admit(self, level: str) -> None:
        self.rivals.append(Rival(level, self.seeds[:SLOW_GAMES], SLOW_MOVES))
        if not self.running:
            self._start()

    def _wanted(self) -> int:
        return len(self.seeds if self.bot.running else self.results)

    def _next_game(self) -> None:
        arena = self.bot.arena
        for rival in self.rivals:
            if owed := rival.seeds[len(self.results_of(rival)) : len(self.results)]:
                self.level, self.game = rival.level, arena.begin(owed[0])
                job = arena.play_level(rival.level, self.game, rival.most_moves)
                self._browser.work(_WORK, job, self._note_rivals_game)
                return
        if len(self.results) < self._wanted():
            self.level, self.game = "", arena.begin(self.seeds[len(self.results)])
            self.bot.begin_game(self.game.record.seed)
            self.bot.choose(self.game.state, self._make)
        else:
            self.end()
            self._browser.say("The trial is over.")

    def _note_rivals_game(self, _: None) -> None:
        self._browser.keep_view()
        self._known[self.level, self.game.record.seed] = self.game.summary
        self._next_game()

    def _make(self, move: str) -> None:
        self._browser.keep_view()
        self.game.play(move)
        if goes_on(self.game):
            self.bot.choose(self.game.state, self._make)
        else:
            self.results.append(self.game.summary)
            self._next_game()
