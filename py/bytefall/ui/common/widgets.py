from collections.abc import Mapping

from bytefall.ui.shell import cards
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node


def tabs(page: Shell, group: str, labels: Mapping[str, Child]) -> tuple[str, Node]:
    return cards.tabs(page, group, Remembered(group, str, ""), labels)
