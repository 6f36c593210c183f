"""One piece coming in. Python moves on a line at a time; CSS types it and the glue sounds it."""

from collections.abc import Callable
from typing import Final

from bytefall.story.pacing import RING_MS, RINGS, beat_of
from bytefall.story.script import Piece
from bytefall.ui.drop.services import Voice
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, h

_TIMER: Final = "recital"  # one at a time


class Reading:
    """`on_end` is called once, when all of the piece is showing."""

    def __init__(
        self, shell: Shell, piece: Piece, on_end: Callable[[], object] = lambda: None
    ) -> None:
        self.piece = piece
        self.at = 0  # the line that is coming in
        self.ringing = piece.kind == "call" and not shell.preferences.reduced_motion
        self._shell = shell
        self._voice = Voice(shell.browser)
        self._on_end = on_end

    @property
    def over(self) -> bool:
        return self.at == len(self.piece.lines)

    def start(self) -> None:
        if self.ringing:
            rings = [(ring * RING_MS, 0, "ring") for ring in range(RINGS)]
            self._voice.speak(rings)
            self._shell.browser.say("A call is coming in.")
            return
        if self.piece.kind in ("email", "voicemail"):
            self._shell.browser.sound.play("chime")
        self.answer()

    def answer(self) -> None:
        self.ringing = False
        self._shell.browser.say(" ".join(line.text for line in self.piece.lines))
        if self._shell.preferences.reduced_motion:
            self.skip()
        else:
            self._deliver()

    def skip(self) -> None:
        if not self.over:
            self.stop()
            self._end()

    def stop(self) -> None:
        """Falls silent, with the piece whole. `on_end` is not called."""
        if not self.over:
            self.ringing, self.at = False, len(self.piece.lines)
            self._shell.browser.cancel(_TIMER)
            self._voice.hush()

    def line(self, at: int) -> Child:
        """A line's words. They keep their boxes once typed, so that no line wraps anew."""
        return [
            h(
                "span.story-word",
                word.text,
                style={
                    "--at": f"{word.at_ms}ms",
                    "--takes": f"{word.ms}ms",
                    "--letters": str(len(word.text)),
                }
                if at == self.at
                else None,
                data_typing=at == self.at,
            )
            for word in beat_of(self.piece, at).words
        ]

    def _deliver(self) -> None:
        beat = beat_of(self.piece, self.at)
        self._voice.speak(beat.sounds)
        self._shell.browser.after(_TIMER, beat.ms, self._move_on)

    def _move_on(self) -> None:
        self.at += 1
        if self.over:
            self._end()
        else:
            self._close_line()
            self._deliver()

    def _close_line(self) -> None:
        if closing := beat_of(self.piece, self.at - 1).closing:
            self._shell.browser.sound.play(closing)

    def _end(self) -> None:
        self._close_line()
        self._on_end()
