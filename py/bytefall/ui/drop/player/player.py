"""The MUSIC PLAYER: a visualizer over the jukebox's controls. This is the way into its pack."""

from functools import partial
from typing import TYPE_CHECKING

from bytefall.career.save import Save
from bytefall.career.viz_save import SAVE, Choices
from bytefall.ui.common import alerts
from bytefall.ui.common.nodes import Child, Node, h
from bytefall.ui.common.widgets import button, icon_button, wordmark
from bytefall.ui.viz.deck import Deck
from bytefall.ui.viz.transport import Playback, transport
from bytefall.ui.viz.views import deck_screen, small_visualizer

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


class Player:
    def __init__(self, page: "DropPage") -> None:
        self.page = page
        self.deck = Deck(page, self._open_save())

    def settle(self) -> None:
        page, deck = self.page, self.deck
        cards = page.place.cards if page.save.obstacle != "other-tab" else ()
        if "player" not in cards:
            deck.source.stop()
        if jukebox := page.music.jukebox:
            jukebox.held = deck.source.kind is not None
        deck.settle("large" if "player" in cards else "small" if "settings" in cards else None)

    def small_view(self) -> Node:
        return small_visualizer(self.deck)

    def view(self) -> Node:
        page, source = self.page, self.deck.source
        line = "p.mode-line.refusal" if page.refusal else "p.mode-line"
        header = [
            icon_button("back", "Back", page.back, data_keys="Escape"),
            wordmark(),
            h(line, f"// {page.refusal or 'MUSIC PLAYER'}"),
        ]
        source_tab = button(
            [h("small", "SOURCE"), " ", "MICROPHONE" if source.kind else "BYTEFALL"],
            partial(source.toggle, "microphone"),
            ".viz-source-tab.accent" if source.kind else ".viz-source-tab",
        )
        playback = self._playback()
        return deck_screen(self.deck, header, self._controls(playback), playback, source_tab)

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
                "The music is paused, and the visualizer shows whatever is playing out loud."
                " Nothing is recorded, and no sound leaves this device."
            )
            return [h("p.note", note), button("BACK TO THE MUSIC", source.stop)]
        if not (music.jukebox and playback):
            return music.stand_in()
        from bytefall.ui.drop.music.entrance import player_controls

        return [transport(playback), player_controls(music.jukebox)]

    def _open_save(self) -> Save[Choices]:
        save = Save(SAVE, self.page.browser.local)
        if save.damage:
            self.page.alert(f"Visualizers: {alerts.DAMAGE[save.damage]}")
            save.commit()
        return save
