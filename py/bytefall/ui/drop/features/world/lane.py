"""The world in ByteFall: under the start screen, the menu and the game, and as the screen saver."""

import sys
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any, Final

from bytefall.career.drop.sightings import credit
from bytefall.ui.world.room import SCALE, Room
from bytefall.ui.world.showing import Showing
from bytefall.world.bots.figure import HEIGHT
from bytefall.world.marks import FLOOR, HEADROOM
from bytefall.world.things import TICKS_A_SECOND

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.drop.features.world.feature import WorldHook

SAVER_HEIGHT: Final = 140
_MOVE_TICKS: Final = 60 * TICKS_A_SECOND
_GOLDEN: Final = 0.618  # steps of this share of the screen never land twice in one place


class Lane:
    def __init__(self, page: "DropPage", hook: "WorldHook") -> None:
        self._page = page
        self._hook = hook
        self._saving_since: int | None = None  # the world's tick
        self.showing = Showing(page, page.browser.new_seed(), self._credit_deeds)
        listeners: dict[str, Callable[[Any], None]] = {
            "world-tick": self.showing.tick,
            "world-poke": self.showing.hear_of_tap,
            "world-stir": self._stir,
        }
        for signal, listener in listeners.items():
            page.browser.listen(signal, partial(self._contained, listener))

    def settle(self) -> None:
        hook, showing, ticks = self._hook, self.showing, self.showing.world.ticks
        saving = hook.saver_over is not None
        if saving != (self._saving_since is not None):
            self._saving_since = ticks if saving else None
            self._page.browser.call("lane", "saver", saving)
        if self._saving_since is not None:
            minutes = (ticks - self._saving_since) // _MOVE_TICKS
            lift = (0.4 + minutes * _GOLDEN) % 1 * max(0, hook.room.height - SAVER_HEIGHT)
            bare = hook.room._replace(left=0, top=0, right=0, bottom=0)
            showing.show("saver", bare, SAVER_HEIGHT, SCALE, round(lift))
        elif hook.lane_shows and (fit := hook.room.lane()):
            self._show_under_the_page(*fit)
        else:
            showing.rest()

    def _show_under_the_page(self, room: Room, scale: float) -> None:
        """In a tight strip the ground sinks off the screen, so that the bots show whole."""
        short_by = max(0, ceil((HEIGHT + FLOOR + 1) * scale) - room.below)
        lift = -short_by if room.is_clear_below(scale) else 0
        if self._page.place.screen == "start":
            self.showing.show("start", room, room.height, scale, lift)
        else:
            self.showing.show("lane", room, (HEADROOM + FLOOR) * scale, scale, lift)

    def _contained(self, listener: Callable[[Any], None], value: object) -> None:
        """A fault in the scenery ends the world, and is logged. The game carries on."""
        try:
            listener(value)
        except Exception as fault:
            sys.excepthook(type(fault), fault, fault.__traceback__)
            self._hook.lane = None
            self.showing.rest()
            if self._saving_since is not None:
                self._page.browser.call("lane", "saver", False)

    def _stir(self, point: list[float] | None) -> None:
        """A tap or a key, during the screen saver."""
        if not (point and self.showing.poke(*point)):
            self._hook.saver_over = None

    def _credit_deeds(self) -> None:
        page, world = self._page, self.showing.world
        before = page.profile
        if world.deeds and not self.showing.previewing:
            page.profile = credit(before, world.deeds, page.browser.now)
        world.deeds.clear()
        if page.profile is before:
            page.browser.keep_view()
