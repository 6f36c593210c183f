"""Gains and losses, itemised."""

from bytefall.career.drop.entries import Entries, Entry, gained_in, lost_in
from bytefall.ui.drop.widgets.chips import signed_chips
from bytefall.ui.widgets.nodes import Child, Node, h


def change_of(line: Entry) -> Node:
    return h("span.chips", signed_chips(line.gained, "+"), signed_chips(line.lost, "−"))


def totals(entries: Entries) -> Child:
    sums = {"+": gained_in(entries), "−": lost_in(entries)}
    return [h("span.chips", signed_chips(sum_, sign)) for sign, sum_ in sums.items() if any(sum_)]


def entry_list(entries: Entries) -> Child:
    rows = [h("li", h("span", f"{line.cause} "), change_of(line)) for line in entries]
    return h("ul.itemised", rows) if rows else None
