"""What each bot says, by the mood that it is in."""

from typing import Final

from bytefall.games.drop.versus.options import BotName
from bytefall.ui.drop.modes.versus.faces import Mood

ABOUT: Final[dict[BotName, str]] = {
    "BOT": "Balanced. Weighs points against safety.",
    "GRIFTER": "Greedy. Stacks high for a big chain.",
    "BUNKER": "Defensive. Slower, and hard to bury.",
    "GLITCH": "Erratic. Fast, in fits, and it slips.",
}

LINES: Final[dict[BotName, dict[Mood, tuple[str, ...]]]] = {
    "BOT": {
        "happy": ("Ooh, a chain!", "That worked!"),
        "smug": ("Delivery!", "These are yours."),
        "worried": ("Hmm. Tall.",),
        "scared": ("Too high!",),
        "hurt": ("Ow. Nice one!", "My columns!"),
        "surprised": ("Oh! Hello.", "Wait, what?"),
        "annoyed": ("I'm counting.",),
        "skeptic": ("Are you stuck?",),
        "beaten": ("Good game!",),
    },
    "GRIFTER": {
        "happy": ("Ka-ching.", "Mine, all mine."),
        "smug": ("Free sample.", "No refunds."),
        "worried": ("Just a dip.",),
        "scared": ("Let's make a deal!",),
        "hurt": ("That's theft!", "Not the hat!"),
        "surprised": ("I paid for that!", "Who's asking?"),
        "annoyed": ("That'll cost you.",),
        "skeptic": ("Time is money.",),
        "beaten": ("It was rigged.",),
    },
    "BUNKER": {
        "happy": ("Tidy.", "Area clear."),
        "smug": ("Returning fire.", "Catch."),
        "worried": ("Walls holding.",),
        "scared": ("Breach! Breach!",),
        "hurt": ("A scratch.", "Taking cover."),
        "surprised": ("Who goes there?", "Incoming?"),
        "annoyed": ("Keep out.",),
        "skeptic": ("I can wait.",),
        "beaten": ("Need more walls.",),
    },
    "GLITCH": {
        "happy": ("m0re m0re m0re", "undefined!"),
        "smug": ("c4tch th1s", "yours n0w n0w"),
        "worried": ("w4rn w4rn",),
        "scared": ("PANIC: 0x7F",),
        "hurt": ("s-s-segfault", "0w 0w 0w"),
        "surprised": ("?!?!", "wh0 d1d th4t"),
        "annoyed": ("d0 n0t t0uch",),
        "skeptic": ("n0 input?",),
        "beaten": ("core dumped",),
    },
}

VICTORY_LINES: Final[dict[BotName, str]] = {
    "BOT": "I won? Again, again!",
    "GRIFTER": "A pleasure doing business.",
    "BUNKER": "Still standing.",
    "GLITCH": "y0u h4ve been d3leted",
}

# For each tap in a row: the face that it pulls, and its words if they are not its own.
TAPS: Final[tuple[tuple[Mood, str], ...]] = (
    ("surprised", ""),
    ("annoyed", ""),
    ("hard", "grr"),
    ("skeptic", "3 taps from being a developer."),
    ("skeptic", "2 taps from being a developer."),
    ("surprised", "1 tap from being a developer."),
    ("smug", "No need. There is no dev mode."),
)
