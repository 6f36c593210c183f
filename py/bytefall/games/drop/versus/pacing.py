"""When the things that nobody taps are due: the CPU's move, a charge crossing, the drop timer.

Match time runs from the start and stands still in a pause. Make each move with `moves.at`.
"""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop import moves as drop_moves
from bytefall.games.drop.board import COLUMN_NAMES, free_bits
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.versus import moves
from bytefall.games.drop.versus.options import BOTS
from bytefall.games.drop.versus.state import SIDES, Match, SideName
from bytefall.kit.rng import Rng, stream

CHARGE_MS: Final = 1500


class Settled(NamedTuple):
    """When each board's last turn finishes on screen, in match time."""

    player_ms: int = 0
    cpu_ms: int = 0


class Due(NamedTuple):
    kind: Literal["cross", "cpu", "timeout"]
    side: SideName
    wait_ms: int  # 0 if it is due now
    move: str | None  # None for the CPU's, which `cpu.cpu_move` works out


AT_ONCE: Final = Settled()


def next_due(match: Match, elapsed_ms: int, settled: Settled = AT_ONCE) -> Due | None:
    """None once the match is over. Ask again after every move."""
    if match.status != "playing":
        return None
    coming = []
    for name, settled_ms in zip(SIDES, settled, strict=True):
        side = match.side(name)
        if side.charge:
            crosses_ms = max(side.charged_at_ms + CHARGE_MS, settled_ms)
            coming.append(Due("cross", name, crosses_ms - elapsed_ms, moves.cross(name)))
    moves_ms = max(match.cpu.dropped_at_ms + cpu_wait_ms(match), settled.cpu_ms)
    coming.append(Due("cpu", "cpu", moves_ms - elapsed_ms, None))
    runs_out_ms = _deadline_ms(match, settled)
    coming.append(Due("timeout", "player", runs_out_ms - elapsed_ms, forced_drop(match)))
    first = min(coming, key=lambda due: due.wait_ms)
    return first._replace(wait_ms=max(0, first.wait_ms))


def drop_time_left_ms(match: Match, elapsed_ms: int, settled: Settled = AT_ONCE) -> int:
    """It stays full until the player's last turn has settled."""
    return max(0, min(match.level.drop_ms, _deadline_ms(match, settled) - elapsed_ms))


def cpu_wait_ms(match: Match) -> int:
    """From the CPU's last drop to its next."""
    bot = BOTS[match.settings.bot]
    rng = Rng(stream(match.seed, f"cpu pace {match.cpu.game.drops}"))
    percent = 100 + rng.between(-bot.jitter_percent, bot.jitter_percent)
    return match.level.move_ms * bot.pace_percent * percent // 100**2


def forced_drop(match: Match) -> str:
    """The timer's move: a column with room, and any choice that the armed exploit needs."""
    game = match.player.game
    rng = Rng(stream(match.seed, f"timeout {game.drops}"))
    columns = range(len(game.board))
    column = rng.choice([at for at in columns if len(game.board[at]) < len(columns)] or columns)
    needs = EXPLOITS[game.armed].needs if game.armed else "column"
    if needs == "neighbor":
        neighbor = rng.choice([near for near in (column - 1, column + 1) if near in columns])
        return moves.timeout(drop_moves.pivot(column, neighbor))
    if needs == "picks" and len(bits := free_bits(game.board)) >= 2:
        first, second, *_ = rng.shuffled(bits)
        return moves.timeout(drop_moves.swap(first, second))
    return moves.timeout(COLUMN_NAMES[column])


def _deadline_ms(match: Match, settled: Settled) -> int:
    return max(match.player.dropped_at_ms, settled.player_ms) + match.level.drop_ms
