"""What is done with a puzzle of the player's: it is checked, kept, played and marked as solved."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Final, NamedTuple

from bytefall.career.arcade import own
from bytefall.career.arcade.save import OWN, KeptPuzzle, Progress, own_slot
from bytefall.games.arcade.own import OwnPuzzle, tidy_title
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.play.slots import link_slot
from bytefall.ui.arcade.launcher import Launcher
from bytefall.ui.arcade.own.checking import Checking
from bytefall.ui.arcade.own.kinds import KINDS, MOST_BYTES, Kind
from bytefall.ui.arcade.setups import OwnGame, Setup
from bytefall.ui.game.events import GameEnded
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell

# A link's puzzle that the list has no room for is saved as any link's game is, if it is this small.
_MOST_SQUARES_UNLISTED: Final = 25 * 25
_NO_ROOM: Final = "your games under way leave no room for another; finish or delete one first"
_SOLUTIONS: Final = {0: "no solution", 2: "more than one solution"}


class _Checked(NamedTuple):
    puzzle: KeptPuzzle
    start: Record


class Collection:
    def __init__(self, shell: Shell, career: Career[Progress], launcher: Launcher) -> None:
        self._shell, self._career, self._launcher = shell, career, launcher
        self._save = career.save
        self.checking = Checking(shell)
        shell.events.subscribe({GameEnded: self._mark_solved})

    def find(self, kind: Kind, code: str) -> KeptPuzzle | None:
        return own.find(self._career.now, own_slot(kind.game.name, code))

    def is_under_way(self, puzzle: KeptPuzzle) -> bool:
        return self._save.under_way(self._slot_of(puzzle.slot))

    def add(self, kind: Kind, brought: OwnPuzzle, added: Callable[[], object]) -> None:
        def keep(checked: _Checked) -> None:
            was_listed = self.find(kind, brought.code)
            puzzle = was_listed or self._keep(checked.puzzle)
            added()
            where = "It was in your list already" if was_listed else "It is now in your list"
            words = f"{_grade_in_words(puzzle)} {where}, as {puzzle.title}."
            self.checking.show_verdict(words, partial(self.play, puzzle, checked.start))

        self.checking.run(_check(kind, brought), keep)

    def play(self, puzzle: KeptPuzzle, start: Record | None = None) -> None:
        """Resumes it, or else starts it: a puzzle that has been solved starts afresh."""
        if self.is_under_way(puzzle):
            self._resume(puzzle.game, puzzle.code)
            return
        self._drop_finished_games()
        self._save.drop(link_slot(puzzle.slot))
        refuse = partial(self.checking.show_fault, title="NOT STARTED")
        if not own.has_room_to_play(self._career.now, puzzle, self._save.games):
            refuse(BadInput(_NO_ROOM))
        elif start:
            self._launch(puzzle.slot, puzzle.code, start)
        else:
            job = _check(KINDS[puzzle.game], OwnPuzzle(puzzle.code))
            self.checking.run(job, lambda checked: self.play(puzzle, checked.start), refuse)

    def open_link(self, fragment: str) -> None:
        try:
            kind, code = self._puzzle_at(fragment)
        except BadInput as fault:
            self._turn_away(fault)
            return
        if self._slot_of(own_slot(kind.game.name, code)) in self._save.games:
            self._resume(kind.game.name, code)
        else:
            self.checking.run(_check(kind, OwnPuzzle(code)), self._play_linked, self._turn_away)

    def rename(self, puzzle: KeptPuzzle, title: str) -> None:
        if title := _tidied(title):
            self._career.change(own.with_changed, puzzle._replace(title=title))

    def delete(self, puzzle: KeptPuzzle) -> None:
        self._save.drop(self._slot_of(puzzle.slot))
        self._career.change(own.without, puzzle.slot)

    def _puzzle_at(self, fragment: str) -> tuple[Kind, str]:
        if len(fragment) > MOST_BYTES:
            raise BadInput("it is too long to hold a puzzle")
        match fragment.split("/", 2):
            case ["resume", _, ending]:
                puzzle = own.find(self._career.now, f"{OWN}/{ending}")
                if not puzzle or puzzle.game not in KINDS:
                    raise BadInput("that puzzle is not in your list")
                return KINDS[puzzle.game], puzzle.code
            case [_, "checksum", squares]:
                return KINDS["checksum"], squares.replace(".", "0")
            case [_, game, code] if game in KINDS:
                return KINDS[game], code
        raise BadInput("such a link looks like #own/checksum/ and then 81 digits")

    def _turn_away(self, fault: BadInput) -> None:
        self._shell.browser.readiness.hold(False)
        self._shell.router.turn_away(fault)

    def _play_linked(self, checked: _Checked) -> None:
        """A link always plays, even when the list is full."""
        puzzle, slot = checked.puzzle, checked.puzzle.slot
        self._drop_finished_games()
        try:
            puzzle = own.find(self._career.now, slot) or self._keep(puzzle)
            if not own.has_room_to_play(self._career.now, puzzle, self._save.games):
                raise BadInput(_NO_ROOM)
        except BadInput as fault:
            is_small = puzzle.columns * puzzle.rows <= _MOST_SQUARES_UNLISTED
            slot = link_slot(slot) if is_small else ""
            what = "This game is not kept with your puzzles" if slot else "This game is not saved"
            self._shell.alerts.show_failure(what, fault)
        self._launch(slot, puzzle.code, checked.start)

    def _keep(self, puzzle: KeptPuzzle) -> KeptPuzzle:
        self._drop_finished_games()
        taken = {each.title for each in self._career.now.own}
        numbered = (f"{KINDS[puzzle.game].noun.capitalize()} {number}" for number in count(1))
        title = _tidied(puzzle.title) or next(t for t in numbered if t not in taken)
        puzzle = puzzle._replace(title=title)
        self._career.change(own.with_puzzle, puzzle, self._save.games)
        return puzzle

    def _slot_of(self, slot: str) -> str:
        return link_slot(slot) if link_slot(slot) in self._save.games else slot

    def _resume(self, game: str, code: str) -> None:
        slot = self._slot_of(own_slot(game, code))
        if session := self._save.resume(slot, KINDS[game].game.rules):
            self._launch(slot, code, session.record._replace(moves="", marks=("practice",)))
        else:
            self._turn_away(BadInput("its saved game cannot be read"))

    def _launch(self, slot: str, code: str, start: Record) -> None:
        listed = own.find(self._career.now, own_slot(start.game, code))
        title = listed.title if listed else "your puzzle"
        self._launcher.play(Setup(start.game, OWN, own=OwnGame(slot, code, title, start)))

    def _drop_finished_games(self) -> None:
        """One is kept only to show its result again. The list has its mark."""
        for slot, game in self._save.games.items():
            if game.over and slot.startswith(f"{OWN}/"):
                self._save.drop(slot)

    def _mark_solved(self, ended: GameEnded) -> None:
        puzzle = own.find(self._career.now, ended.origin.slot.removeprefix(link_slot("")))
        if puzzle and ended.session.summary.status == "won":
            self._career.change(own.with_changed, puzzle._replace(solved=True))


def _check(kind: Kind, brought: OwnPuzzle) -> Work[_Checked]:
    verdict = yield from kind.own.check(brought.code)
    if verdict.solutions != 1 or not verdict.solution:
        found = _SOLUTIONS[verdict.solutions]
        raise BadInput(f"this {kind.noun} has {found}, and a puzzle needs exactly one")
    yield
    settings = kind.own.settings(brought.code, verdict)
    start = Session.new(kind.game.rules, settings, OWN, practice=True).record
    columns, rows = len(verdict.solution[0]), len(verdict.solution)
    grade = verdict.grade or ""
    return _Checked(
        KeptPuzzle(kind.game.name, brought.code, brought.title, columns, rows, grade), start
    )


def _tidied(title: str) -> str:
    return tidy_title(title, own.LONGEST_TITLE)


def _grade_in_words(puzzle: KeptPuzzle) -> str:
    if puzzle.grade:
        return f"Its grade is {puzzle.grade.upper()}."
    return "It is beyond the hints' reasoning: where that runs out, a hint gives a square away."
