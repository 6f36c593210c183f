"""The folders of the RULES, in order."""

from collections.abc import Callable
from typing import Final, NamedTuple

from bytefall.ui.drop.features.rules import career, playing
from bytefall.ui.widgets.nodes import Child


class Folder(NamedTuple):
    emblem: str
    page: Callable[[], Child]
    has_lesson: bool = True


FOLDERS: Final = {
    "THE BASICS": Folder("terminal", playing.basics),
    "SCORING": Folder("BUFFER OVERFLOW", playing.scoring),
    "LAYERS AND THE LINE": Folder("FIREWALL DELAY", playing.layers),
    "EXPLOITS": Folder("WORM VIRUS", playing.exploits),
    "THE BOTTOM ROW": Folder("BLACK BOX", playing.bottom_row),
    "STORY": Folder("lock", playing.story, has_lesson=False),
    "DIFFICULTY": Folder("HEAD START", playing.difficulty, has_lesson=False),
    "RESOURCES AND LEVELS": Folder("KEYS", career.resources, has_lesson=False),
    "THE STORE": Folder("currency", career.store),
    "RULES & RECORDS": Folder("DICTIONARY ATTACK", career.records),
    "SETTINGS": Folder("KEYLOGGER", career.settings),
}
