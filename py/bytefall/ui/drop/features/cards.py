"""The career's cards. Each is imported when it is first opened, for a quick start."""

from collections.abc import Callable

from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.features.app.feature import App
from bytefall.ui.drop.features.store.receipt import Receipt
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child, Node


def store_feature(shell: Shell, career: DropCareer, app: App) -> Feature:
    receipt = Receipt(shell)

    def store() -> Node:
        from bytefall.ui.drop.features.store.card import store_card

        return store_card(shell, career, app, receipt.last)

    def info() -> Node:
        from bytefall.ui.drop.features.store.info import info_card

        return info_card(shell)

    return Feature(cards={"store": Card(store), "info": Card(info, covers=False)})


def kit_feature(launcher: Launcher) -> Feature:
    """The loadout, and the BLACK MARKET's window in a game."""

    def loadout() -> Node:
        from bytefall.ui.drop.features.loadout import loadout_card

        return loadout_card(launcher.shell, launcher.career, launcher)

    def market() -> Node:
        from bytefall.ui.drop.game.market_window import market_window

        return market_window(launcher.game)

    return Feature(cards={"loadout": Card(loadout), "market": Card(market, covers=False)})


def rules_feature(launcher: Launcher, app: App, archive: Callable[[], Child]) -> Feature:
    shell, career = launcher.shell, launcher.career

    def rules() -> Node:
        from bytefall.ui.drop.features.rules.card import rules_card

        return rules_card(shell, career, launcher, app, archive)

    def folder() -> Node:
        from bytefall.ui.drop.features.rules.card import folder_card

        return folder_card(shell, career)

    def ledger() -> Node:
        from bytefall.ui.drop.features.rules.card import ledger_card

        return ledger_card(shell, career)

    return Feature(cards={"rules": Card(rules), "folder": Card(folder), "ledger": Card(ledger)})
