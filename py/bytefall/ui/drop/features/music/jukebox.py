"""Decides what plays. After every signal it tells the glue whatever has changed."""

from typing import TYPE_CHECKING, Final, NamedTuple

from bytefall.career.drop.ledger import Ledger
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
from bytefall.ui.drop.features.music import playlist
from bytefall.ui.drop.features.music.playlist import PLAY_MODES
from bytefall.ui.drop.features.music.playlist import RANDOM
from bytefall.ui.drop.features.music.playlist import SONG_OF_THE_DAY
from bytefall.ui.drop.features.music.playlist import Pick
from bytefall.ui.drop.features.music.seasonal import seasonal_changes

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage

PLAYER_CARD: Final = "player"

_HUSHING_CARD: Final = "terminal"  # STORY's intro, with which the music fades out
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
    def __init__(self, page: "DropPage") -> None:
        self.page = page
        self.held = False  # while the player listens to something else
        self.typed_code = ""
        self.code_fault = ""
        self._rng = Rng(stream(page.browser.surroundings.entropy, "jukebox"))
        self._cue = self._new_cue()
        self._loaded: Song | None = None
        self._told: dict[str, object] = {"effects": TERMINAL, "announce": (None, False)}
        page.browser.listen("song-over", lambda _: self._move_on())
        page.browser.listen("media-key", self._press_media_key)

    # What is on

    @property
    def pick(self) -> Pick:
        """As the settings have it. A track that is locked gives way to the first."""
        chosen = self.page.settings
        is_open = chosen.track in playlist.open_tracks(self.page.access.level)
        return Pick(chosen.track if is_open else TRACKS[0], chosen.song)

    @property
    def cue(self) -> Cue:
        pick, cue = self.pick, self._cue
        a_new_day = pick.song == SONG_OF_THE_DAY and cue.utc_day != self.page.browser.now.utc_day
        another_song = pick.track == GENERATED and (pick.song != cue.pick.song or a_new_day)
        if pick.track != cue.pick.track or another_song:
            self._cue = self._new_cue()
        return self._cue

    @property
    def effects(self) -> EffectSet:
        return playlist.effects_in_use(self.page.settings.effect_set, self.page.access.level)

    @property
    def in_player(self) -> bool:
        return PLAYER_CARD in self.page.place.cards

    @property
    def playing(self) -> bool:
        page = self.page
        may_sound = page.visible or page.settings.background_play
        ours = page.save.obstacle != "other-tab"
        return page.settings.music and may_sound and ours and not self.held

    @property
    def full_speed(self) -> bool:
        return self.page.settings.full_speed and bool(self.cue.song.top_tempo)

    # What the player does

    def choose(self, track: str) -> None:
        """A second tap on the track that is playing changes to its other form, if it has one."""
        page, now = self.page, self.pick
        if track not in playlist.open_tracks(page.access.level):
            page.refuse(f"OPENS AT LV {playlist.level_of(track)}")
            return
        again = track == now.track and page.settings.music
        if again and track == GENERATED:
            now = now._replace(song=RANDOM if now.song == SONG_OF_THE_DAY else SONG_OF_THE_DAY)
        elif again and COMPOSED[track].top_tempo:
            page.change_settings(full_speed=not page.settings.full_speed)
        self._put_on(now._replace(track=track))

    def play_code(self, text: str) -> None:
        try:
            code = read_code(text)
        except BadInput as fault:
            self.code_fault = f"Sorry, {fault}."
            self.page.play_sound("refuse")
            return
        self.typed_code = self.code_fault = ""
        self._put_on(Pick(GENERATED, str(code)))

    def toggle(self) -> None:
        self.page.change_settings(music=not self.page.settings.music)

    def next(self) -> None:
        self._move_on()
        self._put_on(self.pick)

    def previous(self) -> None:
        """The song before, even one that was made up. Tracks that play in order step back."""
        page, heard = self.page, self.page.settings.heard
        before = playlist.beside(self.pick, page.access.level, -1)
        in_order = page.settings.play_mode not in ("shuffle", "radio")
        if heard and (not in_order or heard[-1][0] in (GENERATED, before.track)):
            before, heard = Pick(*heard[-1]), heard[:-1]
        # The song that this leaves goes to the far end, or the next press would come back to it.
        left = [(GENERATED, page.settings.made_up)] if page.settings.made_up else []
        page.change_settings(heard=(*left, *heard)[-_HISTORY_KEPT:], made_up="")
        self._put_on(before)

    def settle(self) -> None:
        page = self.page
        if changes := seasonal_changes(page.settings, page.browser.now.local_day):
            page.change_settings(**changes)
        if self._is_news("effects", effects := self.effects):
            table = {} if effects is TERMINAL else effects.effects()
            page.browser.sound.restyle(table, effects.steps())
        # With the music off from the start, its glue is never fetched.
        if self.playing or self._loaded:
            self._steer()

    def _put_on(self, pick: Pick) -> None:
        page = self.page
        page.change_settings(track=pick.track, song=pick.song, music=True)
        if f"tracks picked:{pick.track}" not in page.profile.counters:
            ledger = Ledger(page.profile, page.browser.now)
            ledger.collect("tracks picked", pick.track)
            page.profile = ledger.close()

    def _move_on(self) -> None:
        page, cue = self.page, self.cue
        self._remember(cue.pick._replace(song=str(cue.code)) if cue.code else cue.pick)
        pick = playlist.following(self.pick, page.access.level, page.settings.play_mode, self._rng)
        page.change_settings(track=pick.track, song=pick.song)
        # Even the same track starts afresh.
        self._cue, self._loaded = self._new_cue(), None

    def _remember(self, pick: Pick) -> None:
        heard = (*self.page.settings.heard, (pick.track, pick.song))
        self.page.change_settings(heard=heard[-_HISTORY_KEPT:], made_up="")

    def _note_made_up_song(self) -> None:
        """Nothing else could bring it back once it gives way, be it to a track or to a refresh."""
        cue, before = self.cue, self.page.settings.made_up
        code = str(cue.code) if cue.code and cue.pick.song == RANDOM else ""
        if before and before != code:
            self._remember(Pick(GENERATED, before))
        if code and code != before:
            self.page.change_settings(made_up=code)

    def _press_media_key(self, key: str) -> None:
        if key in ("play", "pause"):
            self.page.change_settings(music=key == "play")
        else:
            {"nexttrack": self.next, "previoustrack": self.previous}[key]()

    def _new_cue(self) -> Cue:
        pick, now = self.pick, self.page.browser.now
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
        browser, song = self.page.browser, self.cue.song
        mix = mix_for(
            song, output_name(self.page.settings.output, phone=browser.device_facts.phone)
        )
        if self._is_news("mix", mix) or song is not self._loaded:
            self._loaded = song
            self._note_made_up_song()
            self._call("load", None)
            browser.work(
                _ARRANGING, arrange(song), lambda score: self._call("load", remixed(score, mix))
            )
        mode = PLAY_MODES.get(self.page.settings.play_mode, PLAY_MODES["repeat"])
        transport = Transport(self.playing, self._height(), mode.passes, self._volume())
        if self._is_news("transport", transport):
            self._call("set", transport._asdict())
        about = {"title": song.title, "artist": song.style, "album": "ByteFall"}
        announcement = (about, self.playing) if self.in_player and not self.held else (None, False)
        if self._is_news("announce", announcement):
            self._call("announce", *announcement)

    def _volume(self) -> float:
        if _HUSHING_CARD in self.page.place.cards:
            return 0
        return 1 if self.in_player else _UNDER_THE_GAME

    def _height(self) -> int:
        if self.in_player or self.full_speed or self.page.settings.game_music == "full":
            return _FULL
        session = self.page.shown_session()
        if not session or session.state.status != "playing":
            return _OUTSIDE_A_GAME
        # In a match it is the player's own stack that counts.
        game = session.state if isinstance(session.state, State) else session.state.player.game
        free_rows = max(0, len(game.board) - max(map(len, game.board)))
        return _HEIGHT_BY_FREE_ROWS[free_rows] if free_rows < len(_HEIGHT_BY_FREE_ROWS) else 0

    def _is_news(self, topic: str, value: object) -> bool:
        before, self._told[topic] = self._told.get(topic), value
        return before != value

    def _call(self, method: str, *values: object) -> None:
        self.page.browser.call("sound", "music", method, *values)
