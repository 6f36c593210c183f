"""The career's side of a game: `begin`, then `after_move` for each move, until it ends.

A game is known by its seed. One that was never begun here is practice, and changes nothing.
Save the profile that `after_move` returns in the same write as the move.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from bytefall.career.drop import feats, store
from bytefall.career.drop.earnings import pay_out, yield_of
from bytefall.career.drop.holdings import held_in
from bytefall.career.drop.ledger import NOTICES_KEPT, Ledger, check_funds
from bytefall.career.drop.profile import PastGame, Profile, Result, Run
from bytefall.career.drop.purse import Purse
from bytefall.career.drop.records import best_score, board_name
from bytefall.games.drop import moves
from bytefall.games.drop.events import (
    Bought,
    Event,
    Extorted,
    PatchEnded,
    Restored,
    StarterUsed,
    Stocked,
    ToolUsed,
    WentDeeper,
)
from bytefall.games.drop.infections import Creditor, toll
from bytefall.games.drop.market import is_patch, on_sale
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.names import PatchName
from bytefall.games.drop.state import Settings, State
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Moment

HISTORY_KEPT: Final = 10
ENDED: Final = "SESSION ENDED"  # by the player, in a mode that has no end of its own


class Outcome(NamedTuple):
    profile: Profile
    gained: Purse = Purse()  # from play alone, to float off the board
    stolen: Purse = Purse()


def begin(profile: Profile, seed: str, settings: Settings) -> Profile:
    """Costs nothing yet. It takes the place of any other game in a mode that keeps only one."""
    if seed in profile.runs and profile.runs[seed].steps:
        return profile
    mode = MODES[settings.mode]
    for other, run in profile.runs.items():
        if other == seed or (run.mode == settings.mode and not (mode.daily or mode.puzzle)):
            profile = release(profile, other)
    best = best_score(profile, settings)
    gift = (settings.story or settings).free_exploit
    run = Run(settings.mode, xp_before=profile.xp, holds_free_exploit=bool(gift), best_before=best)
    return profile._replace(runs={**profile.runs, seed: run}, result=None)


def rejoin(profile: Profile, seed: str, state: State) -> Profile:
    """For a puzzle or a daily, whose seed comes round again: its run stands where `state` does."""
    if seed not in profile.runs:
        profile = begin(profile, seed, state.settings)
    run = profile.runs[seed]._replace(steps=state.steps)
    return profile._replace(runs={**profile.runs, seed: run})


def buy_move(
    profile: Profile, state: State, place: int, now: Moment, *, master_key: bool = False
) -> str:
    """The move that buys a slot's offer at today's price, if the player can pay for it."""
    price = store.cost(profile, on_sale(state, place), now, master_key=master_key, in_game=True)
    check_funds(profile.purse, price)
    return moves.buy(place, price)


def pay_move(profile: Profile, state: State, creditor: Creditor) -> str:
    """The move for one tap on an infection or a locked bit."""
    keys = min(toll(state, creditor), profile.purse.keys)
    if not keys:
        raise Refused("you have no KEYS")
    return moves.pay(creditor, keys)


def after_move(
    profile: Profile,
    seed: str,
    before: State,
    after: State,
    events: Sequence[Event],
    now: Moment,
    elapsed_ms: int = 0,
    also: Callable[[Ledger], None] | None = None,
) -> Outcome:
    """Pays and charges for one move, once however often it is told. A last move ends the run.

    `also` adds a mode's own records and rewards to the move's.
    Raises Refused for a purchase that the profile cannot pay for; the move must not be kept.
    """
    run = profile.runs.get(seed)
    if run is None or after.steps <= run.steps:
        return Outcome(profile)
    ledger, run = Ledger(profile, now), resumed(profile, run)
    run = _pay_for_starting_patches(ledger, run, after, events)
    if run.holds_free_exploit and not after.free_exploit:
        ledger.profile = ledger.profile._replace(free_exploit=None)
        run = run._replace(holds_free_exploit=False)
    for event in events:
        run = _charge(ledger, run, after.settings, event)
    if "LOOKAHEAD" in after.working and "LOOKAHEAD" not in before.working:
        run = run._replace(lookahead_from_ms=elapsed_ms)
    paying = yield_of(events)
    gained, stolen = pay_out(ledger, before, paying)
    if any(stolen):
        run = run._replace(stolen=run.stolen.plus(stolen))
    if after.mode.puzzle:
        feats.count_play(ledger, before, after, events, paying)
    else:
        run = feats.count_move(ledger, run, before, after, events, paying)
        feats.count_mode(ledger, before, after, elapsed_ms)
    if also:
        also(ledger)
    if after.peak > best_score(profile, after.settings):
        bests = {**profile.bests, board_name(after.settings): after.peak}
        ledger.profile = ledger.profile._replace(bests=bests)
    if after.status != "playing":
        feats.count_finish(ledger, after, elapsed_ms)
    profile = note_move(ledger, seed, run._replace(holds=held_in(after, run)), after.steps)
    if after.status != "playing":
        profile = _finish(profile, seed, after, after.ending, now, elapsed_ms)
    return Outcome(profile, gained, stolen)


def resumed(profile: Profile, run: Run) -> Run:
    """The run at its next move. XP from the games played in between is not its own."""
    if run.xp_seen in (None, profile.xp):
        return run
    return run._replace(xp_before=run.xp_before + profile.xp - (run.xp_seen or 0))


def note_move(ledger: Ledger, seed: str, run: Run, steps: int) -> Profile:
    """Closes the ledger of a move, whose earnings and news wait in the run for its result."""
    run = _with_takings(ledger, seed, run)._replace(steps=steps, xp_seen=ledger.profile.xp)
    profile = ledger.close()
    return profile._replace(runs=profile.runs | {seed: run})


def abandon(profile: Profile, seed: str, state: State, now: Moment, elapsed_ms: int = 0) -> Profile:
    """For QUIT and RESTART. What the game earned is kept, and goes to the notice line."""
    if seed not in profile.runs:
        return profile
    ledger = Ledger(release(profile, seed), now)
    feats.count_quit(ledger, state, elapsed_ms)
    return ledger.close()


def ends_by_choice(state: State) -> bool:
    """Nothing brings ZEN to an end, so ending it is finishing it."""
    return state.settings.mode == "zen" and state.drops > 0 and state.status == "playing"


def retire(profile: Profile, seed: str, state: State, now: Moment, elapsed_ms: int = 0) -> Profile:
    """For a game that `ends_by_choice`: it has a result, and a place in the history."""
    if seed not in profile.runs:
        return profile
    ledger = Ledger(profile, now)
    feats.count_time(ledger, elapsed_ms)
    profile = note_move(ledger, seed, resumed(profile, profile.runs[seed]), state.steps)
    return _finish(profile, seed, state, ENDED, now, elapsed_ms)


def add_to_result(ledger: Ledger, result: Result, run: Run) -> Profile:
    """What a finished game earned late joins the rest in its record."""
    run = _with_takings(ledger, result.seed, run)
    profile, game = ledger.close(), result.game._replace(earned=run.earned, entries=run.entries)
    history = profile.history
    if history[:1] == (result.game,):
        history = (game, *history[1:])
    return profile._replace(result=result._replace(game=game, run=run), history=history)


def _with_takings(ledger: Ledger, seed: str, run: Run) -> Run:
    return ledger.book_to(run, seed)._replace(notices=run.notices + ledger.take_news())


def shown_xp(profile: Profile) -> int:
    """The level bar stands still through a game of the mode that is picked."""
    for run in profile.runs.values():
        if run.mode == profile.mode and not MODES[run.mode].puzzle:
            return resumed(profile, run).xp_before
    return profile.xp


def _pay_for_starting_patches(
    ledger: Ledger, run: Run, after: State, events: Sequence[Event]
) -> Run:
    """At the first drop, or sooner if one of them has already done its work."""
    if run.patches_paid:
        return run
    if not (after.drops or any(isinstance(event, PatchEnded) for event in events)):
        return run
    for name in after.settings.patches:
        if name != "RESTORE POINT":
            ledger.stock(name, -1)
            run = _patched(ledger, run, name)
    return run._replace(patches_paid=True)


def _charge(ledger: Ledger, run: Run, settings: Settings, event: Event) -> Run:
    match event:
        case Bought(_, item, paid):
            store.charge(ledger, item, Purse(*paid))
            if is_patch(item):
                return _patched(ledger, run, item)
            return run._replace(bought=(*run.bought, item))
        case StarterUsed(item):
            ledger.stock(item, -1)
            return run._replace(starters=(*run.starters, item))
        case Stocked(item, paid):
            store.charge(ledger, item, Purse(*paid))
            return run._replace(bought=(*run.bought, item))
        case ToolUsed(item) if is_patch(item):
            return _patched(ledger, run, item)
        case ToolUsed(item):
            return run._replace(starters=(*run.starters, item))
        case WentDeeper():
            # A swept board is no comeback.
            return run._replace(touched_line=False)
        case Extorted(infection, keys):
            check_funds(ledger.profile.purse, Purse(keys))
            ledger.lose(Purse(keys), f"PAID TO {infection}")
        case Restored() if "RESTORE POINT" in settings.patches:
            ledger.stock("RESTORE POINT", -1)
            return _patched(ledger, run, "RESTORE POINT")
    return run


def _patched(ledger: Ledger, run: Run, name: PatchName) -> Run:
    ledger.collect("patches", name)
    return run._replace(patches=(*run.patches, name))


def _finish(
    profile: Profile, seed: str, state: State, ending: str, now: Moment, elapsed_ms: int
) -> Profile:
    run = profile.runs[seed]
    game = PastGame(
        mode=state.settings.mode,
        difficulty=state.settings.difficulty,
        ending=ending,
        at=now,
        score=state.score,
        drops=state.drops,
        elapsed_ms=elapsed_ms,
        best_chain=state.best_chain,
        earned=run.earned,
        entries=run.entries,
        peak=state.peak,
        patches=run.patches,
        real=is_real(state, elapsed_ms),
    )
    # Another day's daily may have passed it meanwhile.
    new_best = run.best_before < game.for_best == best_score(profile, state.settings)
    return file_result(profile, seed, game, new_best)


def file_result(profile: Profile, seed: str, game: PastGame, new_best: bool) -> Profile:
    """Closes a run: its game goes to the result screen and, unless a puzzle, the history."""
    result = Result(seed, game, profile.runs[seed], profile.xp, new_best)
    if not MODES[game.mode].puzzle:
        profile = profile._replace(history=(game, *profile.history)[:HISTORY_KEPT])
    return _without(profile, seed)._replace(result=result)


def skip_result(profile: Profile) -> Profile:
    """The player left before the result screen came, so its news goes to the notice line."""
    if not (result := profile.result):
        return profile
    unshown = (*profile.unshown, *result.run.notices)[-NOTICES_KEPT:]
    told = result._replace(run=result.run._replace(notices=()))
    return profile._replace(unshown=unshown, result=told)


def is_real(state: State, elapsed_ms: int) -> bool:
    """Bits thrown in quickly to lose must not bring prices down."""
    unhurried = state.drops * 60_000 <= 40 * elapsed_ms
    long_enough = state.drops >= 20 and elapsed_ms >= 45_000
    return long_enough and unhurried and 4 * state.decrypted >= state.drops


def release(profile: Profile, seed: str) -> Profile:
    unshown = (*profile.unshown, *profile.runs[seed].notices)[-NOTICES_KEPT:]
    return _without(profile, seed)._replace(unshown=unshown)


def _without(profile: Profile, seed: str) -> Profile:
    return profile._replace(runs={key: run for key, run in profile.runs.items() if key != seed})
