"""A seed, a date or a number deals the same game in every release."""

from collections import defaultdict

import pytest

from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from tests.corpus.fixtures import dealt_by, losses, plain_state, rows

DEALS = defaultdict(list)
for each in rows("deals"):
    DEALS[each["link"] if each["date"] else each["link"].rsplit("/", 1)[0].split("-")[0]].append(
        each
    )


@pytest.mark.parametrize("kind", DEALS)
def test_a_link_deals_what_it_always_did(kind):
    for row in DEALS[kind]:
        record, where = dealt_by(row["link"], row["date"]), (row["link"], row["date"])
        assert record.seed == row["seed"], where
        assert not [*losses(row["settings"], record.settings)], where
        if "moves" in row:
            played = Session.replay(GAMES[record.game].rules(), record._replace(moves=row["moves"]))
            assert not [*losses(row["state"], plain_state(played.state))], where
