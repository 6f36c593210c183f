"""Decides what plays. It tells the glue whatever has changed."""

from typing import Final, NamedTuple

from bytefall.career.drop import sightings
from bytefall.games.drop.state import State
from bytefall.kit.errors import BadInput
from bytefall.kit.rng import Rng, stream
from bytefall.sound.effect_sets import TERMINAL
from bytefall.sound.effect_sets.kit import EffectSet
from bytefall.sound.generator.codes import SongCode, code_of_the_day, random_code, read_code
from bytefall.sound.generator.composer import compose
from bytefall.sound.mixes import mix_for, remixed
from bytefall.sound.outputs import output_name
from bytefall.sound.score import HEIGHTS, arrange
from bytefall.sound.song import Song
from bytefall.sound.tracks import COMPOSED, GENERATED, TRACKS
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.music import playlist
from bytefall.ui.drop.features.music.playlist import PLAY_MODES, RANDOM, SONG_OF_THE_DAY, Pick
from bytefall.ui.drop.features.music.seasonal import seasonal_changes
from bytefall.ui.drop.places import PLAYER_CARD, TERMINAL_CARD
from bytefall.ui.shell.shell import Shell

_ARRANGING: Final = "arranging"
_FULL: Final = HEIGHTS - 1
_OUTSIDE_A_GAME: Final = 1
_HEIGHT_BY_FREE_ROWS: Final = (3, 3, 2, 1, 1)
_UNDER_THE_GAME: Final = 0.7  # the volume outside the player, which leaves room for the effects
_HISTORY_KEPT: Final = 50


class Cue(NamedTuple):
    """A song, and how it came to be on."""

    pick: Pick
    song: Song
    code: SongCode | None
    utc_day: int


class Transport(NamedTuple):
    playing: bool
    height: int
    passes: int
    volume: float


