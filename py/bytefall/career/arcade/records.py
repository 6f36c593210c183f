"""What a game adds to the records, and how they are put into words."""

from typing import Any, Final, NamedTuple

from bytefall.career.arcade import achievements
from bytefall.career.arcade.save import Progress, Result, Tally
from bytefall.career.arcade.scoring import PICTURES, TRIES, AnySession, Scored, mode_in_words
from bytefall.career.drop.achievements import Achievement
from bytefall.career.shared.recent import Recent, code_to_keep, with_latest
from bytefall.games.arcade.decode.gallery import next_picture, picture_of
from bytefall.kit.calendar import date_of
from bytefall.play.origin import Played

BEST: Final = "best"  # the mark of a game that set one
_BAR_SQUARES: Final = 8
_RECENT_LISTED: Final = 5  # of each game


class Reward(NamedTuple):
    best: bool = False
    achievements: tuple[Achievement, ...] = ()


def credit(
    progress: Progress,
    played: Played[Any, Any],
    game: Scored,
    mode: str,
    *,
    began_on: int,
    share: str,
) -> tuple[Progress, Reward]:
    """A daily that ends is kept with the player's date when it began, and its `share_text`."""
    before, best = progress, False
    progress = _with_peak(progress, played.session, game, mode)
    if played.session.over:
        progress, best = _with_result(progress, played.session, game, mode)
        progress = _with_recent(progress, played, game, mode, best=best)
        if daily := played.origin.daily:
            latest = progress.daily(game.name).after(daily.day, began_on, share, played.now.utc_day)
            progress = progress._replace(dailies=progress.dailies | {game.name: latest})
    if progress is before:
        return progress, Reward()
    held = achievements.earned(before)
    return progress, Reward(best, tuple(r for r in achievements.earned(progress) if r not in held))


def with_score_so_far(progress: Progress, session: AnySession, game: Scored, mode: str) -> Progress:
    """For a game that is given up or about to be aided: unfinished, its score may be a best."""
    if session.over or not game.score_so_far or not (score := game.score_so_far(session.state)):
        return progress
    result = Result(False, is_aided(session), score, lower_is_better=False)
    return progress.with_tally(game.name, mode, progress.tally(game.name, mode).with_best(result))


def with_picture_dealt(progress: Progress, seed: str) -> Progress:
    return progress._replace(pictures_seen=next_picture(progress.pictures_seen, seed)[1])


def is_aided(session: AnySession) -> bool:
    return bool(session.record.aids)


def result_of(game: Scored, session: AnySession) -> Result:
    won, measure = session.summary.status == "won", game.measure
    return Result(
        won,
        is_aided(session),
        measure.read(session) if won or not measure.lower_is_better else None,
        measure.lower_is_better,
        flawless=won and game.flawless is not None and game.flawless.met(session),
        tries=measure.read(session) if measure is TRIES else None,
    )


def picture_name(mode: str, session: AnySession) -> str:
    picture = picture_of(session.settings) if mode == PICTURES else None
    return picture.name if picture else ""


def rival(progress: Progress, game: Scored, mode: str, picture: str) -> Tally:
    """The record to beat: a picture's own, or else the mode's."""
    if picture:
        return progress.pictures.get(picture) or Tally()
    return progress.tally(game.name, mode)


def figure_in_words(game: Scored, session: AnySession) -> str:
    return game.measure.shown(game.measure.read(session))


def best_in_words(game: Scored, tally: Tally) -> str:
    """The unaided best if there is one, else the aided one with its star, else nothing."""
    if tally.best is not None:
        return game.measure.shown(tally.best)
    return "" if tally.aided_best is None else f"{game.measure.shown(tally.aided_best)}*"


def share_text(game: Scored, session: AnySession, day: int, progress: float) -> str:
    """A daily result that gives nothing away. `progress` is how far the game got, from 0 to 1."""
    aided = is_aided(session)
    filled = "\N{LARGE YELLOW SQUARE}" if aided else "\N{LARGE GREEN SQUARE}"
    bar = (filled * int(progress * _BAR_SQUARES)).ljust(_BAR_SQUARES, "\N{BLACK LARGE SQUARE}")
    lines = [
        f"ByteFall ARCADE // {game.title} // {date_of(day).isoformat()}",
        _outcome(game, session) + (" (with help)" if aided else ""),
        game.squares(session.state) if game.squares else bar,
    ]
    return "\n".join(lines)


def _outcome(game: Scored, session: AnySession) -> str:
    return f"{game.endings[session.summary.status]}: {figure_in_words(game, session)}"


def _with_peak(progress: Progress, session: AnySession, game: Scored, mode: str) -> Progress:
    peak, tally = game.peak, progress.tally(game.name, mode)
    if peak is None or is_aided(session) or peak.read(session.state) <= tally.peak:
        return progress
    return progress.with_tally(game.name, mode, tally._replace(peak=peak.read(session.state)))


def _with_result(
    progress: Progress, session: AnySession, game: Scored, mode: str
) -> tuple[Progress, bool]:
    """And whether it is a new best."""
    result, picture = result_of(game, session), picture_name(mode, session)
    to_beat = rival(progress, game, mode, picture)
    if picture:
        progress = progress._replace(pictures=progress.pictures | {picture: to_beat.after(result)})
    tally = progress.tally(game.name, mode).after(result)
    return progress.with_tally(game.name, mode, tally), to_beat.is_beaten_by(result)


def _with_recent(
    progress: Progress, played: Played[Any, Any], game: Scored, mode: str, *, best: bool
) -> Progress:
    session, record = played.session, played.session.record
    if best:
        record = record._replace(marks=(*record.marks, BEST))
    outcome = _outcome(game, session) + "*" * is_aided(session)
    latest = Recent(mode_in_words(mode), outcome, played.now, code_to_keep(record))
    games = with_latest(progress.recent.get(game.name, ()), latest, _RECENT_LISTED)
    return progress._replace(recent=progress.recent | {game.name: games})
