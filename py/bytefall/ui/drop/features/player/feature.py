"""The MUSIC PLAYER on the page. It is fetched when it or SETTINGS is first opened."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.drop.features.music.feature import Music
from bytefall.ui.drop.places import PLAYER_CARD
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.events import PlaceChanged
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.features.player.player import Player

# The player, its drawer and its full screen.
CARDS: Final = (PLAYER_CARD, "viz-styles", "viz-full")


class MusicPlayer:
    def __init__(self, shell: Shell, music: Music) -> None:
        self._shell, self._music = shell, music
        self.pack: Pack[Player] = Pack(shell, "player", self._unpack)

    def feature(self) -> Feature:
        cards = dict.fromkeys(CARDS, Card(self._card))
        return Feature(cards=cards, listeners={PlaceChanged: self._fetch_if_wanted})

    def small_visualizer(self) -> Child:
        return self.pack.value.small_view() if self.pack.value else h("div.viz-small")

    def _card(self) -> Node:
        if player := self.pack.value:
            return player.view()
        return card(self._shell, "MUSIC PLAYER", self.pack.placeholder("the player"))

    def _fetch_if_wanted(self, _: PlaceChanged) -> None:
        if any(map(self._shell.router.is_open, ("settings", *CARDS))):
            self.pack.fetch()

    def _unpack(self) -> "Player":
        from bytefall.ui.drop.features.player.player import Player

        player = Player(self._shell, self._music)
        self._shell.install(player.feature(), player.deck.feature())
        return player
