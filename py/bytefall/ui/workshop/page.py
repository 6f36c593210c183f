"""The Workshop's page. A bot runs only when a button is pressed: never from a link or a refresh."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from bytefall.career.workshop.save import SAVE, Workbench
from bytefall.games.rules import Summary
from bytefall.kit.errors import BadInput
from bytefall.play.record import is_seed, seeds
from bytefall.play.session import Session
from bytefall.ui.common.page import Page
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.feature import Card, Screen
from bytefall.ui.shell.sharing import Clipboard
from bytefall.ui.widgets.nodes import Child, Node
from bytefall.ui.workshop.bench_screen import bench_screen
from bytefall.ui.workshop.cards import CARDS, MOVE_SECONDS, TRIAL_GAMES
from bytefall.ui.workshop.drafts import Drafts
from bytefall.ui.workshop.libraries import Libraries
from bytefall.ui.workshop.output import Output
from bytefall.ui.workshop.sandbox import Sandbox


class Run(Protocol):
    """What the bot is doing: being watched, on trial, or in a match."""

    @property
    def session(self) -> Session[Any, Any, Any] | None: ...

    @property
    def haste(self) -> float: ...

    def settle(self) -> None: ...

    def stop(self) -> None: ...


class WorkshopPage(Page[Workbench]):
    name = "workshop"
    first_screen = "code"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.clipboard = Clipboard(self.browser)
        self.output = Output(browser)
        self.drafts = Drafts(self)
        self.libraries = Libraries(self)
        self.sandbox = Sandbox(browser, self.output.print, self.libraries.installs)
        # By game and level, then by seed. They are played once in each visit.
        self.rival_games: dict[tuple[str, str], dict[str, Summary]] = {}
        self.run: Run | None = None
        self._run_view: Callable[[], Child] = lambda: None
        self._duel_view: Callable[[], Node] = self._bench
        self._trial: tuple[Run, Callable[[], Child]] | None = None  # and its chart
        self._opened = False
        self.screens |= {
            "code": Screen(self._bench),
            "run": Screen(self._bench, "code", self._back_to_trial),
            "trial-game": Screen(self._bench, "run", self.to_code),
            "duel": Screen(lambda: self._duel_view(), "code", self.to_code),
        }
        self.cards |= {name: Card(partial(view, self)) for name, view in CARDS.items()}

    # The player's choices. A backup may have brought in any value.

    def change_bench(self, **changes: Any) -> None:
        self.save.progress = self.save.progress._replace(**changes)

    @property
    def move_seconds(self) -> int:
        seconds = self.save.progress.move_seconds
        return seconds if seconds in MOVE_SECONDS else Workbench().move_seconds

    @property
    def trial_games(self) -> int:
        games = self.save.progress.trial_games
        return games if games in TRIAL_GAMES else Workbench().trial_games

    @property
    def seed(self) -> str:
        if not is_seed(self.save.progress.seed):
            self.change_bench(seed=self.browser.new_seed()[:6])
        return self.save.progress.seed

    def seed_after(self, seed: str) -> str:
        """The next of a trial's seeds, and after the last, the first."""
        series = list(seeds(self.seed, self.trial_games))
        return series[(series.index(seed) + 1) % len(series) if seed in series else 0]

    # Running the bot. The boards and engines are imported late, as the editor needs none.

    def watch(self, seed: str = "", pace: str = "") -> None:
        from bytefall.ui.workshop.watch import Watch

        trial = self._trial if seed and self.place.screen != "code" else None
        self._clear_for("trial-game" if trial else "run")
        self._trial = trial
        self.run = watch = Watch(self, seed or self.seed, pace)
        self._run_view = watch.view

    def run_trial(self) -> None:
        from bytefall.ui.workshop.trial import Trial
        from bytefall.ui.workshop.trial_view import trial_view

        self._clear_for("run")
        self.run = trial = Trial(self, self.trial_games)
        self._run_view = partial(trial_view, self, trial)
        self._trial = trial, self._run_view

    def contest(self) -> None:
        """TronSolitare is played alone, so there the bot lays down a ghost to race."""
        if self.drafts.current.game == "tron":
            self._trial = None
            self.watch(self.browser.new_seed(), "max")
            return
        from bytefall.ui.workshop.duel import Duel
        from bytefall.ui.workshop.duel_view import duel_view

        self._clear_for("duel")
        self.run = duel = Duel(self)
        self._duel_view = partial(duel_view, duel)

    def to_code(self) -> None:
        self.go("code")

    def switch_draft(self, switch: Callable[[], object]) -> None:
        try:
            switch()
        except BadInput as fault:
            self.turn_down_draft(fault)
        else:
            self._clear_for("code")

    def turn_down_draft(self, fault: BadInput) -> None:
        self.alert(f"That bot did not open: {fault}.")

    def renew_sandbox(self) -> None:
        if self.run:
            self.run.stop()
        self.sandbox.close()
        self.sandbox.prepare()

    # What every page fills in

    @property
    def animation_speed(self) -> float:
        return super().animation_speed * (self.run.haste if self.run else 1)

    def shown_session(self) -> Session[Any, Any, Any] | None:
        return self.run.session if self.run and self.place.screen != "code" else None

    def leave_screen(self) -> None:
        self.output.reveal()  # a hidden editor could not scroll to it
        if self.run:
            self.run.stop()

    def settle(self) -> None:
        if not self._opened:
            self._opened = True
            self.drafts.show()
            self.libraries.fetch()
            self.sandbox.prepare()
        if self.run:
            self.run.settle()
        super().settle()
        if self.run and self.save.obstacle == "other-tab":
            self.run.stop()

    def _clear_for(self, screen: str) -> None:
        self.output.clear()
        self.go(screen)
        self.run, self._run_view, self._trial = None, lambda: None, None

    def _back_to_trial(self) -> None:
        if self._trial:
            self.run, self._run_view = self._trial
        else:
            self.to_code()

    def _bench(self) -> Node:
        return bench_screen(self, self._run_view())


PAGE = WorkshopPage
