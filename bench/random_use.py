"""Random inputs on every page, in one unbroken visit: no error, and memory that levels off.

python -m bench.random_use [--inputs N] [--browser] [PAGE ...]
"""

import argparse
import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from itertools import accumulate, pairwise
from math import inf
from statistics import linear_regression, mean, median

from bytefall.games.drop.oracle.network import network_for
from bytefall.games.drop.search.judge import judge_for
from bytefall.games.drop.search.kernel import kernel_for
from bytefall.ui.registry import PAGES
from tests.ui.lively import lively_tab
from tests.ui.monkey import Monkey
from tests.ui.starts import links_of, veterans_storage

READINGS = 10
MOST_GROWTH = 0.01  # in a tenth of a visit, during its second half
_CACHE = type(lru_cache(len))
_SELF_LIMITING = (judge_for, kernel_for, network_for)


def visits(pages):
    """Each is a page, and who visits it."""
    for page in pages:
        yield page, "fresh"
        if page == "bytefall":
            yield from [(page, "veteran"), (page, "unlockall")]


def python_heap_mb():
    """Without the caches that have a limit: those fill slowly, and that is no leak."""
    for each in gc.get_objects():
        if type(each) is _CACHE and (each.cache_info().maxsize or each in _SELF_LIMITING):
            each.cache_clear()
    gc.collect()
    # The collector lists only containers, so text and numbers are found through those.
    waiting, seen, size = gc.get_objects(), set(), 0
    while waiting:
        if id(each := waiting.pop()) not in seen:
            seen.add(id(each))
            size += sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return size / 2**20


def raise_logged_fault(_, fault, __):
    raise fault


def under_cpython(page, visitor, shares, seed):
    """Memory is read after each of the `shares` of the inputs."""
    sys.excepthook = raise_logged_fault  # a fault in the bots' world is only logged
    storage = veterans_storage() if visitor == "veteran" else None
    tab = lively_tab(page, local=storage, query="unlockall" if visitor == "unlockall" else "")
    tab.most_ticks = inf  # the world forgets its art by the minute
    monkey = Monkey(tab, seed, links=links_of(page), refreshes=False)
    readings = []
    for inputs in accumulate(shares):
        while monkey.presses.total() < inputs:
            monkey.play(20)
        readings.append(python_heap_mb())
    assert tab.reload().alerts == [], "the save did not open again"
    return {"Python": readings}, f"reached {', '.join(sorted(monkey.seen))}"


def steady_growth(readings):
    """A leak shows in both measures. Opening a new part is one step, and a swept store saws."""
    usual_step = median(after - before for before, after in pairwise(readings))
    trend = linear_regression(range(len(readings)), readings).slope
    return min(usual_step, trend) / mean(readings)


def report(page, visitor, heaps, remark):
    """Returns whether every heap levelled off."""
    flat = True
    print(f"{page}, {visitor}: {remark}")
    for heap, readings in heaps.items():
        growth = steady_growth(readings[READINGS // 2 - 1 :])
        flat &= growth <= MOST_GROWTH
        figures = " ".join(f"{each:.1f}" for each in readings)
        print(f"  {heap} heap by tenths: {figures} MB; {growth:+.2%} a tenth", flush=True)
    return flat


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pages", nargs="*", metavar="PAGE", default=[*PAGES])
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--browser", action="store_true", help="in Chromium, with real events")
    options = parser.parse_args()
    visit = under_cpython
    if options.browser:
        from bench.random_hands import in_chromium as visit

    grew, shares = [], [options.inputs // READINGS] * READINGS
    for page, visitor in visits(options.pages):
        # A process each, so that no visit finds its caches filled by the one before.
        with ProcessPoolExecutor(1) as process:
            result = process.submit(visit, page, visitor, shares, options.seed).result()
        if not report(page, visitor, *result):
            grew.append(page)
    return f"memory grew on: {', '.join(grew)}" if grew else 0


if __name__ == "__main__":
    sys.exit(main())
