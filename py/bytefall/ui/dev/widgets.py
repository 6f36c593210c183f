"""The layout and the controls that the tools share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from bytefall.ui.shell.cards import title_or_refusal
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h

T = TypeVar("T")


def tool_screen(
    shell: Shell, title: str, stage: Child, *controls: Child, tabs: Child = None, scroll: str = ""
) -> Node:
    """A stage that stays in view, and controls that keep a scroll position for each `scroll`."""
    name = shell.router.screen
    scroller = h(
        "div.scroller",
        controls,
        key=scroll,
        data_scroll=f"{name} {scroll}",
        tabindex=0,
        role="region",
        aria_label=f"{title} controls",
    )
    return screen(
        name,
        h(
            "header.bar",
            icon_button("back", "Dev & testing", shell.router.back, data_keys="Escape"),
            title_or_refusal(shell, title, "h1"),
        ),
        h("div.bench", h("div.stage", stage), h("div.controls", tabs, scroller)),
    )


def group(label: str, *children: Child) -> Node:
    return h("div.setting", h("h2.sub-heading", label), children, role="group", aria_label=label)


def tight(choice: Node) -> Node:
    """For a row of more buttons than a narrow screen has room for."""
    return choice | {"$": f"{choice['$']}.tight"}


def keypad(
    options: Mapping[T, Child], press: Callable[[T], object], *lit: T, **attributes: Any
) -> Node:
    """Buttons in as many columns as fit. Given any `lit`, each says whether it is chosen."""
    buttons = [
        button(
            face, partial(press, value), aria_pressed=value in lit if lit else None, **attributes
        )
        for value, face in options.items()
    ]
    return h("div.keypad", buttons)


def stepper(
    what: str, options: list[T], chosen: T, face: Child, pick: Callable[[T], object]
) -> Node:
    at = options.index(chosen)
    return h(
        "div.stepper",
        icon_button("left", f"Previous {what}", partial(pick, options[at - 1])),
        h("p", face, role="status"),
        icon_button("right", f"Next {what}", partial(pick, options[(at + 1) % len(options)])),
    )
