"""The way in to the coach, and what the tab remembers of it so that a refresh comes back."""

import json
from functools import partial
from typing import Final, NamedTuple

from bytefall.games.drop.engine import RULES
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import parse_json
from bytefall.play.record import Record, SavedGame
from bytefall.ui.shell.place import Place
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, h

PRACTICE_LINK: Final = "coach/practice"
# The modes in which a drop's first job is to keep the board safe.
_COACHED: Final = ("classic", "blitz", "zen", "story", "daily-decrypt", "daily-blitz")
_PURPOSE: Final = "See better drops"
_KEY: Final = "coach"


class Visit(NamedTuple):
    record: Record
    origin: Place  # where Back leads
    branch: SavedGame | None = None  # where practice starts


def coach_button(shell: Shell, record: Record) -> Child:
    """Nothing, for a game that the coach does not take."""
    coached = record.game == RULES.name and record.settings.get("mode", "classic") in _COACHED
    if not (coached and record.moves):
        return None
    return button(
        ["COACH", h("small", _PURPOSE, aria_hidden=True)],
        partial(open_coach, shell, record),
        ".accent.coach-button",
        aria_description=_PURPOSE,
        data_keys="c",
    )


def open_coach(shell: Shell, record: Record) -> None:
    # Practice leads back to the coach, so the coach must not lead back to practice.
    earlier = read_visit(shell) if shell.router.place.fragment == PRACTICE_LINK else None
    write_visit(shell, Visit(record, earlier.origin if earlier else shell.router.place))
    shell.router.enter("coach")


def read_visit(shell: Shell) -> Visit | None:
    try:
        return from_plain(Visit, parse_json(shell.browser.session.get(_KEY) or "", _KEY), _KEY)
    except BadInput:
        return None


def write_visit(shell: Shell, visit: Visit) -> None:
    shell.browser.session.put(_KEY, json.dumps(to_plain(visit)))
