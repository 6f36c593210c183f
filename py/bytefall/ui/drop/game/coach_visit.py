"""The way in to the coach, and what the tab remembers of it so that a refresh comes back."""

import json
from functools import partial
from typing import Final, NamedTuple

from bytefall.career.drop.profile import Profile
from bytefall.career.shared.recent import code_to_keep
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import parse_json
from bytefall.play.record import Record, SavedGame
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.place import Place
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, h

PRACTICE_LINK: Final = "coach/practice"
# The player's progress has a screen for each way in, so that Back leads there again.
PROGRESS_FROM_MENU: Final = "progress"
PROGRESS_FROM_COACH: Final = "coach-progress"
_PURPOSE: Final = "See better drops"
_KEY: Final = "coach"


class Visit(NamedTuple):
    record: Record
    origin: Place  # where Back leads
    branch: SavedGame | None = None  # where practice starts
    own: bool = False  # whether the player played it, so that it counts toward their progress
    drop: int | None = None  # that was last looked at
    answered: tuple[int, ...] = ()  # the drops whose answer has been seen


def coach_button(shell: Shell, record: Record) -> Child:
    """For a game that the player has just finished."""
    return _button(record, partial(open_coach, shell, record, own=True))


def replay_coach_button(shell: Shell, career: Career[Profile], record: Record) -> Child:
    """A replay may be anyone's. It is the player's own if HISTORY has it."""

    def enter() -> None:
        code = code_to_keep(record)
        own = bool(code) and any(past.replay == code for past in career.now.history)
        open_coach(shell, record, own=own)

    return _button(record, enter)


def lessons_button(shell: Shell, profile: Profile) -> Child:
    """For the main menu, once a game has been coached."""
    due = profile.coaching.due(shell.browser.now.local_day)
    if not (due or profile.coaching.games):
        return None
    return button(
        ["COACH", " ", h("small", f"{len(due)} TO SOLVE" if due else "PROGRESS")],
        partial(shell.router.enter, PROGRESS_FROM_MENU),
        ".accent.lessons-button" if due else ".lessons-button",
    )


def _button(record: Record, enter: Action) -> Child:
    if not record.moves:
        return None
    return button(
        ["COACH", h("small", _PURPOSE, aria_hidden=True)],
        enter,
        ".accent.coach-button",
        aria_description=_PURPOSE,
        data_keys="c",
    )


def open_coach(shell: Shell, record: Record, *, own: bool) -> None:
    # Practice leads back to the coach, so the coach must not lead back to practice.
    earlier = read_visit(shell) if shell.router.place.fragment == PRACTICE_LINK else None
    origin = earlier.origin if earlier else shell.router.place
    write_visit(shell, Visit(record, origin, own=own and not earlier))
    shell.router.enter("coach")


def read_visit(shell: Shell) -> Visit | None:
    try:
        return from_plain(Visit, parse_json(shell.browser.session.get(_KEY) or "", _KEY), _KEY)
    except BadInput:
        return None


def write_visit(shell: Shell, visit: Visit) -> None:
    shell.browser.session.put(_KEY, json.dumps(to_plain(visit)))
