"""The music on the page. It is fetched only once the player has touched the page."""

from typing import TYPE_CHECKING, Final

from bytefall.kit.work import Work
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.places import PLAYER_CARD, SONG_LINK
from bytefall.ui.game.events import GameChanged
from bytefall.ui.shell.events import (
    CareerChanged,
    NewDay,
    PackArrived,
    PlaceChanged,
    SettingsChanged,
    VisibilityChanged,
    on_any,
)
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.features.music.jukebox import Jukebox

_AFTER_TAP_MS: Final = 250  # so that the tap itself is answered first


class Music:
    def __init__(self, shell: Shell, career: DropCareer) -> None:
        self._shell, self._career = shell, career
        self._pack: Pack[Jukebox] = Pack(shell, "music", self._unpack)
        self._tapped = False
        shell.browser.sound.after_first_tap(_AFTER_TAP_MS, self._hear_of_tap)

    def feature(self) -> Feature:
        of_the_page = PlaceChanged, VisibilityChanged, SettingsChanged, NewDay, PackArrived
        return Feature(
            links={SONG_LINK: self._open_song},
            listeners=on_any(self._follow, *of_the_page, CareerChanged, GameChanged),
        )

    @property
    def jukebox(self) -> "Jukebox | None":
        return self._pack.value

    @property
    def track(self) -> str | None:
        """The one that is on: empty if the music is off, and None until it has loaded."""
        if not self._shell.settings.music:
            return ""
        return self.jukebox.pick.track if self.jukebox else None

    def hold(self, held: bool) -> None:
        """Keeps the music silent while the player listens to something else."""
        if self.jukebox and self.jukebox.held != held:
            self.jukebox.held = held
            self._follow()

    def settings_rows(self, visualizer: Child) -> Child:
        if not self.jukebox:
            return self.placeholder()
        from bytefall.ui.drop.features.music.loading import settings_rows

        return settings_rows(self.jukebox, visualizer)

    def placeholder(self) -> Child:
        return self._pack.placeholder("the music")

    def _open_song(self, fragment: str) -> None:
        """The code waits in the address until the jukebox is there to read it."""
        router = self._shell.router
        router.go(router.first_screen, fragment)
        router.open_card(PLAYER_CARD)

    def _hear_of_tap(self) -> None:
        self._tapped = True
        self._follow()

    def _follow(self) -> None:
        # A refresh may reopen a card before there has been a tap.
        if self._tapped or any(map(self._shell.router.is_open, ("settings", PLAYER_CARD))):
            self._pack.fetch()
        if not self.jukebox:
            return
        if (fragment := self._shell.router.place.fragment).startswith(SONG_LINK):
            self.jukebox.play_link(fragment)
        self.jukebox.tapped |= self._tapped
        if self.jukebox.tapped:
            self.jukebox.follow()

    def _unpack(self) -> "Work[Jukebox]":
        from bytefall.ui.drop.features.music.loading import make_jukebox

        return make_jukebox(self._shell, self._career)
