"""A session counts for the theme and the font that were worn at every one of its moves."""

from bytefall.career.drop.achievements.look import BY_THEME
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import Profile, Run
from bytefall.career.drop.runs import add_to_result
from bytefall.kit.calendar import Moment


def after_move(profile: Profile, seed: str, theme: str, font: str, now: Moment) -> Profile:
    """Follows `runs.after_move`."""
    if run := profile.runs.get(seed):
        return profile._replace(runs={**profile.runs, seed: _wearing(run, theme, font)})
    result = profile.result
    if result is None or result.seed != seed:
        return profile
    run, ledger = _wearing(result.run, theme, font), Ledger(profile, now)
    if run.theme in BY_THEME:
        ledger.collect("themes", run.theme)
    if run.font:
        ledger.collect("fonts", run.font)
    # Both are cleared, so that the session pays once.
    return add_to_result(ledger, result, run._replace(theme="", font=""))


def _wearing(run: Run, theme: str, font: str) -> Run:
    return run._replace(
        theme=theme if run.theme in (None, theme) else "",
        font=font if run.font in (None, font) else "",
    )
