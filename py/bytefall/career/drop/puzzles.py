"""The career's side of PUZZLE: which are open, what a solve pays, and what HINT and UNDO cost."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from bytefall.career.drop import runs, store
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.difficulty import DifficultyName
from bytefall.games.drop.events import Decrypted, Event
from bytefall.games.drop.modes import SET_LENGTH
from bytefall.games.drop.names import PatchName
from bytefall.games.drop.state import State
from bytefall.kit.calendar import Moment

FIRST_SOLVE_KEYS: Final[dict[DifficultyName, int]] = {"easy": 2, "normal": 4, "hard": 6}


class Puzzle(NamedTuple):
    set_name: DifficultyName
    number: int  # from 1

    @property
    def seed(self) -> str:
        """Nothing in a puzzle is random, so this only names its run."""
        return f"{self.set_name}{self.number}"


def solved_in(profile: Profile, set_name: DifficultyName) -> int:
    """Each solve opens the next, so those solved are always the first so many."""
    return max(0, min(SET_LENGTH, profile.solved.get(set_name, 0)))


def is_open(profile: Profile, puzzle: Puzzle) -> bool:
    return puzzle.number <= solved_in(profile, puzzle.set_name) + 1


def after_move(
    profile: Profile,
    puzzle: Puzzle,
    before: State,
    after: State,
    events: Sequence[Event],
    now: Moment,
    elapsed_ms: int = 0,
) -> runs.Outcome:
    """Bits pay nothing in a puzzle solved today, or once UNDO or RETRY has brought them back."""
    seed = puzzle.seed
    profile = runs.rejoin(profile, seed, before)
    solve = partial(_solve, puzzle=puzzle, state=after, undone=profile.runs[seed].undone)
    profile, paying = not_yet_paid(profile, seed, before, after, events, now)
    also = solve if after.status == "won" else None
    return runs.after_move(profile, seed, before, after, paying, now, elapsed_ms, also)


def not_yet_paid(
    profile: Profile, seed: str, before: State, after: State, events: Sequence[Event], now: Moment
) -> tuple[Profile, Sequence[Event]]:
    """The events of a move that no try at its puzzle has been paid for today, noted as paid."""
    run = profile.runs[seed]
    # A later date counts as today, so that a clock which is put back and forth pays once.
    today = now.local_day
    unpaid = profile.solved_on.get(seed, today - 1) >= today
    todays = {other: paid for other, paid in profile.bits_paid.items() if paid[0] >= today}
    paid_on, paid_today = todays.get(seed, (today, 0))
    paid_for = max(run.most_bits, paid_today)
    paying = () if unpaid else _beyond(events, paid_for - before.decrypted)
    run = run._replace(unpaid=unpaid, most_bits=max(paid_for, after.decrypted))
    bits_paid = todays | {seed: (paid_on, run.most_bits)}
    return profile._replace(runs=profile.runs | {seed: run}, bits_paid=bits_paid), paying


def after_undo(profile: Profile, puzzle: Puzzle) -> Profile:
    """Running out of bits closed the run; taking that drop back opens it again."""
    run, result = profile.runs.get(puzzle.seed), profile.result
    if result and result.seed == puzzle.seed:
        run, profile = result.run, profile._replace(result=None)
    if run is None:
        return profile
    return profile._replace(runs=profile.runs | {puzzle.seed: run._replace(undone=True)})


def spend(profile: Profile, puzzle: Puzzle, name: PatchName, now: Moment) -> Profile:
    """Uses a HINT or an UNDO, bought at the STORE's price if none is owned. May raise Refused."""
    ledger, seed = Ledger(profile, now), puzzle.seed
    if name not in profile.stock:
        store.add_to_stock(ledger, name)
    ledger.stock(name, -1)
    ledger.collect("patches", name)
    if seed not in profile.runs:
        return ledger.close()
    run = ledger.book_to(profile.runs[seed], seed)
    return ledger.close()._replace(runs=profile.runs | {seed: run})


def _beyond(events: Sequence[Event], paid_bits: int) -> Sequence[Event]:
    """What is left of a move's events after those of its first `paid_bits` bits."""
    if paid_bits <= 0:
        return events
    for at, event in enumerate(events):
        if isinstance(event, Decrypted):
            if unpaid := event.matches[paid_bits:]:
                return [event._replace(matches=unpaid), *events[at + 1 :]]
            paid_bits -= len(event.matches)
    return ()


def _solve(ledger: Ledger, puzzle: Puzzle, state: State, undone: bool) -> None:
    profile, today = ledger.profile, ledger.now.local_day
    solved_today = {seed: day for seed, day in profile.solved_on.items() if day >= today}
    ledger.profile = profile._replace(solved_on={puzzle.seed: today} | solved_today)
    ledger.add("undone solves", undone)
    if puzzle.number != solved_in(profile, puzzle.set_name) + 1:
        return
    solved = profile.solved | {puzzle.set_name: puzzle.number}
    ledger.profile = ledger.profile._replace(solved=solved)
    reward = Purse(FIRST_SOLVE_KEYS[puzzle.set_name])
    ledger.earn(reward, "FIRST SOLVE")
    ledger.add("puzzles")
    ledger.add(f"puzzles:{puzzle.set_name}")
    if not (undone or state.hints_used):
        ledger.best("unaided bits", state.drops)
