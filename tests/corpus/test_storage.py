"""Every game that a release left under way is there after an update, by the same way in."""

import pytest

from bytefall.play.links import read_replay
from tests.corpus.fixtures import follow, record_in, rows
from tests.ui.starts import storage_of


@pytest.mark.parametrize("device", rows("storage"), ids=lambda device: device["name"])
def test_every_game_under_way_resumes(device):
    storage = storage_of(device["items"])
    for game in device["games"]:
        tab = follow(game["address"], game["buttons"], storage, device["now"])
        left = game["state"]
        assert record_in(tab) == read_replay(left["link"].partition("#")[2]), game["address"]
        assert tab.state | {"link": ""} == left | {"link": ""}
        assert tab.alerts == []
