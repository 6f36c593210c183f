"""Where a test of every page begins: each page's links, and a veteran's saves."""

from functools import cache

from bytefall.career.drop.profile import Story
from bytefall.career.shared.storage import MemoryStorage
from bytefall.games.bloxorz.campaign import campaign_settings
from bytefall.games.bloxorz.files import stage_code
from bytefall.games.drop.dailies import DAILIES
from bytefall.play.links import challenge_link, replay_link
from bytefall.ui.arcade.games import GAMES as ARCADE
from bytefall.ui.dev.tools import TOOLS
from tests.ui.drop.careers import storage_with, veteran
from tests.ui.replay.records import KINDS, game_of

GAME_LINKS = {
    "bytefall": [
        *("play/classic/hard/a", "play/blitz/a", "play/zen/a", "play/vs/a", "play/puzzle/easy/1"),
        *(f"play/daily/{name}" for name in DAILIES),
        "play/two-players",
    ],
    "arcade": [f"play/{name}/{end}" for name in ARCADE for end in ("daily", "easy/a")],
    "bloxorz": ["stage-1", "stage-8", "daily", "endless/easy/a"],
    "tron": ["play/a", "daily", "daily/2026-05-01"],
    "dev": [*TOOLS],
}


@cache
def links_of(page):
    """The fragment of every kind of link that leads into `page`."""
    records = [game_of(kind).record for kind in KINDS]
    shared = [link(record) for record in records for link in (replay_link, challenge_link)]
    shared.append(f"bloxorz.html#shared/{stage_code(campaign_settings(8).stage)}")
    own = [link.partition("#")[2] for link in shared if link.startswith(f"{page}.html")]
    return (*GAME_LINKS.get(page, ()), *own)


def storage_of(items, capacity=5 * 2**20):
    storage = MemoryStorage(capacity)
    storage.items = dict(items)
    return storage


def veterans_storage():
    return storage_with(veteran(xp=9000, story=Story(begun=True, files=9)))
