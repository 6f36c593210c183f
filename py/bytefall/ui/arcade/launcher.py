"""The ways into a game, and the game that is open."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from bytefall.career.arcade import records
from bytefall.career.arcade.save import Progress
from bytefall.career.arcade.scoring import DAILY, PICTURES, AnySession
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.dailies import Daily
from bytefall.play.session import Session
from bytefall.ui.arcade import setups
from bytefall.ui.arcade.board_view import GRID
from bytefall.ui.arcade.game import ArcadeGame, spec_of
from bytefall.ui.arcade.games import GAMES, Game
from bytefall.ui.arcade.setups import Setup
from bytefall.ui.game.controller import give_up
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

GAME_SCREEN: Final = "game"
_DEAL_TIMER: Final = "arcade-deal"


class SetupChanged(NamedTuple):
    """The Arcade has gone from its menu to a game, or back."""


class Launcher:
    """`watched` says whether the Arcade can be seen. An `embedded` one has no screens."""

    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        watched: Callable[[], bool],
        *,
        embedded: bool = False,
    ) -> None:
        self._shell, self._browser = shell, shell.browser
        self._career, self._save = career, career.save
        self._embedded = embedded
        self.watched = watched
        self.setup: Setup | None = None  # None in the menu
        self.game: ArcadeGame | None = None  # None there too, and while a puzzle is being dealt

    def session(self) -> AnySession | None:
        return self.game.session if self.game else None

    def is_under_way(self, setup: Setup) -> bool:
        if daily := self._with_its_day(setup).daily:
            return daily.is_under_way(self._save.games)
        return self._save.under_way(setup.slot) and self._save.games[setup.slot].begun

    def play(self, setup: Setup) -> None:
        """Resumes the game in the setup's slot, or deals one between frames."""
        if not self._embedded:
            self._shell.router.go(GAME_SCREEN, setup.fragment)
        self.leave()
        self.setup = setup = self._with_its_day(setup)
        session = self._save.resume(setup.slot, setup.game.rules)
        if not session and setup.challenge:
            session = setup.challenge.new_session()
        elif not session and setup.own:
            session = Session(setup.game.rules, setup.own.start)
        if session:
            self._open(setup, session)
        else:
            self._deal(setup)

    def play_free(self, game: Game, *, anew: bool = False) -> None:
        """From the menu, which never comes back to a result."""
        setup = setups.free_play(self._career.now, game)
        if anew or not self._save.under_way(setup.slot):
            self._give_up(setup)
        self.play(setup)

    def play_link(self, fragment: str) -> None:
        self.play(setups.at_link(fragment, self._save.games, self._browser.now.utc_day))

    def resume(self, fragment: str) -> None:
        """Follows a link to one of the player's own games."""
        name, _, ending = fragment.partition("/")[2].partition("/")
        mode, _, size = ending.partition("/")
        if name not in GAMES or mode not in GAMES[name].modes:
            raise BadInput("such a link looks like #resume/trace/normal")
        if size:
            setups.read_size(GAMES[name], mode, size)
        progress = self._career.now
        modes, sizes = progress.modes | {name: mode}, progress.sizes | {name: size}
        self._career.update(game=name, modes=modes, sizes=sizes)
        self.play_free(GAMES[name])

    def play_again(self) -> None:
        if setup := self.setup:
            self.leave()
            self._give_up(setup)
            self.play(setup)

    def come_back(self) -> None:
        """A refresh in free play comes back to the game last started from the menu."""
        progress = self._career.now
        game = GAMES.get(progress.game) or setups.first_shown(progress, self._browser.query)
        self.play(setups.free_play(progress, game))

    def give_up_daily(self, daily: Daily) -> None:
        self._give_up(Setup(daily.game, DAILY, daily=daily))

    def leave(self) -> None:
        """The game stays saved."""
        if self.setup and not self.game:
            self._browser.cancel(_DEAL_TIMER)
            self._browser.readiness.hold(False)
        if self.game:
            self.game.close()
        self.setup = self.game = None
        self._shell.events.emit(SetupChanged())

    def _give_up(self, setup: Setup) -> None:
        give_up(self._shell, self._career, spec_of(setup), setup.origin)

    def _with_its_day(self, setup: Setup) -> Setup:
        return setup.with_its_day(self._save.games, self._browser.now.utc_day)

    def _deal(self, setup: Setup) -> None:
        seed = setup.daily.seed if setup.daily else setup.seed or self._browser.new_seed()
        seen = None if setup.seed else self._career.now.pictures_seen
        dealing = setups.deal(setup.game, setup.mode, seed, seen, setup.size)
        # A page that says it is ready must have its game.
        if self._shell.router.starting and not setup.is_slow_to_deal:
            self._begin(setup, finish(dealing))
        else:
            self._browser.readiness.hold(True)
            self._browser.work(_DEAL_TIMER, dealing, partial(self._dealt, setup))

    def _dealt(self, setup: Setup, session: AnySession) -> None:
        """The last slice of dealing may have used up its time, so the board gets its own."""
        self._browser.after(_DEAL_TIMER, 0, partial(self._begin, setup, session))
        self._browser.keep_view()

    def _begin(self, setup: Setup, session: AnySession) -> None:
        daily, progress = setup.daily, self._career.now
        spent = daily and (not daily.counts or progress.daily(daily.game).finished.has(daily.day))
        if setup.seed or spent:
            session.mark("practice")
        game = self._open(setup, session)
        if setup.is_free_play:
            game.controller.keep()
            if setup.mode == PICTURES:
                self._career.change(records.with_picture_dealt, session.record.seed)

    def _open(self, setup: Setup, session: AnySession) -> ArcadeGame:
        self.game = ArcadeGame(
            self._shell, self._career, setup, session, self.watched, embedded=self._embedded
        )
        self._browser.view.focus(GRID)
        self._browser.readiness.hold(False)
        return self.game
