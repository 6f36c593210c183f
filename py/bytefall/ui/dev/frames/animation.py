"""A drawn animation, its file, and the bots' own dances to start one from."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.plain import from_plain
from bytefall.kit.text import parse_json
from bytefall.ui.dev.frames.pixels import BLANK, CLEAR, HEIGHT, WIDTH, Frame, flattened, inks
from bytefall.world.art import Sprite
from bytefall.world.bots import dancing
from bytefall.world.bots.dancing import HEADPHONES, Dance
from bytefall.world.bots.figure import INKS, Pose, figure

MOST_FRAMES: Final = 16
LONGEST_NAME: Final = 24
FILE_LIMIT: Final = 128 * 2**10
BEATS: Final = (1, 2, 4, 8)


class Animation(NamedTuple):
    name: str
    bot: str  # whose colours it is shown in
    beats: int  # that one round takes
    frames: tuple[Frame, ...]

    def dance(self, bot: str) -> Dance:
        return Dance(tuple(Sprite(" ".join(rows), inks(bot)) for rows in self.frames), self.beats)


STARTS: Final[dict[str, Callable[[str], Dance]]] = {
    "WINDMILL": lambda bot: dancing.metal(bot, "blast", False),
    "HEADBANG": lambda bot: dancing.metal(bot, "gallop", False),
    "HALF-TIME": lambda bot: dancing.metal(bot, "half-time", False),
    "NOD": lambda bot: dancing.groove(bot, "vibing", (HEADPHONES,), "kick"),
    "TAP": lambda bot: dancing.groove(bot, "vibing", (HEADPHONES,), "hat"),
    "WALK": lambda bot: dancing.steps(bot, "normal", (), False),
    "STANDING": lambda bot: Dance((figure(bot, Pose()),), 1),
    "BLANK": lambda bot: Dance((Sprite(" ".join(BLANK), {}),), 1),
}


def started_from(start: str, bot: str) -> Animation:
    dance = STARTS[start](bot)
    frames = tuple(flattened(art, bot) for art in dance.frames)
    return Animation(start.lower(), bot, max(1, round(dance.beats)), frames)


def draft_of(text: str) -> Animation:
    with suppress(BadInput):
        return read_animation(text)
    return started_from(next(iter(STARTS)), next(iter(INKS)))


def write_animation(animation: Animation) -> str:
    """The palette is for other programs: reading takes the colours from the bot."""
    return json.dumps(animation._asdict() | {"palette": dict(inks(animation.bot))}, indent=1)


def read_animation(content: str | bytes) -> Animation:
    animation = from_plain(Animation, parse_json(content, "the file"), "the animation")
    if animation.bot not in INKS:
        raise BadInput(f"the bot must be one of {', '.join(INKS)}, not {excerpt(animation.bot)}")
    if animation.beats not in BEATS:
        raise BadInput(f"beats must be one of {', '.join(map(str, BEATS))}")
    if not 1 <= len(animation.frames) <= MOST_FRAMES:
        raise BadInput(f"an animation has from 1 to {MOST_FRAMES} frames")
    letters = {CLEAR, *inks(animation.bot)}
    for number, frame in enumerate(animation.frames, start=1):
        if [*map(len, frame)] != [WIDTH] * HEIGHT:
            raise BadInput(f"frame {number} must have {HEIGHT} rows of {WIDTH} letters")
        if strange := {*"".join(frame)} - letters:
            raise BadInput(f"frame {number} has a letter with no colour, {excerpt(min(strange))}")
    return animation._replace(name=animation.name[:LONGEST_NAME])
