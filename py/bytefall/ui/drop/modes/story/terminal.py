"""The intro: the screen goes black, and a note is typed on it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final, Literal

from bytefall.story import library, progress
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.story.story import Desk

Phase = Literal[
    "off", "fading", "waking", "typing", "prompt", "entered", "dark", "phone", "lifting"
]

CARD: Final = "terminal"
_TIMER: Final = "terminal"
_FADE_MS: Final = 3200
_CURSOR_MS: Final = 1400
_BEAT_MS: Final = 1000
_LIFT_MS: Final = 900


class Terminal:
    def __init__(self, desk: "Desk") -> None:
        self.phase: Phase = "off"
        self._desk, self._page = desk, desk.page
        self._reading = self._new_reading()

    def view(self) -> Node:
        reading, phase = self._reading, self.phase
        typed = range(len(reading.piece.lines))[: reading.at + 1]
        rows: list[Child] = [] if phase == "waking" else [reading.line(at) for at in typed]
        if phase in ("prompt", "entered"):
            rows.append("PRESS ENTER TO CONTINUE")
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
            key=CARD,
            data_layer=CARD,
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
            self._page.play_sound("terminal-enter")
            self._go("entered", _BEAT_MS, partial(self._go, "dark", _BEAT_MS, self._end))
        elif self.phase in ("fading", "waking"):
            self._type()
        elif self.phase == "typing":
            self._reading.skip()

    def settle(self) -> None:
        """Follows the cards, which a refresh or a link may change at any moment."""
        page, before = self._page, self.phase
        cards = page.place.cards
        if CARD not in cards:
            if self.phase not in ("off", "lifting"):
                self._reading.stop()
                page.browser.cancel(_TIMER)
                self.phase = "off"
        elif cards[-1] != CARD:
            self.phase = "phone"
        elif self.phase == "phone":
            self._lift()
        elif self.phase in ("off", "lifting"):
            self._start()
        if before != self.phase:
            page.browser.view_is_current = False

    def _new_reading(self) -> Reading:
        (note,) = library.between("terminal")
        return Reading(self._page, note, partial(setattr, self, "phase", "prompt"))

    def _start(self) -> None:
        self._reading = self._new_reading()
        if self._page.reduced_motion:
            self._type()
        else:
            self._go("fading", _FADE_MS, self._wake)

    def _wake(self) -> None:
        self._page.play_sound("dial-up")
        self._go("waking", _CURSOR_MS, self._type)

    def _type(self) -> None:
        self._page.browser.cancel(_TIMER)
        self.phase = "typing"
        self._reading.start()

    def _end(self) -> None:
        page = self._page
        if page.profile.story.begun or page.place.cards != (CARD,) or page.place.screen != "game":
            self._lift()
            return
        page.profile = progress.begin(page.profile, page.browser.now)
        self._desk.phone.receive(library.between("intro")[-1])

    def _lift(self) -> None:
        page = self._page
        page.place = page.place._replace(cards=page.place.cards[:-1])
        self._go("lifting", _LIFT_MS, partial(setattr, self, "phase", "off"))

    def _go(self, phase: Phase, ms: int, then: Callable[[], None]) -> None:
        self.phase = phase
        self._page.browser.after(_TIMER, ms, then)
