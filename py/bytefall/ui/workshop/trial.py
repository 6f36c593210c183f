"""A trial: the bot and the built-in bots play the same seeds, here and now."""

from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from bytefall.bots.arena import goes_on
from bytefall.games.rules import Summary
from bytefall.play.record import seeds
from bytefall.ui.workshop.bot import Bot

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage

# A slow level would need an hour or more for a whole trial.
SLOW_GAMES: Final = 5
SLOW_MOVES: Final = 500
_IN_A_PACK: Final = ("oracle",)
_REFRESH_MS: Final = 250
_WORK, _REFRESH = "trial-work", "trial-refresh"


class Rival(NamedTuple):
    level: str
    seeds: list[str]
    most_moves: int | None = None


class Trial:
    """Seed by seed, so that the comparison is fair wherever it is stopped."""

    session = None
    haste = 1

    def __init__(self, page: "WorkshopPage", games: int) -> None:
        self._page = page
        self.bot = Bot(page)
        self.seeds = list(seeds(page.seed, games))
        self.results: list[Summary] = []
        self.rivals = [Rival(level, self.seeds) for level in self.bot.game.quick_levels]
        self.running = True
        self.game = self.bot.arena.begin(self.seeds[0])  # the one under way
        self.level = ""  # that plays it, unless the bot does
        self._next_game()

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
        known = self._known(rival.level)
        return [known[seed] for seed in rival.seeds[: len(self.results)] if seed in known]

    def invite(self, level: str) -> None:
        if level in _IN_A_PACK:
            self._page.browser.load(level, partial(self._admit, level))
        else:
            self._admit(level, arrived=True)

    def settle(self) -> None:
        browser = self._page.browser
        if self.running and not (self.level or self.bot.running):
            self.stop()
        # Moves come far faster than pictures, so only this timer draws the view.
        if self.running and not browser.waiting_on(_REFRESH):
            browser.after(_REFRESH, _REFRESH_MS, lambda: None)

    def stop(self) -> None:
        self.running = False
        self.bot.stop()
        self._page.browser.cancel(_WORK)
        self._page.browser.view_is_current = False

    def _admit(self, level: str, arrived: bool) -> None:
        if not arrived:
            self._page.alert(f"{level.upper()} could not be downloaded. Check your connection.")
        elif self._page.run is self:
            self.rivals.append(Rival(level, self.seeds[:SLOW_GAMES], SLOW_MOVES))
            if not self.running:
                self.running = True
                self._next_game()

    def _wanted(self) -> int:
        return len(self.seeds if self.bot.running else self.results)

    def _known(self, level: str) -> dict[str, Summary]:
        return self._page.rival_games.setdefault((self.bot.draft.game, level), {})

    def _next_game(self) -> None:
        arena = self.bot.arena
        for rival in self.rivals:
            if owed := rival.seeds[len(self.results_of(rival)) : len(self.results)]:
                self.level, self.game = rival.level, arena.begin(owed[0])
                job = arena.play_level(rival.level, self.game, rival.most_moves)
                self._page.browser.work(_WORK, job, self._note_rivals_game)
                return
        if len(self.results) < self._wanted():
            self.level, self.game = "", arena.begin(self.seeds[len(self.results)])
            self.bot.begin_game(self.game.record.seed)
            self.bot.choose(self.game.state, self._make)
        else:
            self.stop()
            self._page.browser.say("The trial is over.")

    def _note_rivals_game(self, _: None) -> None:
        self._page.browser.keep_view()
        self._known(self.level)[self.game.record.seed] = self.game.summary
        self._next_game()

    def _make(self, move: str) -> None:
        self._page.browser.keep_view()
        self.game.play(move)
        if goes_on(self.game):
            self.bot.choose(self.game.state, self._make)
        else:
            self.results.append(self.game.summary)
            self._next_game()
