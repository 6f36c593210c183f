"""The MINDS panel: each bot's face and needs, as they stand."""

from typing import Final, NamedTuple

from bytefall.ui.widgets.nodes import Node, h
from bytefall.world.bots.figure import INKS
from bytefall.world.world import World

_NEEDS: Final = ("energy", "social", "fun", "temper")


class Reading(NamedTuple):
    face: str
    percents: tuple[int, ...]


def read_minds(world: World) -> dict[str, Reading]:
    return {
        bot.name: Reading(
            bot.needs.face, tuple(round(100 * getattr(bot.needs, need)) for need in _NEEDS)
        )
        for bot in world.bots
    }


def minds_panel(readings: dict[str, Reading]) -> Node:
    head = [h("th", word.upper(), scope="col") for word in ("minds", "face", *_NEEDS)]
    rows = [_row(name, readings.get(name)) for name in INKS]
    return h("table.minds", h("thead", h("tr", head)), h("tbody", rows))


def _row(name: str, reading: Reading | None) -> Node:
    label = h("th", name, scope="row")
    if not reading:
        return h("tr", label, h("td.away", "AWAY", colspan=1 + len(_NEEDS)), key=f"{name} away")
    gauges = [
        h("td", h("span.gauge", h("span.hidden", f"{percent}%"), style={"--full": f"{percent}%"}))
        for percent in reading.percents
    ]
    face = h("td", reading.face.upper(), data_face=reading.face)
    return h("tr", label, face, gauges, style={"--paint": INKS[name]}, key=name)
