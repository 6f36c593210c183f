"""The Workshop's cards: the bots, the libraries, the guide and the settings."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.career.workshop.save import Draft, Workbench
from bytefall.kit.errors import BadInput
from bytefall.kit.text import size_in_words
from bytefall.kit.words import counted
from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card, confirm_button
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.sharing import pick_file
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, choice, icon_button, setting
from bytefall.ui.widgets.layout import divider, heading
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.drafts import MAX_BOT_BYTES, Drafts
from bytefall.ui.workshop.games import GAMES, example
from bytefall.ui.workshop.guide import guide
from bytefall.ui.workshop.launcher import Launcher
from bytefall.ui.workshop.libraries import MAX_WHEELS_BYTES, Libraries
from bytefall.ui.workshop.options import MOVE_SECONDS, TRIAL_GAMES, Options
from bytefall.ui.workshop.output import Output
from bytefall.ui.workshop.output_view import output_card

LONGEST_SEED: Final = 16
_NOT_OPENED: Final = "That bot did not open"


def cards_feature(
    shell: Shell,
    career: Career[Workbench],
    options: Options,
    drafts: Drafts,
    libraries: Libraries,
    output: Output,
    launcher: Launcher,
) -> Feature:
    def guide_card() -> Node:
        return card(shell, "GUIDE", guide(drafts.current.game, options.move_seconds))

    return Feature(
        cards={
            "bots": Card(partial(_bots_card, shell, drafts, partial(launcher.clear_for, "code"))),
            "libraries": Card(partial(_libraries_card, shell, libraries)),
            "guide": Card(guide_card),
            "output": Card(partial(output_card, shell, output)),
            "settings": Card(partial(_settings_card, shell, career, options)),
        }
    )


def _bots_card(shell: Shell, drafts: Drafts, on_switched: Action) -> Node:
    def turn_down(fault: BadInput) -> None:
        shell.alerts.show_failure(_NOT_OPENED, fault)

    def switch(change: Callable[..., object], *arguments: object) -> None:
        try:
            change(*arguments)
        except BadInput as fault:
            turn_down(fault)
        else:
            shell.alerts.clear_failure(_NOT_OPENED)
            on_switched()

    def entry(draft: Draft, about: str) -> Node:
        label: Child = [h("span.name", draft.name), " ", h("small", about)]
        return button(label, partial(switch, drafts.open, draft), ".entry")

    def pick() -> None:
        pick_file(shell.browser, MAX_BOT_BYTES, partial(switch, drafts.open_file), turn_down)

    limit = size_in_words(MAX_BOT_BYTES)
    current, *others = drafts.all
    return card(
        shell,
        "BOTS",
        heading("IN THE EDITOR"),
        h(
            "input.field",
            value=current.name if drafts.typed_name is None else drafts.typed_name,
            on_input=drafts.rename,
            aria_label="Name",
            autocapitalize="off",
            spellcheck="false",
        ),
        h("p.fault", drafts.name_fault, role="alert") if drafts.name_fault else None,
        choice(
            "Game",
            {name: game.title for name, game in GAMES.items()},
            current.game,
            drafts.set_game,
        ),
        h(
            "div.row",
            button("DOWNLOAD", drafts.download),
            confirm_button(shell, "DELETE", partial(switch, drafts.delete)),
        ),
        divider(),
        heading("YOUR OTHER BOTS"),
        [entry(draft, _about(draft)) for draft in others],
        h(
            "div.row",
            button("NEW BOT", partial(switch, drafts.start_new)),
            button("OPEN A FILE", pick),
        ),
        h("p.note", f"A file can be up to {limit}. Nothing here replaces a bot that you have."),
        [
            [
                divider(),
                heading(f"{game.title} EXAMPLES"),
                [entry(example(name, file), does) for file, does in game.examples.items()],
            ]
            for name, game in GAMES.items()
        ],
    )


def _about(draft: Draft) -> str:
    return f"{GAMES[draft.game].title}, {counted(len(draft.source.splitlines()), 'line')}"


def _libraries_card(shell: Shell, libraries: Libraries) -> Node:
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
        shell,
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


def _settings_card(shell: Shell, career: Career[Workbench], options: Options) -> Node:
    def type_seed(text: str) -> None:
        career.update(seed="".join(filter(str.isalnum, text))[:LONGEST_SEED])

    seed = h(
        "input.field",
        value=career.now.seed,
        on_input=type_seed,
        aria_label="Seed",
        placeholder="any",
        autocapitalize="off",
        spellcheck="false",
    )
    return card(
        shell,
        "SETTINGS",
        h("h2.sub-heading", "SEED"),
        h("div.row", seed, button("NEW SEED", lambda: type_seed(shell.browser.new_seed()))),
        h(
            "p.note",
            "The same seed deals the same games, so a change in the results is your doing.",
        ),
        setting(
            "GAMES IN A TRIAL",
            {games: games for games in TRIAL_GAMES},
            options.trial_games,
            lambda games: career.update(trial_games=games),
        ),
        setting(
            "TIME FOR A MOVE",
            {seconds: f"{seconds} S" for seconds in MOVE_SECONDS},
            options.move_seconds,
            lambda seconds: career.update(move_seconds=seconds),
        ),
        divider(),
        settings.sound_switch(shell),
        settings.effects_setting(shell),
        shell.updates.button(),
        settings.data_section(shell),
    )
