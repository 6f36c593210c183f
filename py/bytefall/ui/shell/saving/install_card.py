"""The INSTALL card."""

from functools import partial

from bytefall.ui.shell.cards import dialog
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Node, h


def install_card(shell: Shell) -> Node:
    if shell.browser.device_facts.installable:
        how = button("INSTALL NOW", shell.browser.device.install)
    else:
        how = h("p.note", "Then choose Install or Add to Home Screen from the browser's menu.")
    return dialog(
        shell,
        "INSTALL",
        h(
            "p",
            "An installed app may start with empty storage of its own."
            " Take a backup first, and import it there.",
        ),
        button("BACK UP FIRST", partial(shell.router.open_card, "backup"), ".primary"),
        how,
    )
