"""The shapes of the tiles and the block. A tile's mesh is named by its letter in a stage."""

from math import cos, sin, tau
from typing import Final

from bytefall.games.bloxorz import stage
from bytefall.ui.bloxorz.services import Corner, Mesh, Prism, Vector

SLAB: Final = 0.2  # thick

# Half the size of a piece, by how many columns and rows it spans.
BLOCK_HALVES: Final[dict[str, Vector]] = {
    "upright": (0.5, 1, 0.5),
    "along-row": (1, 0.5, 0.5),
    "along-column": (0.5, 0.5, 1),
    "cube": (0.5, 0.5, 0.5),
    "resting-cube": (0.5, 0.5, 0.5),
}


def meshes() -> dict[str, Mesh]:
    stone = _slab("stone")
    cross = [_turned(_rectangle(0.42, 0.085), eighths / 8) for eighths in (1, 3)]
    planks = [
        Prism(_rectangle(0.47, 0.145, z=z), -0.14, 0, 0.025, "bridge") for z in (-0.32, 0, 0.32)
    ]
    bridge = Mesh([*planks, Prism(_rectangle(0.4, 0.44), -0.13, -0.05, 0, "iron")])
    pit = Prism(_rectangle(0.49, 0.49), -SLAB - 0.02, -SLAB, 0, "pit")
    button = [
        Prism(_octagon(0.42), -0.05, 0.03, 0.015, "iron"),
        Prism(_octagon(0.33), -0.05, 0.1, 0.04, "soft-switch"),
    ]
    panes = [_rectangle(0.19, 0.19, x, z) for x in (-0.21, 0.21) for z in (-0.21, 0.21)]
    return {
        stage.PLAIN: Mesh([stone]),
        stage.START: Mesh([stone]),
        stage.GOAL: Mesh([pit, *_frame(0.06, -SLAB, 0, "pit"), *_frame(0.07, 0, 0.02, "accent")]),
        stage.FRAGILE: Mesh(
            [
                Prism(_rectangle(0.475, 0.475), -0.12, -0.012, 0.025, "fragile-edge"),
                *(Prism(pane, -0.05, 0, 0.01, "fragile") for pane in panes),
            ]
        ),
        stage.SOFT_SWITCH: Mesh([stone, *button]),
        stage.HARD_SWITCH: Mesh(
            [stone, *(Prism(bar, -0.05, 0.1, 0.03, "hard-switch") for bar in cross)]
        ),
        stage.SPLIT_SWITCH: Mesh([stone, *_bracket(-1), *_bracket(1)]),
        stage.OPEN_BRIDGE: bridge,
        stage.CLOSED_BRIDGE: Mesh(_frame(0.05, -0.1, -0.08, "bridge", reach=0.38)),
        "ring": Mesh(_frame(0.05, 0, 0.03, "accent")),
        **{name: _block(name) for name in BLOCK_HALVES},
    }


def _rectangle(half_x: float, half_z: float, x: float = 0, z: float = 0) -> list[Corner]:
    left, right, far, near = x - half_x, x + half_x, z - half_z, z + half_z
    return [(left, far), (right, far), (right, near), (left, near)]


def _clipped(half_x: float, half_z: float, cut: float) -> list[Corner]:
    """A rectangle with its corners cut off."""
    x, z = half_x - cut, half_z - cut
    far = [(-half_x, -z), (-x, -half_z), (x, -half_z), (half_x, -z)]
    return far + [(-across, -down) for across, down in far]


def _octagon(half: float) -> list[Corner]:
    return _clipped(half, half, 0.586 * half)


def _turned(outline: list[Corner], turns: float) -> list[Corner]:
    sine, cosine = sin(turns * tau), cos(turns * tau)
    return [(x * cosine - z * sine, x * sine + z * cosine) for x, z in outline]


def _slab(colour: str) -> Prism:
    return Prism(_clipped(0.485, 0.485, 0.04), -SLAB, 0, 0.035, colour)


def _frame(width: float, bottom: float, top: float, colour: str, reach: float = 0.5) -> list[Prism]:
    half = width / 2
    side = _rectangle(reach - half, half, half, half - reach)
    return [Prism(_turned(side, quarter / 4), bottom, top, 0, colour) for quarter in range(4)]


def _bracket(side: int) -> list[Prism]:
    back = _rectangle(0.06, 0.35, side * 0.3)
    tips = [_rectangle(0.09, 0.06, side * 0.18, z) for z in (-0.29, 0.29)]
    return [Prism(bar, -0.05, 0.08, 0.015, "split-switch") for bar in (back, *tips)]


def _block(name: str) -> Mesh:
    """An iron frame with plates. It is the same every way up, so it needs no memory of turns."""
    x, y, z = half = BLOCK_HALVES[name]
    colour = "rust-dull" if name == "resting-cube" else "rust"
    frame = Prism(_clipped(x - 0.02, z - 0.02, 0.06), 0.02 - y, y - 0.02, 0.06, "iron")
    middles = [(x - 0.5, y - 0.5, z - 0.5), (0.5 - x, 0.5 - y, 0.5 - z)]
    plates = [plate for at in dict.fromkeys(middles) for plate in _plates(at, 0.5, 0.39, colour)]
    # Lamps tell the steered cube from the other, even without colour.
    lamps = _plates((0, 0, 0), 0.515, 0.17, "bit") if name == "cube" else []
    return Mesh([frame, *plates, *lamps], half)


def _plates(middle: Vector, reach: float, half: float, colour: str) -> list[Prism]:
    """Three crossed bars, whose ends show as a square on each of a cube's six faces."""
    x, y, z = middle
    return [
        Prism(_rectangle(wide, deep, x, z), y - tall, y + tall, 0.012, colour)
        for wide, tall, deep in ((reach, half, half), (half, reach, half), (half, half, reach))
    ]
