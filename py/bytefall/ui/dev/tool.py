"""What the dev page asks of a tool."""

from bytefall.ui.shell.feature import Feature
from bytefall.ui.widgets.nodes import Node


class Tool:
    """It is made when it is first opened, and kept."""

    def view(self) -> Node:
        raise NotImplementedError

    def feature(self) -> Feature:
        """Its cards and its listeners, which go on listening while another screen shows."""
        return Feature()

    def enter(self) -> None:
        """Its screen is about to show."""

    def leave(self) -> None:
        """Its screen is about to give way to another."""
