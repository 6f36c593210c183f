"""The phone: its frame, its navigation bar, and the trail of screens that BACK walks.

A screen is a word, or a word and what it shows: `mail`, `thread/TOLL`. The trail is kept with the
page's place, so a refresh comes back to it.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.story import library, progress
from bytefall.story.pacing import times_of
from bytefall.story.script import Piece
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.modes.story.archive import Archive
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.drop.places import PHONE_CARD
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.arcade.embedded import EmbeddedArcade

_TRAIL: Final = Remembered("phone-trail", tuple[str, ...], ("home",))
_RECENT: Final = Remembered("phone-recent", tuple[str, ...], ())


class Phone:
    def __init__(self, shell: Shell, career: DropCareer, play: Action) -> None:
        self.shell, self.career = shell, career
        self.archive = Archive(shell, career, self.show, play)
        self.reading: Reading | None = None  # of an IM that is coming in
        self.arcade: Pack[EmbeddedArcade] = Pack(shell, "arcade", self._unpack_arcade)

    @property
    def is_up(self) -> bool:
        return self.shell.router.is_open(PHONE_CARD)

    @property
    def trail(self) -> tuple[str, ...]:
        return self.shell.router.recall(_TRAIL) or _TRAIL.default

    @property
    def recent(self) -> tuple[str, ...]:
        """The screens that were opened from the home screen, the latest first."""
        return self.shell.router.recall(_RECENT)

    def pick_up(self, *trail: str) -> None:
        self._walk(trail)
        self.shell.router.open_card(PHONE_CARD)

    def put_down(self) -> None:
        self.shell.router.close_above(PHONE_CARD)
        self.shell.router.close_card(PHONE_CARD)

    def receive(self, piece: Piece) -> None:
        self.pick_up("home", "messages", f"read/{piece.id}")
        self.reading = Reading(self.shell, piece)
        self.reading.start()

    def show(self, piece: Piece) -> None:
        """Opens a message whole, over whatever led to it."""
        self.pick_up(*(self.trail if self.is_up else ()), f"read/{piece.id}")

    def go(self, screen: str) -> None:
        self._walk([*self.trail, screen])

    def launch(self, app: str) -> None:
        self._walk(["home", app])

    def back(self) -> None:
        """An app goes back through its own screens first."""
        trail = self.trail
        if self.shell.router.cards[-1] != PHONE_CARD:
            self.shell.router.back()
        elif self._app_goes_back():
            return
        elif trail[1:]:
            self._walk(trail[:-1])
        else:
            self.put_down()

    def on_screen(self) -> list[Piece]:
        """The messages that the present screen shows in full."""
        word, _, subject = self.trail[-1].partition("/")
        owned = library.messages(self.career.now.story)
        if word == "thread":
            return [piece for piece in owned if (piece.kind, piece.sender) == ("im", subject)]
        return [piece for piece in owned if word == "read" and piece.id == subject]

    def follow_trail(self) -> None:
        shown = self.on_screen() if self.is_up else []
        if self.reading and [self.reading.piece] != shown:
            self.reading.stop()
            self.reading = None
        if shown:
            self.career.change(progress.mark_seen, shown)
        if self._shows_arcade():
            self.arcade.retry()

    def frame(self, inside: Callable[[], Child]) -> Node:
        status = h(
            "div.story-status",
            h("span", self._clock()),
            h("i"),
            h("span", picture("signal"), picture("wifi"), picture("battery")),
            aria_hidden=True,
        )
        bar = h(
            "div.story-navigation",
            _key("wedge", "BACK", self.back),
            _key("ring", "HOME", partial(self._walk, ["home"])),
            _key("square", "MENU", partial(self._walk, ["home", "recent"])),
            role="group",
            aria_label="Navigation bar",
        )
        return h(
            "div.scrim.story-hand",
            h("div.story-phone", status, h("div.story-display", inside()), bar),
            button("OK", self.put_down, data_keys="Escape"),
            on_outside=self.put_down,
            key=PHONE_CARD,
            data_layer=PHONE_CARD,
            role="dialog",
            aria_modal=True,
            aria_label="Phone",
            data_sudden=bool(self.reading),
            tabindex=-1,
        )

    def _clock(self) -> str:
        if self.reading:
            return times_of(self.reading.piece)[max(0, self.reading.at - 1)]
        shown = [piece for piece in self.on_screen() if piece.kind == "im"]
        return times_of(shown[-1])[-1] if shown else self.shell.browser.now.local_time

    def _walk(self, trail: Sequence[str]) -> None:
        router = self.shell.router
        self.shell.browser.view.ignore_repeat()
        router.close_above(PHONE_CARD)
        router.remember(_TRAIL, tuple(trail))
        apps = [screen for screen in trail[1:2] if "/" not in screen]
        router.remember(_RECENT, tuple(dict.fromkeys([*apps, *self.recent])))

    def _app_goes_back(self) -> bool:
        if self.trail[-1] == "archive":
            return self.archive.step_out()
        arcade = self.arcade.value
        return self._shows_arcade() and arcade is not None and arcade.leave_game()

    def _shows_arcade(self) -> bool:
        return self.is_up and self.trail[-1] == "arcade"

    def _unpack_arcade(self) -> "EmbeddedArcade":
        from bytefall.ui.arcade.embedded import EmbeddedArcade

        return EmbeddedArcade(
            self.shell, self._shows_arcade, lambda view: self.frame(partial(shrunk, view))
        )


def shrunk(view: Callable[[], Node]) -> Node:
    """Laid out at a real phone's width, then scaled to this one's screen."""
    return h("div.story-shrunk", view())


def _key(art: str, label: str, action: Action) -> Node:
    return h("button", picture(art), on_click=action, aria_label=label, title=label)
