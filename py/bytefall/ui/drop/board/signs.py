"""The four looks of each infection. The style sheet gives each ground and motion its meaning."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.names import InfectionName
from bytefall.games.drop.state import State
from bytefall.ui.drop.board.pixels import PICTURES, Picture, beside, cpu

Frames = tuple[Picture | str, Picture | str]  # shown by turns


class Sign(NamedTuple):
    frames: Frames
    words: str  # for MALWARE, the junk that the bits wear
    ink: Literal["danger", "accent", "toxic", "ice"]
    ground: Literal["lamps", "scan", "hazard", "checker", "solid"]
    motion: Literal["march", "blink", "sway", "throb", "jitter"]


def _faces(first: str, second: str) -> Frames:
    return cpu(first), cpu(second)


def _pair(first: str, second: str) -> Frames:
    return PICTURES[first], PICTURES[second]


def _thief(tool: str) -> Frames:
    return beside(PICTURES[tool], cpu("bandit")), beside(PICTURES[tool], cpu("glance", stride=1))


SIGNS: Final[dict[InfectionName, tuple[Sign, Sign, Sign, Sign]]] = {
    "ADWARE": (
        Sign(_faces("smile", "shout"), "FREE RAM", "accent", "lamps", "march"),
        Sign(_faces("wink", "tongue"), "YOU WON", "toxic", "checker", "blink"),
        Sign(_faces("shout", "dizzy"), "BUY NOW", "danger", "solid", "throb"),
        Sign(_faces("shades", "wink"), "HOT CPUS", "ice", "scan", "march"),
    ),
    "SPYWARE": (
        Sign(_pair("eyes-left", "eyes-right"), "WATCHING", "danger", "scan", "sway"),
        Sign(_pair("eye-open", "eye-shut"), "I SEE IT", "toxic", "lamps", "throb"),
        Sign(_pair("camera-on", "camera-off"), "CAM 04", "ice", "checker", "jitter"),
        Sign(_pair("blinds-left", "blinds-right"), "PEEKING", "accent", "solid", "blink"),
    ),
    "RANSOMWARE": (
        Sign((PICTURES["grin"], "x9#q"), "PAY UP", "danger", "scan", "throb"),
        Sign((PICTURES["shades"], "0x?!"), "CASH ONLY", "accent", "hazard", "blink"),
        Sign((PICTURES["cackle"], "%&@$"), "NO TRICKS", "toxic", "solid", "jitter"),
        Sign((PICTURES["tongue"], "k7~z"), "ON ICE", "ice", "checker", "sway"),
    ),
    "MALWARE": (
        Sign(_pair("skull", "virus"), "#@%&$", "danger", "scan", "jitter"),
        Sign(_faces("dizzy", "shout"), "?¿!¡", "toxic", "checker", "blink"),
        Sign(_pair("disk", "skull"), "ÞÐßØÆ", "ice", "lamps", "march"),
        Sign(_pair("virus", "warning"), "/\\<>^", "accent", "hazard", "sway"),
    ),
    "CRYPTOJACKER": (
        Sign(_thief("sack"), "MINE NOW", "accent", "lamps", "march"),
        Sign(_thief("pickaxe"), "DIGGING IN", "ice", "hazard", "jitter"),
        Sign(_thief("cart"), "GETAWAY", "danger", "scan", "sway"),
        Sign(_thief("magnet"), "YOINK", "toxic", "solid", "throb"),
    ),
    "SCAREWARE": (
        Sign(_pair("warning", "virus"), "94 THREATS FOUND", "danger", "hazard", "blink"),
        Sign(_faces("dizzy", "shout"), "FATAL ERROR 0xB17", "ice", "solid", "jitter"),
        Sign(_pair("disk", "skull"), "ERASING DRIVE C", "toxic", "scan", "throb"),
        Sign((PICTURES["trophy"], cpu("wink")), "CLAIM YOUR PRIZE", "accent", "lamps", "sway"),
    ),
}

# In CURRENT's corner while any infection runs: a bot at its laptop, writing a virus.
HACKER: Final = _pair("typing-up", "typing-down")


def junk_of(state: State) -> str:
    malware = state.infection("MALWARE")
    return SIGNS["MALWARE"][malware.look].words if malware else ""
