"""Long work written as a generator, so that a page can spread it over frames.

A worker yields about every millisecond, and returns its result.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Runs `work` to its end at once, for the command line and tests."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
