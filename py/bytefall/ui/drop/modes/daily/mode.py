"""DAILY's place on the page. The rest is imported when it is first needed, for a quick start."""

from functools import cache, partial
from typing import TYPE_CHECKING

from bytefall.ui.drop.launcher import Launcher, Mode, Offer
from bytefall.ui.shell.events import CareerChanged, NewDay, PlaceChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.daily.dealer import Dealer


def daily_mode(launcher: Launcher) -> Mode:
    shell, career = launcher.shell, launcher.career

    @cache
    def dealer() -> "Dealer":
        from bytefall.ui.drop.modes.daily.dealer import Dealer

        return Dealer(shell.browser)

    def options() -> Child:
        from bytefall.ui.drop.modes.daily.panel import options

        return options(shell, career, launcher)

    def offer() -> Offer:
        from bytefall.ui.drop.modes.daily.panel import offer

        return offer(shell, career)

    def play_link(fragment: str) -> None:
        from bytefall.ui.drop.modes.daily.game import read_daily
        from bytefall.ui.drop.modes.daily.view import daily_game

        name, daily = read_daily(shell, career, fragment)
        launcher.open(fragment, partial(daily_game, shell, career, dealer(), name, daily))

    def follow_the_day() -> None:
        on_offer = launcher.mode_name == "daily"
        if (
            shell.taken_over
            or shell.router.screen == "start"
            or not (on_offer or career.now.dailies)
        ):
            return
        from bytefall.career.drop.dailies import turn_over

        career.change(turn_over, shell.browser.now)
        if on_offer and shell.router.screen == "menu":
            dealer().prepare()

    listeners = on_any(follow_the_day, PlaceChanged, CareerChanged, NewDay)
    feature = Feature(links={"play/daily": play_link}, listeners=listeners)
    return Mode("daily", "", options, offer=offer, feature=feature)
