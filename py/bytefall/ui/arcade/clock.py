"""A time on screen. The glue's `clock` service keeps it ticking, so that Python can rest."""

from bytefall.kit.calendar import DAY_MS, Moment, duration
from bytefall.ui.common.nodes import Node, h


def clock(ms: int, running: bool) -> Node:
    return h("span.clock", duration(ms), data_ticking=str(ms) if running else None)


def ms_to_next_daily(now: Moment) -> int:
    return DAY_MS - now.epoch_ms % DAY_MS


def countdown(now: Moment) -> Node:
    left = ms_to_next_daily(now)
    return h("span.clock", duration(left), data_ticking=str(-left))
