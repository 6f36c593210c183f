"""Every track and every style of generated song, under the visualizer."""

from functools import partial
from typing import Final

from bytefall.kit.work import Work
from bytefall.sound.generator.codes import VERSION, SongCode, code_of_the_day
from bytefall.sound.generator.composer import compose
from bytefall.sound.generator.styles import STYLES_BY_SEASON
from bytefall.sound.mixes import mix_for
from bytefall.sound.outputs import output_name
from bytefall.sound.song import Song
from bytefall.sound.tracks import COMPOSED, GENERATED, TRACKS
from bytefall.ui.dev.audio.mixer import MIXED_TRACK
from bytefall.ui.dev.audio.player import SongPlayer
from bytefall.ui.dev.audio.tabs import sound_and_music
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.widgets import group, keypad
from bytefall.ui.drop.features.music.playlist import number_of
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, Node, h

_SEARCH: Final = "style-search"
_SEASON_OF: Final = {
    style.name: season for season, styles in STYLES_BY_SEASON.items() for style in styles
}


def about(song: Song) -> str:
    return f"{song.style} // {song.key} // {song.tempo} BPM"


class TrackList(Tool):
    def __init__(self, shell: Shell, player: SongPlayer) -> None:
        self._shell, self._browser = shell, shell.browser
        self._player = player
        self._track = ""  # that is playing
        self._code: SongCode | None = None

    def leave(self) -> None:
        self._stop()

    def view(self) -> Node:
        player = self._player
        song = player.song
        title = " // ".join(str(part) for part in (song.title, self._code) if part) if song else ""
        stage = [
            player.visualizer(),
            h(
                "p.blurb",
                h("strong", title or "NOTHING PLAYING"),
                about(song) if song else "Tap a track, and again to stop it.",
                role="status",
            ),
            player.height_choice(),
        ]
        styles = {name: name for name in _SEASON_OF}
        playing = song.style if song and self._code else ""
        return sound_and_music(
            self._shell,
            stage,
            group("TRACKS", [self._row(track) for track in TRACKS]),
            group("A NEW SONG IN EACH STYLE", keypad(styles, self._seek, playing)),
        )

    def _row(self, track: str) -> Child:
        song = COMPOSED.get(track)
        face = [
            h("b", number_of(track), " "),
            h("span", track, " ", h("small", about(song) if song else "The song of the day")),
        ]
        play = partial(self._toggle, track)
        mix = button("MIX", partial(self._mix, track), aria_label=f"MIX {track}")
        return h(
            "div.track",
            button(face, play, aria_pressed=track == self._track),
            mix if song else None,
        )

    def _toggle(self, track: str) -> None:
        was_on = track == self._track
        self._stop()
        if was_on:
            return
        self._track = track
        if track == GENERATED:
            self._play_code(code_of_the_day(self._browser.now.utc_day))
        else:
            output = output_name(
                self._shell.settings.output, phone=self._browser.device_facts.phone
            )
            self._player.play(COMPOSED[track], mix_for(COMPOSED[track], output))

    def _seek(self, style: str) -> None:
        self._stop()
        self._browser.work(_SEARCH, self._find_code(style), self._play_code)

    def _find_code(self, style: str) -> Work[SongCode]:
        """A seed picks the style, among the six or fewer of its season."""
        while True:
            code = SongCode(_SEASON_OF[style], VERSION, self._browser.new_seed()[:7].upper())
            if compose(code).style == style:
                return code
            yield

    def _play_code(self, code: SongCode) -> None:
        self._code = code
        self._player.play(compose(code))

    def _stop(self) -> None:
        self._browser.cancel(_SEARCH)
        self._track, self._code = "", None
        self._player.stop()

    def _mix(self, track: str) -> None:
        self._shell.router.remember(MIXED_TRACK, track)
        self._shell.router.enter("mixer")
