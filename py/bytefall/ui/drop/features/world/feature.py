"""ByteFall's hold on the world, which is fetched only once there is somewhere to show it."""

from typing import TYPE_CHECKING, Any, Final

from bytefall.ui.widgets.buttons import switch
from bytefall.ui.widgets.nodes import Child
from bytefall.ui.world.room import Room

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage
    from bytefall.ui.drop.features.world.lane import Lane

IDLE_MS: Final = 90_000
FETCH_AFTER_MS: Final = 1000  # so that the first taps have Python to themselves
# The screens that have a lane, and what on each is the page's own.
_CONTENT: Final = {
    "start": ".title-block, #resume",
    "menu": ".menu-screen > :not(.bar)",
    "game": ".game > :not(.bar)",
    "replay": ".game > :not(.bar)",
    "versus": ".screen > * > :not(.bar)",
}


class WorldHook:
    def __init__(self, page: "DropPage") -> None:
        self.lane: Lane | None = None  # once its pack has arrived
        self.room = Room()
        self.saver_over: object = None  # the place that the screen saver has covered
        self._page = page
        self._browser = browser = page.browser
        self._asked = False
        self._told = ("", 0)
        browser.listen("world-room", self._hear_of_room)
        browser.listen("world-idle", self._hear_of_idleness)

    def settings_rows(self) -> Child:
        page = self._page
        note = "Comes on after 90 seconds without a touch, but never over a game."
        return [
            switch("WANDERING BOTS", page.settings.bots, page.preferences.setter("bots")),
            switch("SCREEN SAVER", page.settings.saver, page.preferences.setter("saver"), note),
        ]

    @property
    def lane_shows(self) -> bool:
        page = self._page
        paused = page.place.screen == "game" and page.table.paused
        return bool(self._content) and bool(self.room.lane()) and not paused

    def settle(self) -> None:
        browser, may_save = self._browser, self._saver_may_come
        if self.saver_over is not self._page.place or not may_save:
            self.saver_over = None
        told = content, idle_ms = self._content, IDLE_MS if may_save else 0
        if told != self._told:
            self._told = told
            browser.call("lane", "avoid", content)
            browser.call("lane", "idleAfter", idle_ms)
        if self.lane:
            self.lane.settle()
        elif not self._asked and (self.saver_over or self.lane_shows):
            self._asked = True
            browser.after("world", FETCH_AFTER_MS, lambda: browser.load("world", self._unpack))

    @property
    def _in_sight(self) -> bool:
        return self._page.visible and self._page.save.obstacle != "other-tab"

    @property
    def _content(self) -> str:
        page = self._page
        uncovered = page.settings.bots and self._in_sight and not page.place.cards
        return _CONTENT.get(page.place.screen, "") if uncovered else ""

    @property
    def _saver_may_come(self) -> bool:
        page = self._page
        if not (page.settings.saver and self._in_sight) or "player" in page.place.cards:
            return False
        screen = page.place.screen
        return screen in ("start", "menu") or (screen == "game" and page.table.over)

    def _hear_of_room(self, measures: list[Any]) -> None:
        self.room = Room(*measures)
        self._browser.keep_view()

    def _hear_of_idleness(self, _: None) -> None:
        self.saver_over = self._page.place

    def _unpack(self, arrived: bool) -> None:
        """If it did not arrive, the game goes on without bots."""
        if arrived:
            from bytefall.ui.drop.features.world.loading import make_lane

            job = make_lane(self._page, self)
            self._browser.work("world", job, lambda lane: setattr(self, "lane", lane))
