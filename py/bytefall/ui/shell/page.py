"""A page's life, from its first signal on. A subclass only builds its parts and installs them."""

from collections.abc import Mapping
from typing import ClassVar, Final, Generic

from bytefall.career.shared import settings
from bytefall.career.shared.save_format import ProgressT, SaveKind
from bytefall.kit.calendar import DAY_MS
from bytefall.sound.effects import EFFECTS
from bytefall.sound.notes import Effect
from bytefall.ui.shell.browser import SWITCHES_KEY, Browser, DeviceFacts
from bytefall.ui.shell.events import (
    GamepadLost,
    NewDay,
    Opened,
    PlaceChanged,
    RestChanged,
    SettingsChanged,
    StoredElsewhere,
    VisibilityChanged,
    on_any,
)
from bytefall.ui.shell.saving.paused import paused_panel
from bytefall.ui.shell.saving.reminder import Reminder
from bytefall.ui.shell.saving.safekeeping import Safekeeping
from bytefall.ui.shell.shell import Rest, Shell
from bytefall.ui.shell.switcher import switcher_feature
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Node, h

_MIDNIGHT_TIMER: Final = "midnight"


class Page(Generic[ProgressT]):
    name: ClassVar[str]
    first_screen: ClassVar[str]
    sounds: ClassVar[Mapping[str, Effect]] = EFFECTS
    one_tab_at_a_time: ClassVar[bool] = True

    def __init__(self, browser: Browser, save_kind: SaveKind[ProgressT]) -> None:
        self.shell = shell = Shell(browser, self.name, self.first_screen, save_kind, self.sounds)
        self.career = shell.open_career(save_kind)
        self.safekeeping = Safekeeping(shell)
        self._dates: tuple[int, int] | None = None
        shell.install(self.safekeeping.feature(), Reminder(shell, self.career.save).feature())
        shell.install(switcher_feature(shell))
        shell.events.subscribe(
            on_any(browser.redraw, NewDay, PlaceChanged, SettingsChanged, VisibilityChanged)
        )
        browser.listen("open", self._open)
        browser.listen("link", shell.router.follow)
        browser.listen("back", lambda _: shell.router.back())
        browser.listen("visible", self._set_visible)
        browser.listen("rest", self._set_rest)
        browser.listen("gamepad-lost", lambda _: shell.events.emit(GamepadLost()))
        browser.listen("device", self._set_device)
        browser.listen("stored-elsewhere", self._hear_of_write)

    def finish_signal(self) -> None:
        """Delivers the events that a signal caused, and then writes the saves and the place."""
        shell = self.shell
        self._notice_the_date()
        while True:
            shell.events.deliver()
            shell.saves.commit()  # which may have news of its own
            if not shell.events.waiting:
                break
        shell.router.publish()

    def view(self) -> Node:
        shell, save = self.shell, self.career.save
        if shell.taken_over:
            reload, unsaved = shell.browser.navigation.reload, shell.saves.are_ahead
            paused = screen("notice", paused_panel(shell, save, reload, unsaved=unsaved))
            return h("div.page", paused | {"key": "paused", "data_layer": "paused"})
        *under, top = shell.router.layers()
        view = h("div.page", [layer | {"inert": True} for layer in under], top, shell.alerts.view())
        for overlay in shell.overlays:
            view = overlay(view)
        return view

    def _open(self, fragment: str) -> None:
        shell = self.shell
        if self.one_tab_at_a_time:
            shell.saves.claim(self.career.save)
        shell.events.emit(Opened())
        shell.preferences.apply()
        shell.router.start(fragment)
        shell.updates.store_site()

    def _notice_the_date(self) -> None:
        now = self.shell.browser.now
        before, self._dates = self._dates, (now.local_day, now.utc_day)
        if before != self._dates:
            self._wake_at_midnight()
            if before:
                self.shell.events.emit(NewDay())

    def _wake_at_midnight(self) -> None:
        """The local one or UTC's, whichever comes first."""
        browser = self.shell.browser
        utc_ms = browser.now.epoch_ms
        local_ms = utc_ms + browser.now.minutes_east * 60_000
        wait_ms = DAY_MS - max(utc_ms % DAY_MS, local_ms % DAY_MS)
        browser.after(_MIDNIGHT_TIMER, wait_ms, self._wake_at_midnight)

    def _set_visible(self, visible: bool) -> None:
        shell = self.shell
        shell.visible = visible
        shell.saves.retry()  # the player may have been making room, or be about to close the tab
        shell.events.emit(VisibilityChanged())
        self._wake_at_midnight()  # a sleeping device holds timers back

    def _set_rest(self, rest: Rest) -> None:
        self.shell.rest = rest
        self.shell.browser.keep_view()  # the tap that wakes the page must find its button there
        self.shell.events.emit(RestChanged())

    def _set_device(self, facts: dict[str, bool]) -> None:
        self.shell.browser.device_facts = DeviceFacts(**facts)
        self.shell.preferences.apply()

    def _hear_of_write(self, key: str) -> None:
        shell = self.shell
        shell.saves.hear_of_write(key)
        shell.events.emit(StoredElsewhere(key))
        if key == SWITCHES_KEY:
            shell.browser.read_switches()
        if key in (settings.SAVE.name, SWITCHES_KEY):
            shell.preferences.apply()
