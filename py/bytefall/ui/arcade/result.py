"""What the result screen says of an Arcade game."""

from bytefall.career.arcade import records
from bytefall.career.arcade.scoring import SCORE, TIME
from bytefall.kit.calendar import Moment
from bytefall.kit.words import counted
from bytefall.ui.arcade.game import ArcadeGame
from bytefall.ui.game.result import Result
from bytefall.ui.widgets.clock import daily_countdown
from bytefall.ui.widgets.nodes import Child, h


def game_result(game: ArcadeGame, notes: list[str], now: Moment, onward: Child) -> Result:
    """`notes` are the header's, which the result may cover."""
    setup, kind, session = game.setup, game.setup.game, game.session
    status = session.summary.status
    revealed = game.board.revealed()
    title = kind.ending(status, revealed)
    figure = records.figure_in_words(kind, session) + "*" * game.controller.aided
    remarks = [*notes, *_remarks(game)]
    if challenge := setup.challenge:
        title = challenge.verdict(session.state).upper()
        remarks = [*filter(None, [revealed]), f"{challenge.rival}: {challenge.target.words}"]
        if kind.measure is TIME and status == "won":
            figure = counted(session.summary.moves, "move").upper()
        elif kind.measure is not SCORE and status == "lost":
            figure = kind.endings[status]
    verdict = h("span", _verdict(game), data_best=game.is_best)
    is_todays = game.is_daily and setup.daily is not None and setup.daily.day == now.utc_day
    return Result(
        status,
        title,
        onward,
        buttons=None,
        score=h("p.arcade-final", h("strong", figure), verdict),
        notes=[
            status == "lost" and h("p.cause", game.board.why_lost()),
            h("p.remarks", " // ".join(remarks).upper()),
            is_todays and h("p.remarks.countdown", "NEXT DAILY IN ", daily_countdown(now)),
        ],
    )


def _verdict(game: ArcadeGame) -> str:
    if game.controller.practice:
        return "NO RECORD"
    if game.is_best:
        return "NEW BEST!"
    best = game.best_in_words()
    return best and f"BEST {best}"


def _remarks(game: ArcadeGame) -> list[str]:
    kind, session = game.setup.game, game.session
    result = records.result_of(kind, session)
    remarks: list[str] = list(session.record.aids)
    if kind.peak:
        remarks.append(f"{kind.peak.label} {kind.peak.shown(kind.peak.read(session.state))}")
    if kind.flawless and result.flawless and not result.aided:
        remarks.append(kind.flawless.label)
    return remarks
