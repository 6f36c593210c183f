"""The story's pieces, and which of them a player has."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, Final

from bytefall.career.drop.profile import Story
from bytefall.games.drop.story_keys import (
    LAST_FILE,
    MARKET_FROM,
    SEASONS,
    Season,
    number_in_season,
    season_of,
)
from bytefall.story.script import Piece, Script, read_script

TEXTS: Final = Path(__file__).with_name("texts")
SEASON_SCRIPTS: Final = dict(zip(SEASONS, ("ghosts", "trace", "four", "zero"), strict=True))

INFORMANT: Final = "MOTH"
NAMED_FROM: Final = MARKET_FROM
STRANGER: Final = "UNKNOWN NUMBER"
# Each message that comes between games, and the files that it waits for.
ASIDES: Final = {"traced": 1, "disconnected": 2, "away": 3}


@cache
def script(name: str) -> Script:
    # The module's loader reads from a folder and from the browser's archive alike.
    loader: Any = __spec__.loader
    return read_script(name, loader.get_data(str(TEXTS / f"{name}.txt")).decode("utf-8-sig"))


def delivery(file: int) -> tuple[Piece, ...]:
    """A file, then the messages that follow it."""
    return script(SEASON_SCRIPTS[season_of(file)])[str(number_in_season(file))]


def between(moment: str) -> tuple[Piece, ...]:
    """The terminal, the intro, or one of the `ASIDES`."""
    return script("between")[moment]


def everyday(file: int) -> tuple[Piece, ...]:
    """The ordinary mail and texts that come in with a file. Those of 0 are there from the start."""
    return script("inbox").get(str(file), ())


def about(season: Season) -> str:
    return script(SEASON_SCRIPTS[season])["season"][0].lines[0].text


def chapter_name(season: Season, index: int) -> str:
    return script(SEASON_SCRIPTS[season])["season"][1].lines[index].text


def file_titles() -> list[str]:
    return [delivery(file)[0].title for file in range(1, LAST_FILE + 1)]


def within_bounds(story: Story) -> Story:
    """A save may come from a release with more to tell than this one."""
    asides = {name: file for name, file in story.asides.items() if name in ASIDES}
    return story._replace(files=min(story.files, LAST_FILE), asides=asides)


def messages(story: Story) -> Iterator[Piece]:
    """All that is on the phone, oldest first."""
    story = within_bounds(story)
    yield from everyday(0)
    if story.begun:
        yield from between("intro")
    for file in range(1, story.files + 1):
        yield from everyday(file)
        yield from delivery(file)[1:]
        for aside, came_after in story.asides.items():
            yield from between(aside) if came_after == file else ()


def name_of(sender: str, files: int) -> str:
    return STRANGER if sender == INFORMANT and files < NAMED_FROM else sender
