"""The pieces that screens are made of. `static/styles/widgets.css` gives them their look."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from bytefall.ui.common.icons import icon
from bytefall.ui.common.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.common.page import Page

T = TypeVar("T")
Action = Callable[[], object]


def button(label: Child, action: Action, selector: str = "", **attributes: Any) -> Node:
    """`selector` adds an id or classes: `.primary`, `.danger`."""
    return h(f"button{selector}.button", label, on_click=action, **attributes)


def icon_button(name: str, label: str, action: Action, **attributes: Any) -> Node:
    return button(icon(name), action, ".square", aria_label=label, title=label, **attributes)


def confirm_button(
    page: "Page[Any]",
    label: str,
    action: Action,
    *,
    ask: bool = True,
    about: str = "",
    **attributes: Any,
) -> Node:
    """A button that, if `ask`, reads CONFIRM? after one press and acts on the second.

    `about` tells it from others with the same label.
    """

    def press() -> None:
        if not ask or page.confirmed(label + about):
            action()

    asking = page.confirming == label + about
    return button("CONFIRM?" if asking else label, press, data_asking=asking, **attributes)


def heading(text: str, tag: str = "h2") -> Node:
    return h(f"{tag}.heading", text)


def title_or_refusal(page: "Page[Any]", text: str, tag: str = "h2") -> Node:
    """A heading that steps aside while the page says why it refused something."""
    if page.refusal:
        return h(f"{tag}.heading.refusal", page.refusal, key=page.refusal)
    return heading(text, tag)


def wordmark(tag: str = "h1") -> Node:
    return h(f"{tag}.wordmark", "BYTE", h("span", "FALL"))


def divider() -> Node:
    return h("hr.divider")


def choice(label: str, options: Mapping[T, Child], chosen: T, pick: Callable[[T], object]) -> Node:
    """A row of buttons, one of them chosen."""
    buttons = [
        button(text, partial(pick, value), aria_pressed=value == chosen)
        for value, text in options.items()
    ]
    return h("div.choice", buttons, role="group", aria_label=label)


def setting(
    label: str, options: Mapping[T, Child], chosen: T, pick: Callable[[T], object], note: str = ""
) -> Node:
    return h(
        "div.setting",
        h("h3.sub-heading", label),
        choice(label, options, chosen, pick),
        h("p.note", note) if note else None,
    )


def switch(label: str, on: bool, flip: Callable[[bool], object], note: str = "") -> Node:
    state = h("span.switch-state", "ON" if on else "OFF", aria_hidden=True)
    control = button(
        [label, state], partial(flip, not on), ".switch", role="switch", aria_checked=on
    )
    return h("div.setting", control, h("p.note", note) if note else None)


def tabs(page: "Page[Any]", group: str, labels: Mapping[str, Child]) -> tuple[str, Node]:
    """The open tab, which a refresh keeps, and the row of buttons that picks it."""
    first = next(iter(labels))
    chosen = page.tab(group, first)
    chosen = chosen if chosen in labels else first
    return chosen, choice(group, labels, chosen, partial(page.pick_tab, group))


def facts(rows: Mapping[str, Child]) -> Node:
    """Labels on the left, their values on the right."""
    lines = [h("div", h("dt", label), h("dd", value)) for label, value in rows.items()]
    return h("dl.facts", lines)


def screen(name: str, *children: Child, **attributes: Any) -> Node:
    selector = f"main.screen.{name}-screen"
    return h(selector, children, key=name, data_layer=name, tabindex=-1, **attributes)


def card(
    page: "Page[Any]",
    title: str,
    *body: Child,
    head: Child = None,
    foot: Child = None,
    scroll: str = "",
) -> Node:
    """A card that fills the screen. Between `head` and `foot`, `body` scrolls in box `scroll`."""
    return h(
        "main.screen.card",
        h(
            "header.bar",
            icon_button("back", "Back", page.back, data_keys="Escape"),
            title_or_refusal(page, title, "h1"),
        ),
        head,
        h(
            "div.scroller",
            body,
            key=scroll,
            data_scroll=scroll or title,
            tabindex=0,
            role="region",
            aria_label=f"{title} contents",
        ),
        foot,
        key=title,
        data_layer=title,
        tabindex=-1,
    )


def dialog(page: "Page[Any]", title: str, *body: Child, close: str = "DONE") -> Node:
    """A small card over a screen, closed by its button, a tap outside, Esc or Back."""
    return h(
        "div.scrim",
        h(
            "div.panel.dialog",
            title_or_refusal(page, title),
            h("div.scroller", body, tabindex=0, role="region", aria_label=f"{title} contents"),
            button(close, page.back, data_keys="Escape"),
        ),
        on_outside=page.back,
        key=title,
        data_layer=title,
        role="dialog",
        aria_modal=True,
        aria_label=title,
        tabindex=-1,
    )
