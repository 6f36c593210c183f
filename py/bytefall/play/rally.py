"""A rally's link: a round for a friend to play, and how the last one went.

It holds moves and never a score, and nothing of the rounds before, so it does not grow.
"""

import json
import zlib
from typing import Final, NamedTuple

from bytefall.kit.errors import BadInput
from bytefall.kit.plain import to_plain
from bytefall.play import links
from bytefall.play.record import Record
from bytefall.play.registry import GAMES

LONGEST_NAME: Final = 20
_LONGEST_ID: Final = 16


class Rally(NamedTuple):
    sender: str  # an id, which is not shown
    name: str
    round: Record  # the sender's game, or with no moves a new deal for the friend to go first
    to: str = ""  # the id of the friend who is being answered
    to_name: str = ""
    last: Record | None = None  # that friend's game in the last round
    answer: str = ""  # the sender's moves in it
    answer_aids: tuple[str, ...] = ()

    @property
    def round_id(self) -> str:
        return _round_id(self.sender, self.round)

    @property
    def last_round(self) -> tuple[Record, ...]:
        """The friend's game and the sender's, if it tells of one."""
        if not self.last:
            return ()
        return self.last, self.last._replace(moves=self.answer, marks=self.answer_aids)

    @property
    def last_round_id(self) -> str:
        return _round_id(self.to, self.last) if self.last else ""

    @property
    def fragment(self) -> str:
        return f"{links.RALLY}/{links.packed(to_plain(self))}"

    def link(self, site: str) -> str:
        return f"{site}{GAMES[self.round.game].page}#{self.fragment}"


def _round_id(setter: str, record: Record) -> str:
    """Two friends may each set a result on one deal, and those are two rounds."""
    facts = [setter, record.game, record.seed, record.settings, record.moves]
    return f"{zlib.crc32(json.dumps(facts, sort_keys=True).encode()):08x}"


def is_id(text: str) -> bool:
    return text.isalnum() and len(text) <= _LONGEST_ID


def tidy_name(typed: str) -> str:
    """Nothing that is unseen, or that would turn the text round it backwards."""
    shown = "".join(
        letter if letter.isprintable() else " " for letter in typed[: 10 * LONGEST_NAME]
    )
    return " ".join(shown.split())[:LONGEST_NAME].strip()


def read_rally(fragment: str) -> Rally:
    """Its moves are not checked until they are replayed."""
    rally = links.unpacked(Rally, fragment.partition("/")[2], records=3)
    for record in filter(None, (rally.round, rally.last)):
        links.check_record(record)
    if not is_id(rally.sender) or ((rally.to or rally.last) and not is_id(rally.to)):
        raise links.altered(BadInput("it does not say who is playing"))
    return rally._replace(name=tidy_name(rally.name), to_name=tidy_name(rally.to_name))
