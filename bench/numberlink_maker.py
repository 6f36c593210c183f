"""Makes numberlinks in the published style, for the benchmark and the bank of expert grids.

Such a puzzle has few pairs and long lines, and only one way to join them even if squares could be
left empty. No deduction has a say in which are kept.
"""

from bytefall.games.arcade.common import OutOfEffort, Size
from bytefall.games.arcade.routing.count import lettered, taut_routings
from bytefall.games.arcade.routing.position import Position
from bytefall.games.arcade.routing.weave import woven
from bytefall.kit.work import finish

REPAIRS = 400
STIRS = 10  # for each line that has slack
GROUPS = 250


def numberlink(size, pairs, rng, effort=1_000_000):
    """A puzzle and its solution, as rows. Lines that can go another way are reshaped."""
    while True:
        weave = finish(woven(size, pairs, rng))
        for _ in range(REPAIRS):
            slack = plain_slack(weave, rng)
            if not slack:
                rows = weave.rows(rng)
                try:
                    routings = finish(taut_routings(rows, effort))
                except OutOfEffort:
                    break
                slack = [
                    line
                    for line in weave.lines
                    if any(tuple(line) not in routing for routing in routings)
                ]
                if not slack:
                    return rows, lettered(rows, routings[0])
            for _ in range(STIRS * len(slack)):
                weave.stir(rng, rng.choice(slack), pairs)


def plain_slack(weave, rng):
    """A few neighbouring lines that fit into less room than they have. It saves most searches."""
    grid = Position.of(Size(weave.size, weave.size), [])
    lines = weave.lines
    bodies = [sum(map(grid.square, line)) for line in lines]
    ends = [(grid.square(line[0]), grid.square(line[-1])) for line in lines]
    beside = [
        [at for at, other in enumerate(bodies) if other != body and other & grid.around(body)]
        for body in bodies
    ]
    for attempt in range(GROUPS):
        group = [rng.below(len(lines))]
        for _ in range(1 + 5 * attempt // GROUPS):
            group.append(rng.choice(beside[rng.choice(group)]))
        group = rng.shuffled(dict.fromkeys(group))
        room = sum(bodies[at] - sum(ends[at]) for at in group)
        for at in group:
            room = less_shortest_path(grid, room, *ends[at], lowest=attempt % 2)
            if not room:
                break
        else:
            return [lines[at] for at in group]
    return []


def less_shortest_path(grid, room, start, goal, lowest):
    """The room that is left; nothing also if there is no path."""
    waves, unseen = [start], room
    while not (reach := grid.around(waves[-1])) & goal:
        if not reach & unseen:
            return 0
        waves.append(reach & unseen)
        unseen &= ~reach
    square = goal
    for wave in reversed(waves[1:]):
        choices = grid.around(square) & wave
        square = choices & -choices if lowest else 1 << choices.bit_length() - 1
        room ^= square
    return room
