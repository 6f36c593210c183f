"""What a tick's events sound like, feel like, and say to a screen reader."""

from collections.abc import Sequence
from typing import Final

from bytefall.games.tron.events import (
    Advanced,
    Appeared,
    Crashed,
    Event,
    HitTrap,
    Obstacle,
    SpeedChanged,
    TookBonus,
    Won,
)
from bytefall.sound.effects import RISING
from bytefall.ui.shell.shell import Shell

CRASHES: Final[dict[Obstacle, str]] = {
    "wall": "You hit the wall.",
    "trail": "You hit your own trail.",
    "trap": "You hit a deadly 7.",
}

_SOUNDS: Final[dict[type, str]] = {
    Advanced: "step",
    Appeared: "appear",
    HitTrap: "trap",
    Crashed: "crash",
    Won: "win",
}
_VIBRATIONS: Final[dict[type, list[int]]] = {
    TookBonus: [15],
    HitTrap: [50],
    Crashed: [160],
    Won: [60, 60, 60, 60, 200],
}


def give_feedback(shell: Shell, events: Sequence[Event]) -> None:
    for event in events:
        if sound := _sound(event):
            shell.browser.sound.play(*sound)
        if words := _words(event):
            shell.browser.say(words)
        if shell.settings.vibration and type(event) in _VIBRATIONS:
            shell.browser.device.vibrate(_VIBRATIONS[type(event)])


def _sound(event: Event) -> tuple[str, int] | None:
    """An effect, and the semitones to raise it by."""
    match event:
        case TookBonus(_, item):
            return "bonus", RISING[item.digit]
        case SpeedChanged(speed, previous):
            return "faster" if speed > previous else "slower", 0
    return (_SOUNDS[type(event)], 0) if type(event) in _SOUNDS else None


def _words(event: Event) -> str:
    match event:
        case TookBonus(_, item, rate):
            return f"Bonus of {item.value:,}. Now {rate} a move."
        case HitTrap(_, _, change):
            return f"Trap: {-change:,} lost." if change < 0 else "Trap: the score is reset."
        case SpeedChanged(speed):
            return f"Speed {speed}."
        case Crashed(_, obstacle):
            return CRASHES[obstacle]
        case Won(score):
            return f"You win, with {score:,} points."
    return ""
