"""The sandbox's buttons, tab by tab. Every list is one of the world's own tables."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from bytefall.sound.tracks import COMPOSED
from bytefall.ui.dev.sandbox.minds import minds_panel
from bytefall.ui.dev.sandbox.sandbox import Sandbox
from bytefall.ui.dev.switches import by_slug
from bytefall.ui.dev.widgets import group, keypad, tight
from bytefall.ui.shell.cards import tabs
from bytefall.ui.shell.place import Remembered
from bytefall.ui.widgets.buttons import button, choice, switch
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.world.bots.figure import INKS
from bytefall.world.bots.minds import TEMPERS
from bytefall.world.bots.pastimes import PASTIMES
from bytefall.world.scenes.table import SCENES
from bytefall.world.seasons.table import SEASONS
from bytefall.world.street.plans import STREETS
from bytefall.world.visitors import scares
from bytefall.world.visitors.props import PROPS
from bytefall.world.visitors.rows import Visitor
from bytefall.world.visitors.table import VISITORS
from bytefall.world.weather.forecast import welcome
from bytefall.world.weather.table import WEATHERS
from bytefall.world.world import slug

# The wish, and the season that it needs.
_FOGS: Final = {
    "MIST": ("1", "off"),
    "THE WOODS": ("1", "november"),
    "HAUNTED FOREST": ("1", "halloween"),
    "BLOOD FOG": ("blood", "halloween"),
}
_TAB: Final = Remembered("bots", str, "")
_RESOLUTIONS: Final = {res: f"RES {res}X" for res in "234"}


def buttons(sandbox: Sandbox) -> tuple[Node, Child]:
    """The row of tabs, and what is under the open one."""
    chosen, row = tabs(sandbox.shell, "Tabs", _TAB, {name: name for name in _TABS})
    return tight(row), _TABS[chosen](sandbox)


def _named(names: Iterable[str]) -> dict[str, str]:
    return {name: name.upper() for name in names}


def _bots(sandbox: Sandbox) -> Child:
    song, picture = sandbox.player.song, sandbox.picture
    crew = [
        button(name, partial(sandbox.call_or_dismiss, name), aria_pressed=name in sandbox.minds)
        for name in INKS
    ]
    tempers = [
        button(name.upper(), partial(sandbox.set_temper, band.top - 0.02))
        for name, band in TEMPERS.items()
    ]
    return [
        minds_panel(sandbox.minds),
        h("div.choice", crew, role="group", aria_label="Who is in"),
        switch("PIXEL MODE", picture.pixel_mode, sandbox.set_pixel_mode),
        switch("DRAWN DANCE", bool(picture.dances), sandbox.dance, "The frame editor's animation."),
        group("TEMPER", h("div.choice", tempers)),
        group("PASTIMES", keypad(_named(PASTIMES), sandbox.start_pastime)),
        group(
            "HEADPHONES",
            h("p.note", "They dance to what is playing. To CORE DUMP they grow hair."),
            keypad(_named(COMPOSED), sandbox.play, song.title if song else ""),
        ),
    ]


def _kind_of(visitor: Visitor) -> str:
    if getattr(visitor.script, "__module__", "") == scares.__name__:
        return "OCTOBER SCARES"
    if not visitor.seasons:
        return "VIRUSES"
    return visitor.seasons[0] if visitor.seasons[0] in ("HALLOWEEN", "NOVEMBER") else "WINTER"


def _visitors(sandbox: Sandbox) -> Child:
    kinds: dict[str, list[str]] = {}
    for row in VISITORS.values():
        kinds.setdefault(_kind_of(row), []).append(row.name)
    return [group(kind, keypad(_named(names), sandbox.send)) for kind, names in kinds.items()]


def _seasons(sandbox: Sandbox) -> Child:
    seasons = {"": "BY THE DATE", "off": "NONE"} | by_slug(SEASONS)
    chosen = sandbox.world.wishes.get("season", "")
    return [
        group("SEASON", keypad(seasons, lambda season: sandbox.rebuild(season=season), chosen)),
        group("PUSHED IN", keypad(_named(PROPS), sandbox.bring_prop)),
    ]


def _weather(sandbox: Sandbox) -> Child:
    world = sandbox.world

    def pick(wish: str) -> None:
        if all(welcome(world, row) for name, row in WEATHERS.items() if slug(name) == wish):
            sandbox.wish("weather", wish)
        else:
            sandbox.shell.feedback.refuse("NEVER IN THIS PLACE")

    weathers = {"": "AS IT COMES"} | by_slug(WEATHERS)
    return [
        group(
            "FOG",
            keypad(_named(_FOGS), lambda fog: sandbox.bring_fog(*_FOGS[fog])),
            button("LIFT THE FOG", sandbox.rebuild, disabled=not world.wishes.get("fog")),
        ),
        group("WEATHER", keypad(weathers, pick, world.wishes.get("weather", ""))),
    ]


def _places(sandbox: Sandbox) -> Child:
    wishes, street = sandbox.world.wishes, sandbox.to_the_street
    scenes, views = by_slug(("THE GRID", *SCENES)), by_slug(row.name for row in STREETS)
    return [
        group("SCENE", keypad(scenes, partial(sandbox.wish, "scene"), wishes["scene"])),
        group(
            "THE STREET",
            keypad(views, partial(street, "street"), wishes.get("street", "")),
            choice("Resolution", _RESOLUTIONS, wishes.get("res", ""), partial(street, "res")),
            switch(
                "PEOPLE", bool(wishes.get("people")), lambda on: street("people", "1" if on else "")
            ),
            button("CLOSE-UP", sandbox.cut_in),
        ),
    ]


_TABS: Final[dict[str, Callable[[Sandbox], Child]]] = {
    "BOTS": _bots,
    "VISITS": _visitors,
    "SEASON": _seasons,
    "SKY": _weather,
    "PLACE": _places,
}
