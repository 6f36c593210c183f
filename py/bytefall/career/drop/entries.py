"""The ledger's lines. Each is a gain or a loss, with its cause."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from bytefall.career.drop.purse import NOTHING, Purse
from bytefall.kit.calendar import Moment

POSTINGS_KEPT: Final = 40


class Entry(NamedTuple):
    cause: str
    change: dict[str, int]  # by a purse's fields. Those of 0 are left out, to keep the save small.

    @property
    def gained(self) -> Purse:
        return Purse(*(max(0, self.change.get(name, 0)) for name in Purse._fields))

    @property
    def lost(self) -> Purse:
        return Purse(*(max(0, -self.change.get(name, 0)) for name in Purse._fields))


Entries = tuple[Entry, ...]


class Posting(NamedTuple):
    """The entries of one game, or of one deed outside a game."""

    at: Moment
    entries: Entries
    game: str = ""  # its title
    seed: str = ""


def entry(cause: str, before: Purse, after: Purse) -> Entry:
    parts = zip(Purse._fields, before, after, strict=True)
    return Entry(cause, {name: now - was for name, was, now in parts if now != was})


def joined(entries: Entries, more: Entries) -> Entries:
    """One line for each cause, however long a game lasts."""
    if not more:
        return entries
    by_cause = {line.cause: line for line in entries}
    for line in more:
        so_far = by_cause[line.cause].change if line.cause in by_cause else {}
        sums = {name: so_far.get(name, 0) + amount for name, amount in line.change.items()}
        by_cause[line.cause] = Entry(line.cause, so_far | sums)
    return tuple(by_cause.values())


def gained_in(entries: Iterable[Entry]) -> Purse:
    return _total(line.gained for line in entries)


def lost_in(entries: Iterable[Entry]) -> Purse:
    return _total(line.lost for line in entries)


def posted(log: tuple[Posting, ...], posting: Posting, *, carry_on: bool) -> tuple[Posting, ...]:
    """With `carry_on` it takes in the latest posting of the same game."""
    earlier = next((old for old in log if old.seed == posting.seed), None) if carry_on else None
    if earlier:
        posting = posting._replace(entries=joined(earlier.entries, posting.entries))
    return (posting, *(old for old in log if old is not earlier))[:POSTINGS_KEPT]


def _total(purses: Iterable[Purse]) -> Purse:
    total = NOTHING
    for purse in purses:
        total = total.plus(purse)
    return total
