"""When the things that nobody taps are due: the CPU's move, a charge crossing, the drop timer.

Match time runs from the start and stands still in a pause. Make each move with `moves.at`.
"""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop import moves as drop_moves
from bytefall.games.drop.board import free_bits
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

    def of(self, name: SideName) -> int:
        return self.player_ms if name == "player" else self.cpu_ms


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
    if match.settings.two_players:
        coming.append(_timeout(match, "cpu", elapsed_ms, settled))
    else:
        moves_ms = max(match.cpu.dropped_at_ms + cpu_wait_ms(match), settled.cpu_ms)
        coming.append(Due("cpu", "cpu", moves_ms - elapsed_ms, None))
    coming.append(_timeout(match, "player", elapsed_ms, settled))
    first = min(coming, key=lambda due: due.wait_ms)
    return first._replace(wait_ms=max(0, first.wait_ms))


def drop_time_left_ms(
    match: Match, elapsed_ms: int, settled: Settled = AT_ONCE, name: SideName = "player"
) -> int:
    """It stays full until that side's last turn has settled."""
    return max(0, min(match.level.drop_ms, _deadline_ms(match, name, settled) - elapsed_ms))


def cpu_wait_ms(match: Match) -> int:
    """From the CPU's last drop to its next."""
    bot = BOTS[match.settings.bot]
    rng = Rng(stream(match.seed, f"cpu pace {match.cpu.game.drops}"))
    percent = 100 + rng.between(-bot.jitter_percent, bot.jitter_percent)
    return match.level.move_ms * bot.pace_percent * percent // 100**2


def forced_drop(match: Match, name: SideName = "player") -> str:
    """The timer's move: a column with room, and any choice that the armed exploit needs."""
    game = match.side(name).game
    purpose = "timeout" if name == "player" else "cpu timeout"
    rng = Rng(stream(match.seed, f"{purpose} {game.drops}"))
    columns = range(len(game.board))
    column = rng.choice([at for at in columns if len(game.board[at]) < len(columns)] or columns)
    needs = EXPLOITS[game.armed].needs if game.armed else "column"
    if needs == "neighbor":
        neighbor = rng.choice([near for near in (column - 1, column + 1) if near in columns])
        return moves.timeout(drop_moves.pivot(column, neighbor))
    if needs == "picks" and len(bits := free_bits(game.board)) >= 2:
        first, second, *_ = rng.shuffled(bits)
        return moves.timeout(drop_moves.swap(first, second))
    return moves.timeout(moves.drop(name, column))


def _timeout(match: Match, name: SideName, elapsed_ms: int, settled: Settled) -> Due:
    wait_ms = _deadline_ms(match, name, settled) - elapsed_ms
    return Due("timeout", name, wait_ms, forced_drop(match, name))


def _deadline_ms(match: Match, name: SideName, settled: Settled) -> int:
    return max(match.side(name).dropped_at_ms, settled.of(name)) + match.level.drop_ms
