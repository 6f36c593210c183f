from typing import Any

from bytefall.ui.widgets.nodes import Child


def unfinished_button(page: Any) -> Child:
    found: Child = page.dailies.unfinished_button()
    return found
