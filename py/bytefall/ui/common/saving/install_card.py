"""The INSTALL card."""

from functools import partial
from typing import TYPE_CHECKING, Any

from bytefall.ui.common.nodes import Node, h
from bytefall.ui.common.widgets import button, dialog

if TYPE_CHECKING:
    from bytefall.ui.common.page import Page


def install_card(page: "Page[Any]") -> Node:
    if page.browser.device.installable:
        how = button("INSTALL NOW", partial(page.browser.call, "device", "install"))
    else:
        how = h("p.note", "Then choose Install or Add to Home Screen from the browser's menu.")
    return dialog(
        page,
        "INSTALL",
        h(
            "p",
            "An installed app may start with empty storage of its own."
            " Take a backup first, and import it there.",
        ),
        button("BACK UP FIRST", partial(page.open_card, "backup"), ".primary"),
        how,
    )
