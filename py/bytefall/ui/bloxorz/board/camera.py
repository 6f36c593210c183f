"""Where the camera stands so that a stage fills the canvas."""

from math import cos, radians, sin
from typing import Final, NamedTuple

from bytefall.games.bloxorz.stage import VOID, Stage
from bytefall.ui.bloxorz.board.meshes import SLAB
from bytefall.ui.bloxorz.services import Camera, Vector

_DISTANCE: Final = 26
_PITCH: Final = radians(50)
_YAW: Final = -15
_NARROW_YAW: Final = -7  # a slant costs width, which a phone cannot spare
_NARROW_PX: Final = 520
_MARGIN: Final = 0.5  # in tiles, as is the next
_LEAST_VIEW: Final = 8
_SMALL_TILE_PX: Final = 29
_WORTH_TURNING: Final = 1.25


class Framing(NamedTuple):
    camera: Camera
    tile_px: float
    turned: bool  # by a quarter, so that the stage's left is nearest


def frame(stage: Stage, width: int, height: int, may_turn: bool) -> Framing:
    """Turns the stage only if its tiles would be small, and turning makes them clearly larger."""
    points = _extremes(stage)
    straight = _fit(stage, points, width, height, turned=False)
    if not may_turn or straight.tile_px >= _SMALL_TILE_PX:
        return straight
    turned = _fit(stage, points, width, height, turned=True)
    return turned if turned.tile_px > straight.tile_px * _WORTH_TURNING else straight


def _extremes(stage: Stage) -> list[Vector]:
    """The outer corners of each row, and the top of a block that stands at either end."""
    points: list[Vector] = []
    for row, text in enumerate(stage.rows):
        if text.strip(VOID):
            for x in (len(text) - len(text.lstrip(VOID)) - 0.5, len(text.rstrip(VOID)) - 0.5):
                points += [(x, -SLAB, row - 0.5), (x, -SLAB, row + 0.5), (x, 2, row)]
    return points


def _fit(stage: Stage, points: list[Vector], width: int, height: int, turned: bool) -> Framing:
    yaw = radians((_NARROW_YAW if width < _NARROW_PX else _YAW) - 90 * turned)
    sine, cosine, rise, run = sin(yaw), cos(yaw), sin(_PITCH), cos(_PITCH)
    middle_x, middle_z = (len(stage.rows[0]) - 1) / 2, (len(stage.rows) - 1) / 2
    across, up = [], []
    for x, y, z in points:
        nearer = (x - middle_x) * sine + (z - middle_z) * cosine
        depth = _DISTANCE - nearer * run - y * rise
        across.append(((x - middle_x) * cosine - (z - middle_z) * sine) / depth)
        up.append((y * run - nearer * rise) / depth)
    (left, wide), (bottom, tall) = _span(across), _span(up)
    back = _DISTANCE * run
    camera = Camera(
        eye=(middle_x + back * sine, _DISTANCE * rise, middle_z + back * cosine),
        target=(middle_x, 0, middle_z),
        window=(left + wide / 2, bottom + tall / 2, wide, tall),
        light=_light(yaw),
    )
    return Framing(camera, min(width / wide, height / tall) / _DISTANCE, turned)


def _span(positions: list[float]) -> tuple[float, float]:
    """The start and length of a stretch that holds them all, with a margin."""
    low, high = min(positions), max(positions)
    length = max(high - low + _MARGIN / _DISTANCE, _LEAST_VIEW / _DISTANCE)
    return (low + high - length) / 2, length


def _light(yaw: float) -> Vector:
    """High over the camera's left shoulder, so that a block's three faces take three tones."""
    bearing, elevation = yaw - radians(62), radians(48)
    return sin(bearing) * cos(elevation), sin(elevation), cos(bearing) * cos(elevation)
