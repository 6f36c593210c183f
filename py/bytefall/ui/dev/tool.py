"""What the tools share: a stage that stays in view, beside or above controls that scroll."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from bytefall.ui.shell.cards import title_or_refusal
from bytefall.ui.widgets.buttons import button, icon_button
from bytefall.ui.widgets.layout import screen
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.dev.page import DevPage

T = TypeVar("T")


class Tool:
    """It is made when it is first opened, and kept."""

    def __init__(self, page: "DevPage") -> None:
        self.page = page
        self.browser = page.browser

    def view(self) -> Node:
        raise NotImplementedError

    def enter(self) -> None:
        """Its screen is about to show."""

    def settle(self) -> None:
        """Runs after every signal while its screen shows."""

    def leave(self) -> None:
        """Its screen is about to give way to another."""

    def bench(self, title: str, stage: Child, *controls: Child, tabs: Child = None) -> Node:
        page, name = self.page, self.page.place.screen
        scroller = h(
            "div.scroller",
            controls,
            key=page.tab(name, ""),
            data_scroll=f"{name} {page.tab(name, '')}",
            tabindex=0,
            role="region",
            aria_label=f"{title} controls",
        )
        return screen(
            name,
            h(
                "header.bar",
                icon_button("back", "Dev & testing", page.back, data_keys="Escape"),
                title_or_refusal(page, title, "h1"),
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
