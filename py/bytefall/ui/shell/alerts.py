"""Messages that lie over any screen until they are dismissed."""

from collections.abc import Mapping
from functools import partial

from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.nodes import Node, h


class Alerts:
    def __init__(self) -> None:
        self._actions: dict[str, Mapping[str, Action]] = {}

    @property
    def messages(self) -> list[str]:
        return list(self._actions)

    def show(self, message: str, actions: Mapping[str, Action] | None = None) -> None:
        """`actions` are buttons under the message, by their labels."""
        self._actions[message] = actions or {}

    def dismiss(self, message: str) -> None:
        self._actions.pop(message, None)

    def show_failure(self, what_failed: str, fault: Exception) -> None:
        """It takes the place of the last failure of the same kind."""
        self.clear_failure(what_failed)
        self.show(f"{what_failed}: {fault}.")

    def clear_failure(self, what_failed: str) -> None:
        for message in self.messages:
            if message.startswith(f"{what_failed}: "):
                self.dismiss(message)

    def view(self) -> Node:
        return h("div.alerts", [self._alert(message) for message in self._actions], key="alerts")

    def _alert(self, message: str) -> Node:
        buttons = [button(label, action) for label, action in self._actions[message].items()]
        return h(
            "div.alert",
            h("p", message),
            icon_button("close", "Dismiss", partial(self.dismiss, message)),
            h("div.row", buttons) if buttons else None,
            key=message,
            role="alert",
        )
