"""The player's settings, which every page and tab shares, and what follows from them."""

from collections.abc import Callable, Mapping
from typing import Any

from bytefall.career.shared.save import Save
from bytefall.career.shared.settings import ANIMATION_SPEEDS, Settings
from bytefall.sound.notes import Effect
from bytefall.sound.outputs import OUTPUTS, output_name
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import Events, SettingsChanged


class Preferences:
    """A page with switches of its own for sound or motion replaces `wants_sound`, `wants_calm`."""

    def __init__(
        self, browser: Browser, events: Events, save: Save[Settings], sounds: Mapping[str, Effect]
    ) -> None:
        self._browser, self._events = browser, events
        self._stored = Career(save, events)
        self._sounds = sounds
        self.wants_sound: Callable[[], bool] = lambda: self.settings.sound
        self.wants_calm: Callable[[], bool] = lambda: self.settings.effects == "reduced"
        self.pace: float = 1  # a replay's speed, while it acts out a move

    @property
    def settings(self) -> Settings:
        return self._stored.now

    @property
    def reduced_motion(self) -> bool:
        return self.wants_calm() or self._browser.device_facts.reduced_motion

    @property
    def animation_speed(self) -> float:
        return ANIMATION_SPEEDS.get(self.settings.speed, 1.0) * self.pace

    def change(self, **changes: Any) -> None:
        self._stored.update(**changes)
        self.apply()

    def setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self.change(**{field: value})

    def apply(self) -> None:
        """Puts the settings into effect again, as when something that they depend on changes."""
        browser = self._browser
        browser.sound.define(self._sounds if self.wants_sound() else {})
        output = output_name(self.settings.output, phone=browser.device_facts.phone)
        browser.sound.output(OUTPUTS[output].stages)
        self._events.emit(SettingsChanged())
