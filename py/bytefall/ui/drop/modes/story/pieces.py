"""Each kind of piece in its own look, whole or as far as its reading has got."""

from typing import Final

from bytefall.games.drop.story_keys import number_in_season
from bytefall.kit.words import counted
from bytefall.story.library import STRANGER, name_of
from bytefall.story.pacing import times_of
from bytefall.story.progress import news_of
from bytefall.story.script import Kind, Piece
from bytefall.ui.drop.modes.story.reading import Reading
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.nodes import Child, Node, h

PICTURES: Final[dict[Kind, str]] = {
    "file": "page",
    "email": "envelope",
    "call": "handset",
    "voicemail": "handset",
    "im": "bubble",
}
_NAMELESS: Final = (STRANGER, "UNSAVED NUMBER")


def sheet(piece: Piece, files: int, *, file: int = 0, reading: Reading | None = None) -> Node:
    """A file, an email or a call. `file` is the number of the one that it is, or came with."""
    is_file = piece.kind == "file"
    source = f"FILE {number_in_season(file)}" if is_file else piece.kind.upper()
    sender = None if is_file else f" // {name_of(piece.sender, files)}"
    head = h(
        "header",
        h("p.story-source", picture(PICTURES[piece.kind]), source, sender),
        h("h3", piece.title) if piece.title else None,
    )
    body: Child
    if reading is None:
        body = [h("p", line.text) for line in piece.lines]
    elif reading.ringing:
        body = button("ANSWER", reading.answer, ".primary.accent", data_keys="a")
    else:
        body = [h("p", reading.line(at)) for at in range(len(piece.lines))[: reading.at + 1]]
    return h(
        "article.story-sheet",
        head,
        body,
        id=element_id(piece),
        key=piece.id,
        data_kind=piece.kind,
        data_ringing=bool(reading and reading.ringing),
    )


def preview(piece: Piece, files: int, open_thread: Action) -> Node:
    """An IM as an inbox shows it."""
    label = f"OPEN THREAD // {counted(len(piece.lines), 'message').upper()}"
    return h(
        "article.story-sheet",
        h(
            "header",
            h("p.story-source", picture("bubble"), f"IM // {name_of(piece.sender, files)}"),
        ),
        h("p", last_words(piece)),
        button(label, open_thread),
        id=element_id(piece),
        key=piece.id,
        data_kind="im",
    )


def news(file: int) -> Child:
    return [h("p.story-news", f"{headline} // {detail}") for headline, detail in news_of(file)]


def bubbles(piece: Piece, files: int, reading: Reading | None = None) -> Child:
    landed = reading.at if reading else len(piece.lines)
    name, times, rows = name_of(piece.sender, files), times_of(piece), []
    for at, line in enumerate(piece.lines[: landed + 1]):
        dots = h("span.story-dots", h("i"), h("i"), h("i"), role="img", aria_label="typing")
        rows.append(
            h(
                "div.story-message",
                h("small", "YOU" if line.mine else name, at < landed and f" {times[at]}"),
                h("p", line.text if at < landed else dots),
                key=f"{piece.id}/{at}/{at < landed}",
                data_from="you" if line.mine else piece.sender,
                data_fresh=bool(reading) and at >= landed - 1,
                data_opens=at == 0,
            )
        )
    return rows


def following(name: str, *children: Child, live: bool = True) -> Node:
    """A box that stays at the bottom as it grows, unless the reader has scrolled up."""
    return h(
        "div.scroller.story-feed",
        h("div", children),
        data_follows=live,
        key=name,
        tabindex=0,
        role="region",
        aria_label=name,
    )


def avatar(sender: str, files: int) -> Node:
    name = name_of(sender, files)
    initial = "?" if name in _NAMELESS else name[0]
    return h("span.story-avatar", initial, data_from=sender, aria_hidden=True)


def last_words(piece: Piece) -> str:
    line = piece.lines[-1]
    return f"You: {line.text}" if line.mine else line.text


def element_id(piece: Piece) -> str:
    return piece.id.replace("/", "-")
