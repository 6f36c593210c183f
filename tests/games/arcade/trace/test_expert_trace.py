"""The expert level and the large boards."""

from hashlib import sha256

import pytest

from bytefall.games.arcade.common import GRADES, Size
from bytefall.games.arcade.trace.dealer import SIZES, deal
from bytefall.games.arcade.trace.engine import start, step
from bytefall.games.arcade.trace.hints import hint
from bytefall.games.arcade.trace.logic import Clue, by_counter, deductions
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from tests.games.arcade.trace.test_trace_boards import numbers_needed_at_once

DIGESTS = {
    ("expert", "None"): "f2d2e254f106",
    ("easy", "16x16"): "63b8ad4b6cb4",
    ("easy", "24x16"): "caa5e91376e6",
    ("easy", "30x16"): "b47149854ec5",
    ("normal", "16x16"): "50332c942c0d",
    ("normal", "24x16"): "06c4ffe8d5dc",
    ("normal", "30x16"): "0258a00b66b1",
    ("hard", "16x16"): "1559b1615ef1",
    ("hard", "24x16"): "c972be5ae0ee",
    ("hard", "30x16"): "6ab2e640e492",
    ("expert", "16x16"): "2a1cf7ac9b60",
    ("expert", "24x16"): "044fdd42ab01",
    ("expert", "30x16"): "a6276ac783f2",
}


@pytest.mark.parametrize(
    ("level", "size"), [("expert", None), *((a, b) for a in GRADES for b in SIZES)], ids=str
)
def test_a_seed_deals_the_same_board_for_ever(level, size):
    settings = finish(deal(level, "a", size))

    assert sha256(repr(settings[1:]).encode()).hexdigest()[:12] == DIGESTS[level, str(size)]


@pytest.mark.parametrize("seed", "abc")
def test_no_three_numbers_clear_an_expert_board(seed):
    settings = finish(deal("expert", seed))

    assert numbers_needed_at_once(settings.rows, settings.start) is None


@pytest.mark.parametrize(
    ("size", "seed", "infected"), [(None, "a", 48), (None, "b", 48), (Size(30, 16), "a", 99)]
)
def test_hints_clear_an_expert_board_without_a_gift(size, seed, infected):
    state, techniques = start(finish(deal("expert", seed, size)), seed), set()
    assert state.flags_left == infected
    while state.status == "playing":
        advice = finish(hint(state))
        assert len(advice.reason) <= 400
        techniques.add(advice.technique)
        for move in advice.moves:
            state, _ = step(state, move)

    assert state.status == "won"
    assert techniques & {"four numbers", "counter"} and not techniques & {"gift", "mistake", ""}


def test_what_four_numbers_or_the_counter_prove_holds_in_every_arrangement():
    rng, found = Rng(4), []
    for _ in range(150):
        infected = rng.below(256)
        touched = [rng.below(256) & rng.below(256) or 1 for _ in range(5)]
        known = [
            Clue(at, blocks, (blocks & infected).bit_count()) for at, blocks in enumerate(touched)
        ]
        fitting = [
            other
            for other in range(256)
            if all((other & blocks).bit_count() == need for _, blocks, need in known)
        ]
        found += [(each, fitting) for clue in known for each in deductions(clue, known, 4)]
        if last := finish(by_counter(known, 255, infected.bit_count())):
            found.append((last, [it for it in fitting if it.bit_count() == infected.bit_count()]))

    assert sum(len(each.heavy) == len(each.light) == 2 for each, _ in found) > 20
    for (_, _, infected, safe), fitting in found:
        assert all(other & (infected | safe) == infected for other in fitting)


def test_a_size_that_is_not_offered_is_refused():
    with pytest.raises(BadInput, match="30 by 16"):
        finish(deal("easy", "a", Size(31, 16)))
