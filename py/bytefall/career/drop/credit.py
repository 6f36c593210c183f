"""What a move earns, in the shape that the game controller asks for.

An account is a mode's own rule for paying. `credit` adds what every mode has.
"""

from collections.abc import Callable
from typing import Any

from bytefall.career.drop import full_sessions, runs
from bytefall.career.drop.full_sessions import Company
from bytefall.career.drop.profile import Profile, Result
from bytefall.career.drop.runs import Outcome
from bytefall.career.shared.recent import code_to_keep
from bytefall.games.drop.events import Event
from bytefall.games.drop.state import Settings, State
from bytefall.kit.calendar import Moment
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session

SoloSession = Session[Settings, State, Event]
Account = Callable[[Profile, Played[State, Event]], Outcome]


def own_run(profile: Profile, played: Played[State, Event]) -> Outcome:
    """A run begins with its first move, so that merely opening a game writes nothing."""
    _, session, before, events, now = played
    seed = session.record.seed
    if not before.steps:
        profile = runs.begin(profile, seed, before.settings)
    return runs.after_move(profile, seed, before, session.state, events, now, session.elapsed_ms)


def credit(
    profile: Profile, played: Played[State, Event], account: Account, company: Company
) -> tuple[Profile, Outcome]:
    session, outcome = played.session, account(profile, played)
    profile = outcome.profile
    if not session.state.mode.puzzle:
        profile = full_sessions.after_move(profile, session.record.seed, company, played.now)
    return with_replay(profile, session), outcome


def give_up(profile: Profile, _: Origin, session: SoloSession, now: Moment) -> Profile:
    seed = session.record.seed
    if seed in profile.runs and runs.ends_by_choice(session.state):
        return runs.skip_result(retire(profile, session, now))
    return runs.abandon(profile, seed, session.state, now, session.elapsed_ms)


def retire(profile: Profile, session: SoloSession, now: Moment) -> Profile:
    profile = runs.retire(profile, session.record.seed, session.state, now, session.elapsed_ms)
    return _with_code(profile, session)


def result_of(profile: Profile, session: Session[Any, Any, Any]) -> Result | None:
    result = profile.result
    is_its_own = result and result.seed == session.record.seed and not session.practice
    return result if is_its_own else None


def with_replay(profile: Profile, session: Session[Any, Any, Any]) -> Profile:
    """After a move. If that put the game in HISTORY, its replay goes with it."""
    return _with_code(profile, session) if session.over else profile


def _with_code(profile: Profile, session: Session[Any, Any, Any]) -> Profile:
    result = result_of(profile, session)
    if not (result and profile.history[:1] == (result.game,)):
        return profile
    # The result screen has the game itself, so the long code is stored once.
    filed = result.game._replace(replay=code_to_keep(session.record))
    return profile._replace(history=(filed, *profile.history[1:]))
