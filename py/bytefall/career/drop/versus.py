"""The career's side of a match. It is a run like any other, begun with `runs.begin`.

A match is not a session: its bits, chains, layers and exploits count, but its score does not.
"""

from collections.abc import Sequence
from typing import Any, Final

from bytefall.career.drop import feats, runs
from bytefall.career.drop.credit import with_replay
from bytefall.career.drop.earnings import pay_out, yield_of
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.profile import PastGame, Profile
from bytefall.career.drop.purse import MASTER_KEY
from bytefall.career.drop.records import match_board_name
from bytefall.career.drop.runs import Outcome
from bytefall.games.drop.versus.events import Cancelled, ChargeCrossed, MatchEvent, board_events
from bytefall.games.drop.versus.options import POOLS, TARGETS
from bytefall.games.drop.versus.state import Match
from bytefall.kit.calendar import Moment, run_length, with_day
from bytefall.play.origin import Origin, Played
from bytefall.play.session import Session

TILTED_LOSSES: Final = 5
AFK_TIMEOUTS: Final = 10


def after_move(
    profile: Profile, before: Match, after: Match, events: Sequence[MatchEvent], now: Moment
) -> Outcome:
    """Pays for one move, once however often it is told. A last move ends the run."""
    run = profile.runs.get(after.seed)
    if run is None or after.steps <= run.steps:
        return Outcome(profile)
    over = after.status != "playing"
    if run.steps and not over and all(side == "cpu" for side, _ in events):
        return Outcome(profile)
    ledger, run = Ledger(profile, now), runs.resumed(profile, run)
    was, game, own = before.player.game, after.player.game, board_events(events, "player")
    paying = yield_of(own)
    gained, _ = pay_out(ledger, was, paying._replace(layers=0))
    feats.count_play(ledger, was, game, own, paying)
    _count_fight(ledger, before, after, events)
    if over:
        _count_finish(ledger, after)
    profile = runs.note_move(ledger, after.seed, run, after.steps)
    return Outcome(_finish(profile, after, now) if over else profile, gained)


def abandon(profile: Profile, match: Match, now: Moment) -> Profile:
    """It is no loss, but walking out after a drop ends a run of wins."""
    if match.seed not in profile.runs:
        return profile
    ledger = Ledger(runs.release(profile, match.seed), now)
    if match.player.game.drops:
        ledger.now_at("vs win streak", 0)
    feats.count_time(ledger, match.clock_ms)
    return ledger.close()


def find_developer_options(profile: Profile, now: Moment) -> Profile:
    ledger = Ledger(profile, now)
    ledger.add("vs developer")
    return ledger.close()


def _count_fight(ledger: Ledger, before: Match, after: Match, events: Sequence[MatchEvent]) -> None:
    own = [event for side, event in events if side == "player"]
    ledger.best("vs cancelled", sum(sum(event) for event in own if isinstance(event, Cancelled)))
    for event in own:
        if isinstance(event, ChargeCrossed):
            ledger.add("vs sent", event.blocks)
            ledger.best("vs attack", event.blocks + event.lost)
    ledger.add("vs afk", before.player.timeouts < after.player.timeouts == AFK_TIMEOUTS)


def _count_finish(ledger: Ledger, match: Match) -> None:
    counters, won = ledger.profile.counters, match.status == "won"
    ledger.add("vs matches")
    ledger.now_at("vs win streak", counters.get("vs win streak", 0) + 1 if won else 0)
    ledger.now_at("vs loss streak", 0 if won else counters.get("vs loss streak", 0) + 1)
    ledger.add("vs tilted", counters["vs loss streak"] == TILTED_LOSSES)
    feats.count_time(ledger, match.clock_ms)
    if won:
        _count_win(ledger, match)
        _reward_first_win_of_day(ledger)


def _count_win(ledger: Ledger, match: Match) -> None:
    settings, match_type = match.settings, match.match_type
    ledger.add("vs wins")
    ledger.add(f"vs level:{settings.level}")
    ledger.add(f"vs ending:{match.ending}")
    ledger.collect("vs bot", settings.bot)
    ledger.collect("vs type", settings.match_type)
    if settings.level == "insane":
        ledger.collect("vs insane bot", settings.bot)
    for_points = match_type.has_target or match_type.has_pool
    ledger.add("vs flawless", not match.player.received)
    ledger.add("vs top target", match_type.has_target and settings.target == TARGETS[-1])
    ledger.add("vs top pool", match_type.has_pool and settings.pool == POOLS[-1])
    ledger.add("vs knockouts", for_points and match.ending == "traced")
    ledger.add("vs without layers", not settings.layers)
    ledger.add("vs with exploits", settings.exploits)
    ledger.add("vs shutouts", match_type.drains and not match.cpu.score)


def _reward_first_win_of_day(ledger: Ledger) -> None:
    """By the local date."""
    today, days = ledger.now.local_day, ledger.profile.won_a_match
    if not run_length(days, today):
        ledger.profile = ledger.profile._replace(won_a_match=with_day(days, today))
        ledger.award("reward", "FIRST WIN OF THE DAY", MASTER_KEY)


def _finish(profile: Profile, match: Match, now: Moment) -> Profile:
    """The history and the best take the points that the player made, whatever the match type."""
    game, settings, run = match.player.game, match.settings, profile.runs[match.seed]
    past = PastGame(
        mode="vs",
        difficulty=game.settings.difficulty,
        ending=match.status.upper(),
        at=now,
        score=game.score,
        drops=game.drops,
        elapsed_ms=match.clock_ms,
        best_chain=game.best_chain,
        earned=run.earned,
        entries=run.entries,
        patches=(),
        real=runs.is_real(game, match.clock_ms),
        opponent=f"{settings.bot} // {settings.level.upper()}",
    )
    board = match_board_name(settings.level)
    new_best = game.score > profile.bests.get(board, 0)
    if new_best:
        profile = profile._replace(bests={**profile.bests, board: game.score})
    return runs.file_result(profile, match.seed, past, new_best)


def credit(profile: Profile, played: Played[Match, MatchEvent]) -> tuple[Profile, runs.Outcome]:
    outcome = after_move(profile, played.before, played.session.state, played.events, played.now)
    return with_replay(outcome.profile, played.session), outcome


def give_up(
    profile: Profile, _: Origin, session: Session[Any, Match, MatchEvent], now: Moment
) -> Profile:
    return abandon(profile, session.state, now)
