"""Headphones, and the frames of each dance. The screen picks the frame, from the beat it hears."""

from functools import cache, lru_cache
from math import cos, sin, tau
from typing import Final, NamedTuple

from bytefall.world.art import Art, Collage, Sprite
from bytefall.world.bots.figure import HEIGHT, MARGIN, Face, Gear, Pose, figure, palette, part

_HAIR: Final = {"h": "#262b3f", "s": "#6676a8"}
_PHONES: Final = {"b": "#e8eef2", "c": "#ff4d5e", "d": "#a32838"}

HEADPHONES: Final = Gear(
    Sprite(
        """
        .....bbbbbbbbbb.....
        ...bb..........bb...
        ..b..............b..
        .b................b.
        .cd..............dc.
        ccd..............dcc
        ccd..............dcc
        ccd..............dcc
        .cd..............dc.
        """,
        _PHONES,
    ),
    -2,
    8,
    "front",
)
_MANE: Final = Gear(
    Sprite(
        """
        .....hhssshhhhh.....
        ...hhsshhhhhhsshh...
        ..hshhhhhhhhhhhhsh..
        .hshh.h......h.hhsh.
        .hsh............hsh.
        hhh..............hhh
        hsh..............hsh
        hsh..............hsh
        hhh..............hhh
        hsh..............hsh
        hsh..............hsh
        hhh..............hhh
        h.h..............h.h
        s..................s
        """,
        _HAIR,
    ),
    -2,
    3,
    hat=True,
)
_FRINGE: Final = Gear(
    Sprite("hhshhhshhhshhh hhshhhshhhshhh h.sh.hs.hh.h.h ..h...h..s...h", _HAIR), 1, 11, "front"
)
_FACE_DOWN: Final = """
    .....hhhssshhhh.....
    ...hhhsshhhhsshhh...
    .cdhhshhhhhhhhshhdc.
    ccbbbbbbbbbbbbbbbbcc
    ccdhshhhshhhshhhsdcc
    .cdhshhhshhhshhhsdc.
    .hhhhhhhhhhhhhhhhhh.
    .h.#h##ohoohs##h#.h.
    .s.#sooo####hoos#.s.
    .h..h#######s##h..h.
    ....h.......h.......
"""
_HORNS: Final = "#..# #..# #### #### .##. .+.. .+.. +... +..."
_WINDMILL_FRAMES: Final = 8


class Dance(NamedTuple):
    frames: tuple[Art, ...]
    beats: float
    drum: str = ""


@lru_cache(maxsize=32)
def steps(name: str, face: Face, gear: tuple[Gear, ...], hairy: bool) -> Dance:
    """Two to a beat."""
    worn = (_MANE, HEADPHONES) if hairy else gear
    poses = (Pose(face, "stride", 1, nod=1), Pose(face, "pass", 1))
    return Dance(tuple(figure(name, pose, worn) for pose in poses), 0.5)


@lru_cache(maxsize=32)
def groove(name: str, face: Face, gear: tuple[Gear, ...], drum: str) -> Dance:
    """With no drum to follow, a nodder nods once a bar and a tapper taps once a beat."""
    struck, beats = (Pose(face, nod=2), 4) if drum == "kick" else (Pose(face, "tap"), 1)
    return Dance((figure(name, Pose(face), gear), figure(name, struck, gear)), beats, drum)


@cache
def metal(name: str, feel: str, lazy: bool) -> Dance:
    if feel == "blast" and not lazy:
        return Dance(tuple(_windmill(name, frame) for frame in range(_WINDMILL_FRAMES)), 2)
    horns = Gear(part(name, _HORNS), 19, 9, "front")
    up = figure(name, Pose("snarl"), (_MANE, HEADPHONES, horns))
    tilted = figure(name, Pose("hurt", nod=2), (_MANE, _FRINGE, HEADPHONES, horns))
    down = _face_down(name)
    down.put(horns.art, MARGIN + horns.left, horns.bottom - 3)
    if feel == "half-time":
        return Dance((down, down, down, down, tilted, up, up, tilted), 2)
    return Dance((down, tilted, up, tilted), 1)


def _face_down(name: str) -> Collage:
    standing = figure(name, Pose())
    art = Collage(standing.width, standing.height)
    art.put(part(name, "+......+ +......+ ##.....##"), MARGIN + 4, 0)
    art.put(Sprite(_FACE_DOWN, {**palette(name), **_HAIR, **_PHONES}), MARGIN - 2, 2)
    return art


def _windmill(name: str, frame: int) -> Collage:
    """The hair starts straight up and sweeps round by the right, as the head pitches down."""
    angle = frame / _WINDMILL_FRAMES * tau
    pitch = round(1.5 * (1 - cos(angle)))
    worn = (_MANE, _FRINGE, HEADPHONES) if pitch > 1 else (_MANE, HEADPHONES)
    head = _face_down(name) if frame == 4 else figure(name, Pose("hurt", nod=pitch), worn)
    art = Collage(head.width, head.height)
    art.put(head, 0, 0)
    root_y = HEIGHT - 4 - 1.5 * pitch
    for strand in range(-4, 5):
        for length in range(15 - abs(strand) % 3):
            trailing = angle + strand * 0.07 - length * 0.025
            x = art.width / 2 + sin(trailing) * length + cos(angle) * strand
            y = root_y + cos(trailing) * length - sin(angle) * strand / 2
            shade = "s" if strand % 3 == 0 and length > 3 else "h"
            art.box(_HAIR[shade], round(x), round(y), 2 if shade == "h" else 1)
    return art
