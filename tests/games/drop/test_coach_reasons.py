"""Reads each claim back out of its sentence, and checks it by playing the engine."""

import random
import re
from functools import partial

import pytest

from bytefall.games.drop.board import COLUMN_NAMES, blocks, lines_across, parse_board
from bytefall.games.drop.coach.facts import facts_between, try_out
from bytefall.games.drop.coach.mistakes import MISTAKES
from bytefall.games.drop.coach.opinion import Opinion
from bytefall.games.drop.coach.position import Position
from bytefall.games.drop.coach.reasons import explain
from bytefall.games.drop.engine import start, step
from bytefall.games.drop.events import Decrypted, Landed, Peeled, Traced
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.state import Settings
from bytefall.games.drop.turn import Turn
from bytefall.kit.work import finish

COUNTS = ["a", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
GAMES = [
    (Settings(), "safety"),
    (Settings(), "points"),
    (Settings("hard"), "win"),
    (Settings(mode="breach", loadout=STANDARD_FIVE), "points"),
]


def count(word):
    if word[0].isdigit():
        return int(word.replace(",", ""))
    return 1 if word == "an" else COUNTS.index(word) + 1


def tagged(state):
    """Each block carries its cell, in a field that the rules copy and do not read."""
    board = tuple(
        tuple(block._replace(ransom=1 + 10 * column + row) for row, block in enumerate(stack))
        for column, stack in enumerate(state.board)
    )
    return state._replace(board=board)


def cells_of(state):
    tags = {block.ransom: cell for cell, block in blocks(state.board).items() if block.ransom}
    return {divmod(tag - 1, 10): cell for tag, cell in tags.items()}


class Played:
    """The fact's column, with one of the many things that the layers could hide."""

    def __init__(self, state, fact):
        self.before, self.fact = tagged(state), fact
        self.after, self.events = step(self.before, COLUMN_NAMES[fact.column])
        self.landing = next(event.cell for event in self.events if isinstance(event, Landed))
        self.lit = [cell for cell in fact.cells if cell != self.landing]
        self.numbers = [match.number for link in links(self.events) for match in link.matches]
        self.peels = [event.block.kind for event in self.events if isinstance(event, Peeled)]
        self.points = self.after.score - state.score
        # An opened layer may add to what a drop does, but never takes from it.
        self.holds = int.__ge__ if "bit" in self.peels else int.__eq__


def links(events):
    return [event for event in events if isinstance(event, Decrypted)]


def chain(events):
    return max((event.link for event in links(events)), default=0)


def check_bits(played, how_many, what):
    found = played.numbers if what == "bit" else [n for n in played.numbers if n == int(what)]
    assert played.holds(len(found), count(how_many))
    assert played.holds(len(played.numbers), count(how_many))
    for column, row in played.lit:
        was = played.before.board[column][row]
        now = cells_of(played.after).get((column, row))
        assert (
            now is None if was.kind == "bit" else not now or blocks(played.after.board)[now] != was
        )


def check_clears(played, how_many, what, length, deed, layers, least, points, least_blocks, made):
    check_bits(played, how_many, what)
    assert played.holds(chain(played.events), count(length or "a"))
    assert (deed == "opens") == ("bit" in played.peels)
    if deed:
        assert played.holds(
            played.peels.count("bit" if deed == "opens" else "layer"), count(layers)
        )
    if points:
        assert played.points >= count(points) if least else played.points == count(points)
    if made:
        blocks_made = min(14, played.points // 30)
        assert blocks_made >= int(made) if least_blocks else blocks_made == int(made)


def check_spends(played, how_many, what, points, left):
    check_bits(played, how_many, what)
    assert (played.points, left) == (count(points), "19")


def check_set_up(played, length, or_more, bit, column):
    if bit:
        after, events = step(played.after._replace(queue=(int(bit), 1, 1, 1)), column)
    else:
        turn = Turn(played.after._replace(drops_to_rise=1))
        turn.count_toward_rise()
        after, events = turn.finish()
    assert chain(events) >= count(length) if or_more else chain(events) == count(length)
    assert set(played.lit) <= cells_of(played.after).keys() - cells_of(after).keys()


def check_height(played, column, room, rise):
    board, column = played.after.board, column or COLUMN_NAMES[played.fact.column]
    assert len(board) - len(board[COLUMN_NAMES.index(column)]) == (room == "one from")
    assert int(rise or 0) == (played.after.drops_to_rise if played.after.mode.rises else 0)
    assert all(cell[0] == COLUMN_NAMES.index(column) for cell in played.lit)


def check_burial(played, low, high):
    stack = played.after.board[played.fact.column]
    column, row = cells_of(played.after)[played.lit[0]]
    assert [block.number for block in stack[row:]] == [int(low), int(high)]
    assert column == played.fact.column and len(stack) > int(low)


def check_stranding(played, how_many, what):
    board = played.after.board
    assert len(played.fact.cells) == count(how_many)
    for cell in played.fact.cells:
        top = cell[0], len(board[cell[0]]) - 1
        column, row = top if cell == played.landing else cells_of(played.after)[cell]
        across = next(line for line in lines_across(board, row) if column in line)
        assert board[column][row].number < min(len(across), len(board[column]))
        assert what in ("bit", str(board[column][row].number))


def check_over(played):
    assert any(isinstance(event, Traced) for event in played.events)


def check_nothing(played):
    assert not played.numbers


def check_score(played, points):
    assert played.points == count(points)


BITS = r"(\w+) (bit|\d)s?"
CHECKS = {
    rf"clears {BITS}(?: in a chain of (\w+))?(?: and (opens|cracks) (\w+) layers?)?"
    r"(?:, for (at least )?([\d,]+) points|, which makes (at least )?(\d+) blocks?)?": check_clears,
    rf"clears only {BITS}": check_bits,
    rf"spends {BITS} on only (\d+) points, with (\d+) drops left to build a chain": check_spends,
    r"sets up a chain of (\w+)( or more)? for (?:the next rise|an? (\d) in (\w))": check_set_up,
    r"leaves (?:its )?column ?(\w)? (one from|at) the line(?: with a rise in (\d))?": check_height,
    r"buries the (\d) under an? (\d)": check_burial,
    rf"leaves {BITS} in lines too long both ways": check_stranding,
    "goes over the line": check_over,
    "clears nothing": check_nothing,
    r"scores only (\d+) points": check_score,
}


def positions(games):
    dice = random.Random(7)
    for game in range(games):
        settings, goal = GAMES[game % len(GAMES)]
        state = start(settings, f"reasons{game}")
        while state.status == "playing":
            heights = [len(stack) + 4 * dice.random() for stack in state.board]
            before, (state, _) = state, step(state, COLUMN_NAMES[heights.index(min(heights))])
            if before.drops % 9 == 7 or state.status == "lost":
                yield Position(before, goal, drops_left=20)


def check_every_claim(games):
    """Returns the kinds of sentence, and of mistake, that came up."""
    dice, seen = random.Random(1), set()
    for position in positions(games):
        drops = [finish(try_out(position, at)) for at in dice.sample(position.open_columns, 4)]
        between = partial(facts_between, position)
        facts = {fact for a in drops for b in drops if a is not b for fact in between(a, b)}
        for fact in facts:
            (pattern,) = [each for each in CHECKS if re.fullmatch(each, fact.claim)]
            seen |= {pattern, fact.mistake}
            for _ in range(4):
                played = Played(position.state._replace(reveal_stream=dice.getrandbits(64)), fact)
                CHECKS[pattern](played, *re.fullmatch(pattern, fact.claim).groups())
    return seen


def test_every_claim_is_true_whatever_the_layers_hide():
    assert check_every_claim(games=6) == {*CHECKS, *MISTAKES}


def reason(rows, bit, played, best, cost):
    state = start(Settings(), "a")._replace(board=parse_board(rows, 7), queue=(bit, 1, 1, 1))
    opinion = Opinion("safety", 90, played, best, {played: 90 - cost, best: 90})
    return finish(explain(Position(state, "safety"), opinion))


def test_a_drop_over_the_line_is_set_beside_what_the_better_one_clears():
    found = reason([*["......="] * 6, "-44...="], 4, played=6, best=3, cost=90)

    assert found.text == "G goes over the line. D clears three 4s and opens a layer."


def test_a_reason_names_what_each_column_does_and_lights_those_cells():
    found = reason(["-44...."], 4, played=6, best=3, cost=9)

    assert found.text == "D clears three 4s and opens a layer. G clears nothing."
    assert set(found.facts[0].cells) == {(0, 0), (1, 0), (2, 0), (3, 0)}


@pytest.mark.parametrize("cost", [2, 9])
def test_with_no_fact_to_part_them_they_are_close_or_both_are_played_out(cost):
    found = reason(["==...=="], 7, played=0, best=3, cost=cost)

    assert not found.facts and [line.columns[0] for line in found.lines] == [0, 3]
    if cost == 2:
        assert found.text == "A and D are close."
        return
    bits = re.match(r"If a (\d), a (\d),? and a (\d) came next", found.text).groups()
    for line in found.lines:
        state = line.start
        assert state.queue == (7, *map(int, bits))
        for move in line.letters.split("-"):
            state, _ = step(state, move)
        assert f"{line.letters[0]} would leave {len(blocks(state.board))} block" in found.text
