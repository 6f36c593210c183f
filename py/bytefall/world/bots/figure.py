"""A whole bot as art: head, legs, face, and whatever it wears."""

from functools import cache, lru_cache
from typing import Final, Literal, NamedTuple

from bytefall.world.art import Art, Collage, Palette, Sprite, mixed
from bytefall.world.bots.portraits import EYES, HEADS, MOUTHS

Temper = Literal["easy", "normal", "hard", "insane"]
Face = Literal[
    Temper,
    "happy", "laugh", "love", "smug", "skeptic", "annoyed", "worried", "scared", "hurt",
    "surprised", "tired", "dizzy", "snarl", "snap", "munch", "gape", "vibing", "asleep",
    "possessed",
]  # fmt: skip
Legs = Literal["stand", "stride", "pass", "tap", "sit"]

WIDTH: Final = 16
HEIGHT: Final = 19
MARGIN: Final = 10  # on each side, for hats and tails
INKS: Final = {"BOT": "#5fe3ff", "GRIFTER": "#ffd166", "BUNKER": "#b9c98f", "GLITCH": "#e98bff"}

# Each face's eyes and mouth.
FACES: Final[dict[Face, tuple[str, str]]] = {
    "easy": ("open", "smile"),
    "normal": ("open", "level"),
    "hard": ("cross", "frown"),
    "insane": ("burning", "teeth"),
    "happy": ("arched", "smile"),
    "laugh": ("arched", "laugh"),
    "love": ("hearts", "smile"),
    "smug": ("lidded", "smirk"),
    "skeptic": ("doubting", "level"),
    "annoyed": ("shut", "level"),
    "worried": ("anxious", "frown"),
    "scared": ("wide", "wobble"),
    "hurt": ("squeezed", "wobble"),
    "surprised": ("wide", "gasp"),
    "tired": ("drooping", "panting"),
    "dizzy": ("spinning", "wobble"),
    "snarl": ("burning", "jaws"),
    "snap": ("burning", "agape"),
    "munch": ("resting", "wobble"),
    "gape": ("open", "agape"),
    "vibing": ("resting", "smirk"),
    "asleep": ("resting", "gasp"),
    "possessed": ("burning", "level"),
}
_OWN_FACES: Final[dict[tuple[str, Face], tuple[str, str]]] = {
    ("GLITCH", "easy"): ("odd", "gasp"),
    ("GLITCH", "normal"): ("odd", "level"),
    ("GRIFTER", "normal"): ("open", "smirk"),
}
_LEGS: Final[dict[Legs, str]] = {
    "stand": ".....+....+..... .....+....+..... .....##...##....",
    "stride": ".....+....+..... ....+......+.... ...##......##...",
    "pass": "......+..+...... ......+..##..... ......##........",
    "tap": ".....+....+..... .....+....+.#... .....##...##....",
    "sit": "................ ................ ..........##.##.",
}
_CROWN_ROWS: Final = 4  # antennas and the like, which a hat hides


class Gear(NamedTuple):
    """Something worn or held, placed from the bottom left of the 16 by 19 bot.

    The legs take rows 0 to 2, the mouth 6 to 8 and the eyes 10 to 12; the head's top is row 14.
    """

    art: Art
    left: int = 0
    bottom: int = 0
    layer: Literal["behind", "body", "front"] = "body"  # "body" goes under the face
    hat: bool = False
    face_ink: str = ""  # for a face that is carved or cut out
    alpha: float = 1


class Pose(NamedTuple):
    face: Face = "normal"
    legs: Legs = "stand"
    gaze: int = 0  # 1 looks ahead, 0 at the player
    blink: bool = False
    nod: int = 0  # how far the head is lowered


@cache
def palette(name: str) -> Palette:
    ink = INKS[name]
    dark = "#020403"
    return {"#": ink, "+": mixed(dark, ink, 0.55), "o": mixed(dark, ink, 0.12), "r": "#ff4d5e"}


@cache
def part(name: str, grid: str, ink: str = "") -> Sprite:
    return Sprite(grid, {**palette(name), "#": ink or INKS[name]})


@lru_cache(maxsize=512)
def figure(name: str, pose: Pose, gear: tuple[Gear, ...] = ()) -> Collage:
    art = Collage(WIDTH + 2 * MARGIN, HEIGHT + 17)
    drop = pose.nod + (2 if pose.legs == "sit" else 0)

    def wear(layer: str) -> None:
        for each in gear:
            if each.layer == layer:
                bottom = each.bottom - (drop if each.bottom > 0 else 0)
                art.put(each.art, MARGIN + each.left, bottom, alpha=each.alpha)

    head = HEADS[name].split()[_CROWN_ROWS if any(each.hat for each in gear) else 0 :]
    wear("behind")
    art.put(part(name, _LEGS[pose.legs]), MARGIN, 0)
    art.put(part(name, " ".join(head)), MARGIN, 3 - drop)
    wear("body")
    eyes, mouth = _OWN_FACES.get((name, pose.face), FACES[pose.face])
    ink = next((each.face_ink for each in gear if each.face_ink), "")
    left = MARGIN + 3 + pose.gaze
    art.put(part(name, EYES["shut" if pose.blink else eyes], ink), left, 10 - drop)
    art.put(part(name, MOUTHS[mouth], ink), left, 6 - drop)
    wear("front")
    return art


def eyes_alone(name: str, blink: bool) -> Sprite:
    return part(name, EYES["shut" if blink else "open"])
