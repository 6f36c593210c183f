"""A medal. Its letter tells the three apart where colour does not."""

from bytefall.ui.widgets.nodes import Node, h


def medal_badge(medal: str) -> Node:
    name = medal.lower()
    return h("i.medal", medal[0], data_medal=name, role="img", aria_label=name, translate="no")
