"""A trial: the bot and the built-in bots play the same seeds, here and now."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from bytefall.bots.arena import goes_on
from bytefall.games.rules import Summary
from bytefall.play.record import seeds
from bytefall.play.session import Session
from bytefall.ui.workshop.bot import Bot

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage

# A slow level would need an hour or more for a whole trial.
SLOW_GAMES: Final = 5
SLOW_MOVES: Final = 500
_REFRESH_MS: Final = 250
_TIMER: Final = "trial"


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
        self.playing = ""  # the rival whose game is under way, if any
        self.game: Session[Any, Any, Any] | None = None  # the bot's own
        self._shown_at = 0.0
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
        self.rivals.append(Rival(level, self.seeds[:SLOW_GAMES], SLOW_MOVES))
        if not self.running:
            self.running = True
            self._next_game()

    def settle(self) -> None:
        if self.game and not self.bot.running:
            self.stop()

    def stop(self) -> None:
        self.bot.stop()
        self._page.browser.cancel(_TIMER)
        self.running, self.playing, self.game = False, "", None

    def _wanted(self) -> int:
        return len(self.seeds if self.bot.running else self.results)

    def _known(self, level: str) -> dict[str, Summary]:
        return self._page.rival_games.setdefault((self.bot.draft.game, level), {})

    def _next_game(self) -> None:
        self.playing, self.game = "", None
        for rival in self.rivals:
            owed = rival.seeds[len(self.results_of(rival)) : len(self.results)]
            if owed:
                self.playing = rival.level
                job = self.bot.arena.play_level(rival.level, owed[0], rival.most_moves)
                self._page.browser.work(_TIMER, job, partial(self._note, rival.level))
                return
        if len(self.results) < self._wanted():
            seed = self.seeds[len(self.results)]
            self.game = self.bot.arena.begin(seed)
            self.bot.begin_game(seed)
            self.bot.choose(self.game.state, partial(self._make, self.game))
        else:
            self.stop()
            self._page.browser.say("The trial is over.")

    def _note(self, level: str, game: Session[Any, Any, Any]) -> None:
        self._known(level)[game.record.seed] = game.summary
        self._next_game()
        self._spare_the_view()

    def _make(self, game: Session[Any, Any, Any], move: str) -> None:
        game.play(move)
        if goes_on(game):
            self.bot.choose(game.state, partial(self._make, game))
        else:
            self.results.append(game.summary)
            self._next_game()
        self._spare_the_view()

    def _spare_the_view(self) -> None:
        browser = self._page.browser
        if self.running and browser.clock_ms - self._shown_at < _REFRESH_MS:
            browser.keep_view()
        else:
            self._shown_at = browser.clock_ms
