"""The Workshop's cards: the bots, the libraries, the guide and the settings."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.career.workshop.save import Draft
from bytefall.kit.text import size_in_words
from bytefall.kit.words import counted
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card, confirm_button
from bytefall.ui.shell.sharing import pick_file
from bytefall.ui.widgets.buttons import button, choice, icon_button, setting
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.drafts import LONGEST_NAME, MAX_BOT_BYTES
from bytefall.ui.workshop.games import GAMES, example
from bytefall.ui.workshop.guide import guide
from bytefall.ui.workshop.libraries import MAX_WHEELS_BYTES
from bytefall.ui.workshop.output_view import output_card

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage

MOVE_SECONDS: Final = (2, 10, 60)
TRIAL_GAMES: Final = (10, 30, 100)
LONGEST_SEED: Final = 16


def _bots_card(page: "WorkshopPage") -> Node:
    drafts, limit = page.drafts, size_in_words(MAX_BOT_BYTES)
    current, *others = drafts.all
    return card(
        page,
        "BOTS",
        heading("IN THE EDITOR"),
        h(
            "input.field",
            value=current.name,
            on_input=lambda name: drafts.change(name=name[:LONGEST_NAME]),
            aria_label="Name",
            autocapitalize="off",
            spellcheck="false",
        ),
        choice(
            "Game",
            {name: game.title for name, game in GAMES.items()},
            current.game,
            lambda game: drafts.change(game=game),
        ),
        h(
            "div.row",
            button("DOWNLOAD", drafts.download),
            confirm_button(page, "DELETE", partial(page.switch_draft, drafts.delete)),
        ),
        divider(),
        heading("YOUR OTHER BOTS"),
        [_draft_button(page, draft, _about(draft)) for draft in others],
        button("OPEN A FILE", partial(_pick_file, page)),
        h("p.note", f"A Python file of up to {limit}. Nothing here replaces a bot that you have."),
        [
            [
                divider(),
                heading(f"{game.title} EXAMPLES"),
                [
                    _draft_button(page, example(name, file), does)
                    for file, does in game.examples.items()
                ],
            ]
            for name, game in GAMES.items()
        ],
    )


def _about(draft: Draft) -> str:
    return f"{GAMES[draft.game].title}, {counted(len(draft.source.splitlines()), 'line')}"


def _draft_button(page: "WorkshopPage", draft: Draft, about: str) -> Node:
    label: Child = [h("span.name", draft.name), " ", h("small", about)]
    return button(label, partial(page.switch_draft, partial(page.drafts.open, draft)), ".entry")


def _pick_file(page: "WorkshopPage") -> None:
    def take(name: str, data: bytes) -> None:
        page.switch_draft(partial(page.drafts.open_file, name, data))

    pick_file(page.browser, MAX_BOT_BYTES, take, page.turn_down_draft)


def _libraries_card(page: "WorkshopPage") -> Node:
    libraries = page.libraries
    rows = [
        h(
            "div.library",
            h("p", wheel.label),
            icon_button("close", f"Remove {wheel.library}", partial(libraries.remove, wheel)),
        )
        for wheel in libraries.wheels
    ]
    busy = libraries.on_trial is not None
    return card(
        page,
        "LIBRARIES",
        h("p", "Pick a library's wheel, and micropip installs it for your bots to import."),
        rows,
        button("INSTALLING" if busy else "ADD A WHEEL", libraries.pick, ".primary", disabled=busy),
        h("p.fault", libraries.fault, role="alert") if libraries.fault else None,
        h("p.note", "A wheel is a .whl file, from the library's page on PyPI or from:"),
        h("pre.code", "pip download sortedcontainers"),
        h(
            "p.note",
            "Its name should end in none-any.whl (all Python) or wasm32.whl (built for Pyodide). "
            "The sandbox has no network, so add the wheels that it needs as well.",
        ),
        h(
            "p.note",
            f"Up to {size_in_words(MAX_WHEELS_BYTES)} in all. "
            "They stay in this browser, and are not part of a backup.",
        ),
    )


def _settings_card(page: "WorkshopPage") -> Node:
    def type_seed(text: str) -> None:
        page.change_bench(seed="".join(filter(str.isalnum, text))[:LONGEST_SEED])

    seed = h(
        "input.field",
        value=page.save.progress.seed,
        on_input=type_seed,
        aria_label="Seed",
        placeholder="any",
        autocapitalize="off",
        spellcheck="false",
    )
    return card(
        page,
        "SETTINGS",
        h("h2.sub-heading", "SEED"),
        h("div.row", seed, button("NEW SEED", lambda: type_seed(page.browser.new_seed()))),
        h(
            "p.note",
            "The same seed deals the same games, so a change in the results is your doing.",
        ),
        setting(
            "GAMES IN A TRIAL",
            {games: games for games in TRIAL_GAMES},
            page.trial_games,
            lambda games: page.change_bench(trial_games=games),
        ),
        setting(
            "TIME FOR A MOVE",
            {seconds: f"{seconds} S" for seconds in MOVE_SECONDS},
            page.move_seconds,
            lambda seconds: page.change_bench(move_seconds=seconds),
        ),
        divider(),
        settings.sound_switch(page),
        settings.effects_setting(page),
        page.updates.button(),
        settings.data_section(page),
    )


CARDS: Final[dict[str, Callable[["WorkshopPage"], Node]]] = {
    "bots": _bots_card,
    "libraries": _libraries_card,
    "guide": lambda page: card(page, "GUIDE", guide(page)),
    "output": output_card,
    "settings": _settings_card,
}
