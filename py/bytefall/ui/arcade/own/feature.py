"""The ways into YOUR PUZZLES, which wait for its pack."""

from typing import TYPE_CHECKING, Final
from urllib.parse import unquote

from bytefall.career.arcade.save import OWN, Progress
from bytefall.games.arcade.checksum.grid import SQUARES
from bytefall.play.links import RESUME
from bytefall.ui.arcade.launcher import GAME_SCREEN, Launcher
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.events import PackArrived, on_any
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.arcade.own.list_screen import ListScreen

OWN_SCREEN: Final = "own"
TITLE: Final = "YOUR PUZZLES"


class OwnPuzzlesFeature:
    def __init__(self, shell: Shell, career: Career[Progress], launcher: Launcher) -> None:
        self._shell, self._career, self._launcher = shell, career, launcher
        self._pack: Pack[ListScreen] = Pack(shell, "own", self._unpack, self._stop_holding)
        self._link = ""  # one that waits for the pack

    def feature(self) -> Feature:
        return Feature(
            screens={OWN_SCREEN: Screen(self._view, "menu", self._pack.retry, self._leave)},
            links={f"{OWN}/": self._follow, f"{RESUME}/{OWN}/": self._follow},
            listeners=on_any(self._open_link, PackArrived),
            back=self._back_to_the_list,
        )

    def _unpack(self) -> "ListScreen":
        from bytefall.ui.arcade.own.list_screen import ListScreen

        return ListScreen(self._shell, self._career, self._launcher)

    def _view(self) -> Node:
        if screen := self._pack.value:
            return screen.view(TITLE)
        return card(self._shell, TITLE, self._pack.placeholder("your puzzles"))

    def _follow(self, fragment: str) -> None:
        router = self._shell.router
        fragment = _with_its_last_dots(fragment, router.followed)
        router.go(OWN_SCREEN, fragment)
        self._link = fragment
        self._shell.browser.readiness.hold(True)
        self._pack.retry()
        self._open_link()

    def _open_link(self) -> None:
        if self._link and self._pack.value:
            link, self._link = self._link, ""
            self._pack.value.collection.open_link(link)

    def _leave(self, _: str) -> None:
        self._link = ""
        if not self._pack.value:
            self._stop_holding()

    def _stop_holding(self) -> None:
        self._shell.browser.readiness.hold(False)

    def _back_to_the_list(self) -> bool:
        router, setup = self._shell.router, self._launcher.setup
        if router.screen != GAME_SCREEN or router.cards or not (setup and setup.own):
            return False
        router.enter(OWN_SCREEN)
        return True


def _with_its_last_dots(fragment: str, as_written: str) -> str:
    """A sudoku may end in empty squares, which the router has taken for the end of a sentence."""
    start = f"{OWN}/checksum/"
    whole = fragment.ljust(len(start) + SQUARES, ".")
    return whole if fragment.startswith(start) and whole in unquote(as_written) else fragment
