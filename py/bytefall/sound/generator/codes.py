"""A song's code, such as H1-0KUP3YT: its season, the generator's version and its seed."""

import re
from typing import Final, NamedTuple

from bytefall.kit.calendar import daily_seed
from bytefall.kit.codes import tidy, trim
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng, stream
from bytefall.kit.seasons import season_on
from bytefall.sound.seasons import ALL_YEAR, LETTERS, SEASONS

VERSION: Final = 1
LONGEST_TEXT: Final = 1000  # room for a message with a shared line in it

_DIGITS: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SEED_LENGTH: Final = 7
_CODE: Final = r"(?P<season>[A-Z])(?P<version>[1-9][0-9]?)(?P<dash> ?[-–] ?)?(?P<seed>[0-9A-Z]{7})"


class SongCode(NamedTuple):
    season: str
    version: int
    seed: str

    def __str__(self) -> str:
        return f"{self.season}{self.version}-{self.seed}"


def read_code(text: str) -> SongCode:
    """In any case, with or without its dash, alone or among other words."""
    found = len(text) <= LONGEST_TEXT and _find(text.upper())
    if not found:
        raise BadInput("a song code looks like H1-0KUP3YT")
    code = SongCode(found["season"], int(found["version"]), found["seed"])
    if code.version > VERSION:
        raise BadInput("that is from a newer ByteFall: update to hear it")
    if code.season not in LETTERS:
        raise BadInput(f"a song code starts with one of {' '.join(LETTERS)}")
    return code


def _find(text: str) -> re.Match[str] | None:
    """Other words may look like a code, so a label or a dash decides between them."""
    if at_the_end := re.fullmatch(f"(?:.*SONGCODE:?)?{_CODE}", tidy(text)):
        return at_the_end
    found = re.finditer(rf"(?P<label>SONG CODE:? |#SONG/)?\b{_CODE}\b", trim(text))
    return max(found, key=lambda each: (bool(each["label"]), bool(each["dash"])), default=None)


def code_of_the_day(utc_day: int) -> SongCode:
    rng = Rng(stream(daily_seed(utc_day, "song"), "code"))
    return _drawn(SEASONS[season_on(utc_day)].letter, rng)


def random_code(local_day: int, rng: Rng) -> SongCode:
    """One in four is in an all-year style, and the rest in the season's."""
    return _drawn(ALL_YEAR if rng.chance(1, 4) else SEASONS[season_on(local_day)].letter, rng)


def _drawn(season: str, rng: Rng) -> SongCode:
    return SongCode(season, VERSION, "".join(rng.choice(_DIGITS) for _ in range(_SEED_LENGTH)))
