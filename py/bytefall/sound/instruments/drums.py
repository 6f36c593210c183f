"""Drums, percussion and noises."""

from typing import Final

from bytefall.sound.instruments.voice import (
    Envelope,
    Voice,
    band,
    high,
    low,
    made_of,
    pair,
    struck,
    swell,
)

_KICK: Final = Voice("sine", struck(0.5), hertz=52, bend=(22, 0.06))
_BEATER: Final = Voice("noise", struck(0.025), band(3000), gain=0.35)
_SHELL: Final = Voice("triangle", struck(0.18), hertz=185, bend=(5, 0.03), gain=0.8)
_WIRES: Final = Voice("noise", struck(0.3), band(3200, 0.5))
_CLAP: Final = Voice("noise", struck(0.04), band(1300, 1.4))
_JINGLE: Final = Voice("metal", struck(0.22, 0.008), band(7000, 2))

INSTRUMENTS: Final = {
    "kick": made_of(-10.4, _KICK, _BEATER, drum="kick"),
    "soft kick": made_of(-10, _KICK._replace(hertz=58, bend=(13, 0.05)), drum="kick"),
    "tight kick": made_of(
        -7.3, Voice("sine", struck(0.22), hertz=62, bend=(20, 0.03)), _BEATER, drum="kick"
    ),
    "chip kick": made_of(
        -6.6, Voice("triangle", struck(0.25), hertz=55, bend=(26, 0.07)), drum="kick"
    ),
    "snare": made_of(-9, _SHELL, _WIRES, drum="snare"),
    "gated snare": made_of(
        -11.1, _SHELL, _WIRES._replace(envelope=struck(0.7), filter=band(2000, 0.4)), drum="snare"
    ),
    "brush": made_of(-6.5, Voice("noise", struck(0.3, 0.012), band(2400, 0.6)), drum="snare"),
    "chip snare": made_of(-8.3, Voice("noise", struck(0.25), low(6000)), drum="snare"),
    "clap": made_of(
        -0.7,
        _CLAP,
        _CLAP._replace(delay=0.011),
        _CLAP._replace(delay=0.023, envelope=struck(0.3)),
        drum="snare",
    ),
    "rim": made_of(
        -3.5, Voice("triangle", struck(0.09), hertz=470), _BEATER._replace(gain=0.8), drum="snare"
    ),
    "hat": made_of(-5.6, Voice("noise", struck(0.08), high(7000)), drum="hat"),
    "open hat": made_of(-12.4, Voice("noise", struck(0.4), high(6500)), drum="hat"),
    "chip hat": made_of(-8.6, Voice("metal", struck(0.06), high(5000)), drum="hat"),
    "ride": made_of(-19.3, Voice("metal", struck(0.9), high(5500)), drum="hat"),
    "shaker": made_of(-3.3, Voice("noise", struck(0.1, 0.018), band(6000, 1.5)), drum="hat"),
    "tambourine": made_of(-9, _JINGLE, Voice("noise", struck(0.12), high(7500), gain=0.4)),
    "sleigh bells": made_of(
        -11.5, _JINGLE, _JINGLE._replace(delay=0.028, filter=band(5200, 4)), drum="hat"
    ),
    "crash": made_of(-24, *pair(Voice("noise", struck(2.6), high(4200)), 40, 0.9, 0.007)),
    "china": made_of(
        -19.2, Voice("metal", struck(1), band(3400)), Voice("noise", struck(0.9), band(4500))
    ),
    "guiro": made_of(
        1.5, Voice("sawtooth", swell(0.02, 0.03), band(2600, 5), hertz=60, bend=(-7, 0))
    ),
    "woodblock": made_of(-5.8, Voice("sine", struck(0.1), hertz=880, ring=(1.6, 1, 0.02))),
    "tom": made_of(-12.4, Voice("sine", struck(0.55), bend=(7, 0.12)), _BEATER),
    "bongo": made_of(-8, Voice("sine", struck(0.2), bend=(3, 0.02), ring=(1.5, 0.6, 0.03))),
    "timpani": made_of(-17.4, Voice("sine", struck(1.8), bend=(1.5, 0.08), ring=(1.5, 1.2, 0.4))),
    "vinyl": made_of(10.6, *pair(Voice("crackle", swell(0.05, 0.1), low(4000)), 40, 1, 0.013)),
    "wind": made_of(-5.8, *pair(Voice("noise", swell(1.5, 2.5), band(900, 4, 350)), 40, 0.8, 0.3)),
    "rain": made_of(-23.7, *pair(Voice("noise", swell(0.3, 1), band(4500, 0.6)), 40, 1, 0.02)),
    "riser": made_of(-11.4, Voice("noise", Envelope(9, release=0.15), band(6000, 2, 400))),
}
