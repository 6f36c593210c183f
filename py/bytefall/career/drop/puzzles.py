"""The career's side of PUZZLE: which are open, what a solve pays, and what HINT and UNDO cost."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from bytefall.career.drop import runs, store, unlocks
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop.difficulty import DifficultyName
from bytefall.games.drop.events import Event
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
    run = profile.runs[seed]
    unpaid = profile.solved_on.get(seed) == now.local_day
    todays = {other: paid for other, paid in profile.bits_paid.items() if paid[0] == now.local_day}
    paid_for = max(run.most_bits, todays.get(seed, (0, 0))[1])
    paying = () if unpaid or after.decrypted <= paid_for else events
    run = run._replace(unpaid=unpaid, most_bits=max(paid_for, after.decrypted))
    bits_paid = todays | {seed: (now.local_day, run.most_bits)}
    profile = profile._replace(runs=profile.runs | {seed: run}, bits_paid=bits_paid)
    solve = partial(_solve, puzzle=puzzle, state=after, undone=run.undone)
    also = solve if after.status == "won" else None
    return runs.after_move(profile, seed, before, after, paying, now, elapsed_ms, also)


def after_undo(profile: Profile, puzzle: Puzzle) -> Profile:
    """Running out of bits closed the run; taking that drop back opens it again."""
    run, result = profile.runs.get(puzzle.seed), profile.result
    if result and result.seed == puzzle.seed:
        run, profile = result.run, profile._replace(result=None)
    if run is None:
        return profile
    return profile._replace(runs=profile.runs | {puzzle.seed: run._replace(undone=True)})


def spend(profile: Profile, name: PatchName, now: Moment) -> Profile:
    """Uses a HINT or an UNDO, bought at the STORE's price if none is owned. May raise Refused."""
    if name not in profile.stock:
        profile = store.buy(profile, unlocks.access(profile), name, now)
    return store.use_patch(profile, name, now)


def _solve(ledger: Ledger, puzzle: Puzzle, state: State, undone: bool) -> None:
    profile, today = ledger.profile, ledger.now.local_day
    solved_today = {seed: day for seed, day in profile.solved_on.items() if day == today}
    ledger.profile = profile._replace(solved_on=solved_today | {puzzle.seed: today})
    ledger.add("undone solves", undone)
    if puzzle.number != solved_in(profile, puzzle.set_name) + 1:
        return
    solved = profile.solved | {puzzle.set_name: puzzle.number}
    ledger.profile = ledger.profile._replace(solved=solved)
    reward = Purse(FIRST_SOLVE_KEYS[puzzle.set_name])
    ledger.earn(reward)
    ledger.add("puzzles")
    ledger.add(f"puzzles:{puzzle.set_name}")
    if not (undone or state.hints_used):
        ledger.best("unaided bits", state.drops)
