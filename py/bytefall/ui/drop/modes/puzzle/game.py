"""A puzzle from one of the sets being played, with its HINT and UNDO."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.drop import puzzles, runs
from bytefall.career.drop.puzzles import Puzzle
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.events import Event
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.games.drop.names import PatchName
from bytefall.games.drop.puzzles.hints import column_hint
from bytefall.games.drop.puzzles.sets import puzzle_settings
from bytefall.games.drop.state import State
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.play.slots import link_slot
from bytefall.ui.drop.modes.puzzle.hints import Hinter
from bytefall.ui.drop.modes.puzzle.panel import play_puzzle
from bytefall.ui.drop.modes.puzzle.panel import show_list
from bytefall.ui.drop.modes.puzzle.panel import slot_of
from bytefall.ui.drop.modes.puzzle.view import PuzzleTrim
from bytefall.ui.drop.game.solo import Table
from bytefall.ui.drop.game.solo import new_session

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

_NUMBERS: Final = {str(at + 1): at + 1 for at in range(SET_LENGTH)}


def read_puzzle(parts: list[str]) -> Puzzle:
    """`parts` is the end of its link."""
    match parts:
        case [set_name, number] if set_name in DIFFICULTIES and number in _NUMBERS:
            return Puzzle(set_name, _NUMBERS[number])
    raise BadInput(f"a puzzle's link looks like #play/puzzle/easy/1, from 1 to {SET_LENGTH}")


class PuzzleTable(Table):
    def __init__(self, page: "DropPage", puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        locked = not puzzles.is_open(page.profile, puzzle)
        # Practice at a locked puzzle must not be what resumes once it has opened.
        slot = slot_of(page, puzzle)
        if locked and not page.previewing:
            slot = link_slot(f"{slot}/locked")
        settings, practice = puzzle_settings(*puzzle), locked or page.previewing
        super().__init__(page, slot, partial(new_session, settings, puzzle.seed, practice=practice))
        self.hinter = Hinter(self)
        self.trim = PuzzleTrim(self)

    @property
    def can_undo(self) -> bool:
        return self.state.drops > 0 and self.state.status != "won" and not self.paused

    def must_buy(self, name: PatchName) -> bool:
        return not self.practice and name not in self.page.profile.stock

    def hint(self) -> None:
        if self.state.hints:
            self.page.refuse("THE LIT COLUMN IS THE HINT")
        elif self.takes_drops and not self.hinter.thinking and self._agreed("HINT"):
            self.hinter.ask(column_hint(self.state), partial(self._spend, "HINT"))

    def undo(self) -> None:
        if not (self.can_undo and self._agreed("UNDO")):
            return
        page, drops = self.page, self.state.drops
        # Any hint since the last drop goes back with it.
        while self.state.drops == drops:
            self.session.undo()
        self._spend("UNDO")
        if not self.practice:
            page.profile = puzzles.after_undo(page.profile, self.puzzle)
        page.save.keep(self.slot, self.session)
        page.refusal = ""
        self.level_meter.skip()
        self.board.show(self.state)
        page.play_sound("arm", -5)
        page.browser.say(f"Drop taken back. Next: {self.state.queue[0]}.")

    def go_on(self) -> None:
        self.level_meter.skip()
        self.page.give_up(self.slot)
        play_puzzle(self.page, self.puzzle._replace(number=self.puzzle.number + 1))

    def quit(self) -> None:
        super().quit()
        page = self.page
        if page.profile.puzzle_set != self.puzzle.set_name:
            page.profile = page.profile._replace(puzzle_set=self.puzzle.set_name)
        show_list(page)

    def settle(self) -> None:
        super().settle()
        self.hinter.settle()

    def leave(self) -> None:
        super().leave()
        self.hinter.cancel()

    def _account(self, before: State, events: tuple[Event, ...], ms: int) -> runs.Outcome:
        profile, now = self.page.profile, self.page.browser.now
        return puzzles.after_move(profile, self.puzzle, before, self.state, events, now, ms)

    def _agreed(self, name: PatchName) -> bool:
        """With none owned, the first tap names the price and the second accepts it."""
        page = self.page
        if not self.must_buy(name):
            return True
        try:
            puzzles.spend(page.profile, name, page.browser.now)
        except Refused as refusal:
            page.refuse_for(refusal)
            return False
        return page.confirmed(name)

    def _spend(self, name: PatchName) -> None:
        if not self.practice:
            self.page.attempt(puzzles.spend, name, self.page.browser.now)
