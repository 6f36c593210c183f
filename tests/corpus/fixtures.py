"""A release's corpus: its replays, its deals and its storage. `bench.record_corpus` writes one."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from bytefall.career.today.medals import BY_BOTS
from bytefall.kit.calendar import DAY_MS, date_of
from bytefall.kit.plain import to_plain
from bytefall.play.links import read_replay
from tests.ui.tab import NOON, Tab

FOLDER = Path(__file__).parents[1] / "fixtures"


@cache
def rows(part):
    """`part` is replays, deals or storage. The rows of every release are listed together."""
    paths = sorted(FOLDER.glob(f"release-*/{part}.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


def plain_state(value):
    """A state as plain data, less its settings and the fields that stand at their defaults."""
    if not hasattr(value, "_fields"):
        return to_plain(value)
    defaults = value._field_defaults
    return {
        name: plain_state(field)
        for name, field in value._asdict().items()
        if name not in ("settings", "stage") and (name not in defaults or field != defaults[name])
    }


def losses(stored, read, path=""):
    """Where `read` lacks or differs from `stored`. It may have more fields."""
    if isinstance(stored, dict) and isinstance(read, dict):
        for key, value in stored.items():
            yield from losses(value, read.get(key), f"{path}.{key}")
    elif isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        for at, pair in enumerate(zip(stored, read, strict=True)):
            yield from losses(*pair, f"{path}[{at}]")
    elif stored != read:
        yield path


def noon_of(written):
    return (date.fromisoformat(written) - date_of(0)).days * DAY_MS + DAY_MS // 2


def record_in(tab):
    return read_replay(tab.state["link"].partition("#")[2])


def dealt_by(link, written_date=None):
    """The record of the game that a link opens for a newcomer."""
    return record_in(follow(link, [], None, noon_of(written_date) if written_date else NOON))


def follow(address, buttons, storage, now):
    """Opens an address in a new tab, and presses some buttons."""
    parts = urlsplit(address)
    tab = Tab(Path(parts.path).stem, parts.fragment, local=storage, query=parts.query, now=now)
    for name in BY_BOTS:
        tab.timers.pop(f"marks-{name}", None)  # slow, and they deal nothing
    tab.wait()
    for name in buttons:
        tab.press(name)
        tab.wait()
    return tab


def first_release_with(links):
    """What the first release stored after a move in each of so many more links to ByteFall."""
    save = json.loads(rows("storage")[0]["items"]["bytefall"])
    game = save["games"]["play/zen/abc"]
    save["games"] = {f"play/zen/{number}": game for number in range(links)} | save["games"]
    return {"bytefall": json.dumps(save)}
