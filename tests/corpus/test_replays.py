"""A link that a release wrote gives the same game for ever. Add corpora; never edit one."""

import os
from collections import defaultdict

import pytest

from bytefall.games.drop.engine import RULES
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.infections import INFECTIONS
from bytefall.games.drop.market import BOXES
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.patches import PATCHES
from bytefall.games.drop.pools import LATEST
from bytefall.games.drop.state import Settings
from bytefall.play.links import read_replay
from bytefall.play.playback import Playback
from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from tests.corpus.fixtures import losses, plain_state, rows

REPLAYS = [(read_replay(row["link"].partition("#")[2]), row) for row in rows("replays")]


@pytest.mark.parametrize("game", sorted({record.game for record, _ in REPLAYS}))
def test_every_link_replays_to_its_final_state(game):
    for record, row in REPLAYS:
        if record.game == game:
            session = Session.replay(GAMES[game].rules(), record)
            assert session.summary._asdict() == row["summary"], record.seed
            assert not [*losses(row["state"], plain_state(session.state))], record.seed


def test_a_new_game_is_played_by_the_latest_rules():
    # `test_new_rows.py` sets this, and so shows that it is its own copy which is being tested.
    latest = int(os.environ.get("LATEST_RULES", LATEST))
    session = Session.new(RULES, Settings(), "seed")
    assert (session.record.version, session.state.version) == (latest, latest)


def test_the_first_corpus_uses_everything_that_the_first_release_had():
    used = defaultdict(set)
    for record, _ in REPLAYS:
        used["games"].add(record.game)
        if record.game == "bytefall":
            used["modes"].add(record.settings["mode"])
            playback = Playback(GAMES[record.game].rules(), record)
            while not playback.at_end:
                for event in playback.forward():
                    used[type(event).__name__].update(part for part in event if type(part) is str)
                    used["unboxed"].add(getattr(event, "unboxed", False))

    assert len(used["games"]) == 11
    assert len(used["modes"] & MODES.keys()) == 10  # and VS, which is a game of its own
    assert len(used["ExploitRan"] & {*PLAYABLE}) == 14
    assert len(used["PatchApplied"] & PATCHES.keys()) == 6  # HINT and UNDO are not applied
    assert len(used["Infected"] & INFECTIONS.keys()) == 6
    assert len(used["BoxOpened"] & used["Bought"] & BOXES.keys()) == 3
    assert True in used["unboxed"]
    assert {"Hinted", "Restored", "Stocked", "Extorted"} <= used.keys()
