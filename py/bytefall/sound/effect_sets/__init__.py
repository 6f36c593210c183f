"""The sets of sound effects that ByteFall can be played with. TERMINAL is `sound.effects`."""

from typing import Final

from bytefall.sound.effect_sets import handheld, seasonal
from bytefall.sound.effect_sets.kit import EffectSet
from bytefall.sound.effects import EFFECTS

TERMINAL: Final = EffectSet(
    "TERMINAL", "An old console: clacks, hiss and crunchy bleeps.", "A minor", "square", EFFECTS
)

EFFECT_SETS: Final = {each.name: each for each in (TERMINAL, handheld.HANDSHAKE, *seasonal.SETS)}
