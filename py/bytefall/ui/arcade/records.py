"""What a game adds to the records, and how they are put into words."""

from typing import Final

from bytefall.career.arcade.save import Progress, Result, Tally
from bytefall.career.shared.recent import Recent, code_to_keep, with_latest
from bytefall.games.arcade.decode.gallery import picture_of
from bytefall.kit.calendar import Moment, date_of
from bytefall.ui.arcade.games import PICTURES, TRIES, AnySession, Game
from bytefall.ui.arcade.ticket import Ticket

AIDS: Final = ("hint", "undo")  # the marks that keep a best apart
_BAR_SQUARES: Final = 8
_RECENT_LISTED: Final = 5  # of each game


def is_aided(session: AnySession) -> bool:
    return any(aid in session.record.marks for aid in AIDS)


def result_of(game: Game, session: AnySession) -> Result:
    won, measure = session.summary.status == "won", game.measure
    return Result(
        won,
        is_aided(session),
        measure.read(session) if won or not measure.lower_is_better else None,
        measure.lower_is_better,
        flawless=won and game.flawless is not None and game.flawless.met(session),
        tries=measure.read(session) if measure is TRIES else None,
    )


def picture_name(ticket: Ticket, session: AnySession) -> str:
    picture = picture_of(session.settings) if ticket.mode == PICTURES else None
    return picture.name if picture else ""


def rival(progress: Progress, ticket: Ticket, picture: str) -> Tally:
    """The record to beat: a picture's own, or else the mode's."""
    if picture:
        return progress.pictures.get(picture) or Tally()
    return progress.tally(ticket.name, ticket.mode)


def with_result(progress: Progress, ticket: Ticket, picture: str, result: Result) -> Progress:
    if picture:
        solved = {picture: rival(progress, ticket, picture).after(result)}
        progress = progress._replace(pictures=progress.pictures | solved)
    tally = progress.tally(ticket.name, ticket.mode).after(result)
    return progress.with_tally(ticket.name, ticket.mode, tally)


def with_score_so_far(progress: Progress, ticket: Ticket, session: AnySession) -> Progress:
    """For a game that is given up: it is not finished, but its score may be a best."""
    read = ticket.game.score_so_far
    if read is None or "practice" in session.record.marks or not (score := read(session.state)):
        return progress
    result = Result(False, is_aided(session), score, lower_is_better=False)
    tally = progress.tally(ticket.name, ticket.mode).with_best(result)
    return progress.with_tally(ticket.name, ticket.mode, tally)


def with_recent(progress: Progress, ticket: Ticket, session: AnySession, now: Moment) -> Progress:
    game = ticket.game
    figure = game.measure.shown(game.measure.read(session)) + "*" * is_aided(session)
    outcome = f"{game.endings[session.summary.status]}: {figure}"
    latest = Recent(ticket.mode.upper(), outcome, now, code_to_keep(session.record))
    games = with_latest(progress.recent.get(game.name, ()), latest, _RECENT_LISTED)
    return progress._replace(recent=progress.recent | {game.name: games})


def with_peak(progress: Progress, ticket: Ticket, session: AnySession) -> Progress:
    peak, tally = ticket.game.peak, progress.tally(ticket.name, ticket.mode)
    if peak is None or is_aided(session) or peak.read(session.state) <= tally.peak:
        return progress
    higher = tally._replace(peak=peak.read(session.state))
    return progress.with_tally(ticket.name, ticket.mode, higher)


def best_in_words(game: Game, tally: Tally) -> str:
    """The unaided best if there is one, else the aided one with its star, else nothing."""
    if tally.best is not None:
        return game.measure.shown(tally.best)
    return "" if tally.aided_best is None else f"{game.measure.shown(tally.aided_best)}*"


def share_text(game: Game, session: AnySession, day: int, progress: float) -> str:
    """A daily result that gives nothing away. `progress` is how far the game got, from 0 to 1."""
    aided = is_aided(session)
    filled = "\N{LARGE YELLOW SQUARE}" if aided else "\N{LARGE GREEN SQUARE}"
    bar = (filled * int(progress * _BAR_SQUARES)).ljust(_BAR_SQUARES, "\N{BLACK LARGE SQUARE}")
    figure = game.measure.shown(game.measure.read(session))
    lines = [
        f"ByteFall ARCADE // {game.title} // {date_of(day).isoformat()}",
        f"{game.endings[session.summary.status]}: {figure}{' (with help)' if aided else ''}",
        game.squares(session.state) if game.squares else bar,
    ]
    return "\n".join(lines)
