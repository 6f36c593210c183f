"""A session counts for the theme, the font and the track that were on at every one of its moves."""

from typing import NamedTuple

from bytefall.career.drop.achievements.look import BY_THEME
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile, Run
from bytefall.career.drop.runs import add_to_result
from bytefall.kit.calendar import Moment


class Company(NamedTuple):
    """What was on at a move. An empty name earns nothing."""

    theme: str
    font: str
    track: str | None  # None while the music loads, which counts neither for a track nor against


def after_move(profile: Profile, seed: str, company: Company, now: Moment) -> Profile:
    """Follows `runs.after_move`."""
    if run := profile.runs.get(seed):
        return profile._replace(runs={**profile.runs, seed: _in_company(run, company)})
    result = profile.result
    if result is None or result.seed != seed:
        return profile
    run, ledger = _in_company(result.run, company), Ledger(profile, now)
    if run.theme in BY_THEME:
        ledger.collect("themes", run.theme)
    if run.font:
        ledger.collect("fonts", run.font)
    if run.track:
        ledger.collect("tracks", run.track)
    return add_to_result(ledger, result, run)


def _in_company(run: Run, company: Company) -> Run:
    return run._replace(
        theme=_unbroken(run.theme, company.theme),
        font=_unbroken(run.font, company.font),
        track=_unbroken(run.track, company.track),
    )


def _unbroken(so_far: str | None, now: str | None) -> str | None:
    if now is None:
        return so_far
    return now if so_far in (None, now) else ""
