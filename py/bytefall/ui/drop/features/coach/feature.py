"""The coach on the page. It fetches the pack, and stands in until that has arrived."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.kit.errors import BadInput
from bytefall.ui.drop.game.coach_visit import (
    PRACTICE_LINK,
    PROGRESS_FROM_COACH,
    PROGRESS_FROM_MENU,
    read_visit,
)
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.shell.feature import Feature, Screen
from bytefall.ui.shell.pack import Pack
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.features.coach.coach import Coach

_PARENTS: Final = {"coach": "menu", PROGRESS_FROM_MENU: "menu", PROGRESS_FROM_COACH: "coach"}


def coach_feature(launcher: Launcher) -> Feature:
    shell, career, router = launcher.shell, launcher.career, launcher.shell.router

    def unpack() -> "Coach":
        from bytefall.ui.drop.features.coach.coach import Coach

        coach = Coach(shell, career)
        if router.screen in _PARENTS:
            coach.enter()
        return coach

    pack: Pack[Coach] = Pack(shell, "coach", unpack)

    def view() -> Node:
        if pack.value and (shown := pack.value.view()):
            return shown
        awaited = (pack.value and pack.value.awaited) or pack
        back = button("BACK", router.back, data_keys="Escape")
        return screen("notice", heading("COACH", "h1"), awaited.placeholder("the coach"), back)

    def enter() -> None:
        if pack.value:
            pack.value.enter()
        else:
            pack.retry()

    def leave(_: str) -> None:
        if pack.value:
            pack.value.leave()

    return Feature(
        screens={name: Screen(view, parent, enter, leave) for name, parent in _PARENTS.items()},
        links={PRACTICE_LINK: partial(_practise, launcher)},
        back=lambda: bool(pack.value and pack.value.leave_drill()) or _go_back(shell),
    )


def _practise(launcher: Launcher, _: str) -> None:
    from bytefall.ui.drop.features.coach.practice import practice_game

    visit = read_visit(launcher.shell)
    if not (visit and visit.branch):
        raise BadInput("practice from the coach lasts only as long as its tab")
    make = partial(practice_game, launcher.shell, launcher.career, visit.branch)
    launcher.open(PRACTICE_LINK, make)


def _go_back(shell: Shell) -> bool:
    """Back leads from practice to the coach, and from there to where it was opened."""
    router = shell.router
    if router.cards:
        return False
    if router.place.fragment == PRACTICE_LINK:
        router.enter("coach")
        return True
    visit = read_visit(shell) if router.screen == "coach" else None
    if visit:
        router.return_to(visit.origin)
    return visit is not None
