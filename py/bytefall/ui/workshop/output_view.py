"""The strip that shows what a bot printed, and its fault."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.ui.shell.cards import card
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.output import LINES_KEPT

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage

# By how the cause begins.
_ADVICE: Final = {
    "ModuleNotFoundError": "Add its wheel under LIBRARIES.",
    "it took longer": "Look for an endless loop, or raise the limit in the settings.",
}


def fault_view(page: "WorkshopPage") -> Child:
    if not (fault := page.output.fault):
        return None
    advice = [words for start, words in _ADVICE.items() if fault.cause.startswith(start)]
    return h(
        "div.fault",
        h("p.place", fault.place or "Your bot did not start"),
        h("pre", fault.code) if fault.code else None,
        h("p", fault.cause, [f". {words}" for words in advice]),
        tabindex=0,
        role="group",
        aria_label="Error",
    )


def output_strip(page: "WorkshopPage") -> Node:
    printed = page.output.printed
    return h(
        "section.output",
        fault_view(page),
        h(
            "div.printed",
            _printed(printed),
            icon_button("up", "All the output", partial(page.open_card, "output")),
            data_empty=not printed,
        ),
        aria_label="Output",
    )


def output_card(page: "WorkshopPage") -> Node:
    note = h("p.note", f"The last {LINES_KEPT} lines are kept.")
    return card(page, "OUTPUT", h("div.printed.whole", _printed(page.output.printed)), note)


def _printed(text: str) -> Node:
    content = h("pre", text) if text else h("p.note", "What your bot print()s shows here.")
    return h("div.tail", content, tabindex=0, role="group", aria_label="Printed")
