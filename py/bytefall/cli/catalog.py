"""Print the kind and name of every row in the content tables."""

import argparse
from collections.abc import Iterable, Iterator
from typing import Final

from bytefall.career.arcade import achievements as arcade_achievements
from bytefall.career.drop.achievements import ACHIEVEMENTS
from bytefall.cli.inputs import Result
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.infections import INFECTIONS
from bytefall.games.drop.patches import PATCHES
from bytefall.sound.effect_sets import EFFECT_SETS
from bytefall.sound.generator.styles import STYLES
from bytefall.sound.tracks import TRACKS
from bytefall.story.library import file_titles
from bytefall.ui.look.appearance import INTROS
from bytefall.ui.look.fonts import FONTS
from bytefall.ui.look.themes import THEMES
from bytefall.ui.viz.visualizers import VISUALIZERS
from bytefall.world.scenes.table import SCENES
from bytefall.world.seasons.table import SEASONS
from bytefall.world.visitors.table import VISITORS
from bytefall.world.weather.table import WEATHERS

# Each table is keyed by name, or is a sequence of names.
TABLES: Final[dict[str, Iterable[str]]] = {
    "exploit": EXPLOITS,
    "patch": PATCHES,
    "infection": INFECTIONS,
    "theme": THEMES,
    "font": FONTS,
    "intro": INTROS,
    "achievement": ACHIEVEMENTS | arcade_achievements.ACHIEVEMENTS,
    "effects": EFFECT_SETS,
    "track": TRACKS,
    "song-style": STYLES,
    "story-file": file_titles(),
    "visualizer": VISUALIZERS,
    "weather": WEATHERS,
    "scene": SCENES,
    "season": SEASONS,
    "visitor": VISITORS,
}


def configure(parser: argparse.ArgumentParser) -> None:
    """The command takes no arguments."""


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    for kind, names in TABLES.items():
        for name in names:
            yield {"kind": kind, "name": name}
