import pytest

from tests.ui.monkey import play_at_random
from tests.ui.tab import Tab

STARTS = [
    ("bytefall", "", ""),
    ("bytefall", "", "unlockall"),
    ("bytefall", "play/blitz/a", ""),
    ("bytefall", "play/vs/a", ""),
    ("bytefall", "play/puzzle/easy/1", ""),
    ("bytefall", "play/daily/breach", ""),
    ("bloxorz", "", ""),
    ("tron", "", ""),
    ("arcade", "", ""),
    ("byterrium", "", ""),
    ("viz", "", ""),
]


@pytest.mark.parametrize(("name", "fragment", "query"), STARTS)
def test_random_use_raises_no_error_and_damages_no_save(name, fragment, query):
    tab = play_at_random(Tab(name, fragment, query=query), seed=1, steps=400).reload()
    assert tab.page.save.damage is None
    assert tab.page.save.obstacle is None
