"""What a card asks for, in words."""

from typing import Final

from bytefall.career.shared.settings import Settings
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.ui.drop.controls import COLUMNS
from bytefall.ui.drop.features.tutorial.guard import asked_controls
from bytefall.ui.drop.features.tutorial.step import Step
from bytefall.ui.widgets.key_names import keys_for

_CONTROL_NAMES: Final = {
    "#exploit": "THE EXPLOIT",
    "#slot-1": "THE OFFER",
    "#pause": "PAUSE",
    "#open-loadout": "EXPLOITS",
    "#open-rules": "RULES & RECORDS",
    "#open-settings": "SETTINGS",
    "#open-store": "STORE",
}


def prompt(step: Step) -> str:
    columns = _columns(step)
    control = asked_controls(step)[0]
    return f"TAP {_either(columns) if columns else _CONTROL_NAMES[control]}"


def keys_asked(step: Step, settings: Settings) -> str:
    keys = [keys_for(settings, COLUMNS[COLUMN_NAMES.index(name)]) for name in _columns(step)]
    return _either(keys or ["ENTER"])


def _columns(step: Step) -> list[str]:
    return [move for move in step.moves if move in COLUMN_NAMES]


def _either(options: list[str]) -> str:
    *others, last = options
    return f"{', '.join(others)} OR {last}" if others else last
