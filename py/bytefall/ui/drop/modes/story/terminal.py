"""The intro: the screen goes black, and a note is typed on it."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal

from bytefall.story import library, progress
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.modes.story.phone import Phone
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.drop.places import TERMINAL_CARD
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node, h

Phase = Literal[
    "off", "fading", "waking", "typing", "prompt", "entered", "dark", "phone", "lifting"
]

_TIMER: Final = "terminal"
_FADE_MS: Final = 3200
_CURSOR_MS: Final = 1400
_BEAT_MS: Final = 1000
_LIFT_MS: Final = 900


class Terminal:
    def __init__(self, shell: Shell, career: DropCareer, phone: Phone) -> None:
        self.phase: Phase = "off"
        self._shell, self._career = shell, career
        self._phone = phone
        self._reading = self._new_reading()

    def view(self) -> Node:
        reading, phase = self._reading, self.phase
        typed = range(len(reading.piece.lines))[: reading.at + 1]
        rows: list[Child] = [] if phase == "waking" else [reading.line(at) for at in typed]
        if phase in ("prompt", "entered"):
            rows.append("PRESS ENTER TO CONTINUE, OR TAP ANYWHERE")
        if phase in ("waking", "entered"):
            rows.append("")
        lit = phase in ("waking", "typing", "prompt", "entered")
        waiting = phase == "prompt"
        return h(
            "div.story-terminal",
            h("div", [h("p", row) for row in rows]) if lit else None,
            h(
                "button",
                on_click=self.press,
                aria_label="Continue" if waiting else "Skip ahead",
                data_keys="Enter Space Escape",
                data_silent=True,
            ),
            key=TERMINAL_CARD,
            data_layer=TERMINAL_CARD,
            data_phase=phase,
            role="dialog",
            aria_modal=True,
            aria_label="Terminal",
            tabindex=-1,
        )

    def veil(self) -> Child:
        """The black, on its way off whatever it covered."""
        return h("div.story-veil", key="veil") if self.phase == "lifting" else None

    def press(self) -> None:
        if self.phase == "prompt":
            self._shell.browser.sound.play("terminal-enter")
            self._go("entered", _BEAT_MS, partial(self._go, "dark", _BEAT_MS, self._end))
        elif self.phase in ("fading", "waking"):
            self._type()
        elif self.phase == "typing":
            self._reading.skip()

    def follow_cards(self) -> None:
        """Follows the cards, which a refresh or a link may change at any moment."""
        before = self.phase
        cards = self._shell.router.cards
        if TERMINAL_CARD not in cards:
            if self.phase not in ("off", "lifting"):
                self._reading.stop()
                self._shell.browser.cancel(_TIMER)
                self.phase = "off"
        elif cards[-1] != TERMINAL_CARD:
            self.phase = "phone"
        elif self.phase == "phone":
            self._lift()
        elif self.phase in ("off", "lifting"):
            self._start()
        if before != self.phase:
            self._shell.browser.redraw()

    def _new_reading(self) -> Reading:
        (note,) = library.between("terminal")
        return Reading(self._shell, note, partial(setattr, self, "phase", "prompt"))

    def _start(self) -> None:
        self._reading = self._new_reading()
        if self._shell.preferences.reduced_motion:
            self._type()
        else:
            self._go("fading", _FADE_MS, self._wake)

    def _wake(self) -> None:
        self._shell.browser.sound.play("dial-up")
        self._go("waking", _CURSOR_MS, self._type)

    def _type(self) -> None:
        self._shell.browser.cancel(_TIMER)
        self.phase = "typing"
        self._reading.start()

    def _end(self) -> None:
        if (
            self._career.now.story.begun
            or self._shell.router.cards != (TERMINAL_CARD,)
            or self._shell.router.screen != "game"
        ):
            self._lift()
            return
        self._career.change(progress.begin, self._shell.browser.now)
        self._phone.receive(library.between("intro")[-1])

    def _lift(self) -> None:
        self._shell.router.close_card(TERMINAL_CARD)
        self._go("lifting", _LIFT_MS, partial(setattr, self, "phase", "off"))

    def _go(self, phase: Phase, ms: int, then: Callable[[], None]) -> None:
        self.phase = phase
        self._shell.browser.after(_TIMER, ms, then)
