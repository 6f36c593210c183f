"""How often the autopilot wins, beside a greedy bot on the same seeds.

Run as `python -m bench.tron_autopilot [--games N]`.
"""

import argparse
import statistics
from time import process_time

from bytefall.games.tron import autopilot
from bytefall.games.tron.engine import obstacle_at, start, step
from bytefall.games.tron.field import HEADINGS, ahead
from bytefall.games.tron.regions import beside, flood, marked, region_of
from bytefall.games.tron.settings import Settings


def greedy(state):
    """Heads for the nearest bonus, by a step that shuts off no more room than it must."""
    free, bonuses = marked(state.field, ".01234567abcdefg"), marked(state.field, "01234567")

    def cost(heading):
        cell = region_of(ahead(state.head, heading))
        room = flood(beside(cell), free ^ cell)
        front, left, distance = cell, room, 0
        while front and not front & bonuses:
            front = beside(front) & left
            left ^= front
            distance += 1
        return -room.bit_count(), distance if front else 0, (beside(cell) & free).bit_count()

    safe = [way for way in HEADINGS if not obstacle_at(state, ahead(state.head, way))]
    return min(safe, key=cost, default="R")


def report(name, choose, games):
    ends, began = [], process_time()
    for number in range(games):
        state = start(Settings(), f"bench{number}")
        while state.status == "playing":
            state, _ = step(state, choose(state))
        ends.append(state)
    tick_ms = 1000 * (process_time() - began) / sum(end.ticks for end in ends)
    wins = sum(end.status == "won" for end in ends)
    moves = statistics.mean(end.moves for end in ends)
    print(f"{name}: wins {wins} of {games}, {moves:.0f} moves a game, {tick_ms:.2f} ms a tick")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    report("autopilot", autopilot.choose, games)
    report("greedy", greedy, games)
