"""The CHEATS card: the six that the original's source marks, as options for the next game."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from bytefall.career.tron.save import Progress, options_of, with_options
from bytefall.games.tron.settings import Settings, has_cheats
from bytefall.games.tron.state import in_ms
from bytefall.ui.shell.cards import card, confirm_button
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.shell import Shell
from bytefall.ui.tron.lettering import lettering, written
from bytefall.ui.tron.setups import OWN_SLOT
from bytefall.ui.widgets.buttons import Action, button, icon_button, switch
from bytefall.ui.widgets.nodes import Node, h


class Dial(NamedTuple):
    field: str  # of `Settings`
    label: str
    stops: tuple[int, ...]  # rising
    written: Callable[[int, Progress], str]
    note: str
    zero_is_none: bool = False


def _wait(units: int, progress: Progress) -> str:
    return f"{in_ms(units, options_of(progress)):.0f} MS" if units else "OFF"


def _score(points: int, progress: Progress) -> str:
    return written(points, progress.decimal)


def _gain(points: int, _: Progress) -> str:
    return f"+{points}" if points else "OFF"


_THOUSANDS: Final = tuple(range(0x1000, 0x10000, 0x1000))

DIALS: Final = (
    Dial(
        "slowest_wait",
        "SLOWER",
        (4, 5, 6, 8, 10, 12, 16),
        _wait,
        "The time for a move at the start. The game still speeds up as you score.",
    ),
    Dial(
        "constant_wait",
        "CONSTANT SPEED",
        (0, 1, 2, 3, 4, 6, 8, 12, 16),
        _wait,
        "The same time for every move. It overrides SLOWER.",
        zero_is_none=True,
    ),
    Dial("start_score", "STARTING SCORE", (0, 0x100, *_THOUSANDS), _score, ""),
    Dial(
        "win_score",
        "WINNING SCORE",
        (0x200, 0x400, 0x800, *_THOUSANDS, 0xF600, 0x18000, 0x20000, 0x40000, 0x80000),
        _score,
        "It stays above the starting score.",
    ),
    Dial(
        "rate_gain",
        "GAIN PER BONUS",
        (0, 1, 2, 3, 4, 6, 9, 12, 24, 48, 96),
        _gain,
        "What each bonus adds to your points per move. OFF is the hardest game there is.",
    ),
)


def cheats_card(shell: Shell, career: Career[Progress], new_game: Action) -> Node:
    options = options_of(career.now)
    fair = Settings(original_pace=options.original_pace)._asdict()
    return card(
        shell,
        "CHEATS",
        h("p", "These apply to your next new game. It is marked CHEATS, and sets no record."),
        [_dial(career, dial, options) for dial in DIALS],
        switch(
            "INVINCIBLE",
            options.invincible,
            lambda on: career.change(with_options, invincible=on),
            "You cross your trail, stop at walls, and only lose points to a 7.",
        ),
        h(
            "div.row",
            button(
                "ALL OFF",
                lambda: career.change(with_options, **fair),
                disabled=not has_cheats(options),
            ),
            confirm_button(
                shell,
                "NEW GAME",
                new_game,
                ask=career.save.under_way(OWN_SLOT),
            ),
        ),
    )


def _dial(career: Career[Progress], dial: Dial, options: Settings) -> Node:
    value = getattr(options, dial.field) or 0
    lower = max((stop for stop in dial.stops if stop < value), default=None)
    higher = min((stop for stop in dial.stops if stop > value), default=None)

    def turn(picture: str, verb: str, stop: int | None) -> Node:
        change: dict[str, Any] = {dial.field: stop or None if dial.zero_is_none else stop}
        after = options._replace(**change)
        possible = stop is not None and after.start_score < after.win_score
        action = partial(career.change, with_options, **change)
        return icon_button(picture, f"{verb} {dial.label}", action, disabled=not possible)

    return h(
        "div.setting",
        h(
            "div.dial",
            h("h2.sub-heading", dial.label),
            turn("left", "Lower", lower),
            h("output", lettering(dial.written(value, career.now))),
            turn("right", "Raise", higher),
            data_changed=getattr(options, dial.field) != getattr(Settings(), dial.field),
        ),
        h("p.note", dial.note) if dial.note else None,
    )
