"""The keys that roll the block."""

from typing import Final

ARROW_KEYS: Final = {
    "ArrowUp": "U",
    "ArrowDown": "D",
    "ArrowLeft": "L",
    "ArrowRight": "R",
    "KeyW": "U",
    "KeyS": "D",
    "KeyA": "L",
    "KeyD": "R",
}
