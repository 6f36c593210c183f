"""A game played alone. A mode with moves or payments of its own has a subclass."""

from collections.abc import Callable
from typing import Final

from bytefall.career.drop import credit, runs
from bytefall.career.drop.credit import SoloSession
from bytefall.career.drop.preview import PLAY_MONEY
from bytefall.career.drop.prices import today
from bytefall.career.drop.profile import Profile, Result
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.runs import Outcome
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.events import Event
from bytefall.games.drop.infections import Creditor
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.state import State
from bytefall.play.origin import Origin, Played
from bytefall.ui.drop.board.aiming import Aiming
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.board.veil import unveiled
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.base import BoardGame
from bytefall.ui.drop.game.clocks import Clocks
from bytefall.ui.drop.game.level_meter import LevelMeter
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.spec import GameSpec
from bytefall.ui.shell.shell import Shell

SPEC: Final[GameSpec[Profile, State, Event, Outcome]] = GameSpec(RULES, give_up=credit.give_up)


class SoloGame(BoardGame[State, Event]):
    """It resumes the game saved at `origin`. `deal` makes a new one."""

    def __init__(
        self, shell: Shell, career: DropCareer, origin: Origin, deal: Callable[[], SoloSession]
    ) -> None:
        super().__init__(shell)
        self.career = career
        self._deal = deal
        saved = career.save.resume(origin.slot, RULES)
        if saved and runs.ends_by_choice(saved.state):
            saved.ended = not career.save.under_way(origin.slot)
        session, spec = saved or deal(), SPEC._replace(credit=self._credit)
        self.controller = GameController(shell, career, spec, origin, session, self)
        shown = unveiled(self.state) if self.over else self.state
        self.board = BoardCanvas(shell, shown, self.controller.caught_up)
        self._set_up()
        self.on_change(self._follow)

    @property
    def state(self) -> State:
        return self.controller.state

    @property
    def practice(self) -> bool:
        return self.controller.practice

    @property
    def result(self) -> Result | None:
        return credit.result_of(self.career.now, self.controller.session)

    @property
    def payer(self) -> Profile:
        """Whose purse buys things in this game. Practice is played with play money."""
        profile = self.career.now
        return profile._replace(purse=PLAY_MONEY) if self.practice else profile

    @property
    def money_note(self) -> str:
        return "This is practice: nothing is charged." if self.practice else ""

    @property
    def ending(self) -> str:
        return runs.ENDED if self.controller.session.ended else self.state.ending

    def price(self, item: ItemName) -> Purse:
        return today(self.career.now, self.shell.browser.now).price(item, in_game=True)

    @property
    def under_way(self) -> bool:
        return self.state.steps > 0 and not self.over

    # What the player does

    def buy(self, place: int, *, master_key: bool) -> bool:
        return self.controller.attempt(lambda: self._buy_move(place, master_key=master_key))

    def pay(self, creditor: Creditor) -> None:
        if self.takes_drops:
            self.controller.attempt(lambda: runs.pay_move(self.payer, self.state, creditor))

    def resume(self) -> None:
        self.controller.resume()
        # Before the first move, the loadout may have been changed from the pause.
        if not self.state.steps and (fresh := self._deal()).settings != self.state.settings:
            self.controller.replace(fresh)
            self._set_up()
        # Settings may have changed how the board is drawn.
        self.board.show(self.state)

    def restart(self) -> None:
        """A new game in the same slot."""
        old, was_over = self.state, self.over
        self.give_up()
        self.controller.replace(self._deal())
        self._set_up()
        if was_over or not old.drops:
            self.board.show(self.state)
        else:
            self.board.melt_into(old, self.state)

    def give_up(self) -> None:
        self.level_meter.skip()
        self.controller.give_up()

    def quit(self) -> None:
        if self.under_way and runs.ends_by_choice(self.state):
            self._retire()
        else:
            self.give_up()
            self.melt_and(self._leave)

    def _retire(self) -> None:
        """Ends it with a result, which comes once the board has melted."""
        controller = self.controller
        controller.stopwatch.stop()
        controller.session.ended = True
        if not self.practice:
            self.career.change(credit.retire, controller.session, self.shell.browser.now)
        controller.keep()
        controller.announce_ending()
        self.board.melt_away(self.state)
        controller.resume()

    def close(self) -> None:
        super().close()
        if self.over and self.result and not self.controller.shows_result:
            self.career.change(runs.skip_result)

    # What the controller asks

    @property
    def busy(self) -> bool:
        return self.board.busy

    @property
    def wants_clock(self) -> bool:
        return self.takes_drops and self.state.drops > 0

    @property
    def time_matters(self) -> bool:
        return bool(self.state.seconds)

    def stop(self) -> None:
        self.clocks.cancel()

    def animate(self, played: Played[State, Event], reward: Outcome | None) -> None:
        before, outcome = played.before, reward or Outcome(self.career.now)
        self.clocks.hear(played.events)
        self.board.aim(self.state, None)
        self.board.animate(self.state, played.events, outcome.gained, outcome.stolen)
        if played.origin.slot and before.drops < self.state.drops and not before.armed:
            self.shell.browser.render_next_frame()

    def show_result(self) -> None:
        state, say = self.state, self.shell.browser.say
        self.board.show(unveiled(state))
        if self.ending != "TRACED":
            say(f"{self.ending.capitalize()}. Score {state.score}.")
        if challenge := self.controller.origin.challenge:
            say(challenge.verdict(state))
        if result := self.result:
            self.level_meter.fill(result.run.xp_before, result.xp_after)

    # For a subclass to change

    def _leave(self) -> None:
        self.shell.router.go("menu")

    def _buy_move(self, place: int, *, master_key: bool) -> str:
        now = self.shell.browser.now
        return runs.buy_move(self.payer, self.state, place, now, master_key=master_key)

    def _account(self, profile: Profile, played: Played[State, Event]) -> Outcome:
        return credit.own_run(profile, played)

    def _set_up(self) -> None:
        """For each game that is played here."""
        run = self.career.now.runs.get(self.controller.session.record.seed)
        self.aiming = Aiming(self)
        self.clocks = Clocks(self, run.lookahead_from_ms if run else 0)
        self.level_meter = LevelMeter(self.shell, self.career)

    def _follow(self) -> None:
        self.aiming.keep_aim()
        self.clocks.set_alarm()

    def _credit(self, profile: Profile, played: Played[State, Event]) -> tuple[Profile, Outcome]:
        return credit.credit(profile, played, self._account, self.career.company())
