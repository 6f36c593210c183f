"""Synthesisers and sound chips."""

from typing import Final

from bytefall.sound.instruments.voice import (
    Envelope,
    Voice,
    band,
    damped,
    low,
    made_of,
    pair,
    struck,
    swell,
)

_CHIP: Final = Envelope(0.002, 0.5, 0.6, 0.03)
_SUB: Final = Voice((1, 0.25, 0.08), swell(0.008, 0.1))
_PAD: Final = Voice("sawtooth", swell(0.45, 1.2), low(1300))
_STAB: Final = Voice("sawtooth", damped(0.7), low(900, 3, 5000, 0.2))
_DRONE: Final = Voice("sawtooth", swell(1.5, 3), low(520, 5, 200))
_SINGS: Final = (16, 5.5)

INSTRUMENTS: Final = {
    "saw bass": made_of(-16, Voice("sawtooth", Envelope(0.004, 0.5, 0.6), low(380, 4, 1800, 0.14))),
    "sub": made_of(-21.7, _SUB),
    "chip bass": made_of(-20.4, Voice("triangle", swell(0.003, 0.03))),
    "wave bass": made_of(-21.7, Voice((1, 0.6, 0.1, 0.3, 0, 0.15, 0, 0.1), swell(0.003, 0.03))),
    "fm bass": made_of(-16, Voice("sine", Envelope(0.003, 0.7, 0.4), ring=(1, 4, 0.25))),
    "acid": made_of(
        -19.1,
        Voice("sawtooth", Envelope(0.003, 0.4, 0.6, 0.04), low(320, 13, 2400, 0.17)),
        glides=True,
    ),
    "reese": made_of(
        -23.1, *pair(Voice("sawtooth", swell(0.01, 0.1), low(650, 3), gain=0.55), 17, 0.3), _SUB
    ),
    "saw lead": made_of(
        -21.4, *pair(Voice("sawtooth", Envelope(0.01, 0.6, 0.7, 0.2), low(3000, 2)), 6)
    ),
    "soft lead": made_of(
        -20.7, Voice((1, 0.2, 0.3, 0.05, 0.1), Envelope(0.02, 0.8, 0.7, 0.35), vibrato=_SINGS)
    ),
    "glide lead": made_of(
        -25.7, Voice("square", swell(0.01, 0.12), low(2200, 4), vibrato=_SINGS), glides=True
    ),
    "square": made_of(-21.4, Voice("square", _CHIP, vibrato=_SINGS)),
    "pulse": made_of(-17.2, Voice("pulse", _CHIP, vibrato=(22, 6))),
    "thin pulse": made_of(-14.2, Voice("thin pulse", _CHIP)),
    "theremin": made_of(
        -23, Voice((1, 0.15, 0.05), swell(0.05, 0.25), vibrato=(42, 6.2)), glides=True
    ),
    "pluck": made_of(-9.8, Voice("sawtooth", struck(0.5), low(700, 3, 4500, 0.16))),
    "bleep": made_of(-10.3, Voice("sine", struck(0.35), ring=(2, 0.8, 0.06))),
    "glass": made_of(-17.4, Voice("sine", struck(1.8), ring=(4, 1.3, 0.5))),
    "pad": made_of(-22.7, *pair(_PAD, 9, 0.85)),
    "wide pad": made_of(-24.7, *pair(_PAD._replace(filter=low(1900)), 13, 1), _PAD),
    "glass pad": made_of(
        -25, *pair(Voice((1, 0.4, 0, 0.25, 0, 0, 0, 0.08), swell(0.8, 2)), 7, 0.9)
    ),
    "drone": made_of(
        -24.2, *pair(_DRONE, 8, 1), *pair(_DRONE._replace(ratio=1.5, gain=0.6), -11, 1)
    ),
    "tension saw": made_of(
        -13.5, Voice("sawtooth", swell(0.25, 0.3), band(1500, 1.5), vibrato=(30, 7))
    ),
    "stab": made_of(-11.3, _STAB),
    "rave stab": made_of(
        -14.8, _STAB._replace(wave="square", pan=-0.8, gain=0.6), _STAB._replace(pan=0.8, cents=9)
    ),
    "synth brass": made_of(
        -21.2,
        *pair(Voice("sawtooth", Envelope(0.03, 0.6, 0.7, 0.2), low(2600, 2, 600, 0.09)), 8, 0.7),
    ),
    "siren": made_of(-18.5, Voice("square", swell(0.2, 0.2), band(1400), vibrato=(330, 2.9))),
    "modem": made_of(-12.3, Voice("sine", swell(0.002, 0.02), band(1900), ring=(0.37, 1.6, 3))),
}
