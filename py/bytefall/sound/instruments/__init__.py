"""The instruments, by name. All are synthesised, and `audio/voice.js` sounds them."""

from typing import Final

from bytefall.sound.instruments import acoustic, drums, synths

INSTRUMENTS: Final = drums.INSTRUMENTS | synths.INSTRUMENTS | acoustic.INSTRUMENTS
