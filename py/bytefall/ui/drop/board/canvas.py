"""The board on screen: its canvas, the figures that follow the animation, and the aim."""

from collections import deque
from collections.abc import Callable
from typing import Any, Final

from bytefall.career.drop.purse import NOTHING, Purse
from bytefall.games.drop.blocks import BITS
from bytefall.games.drop.events import Event
from bytefall.games.drop.exploits import BLAST_REACH
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.state import State
from bytefall.games.drop.turn import TRAP_REACH
from bytefall.ui.drop.board import looks, speech
from bytefall.ui.drop.board.animation import exploits, infections, market, modes, story
from bytefall.ui.drop.board.animation.animator import ANIMATIONS, CUE, Animations, Animator
from bytefall.ui.drop.board.readout import Readout
from bytefall.ui.drop.board.view import owned
from bytefall.ui.drop.widgets.notice import GAME_NOTICE_MS
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.stage import Look, Stage, Timeline

_AIM_ACTORS: Final = ("aim-column", "aim-landing", "aim-piece")
# How many cells around its landing each of these acts on, to be outlined while it is aimed.
_REACH: Final = {"TROJAN": 1, "LOGIC BOMB": BLAST_REACH, "HONEYPOT": TRAP_REACH}
_NOTICE_TIMER: Final = "board-notice"
ALL_ANIMATIONS: Final[Animations] = {
    **ANIMATIONS,
    **exploits.ANIMATIONS,
    **infections.ANIMATIONS,
    **market.ANIMATIONS,
    **modes.ANIMATIONS,
    **story.ANIMATIONS,
}


class BoardCanvas:
    """`on_settled` is called when the animation has caught up with the rules.

    Where two people have a board each, `owner` says whose this is.
    """

    def __init__(
        self,
        shell: Shell,
        state: State,
        on_settled: Callable[[], object],
        animations: Animations = ALL_ANIMATIONS,
        owner: str = "",
    ) -> None:
        self._owner = owner
        self._animations = animations
        self._shell = shell
        self._stage = Stage(shell.browser, owned("board", owner))
        self.on_settled = on_settled
        self._stage.define(looks.LOOKS)
        shell.browser.listen(owned(CUE, owner), self._follow)
        self.show(state)

    @property
    def busy(self) -> bool:
        return bool(self._coming)

    def show(self, state: State) -> None:
        self._animator = Animator(
            state, self._shell.preferences.reduced_motion, False, self._animations
        )
        self._animator.cue = owned(CUE, self._owner)
        self.shown = state  # as of the last move whose animation has ended
        self._coming: deque[State] = deque()
        self.readout = self._animator.readout
        self.aimed: int | None = None
        size = len(state.board)
        self._stage.show(size, looks.scene_height(size), self._animator.sprites.take_timeline())

    def skip_to(self, state: State) -> None:
        """Ends the animation now."""
        self.show(state)
        self.on_settled()

    def animate(
        self, after: State, events: tuple[Event, ...], gained: Purse, stolen: Purse = NOTHING
    ) -> float:
        """Queues a move's animation and announces it. Returns how many ms it takes."""
        # Asked at each move: the settings and the device can change during a game.
        self._animator.sprites.calm = self._shell.preferences.reduced_motion
        self._animator.buzzes = (
            self._shell.settings.vibration and self._shell.browser.device_facts.vibrates
        )
        before = self._coming[-1] if self._coming else self.shown
        words = speech.describe_move(events, before, after, gained, stolen)
        self._shell.browser.say(f"{self._owner}: {words}" if self._owner else words)
        return self._play(self._animator.perform(events, after, gained, stolen), after)

    def melt_into(self, old: State, fresh: State) -> None:
        if len(old.board) != len(fresh.board):
            self.show(fresh)
            return
        self.show(old)
        self._play(self._animator.melt_into(fresh), fresh)

    def melt_away(self, old: State) -> None:
        self.melt_into(old, old._replace(board=((),) * len(old.board)))

    def aim(self, state: State, column: int | None) -> None:
        """Holds the current bit over a column, and outlines where it would land."""
        if column == self.aimed:
            return
        self.aimed = column
        self._stage.apply(aim_at(state, column))

    def _play(self, timeline: Timeline, after: State) -> float:
        self._coming.append(after)
        speed = self._shell.preferences.animation_speed
        self._stage.play(timeline, speed)
        return timeline.at / speed

    def _follow(self, figures: list[Any]) -> None:
        readout = Readout(*figures)
        if readout.notice:
            self._shell.browser.after(_NOTICE_TIMER, GAME_NOTICE_MS, self._drop_notice)
        # A notice has its time on the line, however soon the next move comes.
        self.readout = readout._replace(notice=readout.notice or self.readout.notice)
        if self.readout.settled and self.busy:
            self.shown = self._coming.popleft()
            if not self.busy:
                self.on_settled()

    def _drop_notice(self) -> None:
        self.readout = self.readout._replace(notice="")


def aim_at(state: State, column: int | None) -> Timeline:
    changes = Timeline()
    if column is None:
        for actor in _AIM_ACTORS:
            changes.remove(actor)
        return changes
    size = len(state.board)
    light = looks.beam(1, looks.scene_height(size), "bit", outlined=False)
    _, y = looks.position((column, len(state.board[column])), size)
    changes.put("aim-column", light, x=column, z=1)
    if reach := _REACH.get(state.armed or ""):
        area = looks.beam(2 * reach + 1, 2 * reach + 1, "accent")
        changes.put("aim-landing", area, x=column - reach, y=y - reach, z=3)
    else:
        changes.put("aim-landing", "landing", x=column, y=y, z=1)
    changes.put("aim-piece", _held_piece(state), x=column, z=4)
    return changes


def _held_piece(state: State) -> str | Look:
    if state.armed:
        return looks.exploit_piece(state.armed)
    number = visible_bits(state)[0]
    return "unknown" if number is None else looks.look_of(BITS[number])
