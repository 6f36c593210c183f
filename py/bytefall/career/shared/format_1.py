"""Brings a save of format 1 up to format 2. It works on plain data, so unknown fields survive.

Format 2 names each slot by its kind (see `play/slots.py`), gives each of ByteFall's modes a slot,
keeps a result for each day of a daily, and holds a list of Bloxorz stages in place of one draft.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple
from urllib.parse import unquote

from bytefall.kit.calendar import Moment, day_of, day_of_seed
from bytefall.kit.plain import from_plain
from bytefall.play.record import Record, SavedGame
from bytefall.play.slots import daily_slot, link_slot

Plain = dict[str, Any]


class _Dated(NamedTuple):
    at: Moment


class _Upgrade(NamedTuple):
    slot: Callable[[str, Record, Plain], str]  # given the old name, its game and the progress
    progress: Callable[[Plain, dict[str, SavedGame]], Plain]
    history: Callable[[Plain], object]  # its finished games, each with a date


def upgrade(name: str, data: Plain, games: dict[str, SavedGame]) -> Plain:
    """`games` is the save's own, already checked. Raises BadInput if the rest is damaged."""
    if name not in _UPGRADES:
        return data | {"format": 2}
    how, progress = _UPGRADES[name], from_plain(Plain, data["progress"], f"{name}.progress")
    history = from_plain(tuple[_Dated, ...], how.history(progress), f"{name}'s history")
    return data | {
        "format": 2,
        "progress": how.progress(progress, games),
        "games": {
            how.slot(slot, games[slot].record, progress): game
            for slot, game in data["games"].items()
        },
        "played_ms": max((game.at.epoch_ms for game in history), default=0),
        "unlimited": True,
    }


def _objects(progress: Plain, field: str) -> dict[str, Plain]:
    return from_plain(dict[str, Plain], progress.get(field, {}), field)


def _daily(game: str, read_day: Callable[[str], int], written: str) -> str:
    try:
        return daily_slot(game, read_day(written))
    except ValueError:
        return link_slot(f"{game}/{written}")


# ByteFall


def _mode_of(record: Record) -> str:
    return "vs" if record.game == "bytefall-vs" else str(record.settings.get("mode", "classic"))


def _bytefall_slot(slot: str, record: Record, progress: Plain) -> str:
    match slot.split("/"):
        case ["main"]:
            return _mode_of(record)
        case ["preview", *rest]:
            inside = _bytefall_slot("/".join(rest) or "main", record, progress)
            return link_slot(f"preview/{inside}")
        case ["play", "daily", name]:
            return _daily(name, day_of_seed, record.seed)
        case ["play", "puzzle", _, _] | ["coach", "practice"]:
            return slot
    return link_slot(unquote(slot))


def _bytefall_progress(progress: Plain, games: dict[str, SavedGame]) -> Plain:
    dailies = {name: _daily_days(daily) for name, daily in _objects(progress, "dailies").items()}
    progress = progress | {
        "dailies": dailies,
        "daily_days": {"days": progress.get("daily_days", [])},
    }
    if "main" not in games or games["main"].over:
        return progress
    record, runs = games["main"].record, _objects(progress, "runs")
    if record.seed in runs:
        runs[record.seed] |= _holdings(record, runs[record.seed], progress.get("free_exploit"))
    return progress | {"mode": _mode_of(record), "runs": runs}


def _daily_days(daily: Plain) -> Plain:
    """It held the result of one day only."""
    fields = ("tries", "score", "ending", "trail")
    result = {name: daily[name] for name in fields if name in daily}
    rest = {name: value for name, value in daily.items() if name not in (*fields, "day")}
    won = {"days": daily.get("won", [])}
    return rest | {"won": won, "results": {str(daily.get("day", -1)): result}}


class _Start(NamedTuple):
    brought: tuple[str, ...] = ()
    free_exploit: str | None = None


class _Given(NamedTuple):
    patches: tuple[str, ...] = ()
    brought: tuple[str, ...] = ()
    free_exploit: str | None = None
    story: _Start | None = None


class _Used(NamedTuple):
    patches_paid: bool = False
    patches: tuple[str, ...] = ()
    starters: tuple[str, ...] = ()


def _holdings(record: Record, run: Plain, free_exploit: object) -> Plain:
    """What the menu's game has taken from the stock and not yet used."""
    given, used = from_plain(_Given, record.settings, "settings"), from_plain(_Used, run, "run")
    start = given.story or given
    held = [*given.patches, *(() if given.story and used.patches_paid else start.brought)]
    for item in (*used.patches, *used.starters):
        if item in held:
            held.remove(item)
    holds_gift = free_exploit is not None and start.free_exploit == free_exploit
    return {"holds": held, "holds_free_exploit": holds_gift}


# The other games


def _arcade_slot(slot: str, record: Record, _: Plain) -> str:
    match slot.split("/"):
        case [game, "daily"]:
            return _daily(game, day_of_seed, record.seed)
        case [_, _]:
            return slot
    return link_slot(unquote(slot))


def _arcade_progress(progress: Plain, _: dict[str, SavedGame]) -> Plain:
    dailies = {
        game: daily | {"finished": {"days": daily.get("finished", [])}}
        for game, daily in _objects(progress, "dailies").items()
    }
    return progress | {"dailies": dailies}


def _arcade_history(progress: Plain) -> object:
    lists = from_plain(dict[str, tuple[Any, ...]], progress.get("recent", {}), "recent")
    return [game for games in lists.values() for game in games]


def _bloxorz_slot(slot: str, _: Record, progress: Plain) -> str:
    if slot.startswith("daily-"):
        return _daily("bloxorz", int, slot.removeprefix("daily-"))
    for level, endless in _objects(progress, "endless").items():
        if slot == f"endless/{level}/{endless.get('seed')}":
            return f"endless/{level}"
    return slot if slot.startswith("stage-") or slot == "trial" else link_slot(slot)


def _bloxorz_progress(progress: Plain, _: dict[str, SavedGame]) -> Plain:
    rest = {name: value for name, value in progress.items() if name != "draft"}
    draft = progress.get("draft")
    return rest if draft is None else rest | {"drafts": {"stages": [draft]}}


def _tron_slot(slot: str, *_: object) -> str:
    if slot.startswith("daily/"):
        return _daily("tron", day_of, slot.removeprefix("daily/"))
    return slot if slot == "game" else link_slot(slot)


def _recent(progress: Plain) -> object:
    return progress.get("recent", [])


_UPGRADES: Final = {
    "bytefall": _Upgrade(_bytefall_slot, _bytefall_progress, lambda old: old.get("history", [])),
    "arcade": _Upgrade(_arcade_slot, _arcade_progress, _arcade_history),
    "bloxorz": _Upgrade(_bloxorz_slot, _bloxorz_progress, _recent),
    "tron": _Upgrade(_tron_slot, lambda progress, _: progress, _recent),
}
