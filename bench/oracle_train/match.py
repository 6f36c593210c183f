"""Self-play for the networks that judge one side of a match.

The output is that side's strength, and the difference between two sides is the log-odds of a win.
So an attack is worth the strength that its blocks take from the rival, and a defence what it saves.
"""

from typing import NamedTuple

import numpy as np

from bench.oracle_train import self_play
from bench.oracle_train.model import (
    landing_feature,
    note_error,
    output,
    rise_feature,
    threat_feature,
)
from bench.oracle_train.rules import (
    CRACKED,
    HEIGHTS,
    TRACED,
    cascade,
    compiled,
    copy_board,
    deal,
    drop,
    empty,
    is_under_line,
    land,
    new_boards,
)
from bench.oracle_train.self_play import BATCH, chooser, new_glances, new_record, spread_errors
from bytefall.games.drop.difficulty import DIFFICULTIES, RISE_GAP
from bytefall.games.drop.oracle.features import MOST_BLOCKS
from bytefall.games.drop.versus import attacks
from bytefall.games.drop.versus.attacks import BATCH as MOST_LANDING
from bytefall.games.drop.versus.attacks import MOST_PER_ATTACK

STEP = 0.00015
MARGIN = 0.05  # of the chance to win
RUN = 50  # drops of one match in a batch, both sides counted
CARELESS_MATCHES = 0.1  # have a side that often drops anywhere, as the coach will meet
UNKNOWN = 1e9
# What is known of each side. A charge crosses once the rival has had FUSE more drops to cancel it.
TO_RISE, WAITING, CHARGE, FUSE, SLIPS_PERCENT = range(5)


class Matches(NamedTuple):
    bonus: tuple[int, int]
    boards: np.ndarray  # two for each match
    sides: np.ndarray
    movers: np.ndarray  # which of its two drops next
    after: np.ndarray  # the board that the last drop tried has left
    rival_strengths: np.ndarray  # by the blocks sent, as far as one drop has needed them
    glances: np.ndarray


@compiled
def cues_of(to_rise, landing, threat):
    return rise_feature(to_rise, RISE_GAP), landing_feature(landing), threat_feature(threat)


@compiled
def present_cues(sides, side, more_blocks):
    threat = sides[side, WAITING] + sides[side ^ 1, CHARGE] + more_blocks
    return cues_of(sides[side, TO_RISE], 0, threat)


blocks_for = compiled(attacks.blocks_for)


@compiled
def split(sides, side, blocks):
    """The side's waiting blocks and its rival's charge after an attack, and the blocks sent."""
    waiting, charge = sides[side, WAITING], sides[side ^ 1, CHARGE]
    over = max(0, blocks - waiting)
    return max(0, waiting - blocks), max(0, charge - over), max(0, over - charge)


@compiled
def try_drop(model, matches, turn, column, reveals):
    """Returns the layers opened, the blocks made, and the cues of the board that is left."""
    (side, bit), sides = turn, matches.sides
    to_rise = sides[side, TO_RISE]
    copy_board(matches.boards[side], matches.after)
    opened, points = drop(
        matches.after, model.size, column, bit, reveals, to_rise == 1, matches.bonus
    )
    landing, threat, _ = split(sides, side, blocks_for(points))
    return opened, blocks_for(points), cues_of(to_rise - 1 or RISE_GAP, landing, threat)


@compiled
def rival_strength(model, matches, side, blocks):
    sent = split(matches.sides, side, blocks)[2]
    if matches.rival_strengths[sent] == UNKNOWN:
        cues = present_cues(matches.sides, side ^ 1, sent)
        matches.rival_strengths[sent] = output(model, matches.boards[side ^ 1], cues)
    return matches.rival_strengths[sent]


@compiled
def chance(own, rival):
    return 1 / (1 + np.exp(rival - own))


@compiled
def worth(model, matches, turn, column, reveals):
    opened, blocks, cues = try_drop(model, matches, turn, column, reveals)
    if opened == TRACED:
        return 0.0, opened
    own = output(model, matches.after, cues)
    return chance(own, rival_strength(model, matches, turn[0], blocks)), opened


best_column = chooser(worth)


@compiled
def attack(sides, side, blocks):
    sides[side, WAITING], sides[side ^ 1, CHARGE], sent = split(sides, side, blocks)
    if sent:
        sides[side, CHARGE] += sent
        sides[side, FUSE] = 1 + np.random.randint(2)


