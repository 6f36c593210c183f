"""The rules of a match. One record holds both sides' moves, so a replay needs no bot or clock.

>>> match = start(MatchSettings(), "demo")
>>> match, events = step(match, "D@900")
>>> match, events = step(match, "cpu:A@1800")
>>> summary(match).moves
1
"""

from functools import partial
from typing import Final

from bytefall.games.drop import engine, pools
from bytefall.games.drop.moves import read_column, read_number
from bytefall.games.drop.state import Settings, Streams
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.attacks import Bout
from bytefall.games.drop.versus.cpu_exploits import run_exploit
from bytefall.games.drop.versus.events import ChargeCrossed, MatchEvent, TimedOut
from bytefall.games.drop.versus.options import (
    LEVELS,
    MATCH_TYPES,
    MOST_WINS,
    POOLS,
    TARGETS,
    MatchSettings,
)
from bytefall.games.drop.versus.state import RIVAL, SIDES, Match, Side, SideName
from bytefall.games.rules import Refused, Rules, Summary, UnknownMove, with_earlier
from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.rng import stream

Outcome = tuple[Match, list[MatchEvent]]


def start(settings: MatchSettings, seed: str, version: int = pools.LATEST) -> Match:
    _check(settings)
    shared = Settings(
        LEVELS[settings.level].difficulty, "vs", layers=settings.layers, exploits=settings.exploits
    )
    player = engine.start(shared._replace(loadout=settings.loadout), seed, version)
    # The same seed deals both the same bits; all else that is random is the CPU's own.
    cpu = engine.start(shared._replace(loadout=player.pools.cpu_exploits), seed, version)._replace(
        reveal_stream=stream(seed, "cpu reveal"),
        streams=Streams(exploit=stream(seed, "cpu exploit")),
    )
    score = settings.pool if MATCH_TYPES[settings.match_type].has_pool else 0
    return Match(
        settings,
        seed,
        Side(player, stream(seed, "landing"), score),
        Side(player if settings.two_players else cpu, stream(seed, "cpu landing"), score),
    )


def step(match: Match, move: str) -> tuple[Match, tuple[MatchEvent, ...]]:
    if match.status != "playing":
        raise Refused("the match is over")
    action, timed, time = move.partition("@")
    clock_ms = max(match.clock_ms, read_number(time, moves.LATEST_MS + 1) if timed else 0)
    after, events = _act(match._replace(steps=match.steps + 1, clock_ms=clock_ms), action)
    return after, tuple(events)


def summary(match: Match) -> Summary:
    return Summary(match.player.game.drops, match.player.score, match.status)


def _check(settings: MatchSettings) -> None:
    for field, value, allowed in (
        ("target", settings.target, TARGETS),
        ("pool", settings.pool, POOLS),
    ):
        if value not in allowed:
            limits = f"from {allowed[0]} to {allowed[-1]}, in steps of {allowed.step}"
            raise BadInput(f"the {field} must be {limits}")
    if not all(0 <= wins <= MOST_WINS for wins in settings.wins):
        raise BadInput(f"the wins must be from 0 to {MOST_WINS}")
    if settings.two_players and settings.exploits:
        raise BadInput("two players have no exploits")


def _act(match: Match, action: str) -> Outcome:
    match action.split(":", 1):
        case ["cpu", "exploit"]:
            return run_exploit(match)
        case ["cpu", column]:
            read_column(column, len(match.cpu.game.board))
            return _play(match._replace(cpu_exploit_ran=False), "cpu", column)
        case ["cross", side]:
            return _cross(match, _read_side(side))
        case ["timeout", drop] if match.settings.two_players and drop.startswith("cpu:"):
            return _time_out(match, "cpu", drop.removeprefix("cpu:"))
        case ["timeout", drop]:
            return _time_out(match, "player", drop)
        case _:
            return _play(match, "player", action)


def _play(match: Match, name: SideName, move: str) -> Outcome:
    bout = Bout(match, name)
    return bout.finish(*engine.step(match.side(name).game, move, bout.exchange))


def _time_out(match: Match, name: SideName, drop: str) -> Outcome:
    side = match.side(name)
    counted = match.with_side(name, side._replace(timeouts=side.timeouts + 1))
    after, events = _play(counted, name, drop)
    if after.side(name).game.drops == side.game.drops:
        raise Refused("the timer can only make a drop")
    return after, [MatchEvent(name, TimedOut()), *events]


def _cross(match: Match, name: SideName) -> Outcome:
    own, rival = match.side(name), match.side(RIVAL[name])
    if not own.charge:
        raise Refused("there is no charge to send")
    blocks = min(own.charge, match.level.most_waiting - rival.waiting)
    crossed = ChargeCrossed(blocks, own.charge - blocks, rival.waiting + blocks)
    match = match.with_side(name, own._replace(charge=0, sent=own.sent + blocks))
    match = match.with_side(RIVAL[name], rival._replace(waiting=crossed.waiting))
    return match, [MatchEvent(name, crossed)]


def _read_side(text: str) -> SideName:
    for side in SIDES:
        if side == text:
            return side
    raise UnknownMove(f"there is no side {excerpt(text)}")


RULES: Final = with_earlier(
    Rules(
        "bytefall-vs", version, MatchSettings, Match, partial(start, version=version), step, summary
    )
    for version in pools.POOLS
)
