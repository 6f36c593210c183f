"""The world in ByteFall: under the start screen, the menu and the game, and as the screen saver."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from bytefall.career.drop.sightings import credit
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action
from bytefall.ui.world.room import SCALE, Room
from bytefall.ui.world.services import LaneService
from bytefall.ui.world.showing import Showing
from bytefall.world.marks import FLOOR, HEADROOM

SAVER_HEIGHT: Final = 140
_LANE_HEIGHT: Final = (HEADROOM + FLOOR) * SCALE
_SAVER_AWAKE_MINUTES: Final = 5
_GOLDEN: Final = 0.618  # steps of this share of the screen never land twice in one place


class Lane:
    def __init__(self, shell: Shell, career: DropCareer, end_saver: Action) -> None:
        self._shell, self._career, self._end_saver = shell, career, end_saver
        self._service = LaneService(shell.browser)
        self._room = Room()
        self._saving_since: int | None = None  # in `Showing.shown_ms`
        self.broken = False
        self.showing = Showing(shell, shell.browser.new_seed(), self._follow_world)
        listeners: dict[str, Callable[[Any], None]] = {
            "world-tick": self.showing.tick,
            "world-poke": self.showing.hear_of_tap,
            "world-stir": self._stir,
        }
        for signal, listener in listeners.items():
            shell.browser.listen(signal, partial(self._contained, listener))

    def show(self, room: Room, *, saver: bool, under_the_page: bool) -> None:
        self._room, saver = room, saver and not self.broken
        if saver != (self._saving_since is not None):
            self._saving_since = self.showing.shown_ms if saver else None
            self._service.saver(saver)
        if self._saving_since is not None:
            self._show_saver(self._saving_since)
        elif under_the_page and not self.broken:
            self._show_under_the_page(room.for_the_lane())
        else:
            self.showing.rest()

    def _show_saver(self, since: int) -> None:
        minutes = (self.showing.shown_ms - since) // 60_000
        # It comes when the page has long been asleep, and is there to be looked at.
        rest, fresh = self._shell.rest, minutes < _SAVER_AWAKE_MINUTES
        self.showing.follow("calm" if rest == "asleep" and fresh else rest)
        lift = (0.4 + minutes * _GOLDEN) % 1 * max(0, self._room.height - SAVER_HEIGHT)
        bare = self._room._replace(left=0, top=0, right=0, bottom=0)
        self.showing.show("saver", bare, SAVER_HEIGHT, SCALE, round(lift))

    def _show_under_the_page(self, room: Room) -> None:
        self.showing.follow(self._shell.rest)
        if self._shell.router.screen == "start":
            self.showing.show("start", room, room.height, SCALE)
        else:
            self.showing.show("lane", room, _LANE_HEIGHT, SCALE)

    def _contained(self, listener: Callable[[Any], None], value: object) -> None:
        """A fault in the scenery ends the world, and is logged. The game carries on."""
        try:
            listener(value)
        except Exception as fault:
            sys.excepthook(type(fault), fault, fault.__traceback__)
            self.broken = True
            self.show(self._room, saver=False, under_the_page=False)

    def _stir(self, point: list[float] | None) -> None:
        """A tap or a key, during the screen saver."""
        if not (point and self.showing.poke(*point)):
            self._end_saver()

    def _follow_world(self) -> None:
        world, before = self.showing.world, self._career.now
        if world.deeds and not self.showing.previewing:
            self._career.change(credit, world.deeds, self._shell.browser.now)
        world.deeds.clear()
        if self._career.now is before:
            self._shell.browser.keep_view()
        if self._saving_since is not None:
            self._show_saver(self._saving_since)
