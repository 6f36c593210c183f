"""What the menu shows for VS."""

from typing import TYPE_CHECKING

from bytefall.ui.common.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def options(page: "DropPage") -> Child:
    return None
