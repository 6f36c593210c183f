"""What a page of the rules is made of."""

from collections.abc import Iterable, Sequence

from bytefall.games.drop.board import EMPTY, find_matches, parse_board
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.ui.widgets.nodes import Child, Node, h


def part(title: str, *body: Child) -> Child:
    """Text in `body` becomes a paragraph."""
    paragraphs = [h("p", item) if isinstance(item, str) else item for item in body]
    return [h("h2.sub-heading.part", title), paragraphs]


def example(caption: str, *rows: str) -> Node:
    """A corner of a board. The engine says which of its bits are lit as matching."""
    size = DIFFICULTIES["normal"].size
    board = parse_board([row.ljust(size, EMPTY) for row in rows], size)
    lit = {match.cell for match in find_matches(board)}
    lines = [
        h("div", [_tile(symbol, (column, row) in lit) for column, symbol in enumerate(text)])
        for row, text in enumerate(reversed(rows))
    ]
    picture = h("div.tiles", lines[::-1], aria_hidden=True)
    return h("figure.sample", picture, h("figcaption.note", caption))


def _tile(symbol: str, lit: bool) -> Node:
    number = symbol if symbol.isdigit() else None
    return h("span", f"[{symbol}]", data_lit=lit, data_symbol=symbol, data_number=number)


def table(columns: Sequence[str], rows: Iterable[Sequence[Child]]) -> Node:
    head = h("tr", [h("th", title, scope="col") for title in columns])
    body = [
        h("tr", h("th", name, scope="row"), [h("td", cell) for cell in cells])
        for name, *cells in rows
    ]
    return h("table.table", h("thead", head), h("tbody", body))


def glossary(entries: Iterable[tuple[Child, Child]]) -> Node:
    return h("dl.glossary", [[h("dt", term), h("dd", meaning)] for term, meaning in entries])
