"""Starts and ends the bot's runs. Only a button starts one: never a link or a refresh.

The boards and engines are imported late, as the editor needs none.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from bytefall.career.workshop.save import Workbench
from bytefall.games.rules import Summary
from bytefall.play.session import Session
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import Opened, VisibilityChanged
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node
from bytefall.ui.workshop.bot import Bot
from bytefall.ui.workshop.drafts import Drafts
from bytefall.ui.workshop.libraries import LibrariesChanged, LibrariesRead
from bytefall.ui.workshop.options import Options
from bytefall.ui.workshop.output import Fault, Output
from bytefall.ui.workshop.sandbox import Sandbox


class Run(Protocol):
    """What the bot is doing: being watched, on trial, or in a match."""

    @property
    def session(self) -> Session[Any, Any, Any] | None: ...

    def end(self) -> None:
        """Stops it where it stands. It can still be drawn."""


class Launcher:
    _duel_view: Callable[[], Node]  # set before its screen is shown

    def __init__(
        self,
        shell: Shell,
        career: Career[Workbench],
        options: Options,
        drafts: Drafts,
        output: Output,
        sandbox: Sandbox,
    ) -> None:
        self._shell, self._career, self._options = shell, career, options
        self._drafts, self._output, self._sandbox = drafts, output, sandbox
        self.run: Run | None = None
        self._run_view: Callable[[], Child] = lambda: None
        self._trial: tuple[Run, Callable[[], Child]] | None = None  # and its chart
        # By game, then by level and seed. They are played once in each visit.
        self._rival_games: dict[str, dict[tuple[str, str], Summary]] = {}

    def feature(self, bench_screen: Callable[[Child], Node]) -> Feature:
        """`bench_screen` is given the view of the run."""

        def bench() -> Node:
            return bench_screen(self._run_view())

        running = partial(Screen, leave=self._leave, session=self._session)
        return Feature(
            screens={
                "code": Screen(bench, leave=self._leave, is_menu=True),
                "run": running(bench, "code", self._back_to_trial),
                "trial-game": running(bench, "run", self.to_code),
                "duel": running(lambda: self._duel_view(), "code", self.to_code),
            },
            listeners={
                Opened: lambda _: self._sandbox.prepare(),
                LibrariesRead: self._take_libraries,
                LibrariesChanged: lambda _: self._renew_sandbox(),
                VisibilityChanged: self._give_way_to_other_tab,
            },
        )

    def watch(self, seed: str = "", pace: str = "") -> None:
        from bytefall.ui.workshop.watch import Watch
        from bytefall.ui.workshop.watch_view import watch_view

        shell = self._shell
        trial = self._trial if seed and shell.router.screen != "code" else None
        self.clear_for("trial-game" if trial else "run")
        self._trial = trial
        seed = seed or self._options.seed()
        self.run = watch = Watch(shell, self._career, self._new_bot(), seed, pace)
        self._run_view = partial(watch_view, shell, watch, self._options, self.watch, self.to_code)

    def run_trial(self) -> None:
        from bytefall.ui.workshop.trial import Trial
        from bytefall.ui.workshop.trial_view import trial_view

        self.clear_for("run")
        bot, seeds = self._new_bot(), self._options.trial_seeds()
        known = self._rival_games.setdefault(bot.draft.game, {})
        self.run = trial = Trial(self._shell, bot, seeds, known, lambda trial: trial is self.run)
        self._run_view = partial(trial_view, self._shell, trial, self.watch)
        self._trial = trial, self._run_view

    def contest(self) -> None:
        """TronSolitare is played alone, so there the bot lays down a ghost to race."""
        if self._drafts.current.game == "tron":
            self._trial = None
            self.watch(self._shell.browser.new_seed(), "max")
            return
        from bytefall.ui.workshop.duel import Duel
        from bytefall.ui.workshop.duel_view import duel_view

        self.clear_for("duel")
        self.run = duel = Duel(self._shell, self._career, self._new_bot())
        self._duel_view = partial(duel_view, duel, self._output, self.contest, self.to_code)

    def to_code(self) -> None:
        self._shell.router.go("code")

    def clear_for(self, screen: str) -> None:
        """Goes there with nothing left of the last run."""
        self._output.clear()
        self._shell.router.go(screen)
        self.run, self._run_view, self._trial = None, lambda: None, None

    def _session(self) -> Session[Any, Any, Any] | None:
        return self.run.session if self.run else None

    def _take_libraries(self, _: LibrariesRead) -> None:
        """A sandbox that is still starting will install them by itself."""
        if not self._sandbox.starting:
            self._renew_sandbox()

    def _give_way_to_other_tab(self, _: VisibilityChanged) -> None:
        if self._shell.taken_over:
            self._end_run()

    def _new_bot(self) -> Bot:
        draft = self._drafts.current
        return Bot(self._shell.browser, self._sandbox, self._options, draft, self._report)

    def _report(self, bot: Bot, fault: Fault) -> None:
        self._end_run()
        self._output.report(fault, in_editor=self._drafts.current.source == bot.draft.source)
        if not bot.awake:
            self.to_code()

    def _end_run(self) -> None:
        if self.run:
            self.run.end()

    def _leave(self, _: str) -> None:
        self._output.reveal()  # a hidden editor could not scroll to it
        self._end_run()

    def _renew_sandbox(self) -> None:
        self._end_run()
        self._sandbox.close()
        self._sandbox.prepare()

    def _back_to_trial(self) -> None:
        if self._trial:
            self.run, self._run_view = self._trial
        else:
            self.to_code()
