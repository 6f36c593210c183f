"""What a page hands to each of its parts: the services that are the same on every page."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from bytefall.career.shared import settings
from bytefall.career.shared.save import Save
from bytefall.career.shared.save_format import ProgressT, SaveKind
from bytefall.sound.notes import Effect
from bytefall.ui.shell.alerts import Alerts
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import Events
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.feedback import Feedback
from bytefall.ui.shell.preferences import Preferences
from bytefall.ui.shell.router import Router
from bytefall.ui.shell.saving.saves import Saves
from bytefall.ui.shell.sharing import Clipboard
from bytefall.ui.shell.updates import Updates
from bytefall.ui.widgets.nodes import Node

# How long the page has been left alone, as `js-glue/input/rest.js` counts it. Decoration slows
# down when it is calm and stops when it is asleep. A game never follows it.
Rest = Literal["awake", "calm", "asleep"]


class Shell:
    def __init__(
        self,
        browser: Browser,
        page: str,
        first_screen: str,
        save_kind: SaveKind[Any],
        sounds: Mapping[str, Effect],
    ) -> None:
        self.browser = browser
        self.events = Events()
        self.alerts = Alerts()
        self.feedback = Feedback(browser, self.events)
        self.router = Router(browser, self.events, self.alerts, page, first_screen)
        self.saves = Saves(browser, self.events, self.alerts)
        self.save = self.saves.open(save_kind)
        self.preferences = Preferences(browser, self.events, self.saves.open(settings.SAVE), sounds)
        self.updates = Updates(browser, self.alerts, self.saves)
        self.clipboard = Clipboard(browser)
        self.visible = True
        self.rest: Rest = "awake"
        self._in_play: set[object] = set()
        self.overlays: list[Callable[[Node], Node]] = []

    def install(self, *features: Feature) -> None:
        for feature in features:
            self.router.add(feature)
            self.events.subscribe(feature.listeners)
            if feature.overlay:
                self.overlays.append(feature.overlay)

    def open_career(self, kind: SaveKind[ProgressT]) -> Career[ProgressT]:
        """Opens a save, which is then written whenever it changes."""
        return Career(self.saves.open(kind), self.events)

    def keep_awake(self, game: object, *, in_play: bool) -> None:
        """The screen stays on while any game is in play."""
        self._in_play = self._in_play | {game} if in_play else self._in_play - {game}
        self.browser.device.keep_awake(bool(self._in_play))

    def note_in(self, kind: SaveKind[Any], **fields: Any) -> None:
        """Writes to a small save that every tab shares and none keeps open."""
        career = Career(Save(kind, self.browser.local), self.events)
        career.update(**fields)
        career.save.commit()

    @property
    def settings(self) -> settings.Settings:
        return self.preferences.settings

    @property
    def taken_over(self) -> bool:
        """Whether another tab now plays this page's game."""
        return self.save.obstacle == "other-tab"

    @property
    def active(self) -> bool:
        """Whether this is the tab in use."""
        return self.visible and not self.taken_over

    @property
    def in_view(self) -> bool:
        """Whether the screen is before the player, with no card over it. Clocks run only then."""
        return self.active and not self.router.cards
