"""Bloxorz in the replay viewer: a recorded run, or a stage's best route."""

from typing import Final

from bytefall.career.bloxorz.save import Progress, daily_key
from bytefall.games.bloxorz.engine import RULES
from bytefall.games.bloxorz.events import Event
from bytefall.games.bloxorz.state import Settings, State
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.challenge import Challenge, Standing, by_moves
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.bloxorz import setups, speech
from bytefall.ui.bloxorz.board.board import Board
from bytefall.ui.bloxorz.launcher import Launcher
from bytefall.ui.bloxorz.layout import readout, stage_layout
from bytefall.ui.bloxorz.route_viewer import Caption, RouteViewer
from bytefall.ui.game.replay.adapter import Adapter
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h

MAX_REPLAY_MOVES: Final = 20_000
_REST_MS: Final = 170
_ENDINGS: Final = {"playing": "", "won": "The block is in the hole.", "lost": "The block fell."}


class BloxorzReplay(Adapter[State, Event]):
    title = "BLOXORZ"
    rules_in_brief = (
        "Roll the block with swipes or arrows until it stands upright in the hole.",
        "It falls if any part of it leaves the tiles. The fewer moves win.",
    )

    def __init__(
        self,
        shell: Shell,
        career: Career[Progress],
        board: Board,
        launcher: Launcher,
        routes: RouteViewer,
        record: Record,
        *,
        caption: Caption | None = None,
    ) -> None:
        """It has a `caption` where it is shown over the player's own game."""
        super().__init__(RULES, record)
        if len(self.playback.moves) > MAX_REPLAY_MOVES:
            raise BadInput(f"a replay can have up to {MAX_REPLAY_MOVES:,} moves")
        self._shell, self._career, self._board, self._launcher = shell, career, board, launcher
        self._routes, self._caption = routes, caption

    def spoils_daily(self) -> bool:
        settings: Settings = self.playback.settings
        today = self._shell.browser.now.utc_day
        cleared = daily_key(today) in self._career.now.bests
        return (settings.source, settings.number) == ("daily", today) and not cleared

    def new_round(self, seed: str) -> Work[Record]:
        settings = yield from setups.deal_endless("normal", seed)
        return Session.new(RULES, settings, "").record

    def own_button(self) -> Child:
        if self.spoils_daily():
            return None
        return self._routes.review_button(self.record, self.playback.settings, self.playback.ending)

    def set_up(self) -> None:
        self._board.show(self.state, arriving=True)

    def show(self) -> None:
        self._board.show(self.state)
        if self._caption and self._caption.ghost:
            self._board.put_ghost(self._caption.ghost)

    def animate(self, events: tuple[Event, ...]) -> float:
        shell = self._shell
        shell.browser.say(speech.move(self.state, events))
        return self._board.animate(self.state, events) + _REST_MS / shell.preferences.pace

    def view(self, controls: Node) -> Node:
        shell, state = self._shell, self.state
        play = None if self._caption else button("PLAY THIS STAGE", self._play)
        title, note, _ = self._caption or Caption("REPLAY", shell.feedback.refusal)
        return stage_layout(
            icon_button("back", "Back", shell.router.back, data_keys="Escape"),
            title,
            state.stage.name,
            h("div.readouts", readout("MOVES", state.moves)),
            self._board.view(),
            h("p.message", note or _ENDINGS[state.status]),
            h("div.watching", controls, play),
        )

    def judge(self, state: State) -> Standing:
        return by_moves(RULES.summary(state))

    def take_on(self, challenge: Challenge[State]) -> None:
        self._launcher.play(setups.race(challenge), keep_result=True)

    def _play(self) -> None:
        self._launcher.play(setups.holding(self._career.now, self.state.stage))