class Jukebox:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self.shell, self.career = shell, career
        self.held = False  # while the player listens to something else
        self.tapped = False  # a browser is silent until then
        self._stalled = False  # as by a phone call
        self.typed_code = ""
        self.code_fault = ""
        self._rng = Rng(stream(shell.browser.surroundings.entropy, "jukebox"))
        self._cue = self._new_cue()
        self._loaded: Song | None = None
        self._told: dict[str, object] = {"effects": TERMINAL, "announce": (None, False)}
        shell.browser.listen("song-over", lambda _: self._move_on())
        shell.browser.listen("music-stalled", lambda stalled: setattr(self, "_stalled", stalled))
        shell.browser.listen("media-key", self._press_media_key)

    # What is on

    @property
    def pick(self) -> Pick:
        """As the settings have it. A track that is locked gives way to the first."""
        chosen = self.shell.settings
        is_open = chosen.track in playlist.open_tracks(self.career.access.level)
        return Pick(chosen.track if is_open else TRACKS[0], chosen.song)

    @property
    def cue(self) -> Cue:
        pick, cue = self.pick, self._cue
        a_new_day = pick.song == SONG_OF_THE_DAY and cue.utc_day != self.shell.browser.now.utc_day
        another_song = pick.track == GENERATED and (pick.song != cue.pick.song or a_new_day)
        if pick.track != cue.pick.track or another_song:
            self._cue = self._new_cue()
        return self._cue

    @property
    def effects(self) -> EffectSet:
        return playlist.effects_in_use(self.shell.settings.effect_set, self.career.access.level)

    @property
    def in_player(self) -> bool:
        return PLAYER_CARD in self.shell.router.cards

    @property
    def has_background_play(self) -> bool:
        """Android's WebView has no Media Session, which would keep it going and control it."""
        return not self.shell.browser.surroundings.app

    @property
    def playing(self) -> bool:
        in_background = self.has_background_play and self.shell.settings.background_play
        may_sound = self.shell.visible or in_background
        ours = not self.shell.taken_over
        return self.shell.settings.music and may_sound and ours and not self.held

    @property
    def audible(self) -> bool:
        return self.playing and self.tapped and not self._stalled

    @property
    def full_speed(self) -> bool:
        return self.shell.settings.full_speed and bool(self.cue.song.top_tempo)

    # What the player does

    def choose(self, track: str) -> None:
        """A second tap on the track that is playing changes to its other form, if it has one."""
        now = self.pick
        if track not in playlist.open_tracks(self.career.access.level):
            self.shell.feedback.refuse(f"OPENS AT LV {playlist.level_of(track)}")
            return
        again = track == now.track and self.audible
        if again and track == GENERATED:
            now = now._replace(song=RANDOM if now.song == SONG_OF_THE_DAY else SONG_OF_THE_DAY)
        elif again and COMPOSED[track].top_tempo:
            self.shell.preferences.change(full_speed=not self.shell.settings.full_speed)
        self._put_on(now._replace(track=track))

    def play_code(self, text: str) -> None:
        try:
            code = read_code(text)
        except BadInput as fault:
            self.code_fault = f"Sorry, {fault}."
            self.shell.browser.sound.play("refuse")
            return
        self.typed_code = self.code_fault = ""
        self._put_on(Pick(GENERATED, str(code)))

    def play_link(self, fragment: str) -> None:
        self.shell.router.set_fragment("")
        try:
            self._put_on(Pick(GENERATED, str(read_code(fragment))))
        except BadInput as fault:
            self.shell.router.turn_away(fault)

    def toggle(self) -> None:
        self.shell.preferences.change(music=not self.audible)
        self.tapped = True
        self.follow()

    def next(self) -> None:
        self._move_on()
        self._put_on(self.pick)

    def previous(self) -> None:
        """The song before, even one that was made up. Tracks that play in order step back."""
        heard = self.shell.settings.heard
        before = playlist.beside(self.pick, self.career.access.level, -1)
        in_order = self.shell.settings.play_mode not in ("shuffle", "radio")
        if heard and (not in_order or heard[-1][0] in (GENERATED, before.track)):
            before, heard = Pick(*heard[-1]), heard[:-1]
        # The song that this leaves goes to the far end, or the next press would come back to it.
        left = [(GENERATED, self.shell.settings.made_up)] if self.shell.settings.made_up else []
        self.shell.preferences.change(heard=(*left, *heard)[-_HISTORY_KEPT:], made_up="")
        self._put_on(before)

    def follow(self) -> None:
        if changes := seasonal_changes(self.shell.settings, self.shell.browser.now.local_day):
            self.shell.preferences.change(**changes)
        if self._is_news("effects", effects := self.effects):
            table = {} if effects is TERMINAL else effects.effects()
            self.shell.browser.sound.restyle(table, effects.steps())
        # With the music off from the start, its glue is never fetched.
        if self.playing or self._loaded:
            self._steer()

    def _put_on(self, pick: Pick) -> None:
        self.shell.preferences.change(track=pick.track, song=pick.song, music=True)
        picked = sightings.Deed("collect", "tracks picked", pick.track)
        self.career.change(sightings.credit, [picked], self.shell.browser.now)

    def _move_on(self) -> None:
        cue = self.cue
        self._remember(cue.pick._replace(song=str(cue.code)) if cue.code else cue.pick)
        pick = playlist.following(
            self.pick, self.career.access.level, self.shell.settings.play_mode, self._rng
        )
        self.shell.preferences.change(track=pick.track, song=pick.song)
        # Even the same track starts afresh.
        self._cue, self._loaded = self._new_cue(), None

    def _remember(self, pick: Pick) -> None:
        heard = (*self.shell.settings.heard, (pick.track, pick.song))
        self.shell.preferences.change(heard=heard[-_HISTORY_KEPT:], made_up="")

    def _note_made_up_song(self) -> None:
        """Nothing else could bring it back once it gives way, be it to a track or to a refresh."""
        cue, before = self.cue, self.shell.settings.made_up
        code = str(cue.code) if cue.code and cue.pick.song == RANDOM else ""
        if before and before != code:
            self._remember(Pick(GENERATED, before))
        if code and code != before:
            self.shell.preferences.change(made_up=code)

    def _press_media_key(self, key: str) -> None:
        if key in ("play", "pause"):
            self.shell.preferences.change(music=key == "play")
        else:
            {"nexttrack": self.next, "previoustrack": self.previous}[key]()

    def _new_cue(self) -> Cue:
        pick, now = self.pick, self.shell.browser.now
        if pick.track != GENERATED:
            return Cue(pick, COMPOSED[pick.track], None, now.utc_day)
        try:
            code = (
                random_code(now.local_day, self._rng)
                if pick.song == RANDOM
                else read_code(pick.song)
            )
        except BadInput:
            code = code_of_the_day(now.utc_day)
        return Cue(pick, compose(code), code, now.utc_day)

    # Telling the glue

    def _steer(self) -> None:
        browser, song = self.shell.browser, self.cue.song
        mix = mix_for(
            song, output_name(self.shell.settings.output, phone=browser.device_facts.phone)
        )
        if self._is_news("mix", mix) or song is not self._loaded:
            self._loaded = song
            self._note_made_up_song()
            browser.sound.load_music(None)
            browser.work(
                _ARRANGING,
                arrange(song),
                lambda score: browser.sound.load_music(remixed(score, mix)),
            )
        mode = PLAY_MODES.get(self.shell.settings.play_mode, PLAY_MODES["repeat"])
        transport = Transport(self.playing, self._height(), mode.passes, self._volume())
        if self._is_news("transport", transport):
            browser.sound.set_music(transport._asdict())
        about = {"title": song.title, "artist": song.style, "album": "ByteFall"}
        announcement = (about, self.playing) if self.in_player and not self.held else (None, False)
        if self._is_news("announce", announcement):
            browser.sound.announce_music(*announcement)

    def _volume(self) -> float:
        if self.shell.router.is_open(TERMINAL_CARD):  # the music fades out with the screen
            return 0
        return 1 if self.in_player else _UNDER_THE_GAME

    def _height(self) -> int:
        if self.in_player or self.full_speed or self.shell.settings.game_music == "full":
            return _FULL
        session = self.shell.router.shown_session()
        if not session or session.state.status != "playing":
            return _OUTSIDE_A_GAME
        # In a match it is the player's own stack that counts.
        game = session.state if isinstance(session.state, State) else session.state.player.game
        free_rows = max(0, len(game.board) - max(map(len, game.board)))
        return _HEIGHT_BY_FREE_ROWS[free_rows] if free_rows < len(_HEIGHT_BY_FREE_ROWS) else 0

    def _is_news(self, topic: str, value: object) -> bool:
        before, self._told[topic] = self._told.get(topic), value
        return before != value
