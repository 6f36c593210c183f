"""What the phone's screen shows. A new app is a row in `APPS`."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from bytefall.kit.calendar import date_of
from bytefall.story import library
from bytefall.story.script import Kind, Piece
from bytefall.ui.drop.modes.story import pieces
from bytefall.ui.drop.modes.story.phone import Phone, shrunk
from bytefall.ui.drop.places import PHONE_CARD
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.widgets.buttons import Action
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h


class App(NamedTuple):
    picture: str
    view: Callable[[Phone, str], Child]
    kinds: tuple[Kind, ...] = ()  # of the messages that it lists
    empty: str = ""


def phone_card(phone: Phone) -> Node:
    if phone.shell.router.cards[-1] != PHONE_CARD:
        return h("div")  # The card over this one is drawn on the phone.
    return phone.frame(partial(_screen, phone, phone.trail[-1]))


def _screen(phone: Phone, name: str) -> Child:
    if name in APPS:
        return APPS[name].view(phone, name)
    if shown := phone.on_screen():
        return _thread(phone, shown) if shown[0].kind == "im" else _letter(phone, shown[0])
    return _recent(phone) if name == "recent" else _home(phone)


def _home(phone: Phone) -> Child:
    now = phone.shell.browser.now
    day = date_of(now.local_day)
    return h(
        "div.story-home",
        h("p.story-hour", now.local_time, h("small", f"{day.ctime()[:3]} {day.day}".upper())),
        h("div.story-apps", [_icon(phone, name) for name in APPS]),
        key="home",
    )


def _icon(phone: Phone, name: str) -> Node:
    app, story = APPS[name], phone.career.now.story
    count = sum(piece.id in story.new_messages for piece in _listed(phone, app))
    count += len(story.new_files) if name == "archive" else 0
    return h(
        "button",
        h("span", picture(app.picture), h("b", count, aria_hidden=True) if count else None),
        name.upper(),
        on_click=partial(phone.launch, name),
        aria_description=f"{count} new." if count else None,
        data_bare=app.view is _bare,
    )


def _recent(phone: Phone) -> Child:
    rows = [
        _row(picture(APPS[name].picture), name.upper(), "", partial(phone.launch, name))
        for name in phone.recent
        if name in APPS
    ]
    return _page(phone, "RECENT", rows or h("p.empty", "No apps have been used."))


def _listed(phone: Phone, app: App) -> list[Piece]:
    """Newest first."""
    owned = library.messages(phone.career.now.story) if app.kinds else ()
    return [piece for piece in owned if piece.kind in app.kinds][::-1]


def _conversations(phone: Phone, name: str) -> Child:
    story, threads = phone.career.now.story, dict[str, list[Piece]]()
    for piece in _listed(phone, APPS[name]):
        threads.setdefault(piece.sender, []).append(piece)
    rows = [
        _row(
            pieces.avatar(sender, story.files),
            library.name_of(sender, story.files),
            pieces.last_words(thread[0]),
            partial(phone.go, f"thread/{sender}"),
            new=any(piece.id in story.new_messages for piece in thread),
        )
        for sender, thread in threads.items()
    ]
    return _page(phone, name.upper(), rows)


def _inbox(phone: Phone, name: str) -> Child:
    story, app = phone.career.now.story, APPS[name]
    rows = [
        _row(
            pieces.avatar(piece.sender, story.files),
            library.name_of(piece.sender, story.files),
            piece.title or f"{piece.kind.capitalize()}: {piece.lines[0].text}",
            partial(phone.show, piece),
            new=piece.id in story.new_messages,
        )
        for piece in _listed(phone, app)
    ]
    return _page(phone, name.upper(), rows or h("p.empty", app.empty))


def _archive(phone: Phone, name: str) -> Child:
    archive = phone.archive
    return _page(phone, name.upper(), archive.view(), scroll=archive.at)


def _arcade(phone: Phone, name: str) -> Child:
    if arcade := phone.arcade.value:
        return shrunk(arcade.view)
    return _page(phone, name.upper(), phone.arcade.placeholder("the Arcade"))


def _bare(phone: Phone, name: str) -> Child:
    app = APPS[name]
    return _page(phone, name.upper(), h("div.story-bare", picture(app.picture), h("p", app.empty)))


def _letter(phone: Phone, piece: Piece) -> Child:
    sheet = pieces.sheet(piece, phone.career.now.story.files)
    return _page(phone, piece.kind.upper(), sheet, scroll=piece.id)


def _thread(phone: Phone, thread: list[Piece]) -> Child:
    files, sender, reading = phone.career.now.story.files, thread[0].sender, phone.reading
    name = library.name_of(sender, files)
    bubbles = [pieces.bubbles(piece, files, reading) for piece in thread]
    # A single message that is opened again reads from its top; a conversation opens at its end.
    feed = pieces.following(
        f"Messages with {name}", bubbles, live=bool(reading) or phone.trail[-1].startswith("thread")
    )
    field = h("p.story-field", "Message", aria_hidden=True)
    if reading and not reading.over:
        feed |= {"on_click": reading.skip}
        field = h("button.story-field", "SHOW ALL", on_click=reading.skip, data_keys="Space")
    return [_bar(phone, pieces.avatar(sender, files), h("h2", name)), feed, field]


def _page(phone: Phone, title: str, body: Child, scroll: str = "") -> Child:
    contents = pieces.following(f"{title} contents", body, live=False)
    return [_bar(phone, h("h2", title)), contents | {"key": title + scroll}]


def _bar(phone: Phone, *title: Child) -> Node:
    back = h("button", icon("left"), on_click=phone.back, aria_label="Close this screen")
    return h("div.story-app-bar", back, title)


def _row(face: Child, name: str, words: str, action: Action, *, new: bool = False) -> Node:
    return h(
        "button.story-row",
        face,
        h("span", h("strong", name), words and [h("span.hidden", ": "), h("small", words)]),
        h("span.dot") if new else None,
        on_click=action,
        aria_description="New." if new else None,
    )


APPS: Final[dict[str, App]] = {
    "messages": App("bubble", _conversations, ("im",)),
    "mail": App("envelope", _inbox, ("email",)),
    "calls": App("handset", _inbox, ("call", "voicemail"), "Nobody has called."),
    "archive": App("folder", _archive),
    "arcade": App("joystick", _arcade),
    "camera": App("camera", _bare, empty="No photos. There is tape over the lens."),
    "notes": App("page", _bare, empty="No notes. Best not to write any of this down."),
    "maps": App("pin", _bare, empty="No places. Location is off, and is staying off."),
    "weather": App("cloud", _bare, empty="No forecast. Assume rain."),
}
