"""The phone: its frame, its navigation bar, and the trail of screens that BACK walks.

A screen is a word, or a word and what it shows: `mail`, `thread/TOLL`. The trail is kept with the
page's place, so a refresh comes back to it.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.story import library, progress
from bytefall.story.pacing import times_of
from bytefall.story.script import Piece
from bytefall.ui.drop.modes.story import apps
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.shell.feature import Card
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.arcade.cabinet import Cabinet
    from bytefall.ui.drop.modes.story.story import Desk

CARD: Final = "phone"
_TRAIL: Final = "phone-trail"
_RECENT: Final = "phone-recent"


class Phone:
    def __init__(self, desk: "Desk") -> None:
        self.desk, self.page = desk, desk.page
        self.reading: Reading | None = None  # of an IM that is coming in
        self.cabinet: Cabinet | None = None  # once the Arcade has been opened
        self.arcade_failed = False

    @property
    def is_up(self) -> bool:
        return CARD in self.page.place.cards

    @property
    def trail(self) -> list[str]:
        return self.page.tab(_TRAIL, "home").split("|")

    @property
    def recent(self) -> list[str]:
        return [app for app in self.page.tab(_RECENT, "").split("|") if app in apps.APPS]

    def pick_up(self, *trail: str) -> None:
        self._walk(list(trail))
        self.page.open_card(CARD)

    def put_down(self) -> None:
        place = self.page.place
        self.page.place = place._replace(cards=place.cards[: place.cards.index(CARD)])

    def receive(self, piece: Piece) -> None:
        self.pick_up("home", "messages", f"read/{piece.id}")
        self.reading = Reading(self.page, piece)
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
        page, trail = self.page, self.trail
        if page.place.cards[-1] != CARD:
            page.back()
        elif trail[-1] == "arcade" and self.cabinet and self.cabinet.ticket:
            self.cabinet.stand()
        elif trail[-1] == "archive" and self.desk.archive.step_out():
            return
        elif trail[1:]:
            self._walk(trail[:-1])
        else:
            self.put_down()

    def on_screen(self) -> list[Piece]:
        """The messages that the present screen shows in full."""
        word, _, subject = self.trail[-1].partition("/")
        owned = library.messages(self.page.profile.story)
        if word == "thread":
            return [piece for piece in owned if (piece.kind, piece.sender) == ("im", subject)]
        return [piece for piece in owned if word == "read" and piece.id == subject]

    def settle(self) -> None:
        page, shown = self.page, self.on_screen() if self.is_up else []
        if self.reading and [self.reading.piece] != shown:
            self.reading.stop()
            self.reading = None
        if shown:
            page.profile = progress.mark_seen(page.profile, shown)
        playing = self.is_up and self.trail[-1] == "arcade"
        if playing and self.cabinet is None and not self.arcade_failed:
            page.browser.load("arcade", self._install_arcade)
        self.arcade_failed &= playing
        if self.cabinet:
            self.cabinet.settle(playing)

    def view(self) -> Node:
        if self.page.place.cards[-1] != CARD:
            return h("div")  # The card over this one is drawn on the phone.
        return self._frame(partial(apps.screen, self, self.trail[-1]))

    def _frame(self, inside: Callable[[], Child]) -> Node:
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
            key=CARD,
            data_layer=CARD,
            role="dialog",
            aria_modal=True,
            aria_label="Phone",
            tabindex=-1,
        )

    def _clock(self) -> str:
        if self.reading:
            return times_of(self.reading.piece)[max(0, self.reading.at - 1)]
        shown = [piece for piece in self.on_screen() if piece.kind == "im"]
        return times_of(shown[-1])[-1] if shown else self.page.browser.now.local_time

    def _walk(self, trail: list[str]) -> None:
        page = self.page
        if self.is_up:
            cards = page.place.cards
            page.place = page.place._replace(cards=cards[: cards.index(CARD) + 1])
        page.pick_tab(_TRAIL, "|".join(trail))
        used = [screen for screen in trail if screen in apps.APPS]
        page.pick_tab(_RECENT, "|".join(dict.fromkeys([*used, *self.recent])))

    def _install_arcade(self, arrived: bool) -> None:
        self.arcade_failed = not arrived
        if not arrived:
            return
        from bytefall.ui.arcade.cabinet import Cabinet

        page, before = self.page, set(self.page.cards)
        self.cabinet = Cabinet(page)
        for name in page.cards.keys() - before:
            inside = partial(apps.shrunk, page.cards[name].view)  # type: ignore[arg-type]
            page.cards[name] = Card(partial(self._frame, inside), covers=False)
        page.browser.view_is_current = False


def _key(art: str, label: str, action: Action) -> Node:
    return h("button", picture(art), on_click=action, aria_label=label, title=label)
