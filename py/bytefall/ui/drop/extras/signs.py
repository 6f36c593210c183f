"""The four looks of each infection. The style sheet gives each ground and motion its meaning."""

from typing import Final, Literal, NamedTuple

from bytefall.games.drop.names import InfectionName
from bytefall.games.drop.state import State


class Sign(NamedTuple):
    frames: tuple[str, str]  # shown by turns
    words: str  # for MALWARE, the junk that the bits wear
    ink: Literal["danger", "accent", "toxic", "ice"]
    ground: Literal["lamps", "scan", "hazard", "checker", "solid"]
    motion: Literal["march", "blink", "sway", "throb", "jitter"]


SIGNS: Final[dict[InfectionName, tuple[Sign, Sign, Sign, Sign]]] = {
    "ADWARE": (
        Sign(("^_^", "^o^"), "FREE RAM", "accent", "lamps", "march"),
        Sign(("$_$", "$o$"), "YOU WON", "toxic", "checker", "blink"),
        Sign((">_<", "o_O"), "BUY NOW", "danger", "solid", "throb"),
        Sign(("-_o", "o_o"), "HOT CPUS", "ice", "scan", "sway"),
    ),
    "SPYWARE": (
        Sign(("(o )(o )", "( o)( o)"), "WATCHING", "danger", "scan", "sway"),
        Sign(("<(O)>", "<(-)>"), "I SEE IT", "toxic", "lamps", "throb"),
        Sign(("[ REC ]", "[*REC*]"), "CAM 04", "ice", "checker", "jitter"),
        Sign(("|oo |", "| oo|"), "CLASSIFIED", "accent", "solid", "blink"),
    ),
    "RANSOMWARE": (
        Sign((">:D", "x9#q"), "PAY UP", "danger", "scan", "throb"),
        Sign(("$_$", "0x?!"), "CASH ONLY", "accent", "hazard", "blink"),
        Sign(("x_x", "%&@"), "NO TRICKS", "toxic", "solid", "jitter"),
        Sign(("|#|#|", "^w^"), "ON ICE", "ice", "checker", "sway"),
    ),
    "MALWARE": (
        Sign(("#@%&", "&%@#"), "#@%&$", "danger", "scan", "jitter"),
        Sign(("?¿?¿", "¿?¿?"), "?¿!¡", "toxic", "checker", "blink"),
        Sign(("ÞÐßØ", "ØßÐÞ"), "ÞÐßØÆ", "ice", "lamps", "march"),
        Sign(("/\\/\\", "\\/\\/"), "/\\<>^", "accent", "hazard", "sway"),
    ),
    "CRYPTOJACKER": (
        Sign(("($)\\o/", "($)_o_"), "MINE NOW", "accent", "lamps", "march"),
        Sign(("T-- *", "--T *"), "DIGGING YOUR CPU", "ice", "hazard", "jitter"),
        Sign(("[$$$]=o", "[$$$]-o"), "GETAWAY", "danger", "scan", "sway"),
        Sign(("[##--]", "[####]"), "UPLOADING LOOT", "toxic", "solid", "throb"),
    ),
    "SCAREWARE": (
        Sign(("/!\\", "/ \\"), "94 THREATS FOUND", "danger", "hazard", "blink"),
        Sign((":(", ":o"), "FATAL ERROR 0xB17", "ice", "solid", "jitter"),
        Sign(("[#--]", "[##-]"), "ERASING DRIVE C", "toxic", "scan", "throb"),
        Sign(("\\o/", "-o-"), "CLAIM YOUR PRIZE", "accent", "lamps", "sway"),
    ),
}


def junk_of(state: State) -> str:
    malware = state.infection("MALWARE")
    return SIGNS["MALWARE"][malware.look].words if malware else ""
