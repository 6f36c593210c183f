"""Keys, strings, winds and bells."""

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

_RHODES: Final = Voice("sine", damped(5, 0.3), ring=(1, 2.2, 0.9))
_MUSIC_BOX: Final = Voice("sine", struck(1.9), ring=(5.4, 1.6, 0.12))
_NYLON: Final = (1, 0.7, 0.45, 0.2, 0.22, 0.1, 0.05, 0.06, 0.03)
_GUITAR: Final = Voice(_NYLON, damped(2.6, 0.25), low(1100, 0, 4000, 0.35))
_AMPED: Final = Voice(
    "sawtooth", Envelope(0.003, 1.5, 0.4, 0.05), low(1300, 0, 3000, 0.15), gain=0.5
)
_AH: Final = Voice((0.8, 1, 0.75, 0.3, 0.06, 0.03, 0.03, 0.09, 0.06), swell(0.35, 0.9), low(3000))
_REED: Final = (1, 0.75, 0.85, 0.4, 0.45, 0.2, 0.22, 0.1, 0.08, 0.05)
_BREATH: Final = Voice("noise", Envelope(0.02, 0.25, 0.25), band(2200), gain=0.1)
_TAPE: Final = (13, 0.7)

INSTRUMENTS: Final = {
    "piano": made_of(
        -18.3,
        Voice(
            (1, 0.55, 0.3, 0.22, 0.12, 0.08, 0.03, 0.04), damped(3.6, 0.4), low(1000, 0, 4500, 0.9)
        ),
    ),
    "rhodes": made_of(-19.1, _RHODES),
    "worn rhodes": made_of(-19.8, _RHODES._replace(ring=(1, 1.4, 0.7), vibrato=_TAPE)),
    "harpsichord": made_of(-11.7, Voice("thin pulse", damped(1.6, 0.12), low(3000, 0, 7000, 0.3))),
    "clavinet": made_of(-3, Voice("pulse", damped(0.8, 0.04), band(900, 2, 2600, 0.12))),
    "organ": made_of(
        -21.2, Voice((1, 0.8, 0.6, 0.3, 0, 0.2, 0, 0.15), swell(0.008, 0.06), vibrato=(9, 6.6))
    ),
    "pipe organ": made_of(
        -25, *pair(Voice((1, 0.7, 0.2, 0.55, 0, 0.15, 0, 0.3), swell(0.06, 0.5)), 3, 0.6)
    ),
    "accordion": made_of(-22.9, *pair(Voice(_REED, swell(0.035, 0.1)), 8)),
    "music box": made_of(-17.6, _MUSIC_BOX),
    "warped music box": made_of(-17.6, _MUSIC_BOX._replace(vibrato=(45, 1.3))),
    "celesta": made_of(-15.8, Voice((1, 0.1, 0, 0.3), struck(1.5))),
    "vibraphone": made_of(-19.6, Voice("sine", damped(3.5, 0.9), ring=(3, 1.1, 0.3))),
    "bell": made_of(-20.3, Voice("sine", struck(3.5), ring=(3.5, 2.2, 1.6))),
    "marimba": made_of(-13.4, Voice("sine", struck(0.7), ring=(3, 2.5, 0.05))),
    "steel pan": made_of(-12.9, Voice((1, 0.8, 0.3), struck(1, 0.008), ring=(2.01, 0.7, 0.25))),
    "harp": made_of(-16.7, Voice((1, 0.35, 0.15, 0.06, 0.03), struck(1.7, 0.004))),
    "pizzicato": made_of(-8.6, Voice("sawtooth", struck(0.45, 0.006), low(600, 0, 2200, 0.1))),
    "guitar": made_of(-16.8, _GUITAR),
    "twin guitars": made_of(-19.8, *pair(_GUITAR, 5, 1, 0.016)),
    "banjo": made_of(-11.2, Voice("pulse", struck(0.6), low(1800, 5, 6000, 0.12))),
    "surf guitar": made_of(
        -16.9,
        Voice(
            "sawtooth",
            damped(2.4, 0.2),
            low(1900, 6, 4200, 0.2),
            bend=(-0.7, 0.05),
            vibrato=(20, 6),
        ),
    ),
    "amp guitars": made_of(-28, *pair(_AMPED, 6, 1, 0.011), drive=16),
    "lead guitar": made_of(-24.1, _AMPED._replace(bend=(-0.6, 0.04), vibrato=(32, 5.8)), drive=10),
    "upright": made_of(
        -15.1, Voice((1, 0.55, 0.25, 0.1, 0.04), damped(2.2, 0.12), bend=(0.4, 0.04))
    ),
    "finger bass": made_of(
        -14.6, Voice("sawtooth", Envelope(0.005, 1.2, 0.4), low(420, 0, 1100, 0.1))
    ),
    "tuba": made_of(
        -15.5, Voice("sawtooth", Envelope(0.03, 0.5, 0.6, 0.12), low(520, 2, 220, 0.06))
    ),
    "strings": made_of(-22.6, *pair(Voice("sawtooth", swell(0.3, 0.8), low(2400, -2)), 7, 0.9)),
    "fiddle": made_of(-21.3, Voice("sawtooth", swell(0.035, 0.12), low(3400, 4), vibrato=(20, 6))),
    "cello": made_of(-20.5, Voice("sawtooth", swell(0.08, 0.3), low(1300, 2), vibrato=(14, 5))),
    "choir": made_of(-23.9, *pair(_AH, 10, 0.8)),
    "flute": made_of(
        -22.7, Voice((1, 0.28, 0.1, 0.03), swell(0.04, 0.15), vibrato=(14, 5)), _BREATH
    ),
    "whistle": made_of(-23, Voice("sine", swell(0.025, 0.1), bend=(-1, 0.05), vibrato=(24, 5.8))),
    "clarinet": made_of(-22.8, Voice((1, 0.04, 0.6, 0.05, 0.3, 0.03, 0.1), swell(0.03, 0.12))),
    "harmonica": made_of(
        -17.8, Voice(_REED, swell(0.04, 0.1), band(1500, 0.7), bend=(-0.8, 0.08), vibrato=(14, 5))
    ),
    "sax": made_of(
        -18.7,
        Voice(
            _REED,
            Envelope(0.03, 0.6, 0.75, 0.14),
            low(2600, 2, 900, 0.08),
            bend=(-0.6, 0.06),
            vibrato=(18, 5),
        ),
        _BREATH,
    ),
    "trumpet": made_of(
        -18.8,
        Voice(
            "sawtooth", Envelope(0.025, 0.4, 0.75, 0.12), low(2800, 3, 700, 0.07), vibrato=(12, 5.5)
        ),
    ),
}
