"""The visualizers. A new one is a row here and a shader of the same name in js-glue/shaders/viz."""

from typing import Final, NamedTuple


class Knob(NamedTuple):
    key: str  # its name in the shader and in the save
    label: str
    default: float
    low: float
    high: float
    step: float = 1
    unit: str = ""
    surge: float = 0  # for a speed: how much of itself loud music adds to it

    @property
    def is_switch(self) -> bool:
        return (self.low, self.high, self.step) == (0, 1, 1)

    def nearest(self, value: float) -> float:
        """The closest value that it can be set to."""
        steps = round((max(self.low, min(self.high, value)) - self.low) / self.step)
        return round(self.low + steps * self.step, 3)

    def reading(self, value: float) -> str:
        gap = "" if self.unit[:1] in ("", "%", "\N{DEGREE SIGN}") else " "
        return f"{value:,g}{gap}{self.unit}"


class Visualizer(NamedTuple):
    group: str
    knobs: tuple[Knob, ...]
    small: bool = False  # whether it still reads at the height of a button


def _percent(key: str, label: str, default: int, low: int, high: int, surge: float = 0) -> Knob:
    return Knob(key, label, default, low, high, 5, "%", surge)


def _trail(default: int, low: int = 0, high: int = 500) -> Knob:
    return Knob("trail", "TRAIL", default, low, high, 10, "ms")


def _spin(default: float) -> Knob:
    return Knob("spin", "SPIN", default, 0, 20, 0.5, "RPM")


def _turning(default: float) -> Knob:
    return Knob("turning", "TURNING", default, 0, 30, 1, "\N{DEGREE SIGN}/s")


def _ocean(density: int, most: int, *others: Knob) -> Visualizer:
    points = Knob("density", "DENSITY", density, 200, most, 10, "points")
    return Visualizer("OCEANS", (points, *_SAILING, *others))


_HEIGHT: Final = _percent("height", "HEIGHT", 85, 20, 150)
_LINE: Final = Knob("line", "LINE", 2, 0.5, 6, 0.5, "px")
_CONTOURS: Final = Knob("contours", "CONTOURS", 14, 4, 32)
_SAILING: Final = (Knob("speed", "SPEED", 1, 0, 5, 0.1, "m/s"), _turning(6))
_SCOPE: Final = Visualizer(
    "STEREO",
    (
        Knob("dots", "DOTS", 1.5, 0.5, 5, 0.5, "px"),
        _percent("zoom", "ZOOM", 100, 50, 300),
        _trail(60),
    ),
)

