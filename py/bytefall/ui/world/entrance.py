"""The way into the world's pack."""

from typing import TYPE_CHECKING

from bytefall.kit.work import Work

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.world.hook import WorldHook
    from bytefall.ui.world.lane import Lane


def make_lane(page: "DropPage", hook: "WorldHook") -> "Work[Lane]":
    """Imports the world a part at a time, so that a game under way never stalls for all of it."""
    import bytefall.world.world

    yield
    import bytefall.world.bots.bot

    yield
    import bytefall.world.bots.crew

    yield
    import bytefall.world.weather.director

    yield
    import bytefall.world.scenes.director

    yield
    import bytefall.world.seasons.director

    yield
    import bytefall.world.visitors.director  # noqa: F401

    yield
    from bytefall.ui.world.lane import Lane

    return Lane(page, hook)
