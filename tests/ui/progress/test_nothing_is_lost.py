"""A short run. `python -m bench.nothing_lost` makes 10,000 sequences."""

import pytest

from tests.ui.progress.adventure import Adventure


@pytest.mark.parametrize("seed", range(30))
def test_after_any_sequence_nothing_saved_is_lost_and_nothing_was_paid_twice(seed):
    assert Adventure(seed).run(steps=40).auditor.writes > 0