# In the order that a tap goes through them.
VISUALIZERS: Final = {
    "SPECTRUM": Visualizer(
        "CLASSIC",
        (
            Knob("bars", "BARS", 28, 8, 96, 2),
            Knob("fall", "PEAK FALL", 0.4, 0.1, 3, 0.1, "heights/s"),
            Knob("lift", "TREBLE LIFT", 3, 0, 6, 0.5, "dB/octave"),
        ),
        small=True,
    ),
    "WAVE": Visualizer(
        "CLASSIC", (_HEIGHT, _LINE, Knob("glow", "GLOW", 12, 0, 30, 1, "px")), small=True
    ),
    "OSCILLOSCOPE": Visualizer(
        "CLASSIC", (Knob("span", "TIME SHOWN", 25, 2, 50, 1, "ms"), _HEIGHT, _LINE), small=True
    ),
    "SPECTROGRAM": Visualizer(
        "CLASSIC",
        (Knob("rows", "BANDS", 96, 16, 112, 8), Knob("scroll", "SCROLL", 70, 10, 240, 10, "px/s")),
        small=True,
    ),
    "LEVEL METERS": Visualizer(
        "CLASSIC",
        (
            Knob("range", "RANGE", 48, 24, 72, 12, "dB"),
            Knob("release", "PEAK FALL", 12, 2, 60, 2, "dB/s"),
        ),
        small=True,
    ),
    "VECTORSCOPE": _SCOPE,
    "STEREO FIELD": _SCOPE,
    "LISSAJOUS": _SCOPE,
    "RADIAL": Visualizer(
        "SHAPES",
        (
            Knob("spokes", "SPOKES", 72, 16, 192, 4),
            _percent("ring", "RING SIZE", 40, 15, 70),
            _spin(2),
        ),
    ),
    "PARTICLES": Visualizer(
        "SHAPES",
        (
            Knob("amount", "AMOUNT", 900, 100, 4000, 100),
            _percent("blob", "BLOB SIZE", 45, 15, 80),
            _trail(60),
        ),
    ),
    "ORB": Visualizer(
        "SHAPES",
        (
            Knob("amount", "PARTICLES", 1800, 300, 6000, 100),
            _spin(3),
            _percent("scale", "SIZE", 85, 40, 130),
        ),
    ),
    "PLASMA": Visualizer(
        "SHAPES",
        (
            _percent("speed", "SPEED", 60, 10, 200, surge=0.6),
            Knob("grain", "PIXEL SIZE", 4, 1, 24, 1, "px"),
        ),
        small=True,
    ),
    "TUNNEL": Visualizer(
        "SHAPES",
        (
            Knob("walls", "SIDES", 6, 3, 16),
            Knob("speed", "SPEED", 1, 0.2, 4, 0.2, "rings/s", surge=1.5),
            _percent("sway", "SWAY", 100, 0, 200),
        ),
    ),
    "MATRIX RAIN": Visualizer(
        "RETRO",
        (
            Knob("letters", "CHARACTER SIZE", 13, 8, 32, 1, "px"),
            Knob("speed", "SPEED", 8, 2, 30, 1, "rows/s", surge=0.6),
            _trail(500, 100, 1500),
        ),
    ),
    "BIT GRID": Visualizer(
        "RETRO",
        (Knob("board", "BOARD SIZE", 8, 4, 16), Knob("fall", "DROP", 1.2, 0.2, 4, 0.1, "boards/s")),
    ),
    "SYNTHWAVE GRID": Visualizer(
        "RETRO",
        (
            Knob("speed", "SPEED", 2, 0.5, 10, 0.5, "rows/s", surge=0.4),
            _percent("peaks", "PEAK HEIGHT", 100, 20, 200),
            Knob("sun", "SUN", 1, 0, 1),
        ),
    ),
    "OCEAN GRID": _ocean(1250, 5000),
    "OCEAN MESH": _ocean(740, 4000),
    "OCEAN HEX": _ocean(520, 4000),
    "OCEAN DEPTHS": _ocean(1100, 3000, _percent("depth", "LINE DEPTH", 40, 5, 100)),
    "OCEAN TOPO": Visualizer("OCEANS", (_CONTOURS, *_SAILING)),
    "TOPOGRAPHY": Visualizer("LAND & SPACE", (_CONTOURS, _percent("drift", "DRIFT", 100, 0, 400))),
    "PARTICLE CLOUD": Visualizer(
        "LAND & SPACE",
        (
            Knob("amount", "PARTICLES", 2400, 300, 8000, 100),
            Knob("flocks", "FLOCKS", 3, 1, 6),
            _spin(1),
        ),
    ),
    "STAR FIELD": Visualizer(
        "LAND & SPACE",
        (
            Knob("amount", "STARS", 6000, 500, 15000, 500),
            Knob("speed", "SPEED", 2, 0, 15, 0.5, "light years/s", surge=0.4),
            _turning(5),
            _percent("scale", "STAR SIZE", 100, 40, 250),
        ),
    ),
}
SMALL: Final = tuple(name for name, row in VISUALIZERS.items() if row.small)


def scene(name: str, chosen: dict[str, float], *, calm: bool, counting: bool) -> dict[str, object]:
    """What the glue needs in order to draw one."""
    surges = {knob.key: knob.surge for knob in VISUALIZERS[name].knobs}
    settings = settings_of(name, chosen)
    return {
        "name": name,
        "settings": settings,
        "surges": surges,
        "calm": calm,
        "counting": counting,
    }


def settings_of(name: str, chosen: dict[str, float]) -> dict[str, float]:
    """Every setting of a visualizer, within its range whatever a save holds."""
    knobs = VISUALIZERS[name].knobs
    return {knob.key: knob.nearest(chosen.get(knob.key, knob.default)) for knob in knobs}
