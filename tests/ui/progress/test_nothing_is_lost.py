"""A short run. `python -m bench.nothing_lost` makes 10,000 sequences."""

import pytest

from tests.ui.progress.adventure import Adventure


@pytest.mark.parametrize("first", range(0, 30, 3))
def test_after_any_sequence_nothing_saved_is_lost_and_nothing_was_paid_twice(first):
    """In threes, since one sequence may spend all its steps with storage full."""
    adventures = [Adventure(seed).run(steps=40) for seed in range(first, first + 3)]
    assert sum(adventure.auditor.writes for adventure in adventures) > 0


@pytest.mark.parametrize("seed", [82, 600, 1018])
def test_the_sequences_that_once_found_a_fault(seed):
    assert Adventure(seed).run(steps=30).auditor.writes > 0
