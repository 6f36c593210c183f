"""STORY's place on the page. It fetches the pack, and stands in until that has arrived."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.games.drop.state import Settings
from bytefall.ui.drop.launcher import Launcher, Mode
from bytefall.ui.drop.places import ARCHIVE, PHONE_CARD, RULES_SECTION, TERMINAL_CARD
from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.events import CareerChanged, PackArrived, PlaceChanged, on_any
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.place import Place
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Child, Node

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.story.story import Story

_CARDS: Final = (TERMINAL_CARD, PHONE_CARD, "aside", "kit-patches", "kit-exploits", "toll")


class StoryMode:
    """Its own screen is only for waiting: a STORY game is played on the page's game screen."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher, self._shell, self._career = launcher, launcher.shell, launcher.career
        self.pack: Pack[Story] = Pack(self._shell, "story", self._unpack)
        self._refreshed: Place | None = None

    def mode(self) -> Mode:
        views: dict[str, Callable[[], Node]] = {name: partial(self._card, name) for name in _CARDS}
        views |= {"story-patches": self._patches_card, "story-bring": self._bring_card}
        feature = Feature(
            screens={"story": Screen(self._waiting_screen, "menu", self._enter)},
            cards={name: Card(view, covers=False) for name, view in views.items()},
            listeners={
                **on_any(self._fetch_if_wanted, PlaceChanged, CareerChanged),
                PackArrived: lambda _: self._stop_waiting(),
            },
        )
        return Mode(
            "story",
            "Each score that you reach cracks a key, and each key opens a file that somebody wants"
            " kept shut. Tap STORY again for CLASSIC.",
            self._options,
            self._settings,
            screen="story",
            flips_to="classic",
            feature=feature,
        )

    def archive(self) -> Child:
        story = self.pack.value
        return story.phone.archive.view() if story else self.pack.placeholder("the story")

    # Waiting for the pack

    def _fetch_if_wanted(self) -> None:
        router = self._shell.router
        in_archive = router.is_open("rules") and router.recall(RULES_SECTION) == ARCHIVE
        # Once it is under way, a message may come up on the menu of any mode.
        wanted = self._launcher.mode_name == "story" or self._career.now.story.files > 0
        on_offer = router.screen == "menu" and wanted
        if in_archive or on_offer or any(map(router.is_open, _CARDS)):
            self.pack.fetch()

    def _unpack(self) -> "Story":
        from bytefall.ui.drop.modes.story.story import Story

        story = Story(self._launcher)
        self._shell.install(story.feature())
        return story

    def _enter(self) -> None:
        router = self._shell.router
        before = router.place_before_refresh() if router.starting else None
        self._refreshed = before if before and before.screen == "game" else None
        self.pack.retry()
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        router, story = self._shell.router, self.pack.value
        if not story or router.screen != "story":
            return
        if self._launcher.mode_name != "story":
            router.go("menu")
            return
        router.go("game")
        if self._refreshed:
            router.restore_cards(self._refreshed)
        story.open_game()

    def _waiting_screen(self) -> Node:
        way_out = button("MAIN MENU", self._shell.router.back, data_keys="Escape")
        return screen("notice", heading("STORY", "h1"), self.pack.placeholder("the story"), way_out)

    def _card(self, name: str) -> Node:
        if story := self.pack.value:
            return story.cards[name]()
        return dialog(self._shell, "STORY", self.pack.placeholder("the story"), close="CLOSE")

    # The menu's part needs no pack. It is imported when it is first needed, for a quick start.

    def _options(self) -> Child:
        from bytefall.ui.drop.modes.story.panel import options

        return options(self._shell, self._career)

    def _settings(self) -> Settings:
        from bytefall.career.drop.story_start import next_settings

        return next_settings(self._career.now)

    def _patches_card(self) -> Node:
        from bytefall.ui.drop.modes.story.panel import patches_card

        return patches_card(self._shell, self._career)

    def _bring_card(self) -> Node:
        from bytefall.ui.drop.modes.story.panel import bring_card

        return bring_card(self._shell, self._career)