@compiled
def take_blocks(matches, side, size):
    """Lands those that wait, and lets the rival's charge come nearer. Returns False on a trace."""
    board, sides = matches.boards[side], matches.sides
    while sides[side, WAITING]:
        blocks = min(MOST_LANDING, sides[side, WAITING])
        sides[side, WAITING] -= blocks
        for _ in range(blocks):
            column = np.random.randint(size) + 1
            if board[HEIGHTS, column] <= size:
                land(board, column, CRACKED)
        points = cascade(board, size, deal(size), matches.bonus)[1]
        if not is_under_line(board, size):
            return False
        attack(sides, side, blocks_for(points))
    sides[side ^ 1, FUSE] -= 1
    if sides[side ^ 1, FUSE] == 0:
        sides[side, WAITING], sides[side ^ 1, CHARGE] = sides[side ^ 1, CHARGE], 0
    return True


@compiled
def start(matches, match):
    for side in (2 * match, 2 * match + 1):
        empty(matches.boards[side])
        matches.sides[side, :] = 0
        matches.sides[side, TO_RISE] = RISE_GAP
    if np.random.random() < CARELESS_MATCHES:
        matches.sides[2 * match, SLIPS_PERCENT] = np.random.randint(50)


@compiled
def note(record, entry, board, cues):
    copy_board(board, record.boards[entry])
    record.cues[entry, 0], record.cues[entry, 1], record.cues[entry, 2] = cues


@compiled
def play(model, matches, match, own, rival):
    """RUN drops. Each entry is the match just after a drop. Returns the matches that ended."""
    size, sides, ended = model.size, matches.sides, 0
    for entry in range(RUN + 1):
        side = 2 * match + matches.movers[match]
        turn, reveals = (side, np.random.randint(size) + 1), deal(size)
        matches.rival_strengths[:] = UNKNOWN
        column = best = best_column(model, matches, turn, MARGIN)
        guess = worth(model, matches, turn, best, reveals)[0]
        if entry and own.trusts[entry - 1]:
            own.targets[entry - 1] = 1 - guess
        if entry == RUN:
            return ended
        if np.random.randint(100) < sides[side, SLIPS_PERCENT]:
            column = np.random.randint(size) + 1
            guess = worth(model, matches, turn, column, reveals)[0]
            if entry:
                own.trusts[entry - 1] = 0
        opened, blocks, cues = try_drop(model, matches, turn, column, reveals)
        copy_board(matches.after, matches.boards[side])
        sides[side, TO_RISE] = sides[side, TO_RISE] - 1 or RISE_GAP
        attack(sides, side, blocks)
        note(own, entry, matches.after, cues)
        note(rival, entry, matches.boards[side ^ 1], present_cues(sides, side ^ 1, 0))
        alive = opened != TRACED and take_blocks(matches, side, size)
        # What is good for the next mover is bad for this one.
        own.guesses[entry], own.targets[entry], own.trusts[entry] = guess, 0, -1 if alive else 0
        matches.movers[match] ^= 1
        if not alive:
            start(matches, match)
            ended += 1
    return ended


@compiled
def play_batch(model, matches, own, rival):
    ended = 0
    for match in range(len(matches.movers)):
        ended += play(model, matches, match, own, rival)
        spread_errors(own, RUN)
        for entry in range(RUN):
            if own.guesses[entry]:  # else the drop went over the line
                for record, sign in ((own, 1), (rival, -1)):
                    cues = record.cues[entry, 0], record.cues[entry, 1], record.cues[entry, 2]
                    note_error(model, record.boards[entry], cues, sign * own.targets[entry])
    return ended


def train(model, _, millions):
    bonus = next(level.bonus for level in DIFFICULTIES.values() if level.size == model.size)
    count = BATCH // RUN
    matches = Matches(
        (bonus.bits, bonus.points),
        new_boards(2 * count),
        np.zeros((2 * count, SLIPS_PERCENT + 1), np.int64),
        np.zeros(count, np.int64),
        new_boards(1)[0],
        np.zeros(MOST_PER_ATTACK + 1),
        new_glances(),
    )
    for match in range(count):
        start(matches, match)
    own, rival = new_record(RUN, cues=3), new_record(RUN, cues=3)
    blocks = range(1, MOST_BLOCKS + 1)
    cues = [rise_feature(drops + 1, RISE_GAP) for drops in range(RISE_GAP)]
    self_play.train(
        model,
        [*cues, *map(landing_feature, blocks), *map(threat_feature, blocks)],
        lambda: play_batch(model, matches, own, rival),
        lambda ended: f"{self_play.REPORTED / ended / 2:.1f} drops a side in a match",
        STEP,
        millions,
    )
