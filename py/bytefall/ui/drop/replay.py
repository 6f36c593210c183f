"""ByteFall in the replay viewer, in every mode that is played alone."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.career.drop.purse import Purse
from bytefall.career.drop.records import best_score
from bytefall.career.today import catalog
from bytefall.games.drop.dailies import DAILIES, DailyName
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.events import Event
from bytefall.games.drop.modes import MODES, SET_LENGTH
from bytefall.games.drop.state import State
from bytefall.kit.calendar import day_of_seed
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work
from bytefall.play.challenge import Challenge, Standing, by_score
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.drop.board.canvas import BoardCanvas
from bytefall.ui.drop.board.hud import hud
from bytefall.ui.drop.board.infection_view import infection_layer
from bytefall.ui.drop.board.layout import game_layout, mode_line, state_title
from bytefall.ui.drop.board.view import board_view
from bytefall.ui.drop.game.challenge import FIRST_RULE, challenge_game
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.nodes import Child, Node, h

_REST_MS: Final = 250
_TO_SCORE: Final = (
    "Chains score the most. Striped layers open as bits clear beside them. Stay under the top line."
)


class DropReplay(Adapter[State, Event]):
    def __init__(
        self, launcher: Launcher, coach_button: Callable[[Record], Child], record: Record
    ) -> None:
        super().__init__(RULES, record)
        self._launcher, self._shell, self._career = launcher, launcher.shell, launcher.career
        self._coach_button = coach_button
        mode = self.state.mode
        goal = "Clear the board with the bits given." if mode.puzzle else _TO_SCORE
        self.title, self.rules_in_brief = f"BYTEFALL // {mode.label}", (FIRST_RULE, goal)

    def new_round(self, seed: str) -> Work[Record]:
        if not self.state.mode.puzzle:
            return (yield from super().new_round(seed))
        from bytefall.games.drop.puzzles.sets import puzzle_settings

        number = Rng(stream(seed, "puzzle")).between(1, SET_LENGTH)
        return Session.new(RULES, puzzle_settings("normal", number), seed).record

    @property
    def takes_challenges(self) -> bool:
        """STORY is played with the player's own files and kit."""
        return self.state.key is None

    def spoils_daily(self) -> bool:
        return self._awaited is not None

    def withheld(self, *, racing: bool) -> str:
        """Playing any daily would be a free try at it, and so would studying the puzzle."""
        if not (self._awaited and (racing or self.state.mode.puzzle)):
            return ""
        label = MODES[DAILIES[self._awaited]].label
        return f"This is the {label} that you have yet to finish. Your official game comes first."

    def daily_link(self) -> str:
        name, today = self._awaited, self._shell.browser.now.utc_day
        if not name or (day := day_of_seed(self.record.seed)) > today:
            return ""
        return catalog.DAILIES[name].link(day)

    def own_button(self) -> Child:
        """The coach leads to practice."""
        return None if self._awaited else self._coach_button(self.record)

    @property
    def _awaited(self) -> DailyName | None:
        return self._career.daily_awaiting(self.record.seed, self._shell.browser.now)

    def set_up(self) -> None:
        self._board = BoardCanvas(self._shell, self.state, lambda: None)

    def show(self) -> None:
        self._board.show(self.state)

    def animate(self, events: tuple[Event, ...]) -> float:
        return (
            self._board.animate(self.state, events, Purse())
            + _REST_MS / self._shell.preferences.pace
        )

    def view(self, controls: Node) -> Node:
        state, board = self.state, self._board
        ending = "" if board.shown.status == "playing" else state.ending
        return game_layout(
            state,
            mode_line(*state_title(state), "REPLAY"),
            icon_button("back", "Back", self._shell.router.back, data_keys="Escape"),
            hud(state, board.readout, ("BEST", best_score(self._career.now, state.settings))),
            board_view(state, board.readout, infection_layer(board.shown, state, None)),
            controls,
            h("p.message", ending or board.readout.message, data_news=True),
            data_alone=True,
        )

    def judge(self, state: State) -> Standing:
        points = by_score(RULES.summary(state))
        if not state.mode.puzzle:
            return points
        if state.status != "won":
            return Standing((False,), "not solved")
        return Standing((True, state.score), f"solved, {points.words}")

    def take_on(self, challenge: Challenge[State]) -> None:
        make = partial(challenge_game, self._shell, self._career, challenge)
        self._launcher.open(challenge.fragment, make)
