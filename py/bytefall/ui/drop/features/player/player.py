"""The MUSIC PLAYER: a visualizer over the jukebox's controls. This is the way into its pack."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.viz.save import SAVE
from bytefall.ui.viz.deck import Deck
from bytefall.ui.viz.source import Kind
from bytefall.ui.viz.transport import Playback, transport
from bytefall.ui.viz.views import deck_screen, small_visualizer
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import wordmark
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

# Each outside source's name, and what it hears.
_SOURCES: Final[dict[Kind, tuple[str, str]]] = {
    "apps": ("OTHER APPS", "whatever this phone is playing"),
    "microphone": ("MICROPHONE", "whatever is playing out loud"),
}


class Player:
    def __init__(self, page: "DropPage") -> None:
        self.page = page
        self.deck = Deck(page, page.saves.open(SAVE))

    def settle(self) -> None:
        page, deck = self.page, self.deck
        cards = page.place.cards if page.save.obstacle != "other-tab" else ()
        # Android would ask again for other apps' sound, so that stays on.
        if "player" not in cards and deck.source.last != "apps":
            deck.source.stop()
        if jukebox := page.music.jukebox:
            jukebox.held = deck.source.kind is not None
        deck.settle("large" if "player" in cards else "small" if "settings" in cards else None)

    def small_view(self) -> Node:
        return small_visualizer(self.deck)

    def view(self) -> Node:
        page = self.page
        line = "p.mode-line.refusal" if page.refusal else "p.mode-line"
        header = [
            icon_button("back", "Back", page.back, data_keys="Escape"),
            wordmark(),
            h(line, f"// {page.refusal or 'MUSIC PLAYER'}"),
        ]
        playback, source_tab = self._playback(), self._source_tab()
        return deck_screen(self.deck, header, self._controls(playback), playback, source_tab)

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
        jukebox = self.page.music.jukebox
        if not jukebox or self.deck.source.kind:
            return None
        song = jukebox.cue.song
        title = f"{song.title} - FULL SPEED" if jukebox.full_speed else song.title
        tempo = song.top_tempo if song.top_tempo and jukebox.full_speed else song.tempo
        details = f"{song.style} // {song.key} // {tempo} BPM"
        playing = self.page.settings.music
        return Playback(title, details, playing, jukebox.toggle, jukebox.previous, jukebox.next)

    def _controls(self, playback: Playback | None) -> Child:
        music, source = self.page.music, self.deck.source
        if source.kind:
            note = (
                f"The music is paused, and the visualizer shows {_SOURCES[source.kind][1]}."
                " Nothing is recorded, and no sound leaves this device."
            )
            return [h("p.note", note), button("BACK TO THE MUSIC", source.stop)]
        if not (music.jukebox and playback):
            return music.stand_in()
        from bytefall.ui.drop.features.music.loading import player_controls

        return [transport(playback), player_controls(music.jukebox)]
