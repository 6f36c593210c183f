import pytest

from tests.ui.tab import Tab

GOOD_LINKS = {
    "bytefall": "play/classic/normal/abc",
    "arcade": "play/trace/easy/abc",
    "bloxorz": "stage-1",
    "tron": "play/abc",
}


@pytest.mark.parametrize("page", GOOD_LINKS)
def test_only_the_latest_bad_link_is_reported_and_only_until_a_good_one(page):
    tab = Tab(page, "nonsense")
    tab.signal("link", "replay/1/5/cut")
    [message] = tab.alerts
    assert message.startswith("That link did not open")

    tab.signal("link", GOOD_LINKS[page])

    assert tab.alerts == []
