"""The tutorial on the page. It is imported when it is first needed, for a quick start."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.game.events import GameChanged
from bytefall.ui.shell.events import PlaceChanged, on_any
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.features.tutorial.tutorial import Tutorial


def tutorial_feature(
    launcher: Launcher, menu: Callable[[], Node], game: Callable[[], Node]
) -> Feature:
    """A lesson is given over the real `menu` and `game` screens."""
    router = launcher.shell.router

    @cache
    def tutorial() -> "Tutorial":
        from bytefall.ui.drop.features.tutorial.tutorial import Tutorial

        return Tutorial(launcher)

    def follow() -> None:
        if router.screen == "tutorial":
            tutorial().follow_bookmark()

    def takes_back() -> bool:
        if router.screen == "tutorial":
            tutorial().refuse()
        return router.screen == "tutorial"

    def overlay(view: Node) -> Node:
        if router.screen != "tutorial":
            return view
        from bytefall.ui.drop.features.tutorial.banner import over_the_page

        return over_the_page(tutorial(), view)

    screen = Screen(
        lambda: menu() if tutorial().step.on_menu else game(),
        "menu",
        enter=lambda: tutorial().enter(),
        leave=lambda _: tutorial().leave(),
        session=launcher.session,
    )
    return Feature(
        screens={"tutorial": screen},
        listeners=on_any(follow, PlaceChanged, GameChanged),
        back=takes_back,
        overlay=overlay,
    )
