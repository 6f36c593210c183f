"""A puzzle from one of the sets being played, with its HINT and UNDO."""

from functools import partial
from typing import Final

from bytefall.career.drop import puzzles, runs
from bytefall.career.drop.profile import Profile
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
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session
from bytefall.play.slots import link_slot
from bytefall.ui.drop.game.solo import SPEC, SoloGame
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.modes.puzzle.hints import search_for_hint
from bytefall.ui.drop.modes.puzzle.panel import play_puzzle, show_list, slot_of

_NUMBERS: Final = {str(at + 1): at + 1 for at in range(SET_LENGTH)}


def read_puzzle(fragment: str) -> Puzzle:
    match fragment.split("/"):
        case ["play", "puzzle", set_name, number] if (
            set_name in DIFFICULTIES and number in _NUMBERS
        ):
            return Puzzle(set_name, _NUMBERS[number])
    raise BadInput(f"a puzzle's link looks like #play/puzzle/easy/1, from 1 to {SET_LENGTH}")


class PuzzleGame(SoloGame):
    def __init__(self, launcher: Launcher, puzzle: Puzzle) -> None:
        self._launcher, career = launcher, launcher.career
        self.puzzle = puzzle
        locked = not puzzles.is_open(career.now, puzzle)
        # Practice at a locked puzzle must not be what resumes once it has opened.
        slot = slot_of(career, puzzle)
        if locked and not career.previewing:
            slot = link_slot(f"{slot}/locked")
        settings, practice = puzzle_settings(*puzzle), locked or career.previewing
        deal = partial(Session.new, SPEC.rules, settings, puzzle.seed, practice=practice)
        super().__init__(launcher.shell, career, Origin(slot), deal)

    @property
    def can_undo(self) -> bool:
        return self.state.drops > 0 and self.state.status != "won" and not self.paused

    def must_buy(self, name: PatchName) -> bool:
        return not self.practice and name not in self.career.now.stock

    def hint(self) -> None:
        if self.state.hints:
            self.shell.feedback.refuse("THE LIT COLUMN IS THE HINT")
        elif self.takes_drops and not self.controller.thinking and self._agreed("HINT"):
            search_for_hint(self, column_hint(self.state), partial(self._spend, "HINT"))

    def undo(self) -> None:
        if not (self.can_undo and self._agreed("UNDO")):
            return
        shell, drops = self.shell, self.state.drops
        # Any hint since the last drop goes back with it.
        while self.state.drops == drops:
            self.controller.undo()
        if not self.practice:
            self.career.change(puzzles.after_undo, self.puzzle)
        self._spend("UNDO")
        shell.feedback.clear_refusal()
        self.level_meter.skip()
        self.board.show(self.state)
        shell.browser.sound.play("arm", -5)
        shell.browser.say(f"Drop taken back. Next: {self.state.queue[0]}.")

    def redo(self) -> None:
        if self.controller.can_redo and self.takes_drops:
            self.controller.redo()

    def go_on(self) -> None:
        self.give_up()
        following = self.puzzle._replace(number=self.puzzle.number + 1)
        play_puzzle(self.career, self._launcher, following)

    def _leave(self) -> None:
        super()._leave()
        self.career.update(puzzle_set=self.puzzle.set_name)
        show_list(self.shell, self.career)

    def _account(self, profile: Profile, played: Played[State, Event]) -> runs.Outcome:
        _, session, before, events, now = played
        after, ms = session.state, session.elapsed_ms
        return puzzles.after_move(profile, self.puzzle, before, after, events, now, ms)

    def _agreed(self, name: PatchName) -> bool:
        """With none owned, the first tap names the price and the second accepts it."""
        if not self.must_buy(name):
            return True
        try:
            puzzles.spend(self.career.now, self.puzzle, name, self.shell.browser.now)
        except Refused as refusal:
            self.refuse(refusal)
            return False
        return self.shell.feedback.confirmed(name)

    def _spend(self, name: PatchName) -> None:
        if not self.practice:
            self.career.attempt(puzzles.spend, self.puzzle, name, self.shell.browser.now)
