"""How the hour and the weather colour a scene, and the layer that shows one."""

from typing import Final

from bytefall.world.brush import tinted
from bytefall.world.layers import Frames, Layer, eased, faded
from bytefall.world.marks import FLOOR, Stamp, Z
from bytefall.world.scenes.canvas import Canvas
from bytefall.world.weather.table import WEATHERS
from bytefall.world.when import Light
from bytefall.world.world import World

_SHADES: Final[dict[Light, str]] = {
    "dawn": "#a85f7850",
    "day": "",
    "dusk": "#5c234a78",
    "night": "#0c1440b0",
}
_LAMPS: Final[dict[Light, float]] = {"dawn": 0.4, "day": 0, "dusk": 0.8, "night": 1}
_FADE_SECONDS: Final = 4


def shade_in(world: World) -> str:
    weather = WEATHERS.get(world.weather)
    if world.light == "day" and weather and weather.cast:
        return f"{weather.cast.colour}{round(weather.cast.share * 110):02x}"
    return _SHADES[world.light]


def lit(canvas: Canvas) -> Layer:
    """The three depths. When the light changes, they fade in again over their old selves."""

    def stamps(world: World, shade: str, lift: int) -> list[Stamp]:
        depths = (canvas.far, Z.FAR), (canvas.ground, Z.GROUND), (canvas.front, Z.NEAR + 2)
        x = world.width // 2
        return [Stamp(z + lift, tinted(art, shade), x, -FLOOR, tiled=True) for art, z in depths]

    def layer(world: World) -> Frames:
        old = shade = shade_in(world)
        share, glow = 1.0, _LAMPS[world.light]
        while True:
            if share == 1 and shade_in(world) != shade:
                old, shade, share = shade, shade_in(world), 0
            share = eased(share, 1, _FADE_SECONDS)
            glow = eased(glow, _LAMPS[world.light], _FADE_SECONDS)
            lamps = [
                Stamp(z + 2, art, world.width // 2, -FLOOR, tiled=True)
                for art, z in ((canvas.far_lamps, Z.FAR), (canvas.lamps, Z.GROUND))
                if art.pieces
            ]
            under = stamps(world, old, 0) if share < 1 else ()
            yield (*faded(stamps(world, shade, 1), share), *faded(lamps, glow), *under)

    return layer
