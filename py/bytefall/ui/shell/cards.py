"""The frames of cards, and the two controls that keep state in the shell."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, choice, icon_button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h


def title_or_refusal(shell: Shell, text: str, tag: str = "h2") -> Node:
    """A heading that steps aside while the page says why it refused something."""
    if shell.feedback.refusal:
        headline, _, detail = shell.feedback.refusal.partition(" // ")
        words = [headline, h("small", f" {detail}") if detail else None]
        return h(f"{tag}.heading.refusal", words, key=shell.feedback.refusal)
    return heading(text, tag)


def card(
    shell: Shell,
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
            icon_button("back", "Back", shell.router.back, data_keys="Escape"),
            title_or_refusal(shell, title, "h1"),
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


def dialog(shell: Shell, title: str, *body: Child, close: str = "DONE") -> Node:
    """A small card over a screen, closed by its button, a tap outside, Esc or Back."""
    return h(
        "div.scrim",
        h(
            "div.panel.dialog",
            title_or_refusal(shell, title),
            h("div.scroller", body, tabindex=0, role="region", aria_label=f"{title} contents"),
            button(close, shell.router.back, data_keys="Escape"),
        ),
        on_outside=shell.router.back,
        key=title,
        data_layer=title,
        role="dialog",
        aria_modal=True,
        aria_label=title,
        tabindex=-1,
    )


def confirm_button(
    shell: Shell,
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
        if not ask or shell.feedback.confirmed(label + about):
            action()

    asking = shell.feedback.confirming == label + about
    return button("CONFIRM?" if asking else label, press, data_asking=asking, **attributes)


def tabs(
    shell: Shell, label: str, open_tab: Remembered[str], labels: Mapping[str, Child]
) -> tuple[str, Node]:
    """The open tab, or else the first, and the row of buttons that picks one."""
    chosen = shell.router.recall(open_tab)
    chosen = chosen if chosen in labels else next(iter(labels))
    pick = partial(shell.router.remember, open_tab)
    return chosen, choice(label, labels, chosen, pick, open_tab.name)
