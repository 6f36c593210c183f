"""Times on screen. The glue's `clock` service keeps them ticking, so that Python can rest."""

from bytefall.kit.calendar import DAY_MS, Moment, duration
from bytefall.ui.widgets.nodes import Node, h


def clock(ms: int, running: bool) -> Node:
    return h("span.clock", duration(ms), data_ticking=str(ms) if running else None)


def countdown(ms: int, *, running: bool) -> Node:
    """Shows 0:00 only once the time is up."""
    shown = ms + 999
    ticking = str(-shown) if running else None
    return h("span.countdown", duration(shown), data_ticking=ticking, key=running)


def ms_to_next_daily(now: Moment) -> int:
    return DAY_MS - now.epoch_ms % DAY_MS


def daily_countdown(now: Moment) -> Node:
    return countdown(ms_to_next_daily(now), running=True)
