"""The page's cards. Most are imported when first opened, since imports cost start-up time."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bytefall.ui.drop.classic import game_settings_card
from bytefall.ui.drop.settings_card import settings_card
from bytefall.ui.drop.story import doors
from bytefall.ui.shell.feature import Card
from bytefall.ui.widgets.nodes import Node

if TYPE_CHECKING:
    from bytefall.ui.drop.page import DropPage


def cards_of(page: "DropPage") -> dict[str, Card]:
    full = {
        "rules": _rules,
        "folder": _folder,
        "puzzles": _puzzles,
        "settings": settings_card,
        "store": _store,
        "loadout": _loadout,
    }
    small: dict[str, Callable[[DropPage], Node]] = {
        "game-settings": game_settings_card,
        "patches": _patches,
        "bring": _bring,
        "info": _info,
        "market": _market,
        "story-patches": _story_patches,
        "story-bring": _story_bring,
        **{name: partial(doors.story_card, name=name) for name in doors.CARDS},
    }
    return {name: Card(partial(view, page), name in full) for name, view in (full | small).items()}


def _rules(page: "DropPage") -> Node:
    from bytefall.ui.drop.rules_card import rules_card

    return rules_card(page)


def _folder(page: "DropPage") -> Node:
    from bytefall.ui.drop.rules_card import folder_card

    return folder_card(page)


def _puzzles(page: "DropPage") -> Node:
    from bytefall.ui.drop.puzzle.panel import puzzles_card

    return puzzles_card(page)


def _store(page: "DropPage") -> Node:
    from bytefall.ui.drop.career.store_card import store_card

    return store_card(page)


def _loadout(page: "DropPage") -> Node:
    from bytefall.ui.drop.career.loadout_card import loadout_card

    return loadout_card(page)


def _patches(page: "DropPage") -> Node:
    from bytefall.ui.drop.career.kit_cards import patches_card

    return patches_card(page)


def _bring(page: "DropPage") -> Node:
    from bytefall.ui.drop.career.kit_cards import bring_card

    return bring_card(page)


def _info(page: "DropPage") -> Node:
    from bytefall.ui.drop.career.info_cards import info_card

    return info_card(page)


def _story_patches(page: "DropPage") -> Node:
    from bytefall.ui.drop.story.panel import patches_card

    return patches_card(page)


def _story_bring(page: "DropPage") -> Node:
    from bytefall.ui.drop.story.panel import bring_card

    return bring_card(page)


def _market(page: "DropPage") -> Node:
    from bytefall.ui.drop.extras.market_window import market_window

    return market_window(page)
