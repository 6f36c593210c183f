"""ByteFall Viz: the visualizers alone, for a microphone, a shared tab's sound or files."""

from functools import partial

from bytefall.career.viz.save import SAVE, Choices
from bytefall.ui.common.page import Page
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.feature import Card, Screen
from bytefall.ui.viz.deck import DRAWER, FULL_SCREEN, Deck
from bytefall.ui.viz.files import LARGEST_MB, MOST_FILES, Files
from bytefall.ui.viz.other_song import OtherSong
from bytefall.ui.viz.source import Kind
from bytefall.ui.viz.transport import Playback, transport
from bytefall.ui.viz.views import deck_screen
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import wordmark
from bytefall.ui.widgets.nodes import Child, Node, h


class VizPage(Page[Choices]):
    name = "viz"
    first_screen = "viz"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        self.deck = Deck(self, self.save)
        self.files = Files(self, self.deck.source)
        self.other_song = OtherSong(browser)
        self.screens["viz"] = Screen(self._screen)
        self.cards |= {DRAWER: Card(self._screen), FULL_SCREEN: Card(self._screen)}
        self.cards["settings"] = Card(self._settings_card)

    def wants_sound(self) -> bool:
        """The microphone would hear the buttons."""
        return False

    def settle(self) -> None:
        ours = self.save.obstacle != "other-tab"
        if not ours:
            self.deck.source.stop()
        self.deck.settle("large" if ours else None)
        super().settle()

    def _playback(self) -> Playback | None:
        files, kind = self.files, self.deck.source.kind
        if not files.current or kind not in ("file", None):
            return self.other_song.playback()
        return Playback(
            files.current.title,
            f"FILE {files.number + 1} OF {len(files.picked)}",
            files.playing and kind == "file",
            files.toggle,
            partial(files.skip, -1),
            files.skip,
        )

    def _screen(self) -> Node:
        leave = h("a.button.square", icon("back"), href="./", aria_label="All games")
        close = icon_button("back", "Back", self.back, data_keys="Escape")
        header = [
            close if self.place.cards else leave,
            wordmark(),
            icon_button("menu", "Settings", partial(self.open_card, "settings")),
            h("p.mode-line", "// VIZ"),
        ]
        playback = self._playback()
        controls = [transport(playback) if playback else None, self._sources()]
        return deck_screen(self.deck, header, controls, playback)

    def _sources(self) -> Child:
        source = self.deck.source

        def row(kind: Kind, label: str, note: str, action: Action) -> Node:
            words: Child = [h("span", label), " ", h("small", note)]
            return button(words, action, ".viz-source", aria_pressed=source.kind == kind)

        def live(kind: Kind, label: str, note: str) -> Child:
            if kind not in source.live_kinds:
                return None
            said = "Tap to stop." if source.kind == kind else note
            return row(kind, label, said, partial(source.toggle, kind))

        limits = f"Up to {MOST_FILES} files, {LARGEST_MB} MB each."
        return [
            h("h2.sub-heading", "SOURCE"),
            live("apps", "OTHER APPS", "Whatever this phone is playing."),
            live("microphone", "MICROPHONE", "Whatever is playing out loud."),
            row("file", "SOUND FILES", limits, self.files.pick),
            live("tab", "ANOTHER TAB", "Share a tab, with its audio on."),
            h("p.note", "Nothing is recorded, and no sound leaves this device."),
            self.other_song.offer(),
            self.updates.button(),
        ]

    def _settings_card(self) -> Node:
        return card(self, "SETTINGS", settings.effects_setting(self), settings.data_section(self))


PAGE = VizPage
