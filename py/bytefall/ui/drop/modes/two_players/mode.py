"""Two players' place on the page. The rest is imported when first needed, for a quick start."""

from functools import cache, partial
from typing import TYPE_CHECKING, Final

from bytefall.kit.errors import BadInput
from bytefall.play.record import Record
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.two_players.replay_screen import TwoPlayerReplay
    from bytefall.ui.drop.modes.two_players.two_players import TwoPlayers

SCREEN: Final = "two-players"
SLOT: Final = "two-players"
LINK: Final = "play/two-players"


def two_players_feature(launcher: Launcher) -> Feature:
    router = launcher.shell.router

    @cache
    def two_players() -> "TwoPlayers":
        from bytefall.ui.drop.modes.two_players.two_players import TwoPlayers

        return TwoPlayers(launcher, SLOT)

    def enter() -> None:
        router.set_fragment(LINK)
        two_players().enter()

    def follow(fragment: str) -> None:
        if fragment != LINK:
            raise BadInput("this page has nothing at that link")
        router.enter(SCREEN)

    screen = Screen(
        lambda: two_players().view(),
        "menu",
        enter,
        leave=lambda _: two_players().leave(),
        session=lambda: two_players().session(),
    )
    return Feature(screens={SCREEN: screen}, links={LINK: follow})


def two_players_button(launcher: Launcher) -> Node:
    career = launcher.career
    label = "RESUME TWO PLAYERS" if career.save.under_way(career.slot_of(SLOT)) else "TWO PLAYERS"
    return button(label, partial(launcher.shell.router.enter, SCREEN))


def two_players_replay(shell: Shell, record: Record) -> "TwoPlayerReplay":
    from bytefall.ui.drop.modes.two_players.replay_screen import TwoPlayerReplay

    return TwoPlayerReplay(shell, record)
