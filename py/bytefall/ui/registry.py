"""Every page that runs Python, and the module that holds its `PAGE` class.

A page called NAME also has NAME.html, js-glue/pages/NAME.js and static/styles/NAME.css.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from bytefall.ui.shell.browser import Browser
    from bytefall.ui.shell.page import Page

PAGES: Final = {
    "today": "bytefall.ui.home.page",
    "bytefall": "bytefall.ui.drop.page",
    "arcade": "bytefall.ui.arcade.page",
    "bloxorz": "bytefall.ui.bloxorz.page",
    "tron": "bytefall.ui.tron.page",
    "viz": "bytefall.ui.viz.page",
    "byterrium": "bytefall.ui.world.page",
    "workshop": "bytefall.ui.workshop.page",
    "dev": "bytefall.ui.dev.page",
}

# Code that a page fetches after it is ready, as a `Pack`: each pack, and the module
# through which it is entered. The page may import that module only once the pack has arrived.
PACKS: Final[dict[str, dict[str, str]]] = {
    "bytefall": {
        "music": "bytefall.ui.drop.features.music.loading",
        "story": "bytefall.ui.drop.modes.story.story",
        "arcade": "bytefall.ui.arcade.embedded",
        "player": "bytefall.ui.drop.features.player.player",
        "world": "bytefall.ui.drop.features.world.loading",
        "coach": "bytefall.ui.drop.features.coach.coach",
        "safety": "bytefall.games.drop.oracle.safety",
        "points": "bytefall.games.drop.oracle.points",
        "match": "bytefall.games.drop.oracle.match",
        "app": "bytefall.ui.drop.features.app.android",
        "dev": "bytefall.ui.drop.features.dev.dev_mode",
    },
    "arcade": {"own": "bytefall.ui.arcade.own.list_screen"},
    "workshop": {"oracle": "bytefall.games.drop.oracle.safety"},
}


def make_page(name: str, browser: "Browser") -> "Page[Any]":
    page: Page[Any] = import_module(PAGES[name]).PAGE(browser)
    return page
