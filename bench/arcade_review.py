"""Whether the Arcade's reviews mark moves that are costly, and how long they take under CPython.

A careless player makes the games. From each marked move, the hints then play on after the move that
was made and after the better one, with new random tiles that are the same for both.

Run as `python -m bench.arcade_review [--games N] [--playouts N] [GAME ...]`.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from statistics import mean
from typing import Any

from bench.arcade_deal import timed
from bench.stats import mean_and_error
from bytefall.games.arcade.defrag.engine import move_for
from bytefall.games.arcade.defrag.greedy import ranked_swaps
from bytefall.games.arcade.merge.board import slides
from bytefall.games.arcade.review import Picture, Turn
from bytefall.games.arcade.trace.engine import CLOSED, tap
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish
from bytefall.ui.arcade.games import GAMES, Game

LEGAL_MOVES: dict[str, Callable[[Any], list[str]]] = {
    "merge": lambda state: list(slides(state.board)),
    "defrag": lambda state: [move_for(*swap.cells) for swap in finish(ranked_swaps(state))],
    "trace": lambda state: [tap(cell) for cell in state.size.grid.cells(state.showing(CLOSED))],
}
CARELESS_ONE_IN = {"merge": 10, "defrag": 2, "trace": 30}
PLAYOUT_MOVES = 100


def careless_game(game: Game, seed: str, level: str = "normal", **deal: Any) -> list[Turn[Any]]:
    """The hints' moves, with one at random now and then."""
    rng, turns = Rng(stream(seed, "careless")), []
    state = game.rules.start(finish(game.deal(level, seed, **deal)), seed)
    while state.status == "playing":
        if rng.chance(1, CARELESS_ONE_IN[game.name]):
            move = rng.choice(LEGAL_MOVES[game.name](state))
        else:
            move = finish(game.hint(state)).moves[0]
        turns.append(Turn(state, move))
        state, _ = game.rules.step(state, move)
    return turns


def with_other_luck(state: Any, seed: str) -> Any:
    streams = [name for name in state._fields if name.endswith("_stream")]
    return state._replace(**{name: stream(seed, name) for name in streams})


def score_after(game: Game, state: Any, move: str) -> int:
    state, _ = game.rules.step(state, move)
    for _ in range(PLAYOUT_MOVES):
        if state.status == "playing":
            state, _ = game.rules.step(state, finish(game.hint(state)).moves[0])
    return int(state.score)


def gain(game: Game, before: Picture, playouts: int) -> float:
    states = [with_other_luck(before.state, f"luck{number}") for number in range(playouts)]
    return mean(
        score_after(game, state, before.better) - score_after(game, state, before.played)
        for state in states
    )


def measure(game: Game, games: int, playouts: int) -> None:
    assert game.review
    deal = {"level": "expert", "size": game.sizes.at("expert")[-1]} if game.is_logic else {}
    played = [careless_game(game, f"bench{number}", **deal) for number in range(games)]
    played = [turns for turns in played if game.has_review(game.rules.step(*turns[-1])[0])]
    totals, slices = zip(*(timed(game.review(turns)) for turns in played), strict=True)
    print(
        f"{game.name}: {mean(map(len, played)):.0f} moves a game, reviewed in {mean(totals):.0f} ms"
        f" ({max(totals):.0f} at most); longest slice {max(slices):.1f} ms"
    )
    gains = defaultdict(list)
    for turns in played:
        for finding in finish(game.review(turns)).findings:
            if playouts and finding.pictures[0].better:
                kind = finding.note if game.name == "merge" else "points"
                gains[kind].append(gain(game, finding.pictures[0], playouts))
    for kind, found in gains.items():
        usual, error = mean_and_error(found)
        print(f"  {len(found)} marked ({kind}): the better move gains {usual:.0f} ± {error:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(LEGAL_MOVES), metavar="GAME")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--playouts", type=int, default=4, help="for each marked move")
    arguments = parser.parse_args()
    for name in arguments.names:
        measure(GAMES[name], arguments.games, arguments.playouts)


if __name__ == "__main__":
    main()
