"""The MUSIC PLAYER: a visualizer over the jukebox's controls. This is the way into its pack."""

from functools import partial
from typing import Final

from bytefall.ui.drop.features.music.feature import Music
from bytefall.ui.drop.places import PLAYER_CARD
from bytefall.ui.shell.events import PackArrived, PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.viz.deck import Deck, Window
from bytefall.ui.viz.source import Kind, SourceChanged
from bytefall.ui.viz.transport import Playback, transport
from bytefall.ui.viz.views import deck_screen, small_visualizer
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import wordmark
from bytefall.ui.widgets.nodes import Child, Node, h

# Each outside source's name, and what it hears.
_SOURCES: Final[dict[Kind, tuple[str, str]]] = {
    "apps": ("OTHER APPS", "whatever this phone is playing"),
    "microphone": ("MICROPHONE", "whatever is playing out loud"),
}


class Player:
    def __init__(self, shell: Shell, music: Music) -> None:
        self._shell, self._music = shell, music
        self.deck = Deck(shell, self._window)

    def feature(self) -> Feature:
        kinds = PlaceChanged, VisibilityChanged, SourceChanged, PackArrived
        return Feature(listeners=on_any(self._follow_source, *kinds))

    def _window(self) -> Window | None:
        is_open = self._shell.router.is_open
        if self._shell.taken_over:
            return None
        return "large" if is_open(PLAYER_CARD) else "small" if is_open("settings") else None

    def _follow_source(self) -> None:
        source = self.deck.source
        # Android would ask again for other apps' sound, so that stays on.
        if self._window() != "large" and source.last != "apps":
            source.stop()
        self._music.hold(source.kind is not None)

    def small_view(self) -> Node:
        return small_visualizer(self.deck)

    def view(self) -> Node:
        refusal = self._shell.feedback.refusal
        line = "p.mode-line.refusal" if refusal else "p.mode-line"
        header = [
            icon_button("back", "Back", self._shell.router.back, data_keys="Escape"),
            wordmark(),
            h(line, f"// {refusal or 'MUSIC PLAYER'}"),
        ]
        playback, source_tab = self._playback(), self._source_tab()
        return deck_screen(
            self.deck, h("header.bar", header), self._controls(playback), playback, source_tab
        )

    def _source_tab(self) -> Child:
        source = self.deck.source
        kinds = tuple(kind for kind in source.live_kinds if kind in _SOURCES)
        if not kinds:
            return None
        return button(
            [h("small", "SOURCE"), " ", _SOURCES[source.kind][0] if source.kind else "BYTEFALL"],
            partial(source.move_on, kinds),
            ".viz-source-tab.accent" if source.kind else ".viz-source-tab",
        )

    def _playback(self) -> Playback | None:
        jukebox = self._music.jukebox
        if not jukebox or self.deck.source.kind:
            return None
        song = jukebox.cue.song
        title = f"{song.title} - FULL SPEED" if jukebox.full_speed else song.title
        tempo = song.top_tempo if song.top_tempo and jukebox.full_speed else song.tempo
        details = f"{song.style} // {song.key} // {tempo} BPM"
        playing = jukebox.audible
        return Playback(title, details, playing, jukebox.toggle, jukebox.previous, jukebox.next)

    def _controls(self, playback: Playback | None) -> Child:
        music, source = self._music, self.deck.source
        if source.kind:
            note = (
                f"The music is paused, and the visualizer shows {_SOURCES[source.kind][1]}."
                " Nothing is recorded, and no sound leaves this device."
            )
            return [h("p.note", note), button("BACK TO THE MUSIC", source.stop)]
        if not (music.jukebox and playback):
            return music.placeholder()
        from bytefall.ui.drop.features.music.loading import player_controls

        return [transport(playback), player_controls(music.jukebox)]
