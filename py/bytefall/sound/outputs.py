"""What sound passes through last, to suit what it is heard on. `audio/output.js` builds it."""

from typing import Final, NamedTuple


class Output(NamedTuple):
    note: str
    stages: tuple[tuple[str | float, ...], ...]


OUTPUTS: Final = {
    "headphones": Output("The mix as written, for headphones, earbuds and good speakers.", ()),
    "speakers": Output(
        "For a laptop or tablet: louder and more even, with the deep bass made audible.",
        (("harmonics", 110, 1.0), ("compressor", -20, 2), ("gain", -1.1)),
    ),
    "phone": Output(
        "For a phone's own speaker: mono, and much louder. With earbuds in, pick HEADPHONES.",
        (
            ("mono",),
            ("harmonics", 220, 1.2),
            ("filter", "peaking", 2000, 3),
            ("filter", "highshelf", 7000, -4),
            ("compressor", -22, 3),
            ("gain", 0.9),
        ),
    ),
}


def output_name(chosen: str, *, phone: bool) -> str:
    """A page cannot tell whether earbuds are in, so at first it goes by the device."""
    if chosen in OUTPUTS:
        return chosen
    return "phone" if phone else "headphones"
