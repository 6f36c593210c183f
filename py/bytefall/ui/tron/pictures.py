"""The field's items, drawn beside words."""

from bytefall.games.tron.field import Item
from bytefall.ui.tron.board.layout import BADGE_HEIGHT, BADGE_WIDTH, Box
from bytefall.ui.tron.board.looks import badge
from bytefall.ui.widgets.nodes import Node, h


def item_picture(item: Item) -> Node:
    shapes = badge(item, Box(0, 0, BADGE_WIDTH, BADGE_HEIGHT), dot=1)
    paths = [h("path", d=shape["path"], fill=f"var(--{shape['fill']})") for shape in shapes]
    return h("svg", paths, viewBox=f"0 0 {BADGE_WIDTH} {BADGE_HEIGHT}", aria_hidden=True)
