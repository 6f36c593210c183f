"""A game being played: it takes the player's input, and saves every move with what it earns."""

from typing import TYPE_CHECKING, Final

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import Settings, State
from bytefall.play.session import Session
from bytefall.ui.common.nodes import Pointer
from bytefall.ui.drop.board import BoardShow

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

DropSession = Session[Settings, State, Event]

MAIN_SLOT: Final = "main"  # a game opened by a link is saved under its link instead
_CALL_OFF_CELLS: Final = 2  # a finger lifted this far outside the board drops nothing
_ASK_TO_PERSIST_AT: Final = 30  # drops


class Table:
    def __init__(self, page: "DropPage", slot: str, session: DropSession) -> None:
        self.page = page
        self.slot = slot
        self.session = session
        self.pause_wanted = False
        self.board = BoardShow(page, session.state, self._settled)
        self._aimed_before_touch: int | None = None

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def practice(self) -> bool:
        return "practice" in self.session.record.marks

    @property
    def under_way(self) -> bool:
        return self.state.drops > 0 and not self.session.over

    @property
    def paused(self) -> bool:
        return self.page.tab("game", "playing") == "paused" and not self.session.over

    @property
    def shows_result(self) -> bool:
        return self.session.over and not self.board.busy

    @property
    def takes_drops(self) -> bool:
        return not (self.paused or self.pause_wanted or self.session.over)

    def drop(self, column: int) -> None:
        if not self.takes_drops:
            return
        self.board.aim(self.state, None)
        events = self.session.play(COLUMN_NAMES[column])
        self._record_best()
        self.page.save.keep(self.slot, self.session)
        self.board.animate(self.state, events)
        if self.state.drops == _ASK_TO_PERSIST_AT:
            self.page.browser.call("storage", "persist")

    def tap_column(self, column: int) -> None:
        if self.page.settings.confirm_drops and self.board.aimed != column:
            self.board.aim(self.state, column)
            self.page.browser.say(f"Column {COLUMN_NAMES[column]}. Press again to drop.")
        else:
            self.drop(column)

    def touch(self, pointer: Pointer) -> None:
        """Holding aims, sliding moves the aim, and letting go drops."""
        if not self.takes_drops or pointer.secondary:
            return
        size = len(self.state.board)
        reach = range(1 - _CALL_OFF_CELLS, size + _CALL_OFF_CELLS - 1)
        near = pointer.column in reach and reach.start <= pointer.row <= reach.stop
        column = (
            max(0, min(size - 1, pointer.column)) if near and pointer.phase != "cancel" else None
        )
        if pointer.phase == "down":
            self._aimed_before_touch = self.board.aimed
        confirmed = not self.page.settings.confirm_drops or column == self._aimed_before_touch
        if pointer.phase == "up" and column is not None and confirmed:
            self.drop(column)
        else:
            self.board.aim(self.state, column)

    def pause(self) -> None:
        self.board.aim(self.state, None)
        self.pause_wanted = True
        if not self.board.busy:
            self._settled()

    def resume(self) -> None:
        self.page.pick_tab("game", "playing")
        # Settings may have changed how the board is drawn.
        self.board.show(self.state)

    def restart(self) -> None:
        """A new game in the same slot. A link's game keeps its seed."""
        seed = self.session.record.seed if self.practice else self.page.browser.new_seed()
        fresh = Session.new(RULES, self.session.settings, seed)
        if self.practice:
            fresh.mark("practice")
        if self.session.over:
            self.board.show(fresh.state)
        else:
            self.resume()
            self.board.melt_into(fresh.state)
        self.page.pick_tab("game", "playing")
        self.session = fresh
        self.page.save.drop(self.slot)

    def quit(self) -> None:
        self.page.save.drop(self.slot)
        self.page.go("menu")

    def _settled(self) -> None:
        if self.pause_wanted and not self.session.over:
            self.page.pick_tab("game", "paused")
        self.pause_wanted = False

    def _record_best(self) -> None:
        save, difficulty = self.page.save, self.session.settings.difficulty
        if not self.practice and self.state.score > save.progress.bests.get(difficulty, 0):
            bests = save.progress.bests | {difficulty: self.state.score}
            save.progress = save.progress._replace(bests=bests)
            self.session.mark("best")
