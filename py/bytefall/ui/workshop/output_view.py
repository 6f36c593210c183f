"""The strip that shows what a bot printed, and its fault."""

from functools import partial
from typing import Final

from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.output import LINES_KEPT, Fault, Output

# By how the cause begins.
_ADVICE: Final = {
    "ModuleNotFoundError": "Add its wheel under LIBRARIES.",
    "it took longer": "Look for an endless loop, or raise the limit in the settings.",
}


def fault_view(fault: Fault | None) -> Child:
    if not fault:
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


def output_strip(shell: Shell, output: Output) -> Node:
    printed = output.printed
    return h(
        "section.output",
        fault_view(output.fault),
        h(
            "div.printed",
            _printed(printed),
            icon_button("up", "All the output", partial(shell.router.open_card, "output")),
            data_empty=not printed,
        ),
        aria_label="Output",
    )


def output_card(shell: Shell, output: Output) -> Node:
    note = h("p.note", f"The last {LINES_KEPT} lines are kept.")
    return card(shell, "OUTPUT", h("div.printed.whole", _printed(output.printed)), note)


def _printed(text: str) -> Node:
    content = h("pre", text) if text else h("p.note", "What your bot print()s shows here.")
    return h("div.tail", content, tabindex=0, role="group", aria_label="Printed")
