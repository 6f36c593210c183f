"""The card that holds the game when a key is cracked, and the file that comes in on it."""

from functools import partial
from typing import Final

from bytefall.career.drop.purse import Purse
from bytefall.games.drop import moves
from bytefall.games.drop.story_keys import LAST_FILE, number_in_season
from bytefall.story import library, progress
from bytefall.story.pacing import reading_ms
from bytefall.story.script import Piece
from bytefall.ui.drop.modes.story import pieces
from bytefall.ui.drop.modes.story.game import StoryGame
from bytefall.ui.drop.modes.story.phone import Phone
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.shell.place import Remembered
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.layout import cover, heading
from bytefall.ui.widgets.nodes import Child, Node, h

_TIMER: Final = "delivery"
_TOLD: Final = Remembered("story-told", str, "")  # the card that has played to its end
_FIRST_MS: Final = 500


class CrackedCard:
    def __init__(self, game: StoryGame, phone: Phone, dismiss: Action) -> None:
        self._game, self._phone, self._dismiss = game, phone, dismiss
        self._shell, self._career = game.shell, game.career
        self._key = key = game.key
        self._pieces = library.delivery(key.file) if key.file else ()
        self._name = f"{game.controller.session.record.seed}/{key.depth}"
        self._live = self._shell.router.recall(_TOLD) != self._name
        self._arrived = 0 if self._live else len(self._pieces)
        self._readings: list[Reading] = []
        self._due = False
        self._wait(_FIRST_MS)

    def view(self) -> Node:
        key = self._key
        feed = [self._piece(at) for at in range(self._arrived)] or self._no_file()
        first_is_whole = self._arrived > 1 or (self._arrived and not self._speaking)
        if first_is_whole:
            feed = [feed[0], pieces.news(key.file), feed[1:]]
        card = cover(
            "cracked",
            h("div.story-prize", heading(f"{key.name} CRACKED"), amounts(Purse(key.reward), "+")),
            h("p.note.story-aside", f"Cracked at {key.target:,}. {self._next_key()}"),
            pieces.following("What was recovered", feed, live=self._live),
            self._hurry_button(),
            h(
                "div.row",
                button("DISCONNECT", partial(self._leave, moves.DISCONNECT)),
                button(
                    "GO DEEPER",
                    partial(self._leave, moves.GO_DEEPER),
                    ".primary",
                    data_keys="Enter",
                ),
            ),
        )
        return card | {"data_file": bool(key.file), "data_sudden": True}

    def follow_attention(self) -> None:
        """Nothing arrives while something else has the player's attention."""
        if self._shell.router.cards:
            if speaking := self._speaking:
                speaking.skip()
        elif self._due and self._shell.visible:
            self._deliver()
            self._shell.browser.redraw()

    def close(self) -> None:
        self._shell.browser.cancel(_TIMER)
        if speaking := self._speaking:
            speaking.stop()

    @property
    def _speaking(self) -> Reading | None:
        return next((reading for reading in self._readings if not reading.over), None)

    def _piece(self, at: int) -> Child:
        piece, key = self._pieces[at], self._key
        if piece.kind == "im":
            return pieces.preview(piece, key.files, partial(self._phone.show, piece))
        reading = self._readings[at] if self._live else None
        sheet = pieces.sheet(piece, key.files, file=key.file, reading=reading)
        printing = reading and not (reading.over or reading.ringing)
        return sheet | {"on_click": self._hurry} if printing else sheet

    def _no_file(self) -> list[Child]:
        key = self._key
        if key.file:
            return []
        if key.files == LAST_FILE:
            return [h("p.empty", "Every file has been recovered. The keys still pay.")]
        number = number_in_season(key.files + 1)
        words = f"This key is too shallow to hold FILE {number}. GO DEEPER to recover it."
        return [h("p.empty", words)]

    def _next_key(self) -> str:
        key = self._key.deeper()
        strength = f"at {key.target:,}" if self._game.knows(key) else "its strength ENCRYPTED"
        tighter = key.rise_gap != self._key.rise_gap
        pace = f" Its layers come every {key.rise_gap} drops." if tighter else ""
        return f"Next: {key.name}, {strength}.{pace}"

    def _hurry_button(self) -> Child:
        speaking = self._speaking
        if speaking and not speaking.ringing:
            label = "SHOW ALL"
        elif not speaking and 0 < self._arrived < len(self._pieces):
            label = "A MESSAGE IS ON ITS WAY"
        else:
            return h("span.story-hurry") if self._pieces else None
        return h("button.story-hurry", label, on_click=self._hurry, data_keys="Space")

    def _hurry(self) -> None:
        if speaking := self._speaking:
            speaking.skip()
        else:
            self._deliver()
        self._scroll_to_latest()

    def _scroll_to_latest(self) -> None:
        latest = self._pieces[self._arrived - 1]
        self._shell.browser.view.reveal(pieces.element_id(latest))

    def _wait(self, ms: int) -> None:
        if self._arrived < len(self._pieces):
            self._shell.browser.after(_TIMER, ms, self._fall_due)
        else:
            self._shell.router.remember(_TOLD, self._name)

    def _fall_due(self) -> None:
        self._due = True
        self.follow_attention()

    def _deliver(self) -> None:
        self._due = False
        self._shell.browser.cancel(_TIMER)
        piece = self._pieces[self._arrived]
        self._arrived += 1
        if piece.kind == "im":
            self._phone.receive(piece)
            self._wait(0)
            return
        self._readings.append(Reading(self._shell, piece, partial(self._heard, piece)))
        self._readings[-1].start()
        if self._shell.preferences.reduced_motion or piece.kind == "call":
            self._scroll_to_latest()

    def _heard(self, piece: Piece) -> None:
        self._career.change(progress.mark_seen, [piece])
        self._wait(reading_ms(piece))

    def _leave(self, move: str) -> None:
        """An IM that was next in turn still comes. Anything else waits on the phone."""
        unsent, speaking = self._pieces[self._arrived :], self._speaking
        ringing = speaking is not None and speaking.ringing
        self._dismiss()
        self._game.choose(move)
        if unsent and unsent[0].kind == "im" and not ringing:
            self._phone.receive(unsent[0])
