"""The cards that fill the screen. Each is imported when it is first opened."""

from typing import TYPE_CHECKING, Final

from bytefall.ui.common.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.tron.page import TronPage


def _cheats(page: "TronPage") -> Node:
    from bytefall.ui.tron.cards.cheats import cheats_card

    return cheats_card(page)


def _records(page: "TronPage") -> Node:
    from bytefall.ui.tron.cards.records import records_card

    return records_card(page)


def _rules(page: "TronPage") -> Node:
    from bytefall.ui.tron.cards.rules import rules_card

    return rules_card(page)


def _settings(page: "TronPage") -> Node:
    from bytefall.ui.tron.cards.settings import settings_card

    return settings_card(page)


CARDS: Final = {"cheats": _cheats, "records": _records, "rules": _rules, "settings": _settings}
