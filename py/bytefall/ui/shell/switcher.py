"""The ways round the site, which are the same on every page."""

from functools import partial
from typing import Final

from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, link_button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h

_CARD: Final = "games"
_PAGES: Final = {
    "today": ("TODAY", "Every daily, your streak and the archive"),
    "bytefall": ("BYTEFALL", "Drop numbered bits"),
    "arcade": ("THE ARCADE", "Sudoku, minesweeper and five more"),
    "bloxorz": ("BLOXORZ", "Roll a block into the hole"),
    "tron": ("TRONSOLITARE", "Steer a trail that never shrinks"),
    "byterrium": ("BYTERRIUM", "Watch the bots at home"),
    "viz": ("BYTEFALL VIZ", "Visualizers for your music"),
    "workshop": ("THE WORKSHOP", "Write a bot in Python"),
}


def switcher_feature(shell: Shell) -> Feature:
    return Feature(cards={_CARD: Card(partial(_card, shell), covers=False)})


def site_bar(shell: Shell, title: Child = None, back: Node | None = None) -> Node:
    """The top of a page's first screen. On a later one, `back` takes the place of GAMES."""
    games = partial(shell.router.open_card, _CARD)
    settings = partial(shell.router.open_card, "settings")
    return h(
        "header.site-bar",
        back or button([icon("games"), "GAMES"], games, "#games.site-button"),
        h("div.site-title", title),
        None if shell.router.page == "today" else today_link(),
        button([icon("settings"), "SETTINGS"], settings, "#settings.site-button"),
    )


def today_link() -> Node:
    return link_button([icon("today"), "TODAY"], "today.html", ".site-button.accent")


def ways_out(shell: Shell) -> Node:
    """For the pause of a game."""
    games = button("GAMES", partial(shell.router.open_card, _CARD))
    return h("div.row.ways-out", games, link_button("TODAY", "today.html", ".accent"))


def _card(shell: Shell) -> Node:
    links = [
        link_button(
            [h("strong", title), " ", h("small", about)],
            f"{page}.html",
            aria_current="page" if page == shell.router.page else None,
        )
        for page, (title, about) in _PAGES.items()
    ]
    pages = h("nav.switcher", links, link_button("HOME PAGE", "./"), aria_label="Games")
    return dialog(shell, "GAMES", pages, close="CLOSE")
