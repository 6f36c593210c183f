"""Three bots whose scores on a daily's own deal are the marks for its medals.

They never change, so that everyone has the same marks in every release. That is why they play by
the rules alone and share nothing with `search`. Other bots would be a new version in `VERSIONS`.
"""

from typing import Final, NamedTuple

from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.state import Settings, State
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import Work

BLITZ_DROPS: Final = 36  # a brisk player's minute


class Pacesetter(NamedTuple):
    followed: tuple[int, ...]  # how many columns it follows up, at each further drop
    careless_percent: int = 0  # of its drops go into any of the four lowest columns
    games: int = 1  # the middle score counts, since one careless game is mostly luck


# By the UTC day from which each sets the marks.
VERSIONS: Final = {
    0: (Pacesetter((), 70, games=5), Pacesetter((3,), 15, games=3), Pacesetter((4, 2, 2))),
}

_RULES_VERSION: Final = 1
_LOSS: Final = -1_000_000


def scores(settings: Settings, seed: str, day: int) -> Work[tuple[int, ...]]:
    """Lowest first, since a weaker bot may have the better day."""
    found = []
    for bot in VERSIONS[max(first for first in VERSIONS if first <= day)]:
        games = []
        for game in range(bot.games):
            games.append((yield from _play(bot, settings, seed, game)))
        found.append(sorted(games)[bot.games // 2])
    return tuple(sorted(found))


def _play(bot: Pacesetter, settings: Settings, seed: str, game: int) -> Work[int]:
    state, rng = start(settings, seed, _RULES_VERSION), Rng(stream(seed, f"pacesetter {game}"))
    while state.status == "playing" and not (state.mode.seconds and state.drops >= BLITZ_DROPS):
        if rng.chance(bot.careless_percent, 100):
            lowest = sorted(range(len(state.board)), key=[*map(len, state.board)].__getitem__)
            state = step(state, COLUMN_NAMES[rng.choice(lowest[:4])])[0]
        else:
            _, state = yield from _best_drop(state, bot.followed)
        yield
    return state.score


def _best_drop(state: State, followed: tuple[int, ...]) -> Work[tuple[int, State]]:
    """What the best line is worth, and the state after its first drop."""
    tried = []
    for column in COLUMN_NAMES[: len(state.board)]:
        tried.append(step(state, column)[0])
        yield
    tried.sort(key=_worth, reverse=True)
    lines = []
    for after in tried[: followed[0] if followed else 1]:
        worth = _worth(after)
        if followed and after.status == "playing":
            worth, _ = yield from _best_drop(after, followed[1:])
        lines.append((worth, after))
    return max(lines, key=lambda line: line[0])


def _worth(state: State) -> int:
    crowding = sum(len(stack) ** 3 for stack in state.board) // 8
    return state.score - crowding + (_LOSS if state.status == "lost" else 0)
