"""Where the player is in a page. It lasts as long as the tab, so a refresh comes back to it."""

import json
from typing import Any, Generic, NamedTuple, TypeVar

from bytefall.career.shared.storage import Storage
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, to_plain
from bytefall.kit.text import parse_json

T = TypeVar("T")


class Place(NamedTuple):
    screen: str
    fragment: str = ""  # the link that led here, kept in the address
    cards: tuple[str, ...] = ()  # those open over the screen, lowest first
    state: dict[str, Any] = {}  # the plain value of each `Remembered`, by its name


class Remembered(NamedTuple, Generic[T]):
    """A piece of screen state that a refresh comes back to, such as the open tab of a card."""

    name: str
    kind: type[T]  # any that `kit.plain` can store
    default: T

    def read(self, place: Place) -> T:
        if self.name not in place.state:
            return self.default
        try:
            return from_plain(self.kind, place.state[self.name], self.name)
        except BadInput:
            return self.default

    def written(self, place: Place, value: T) -> Place:
        return place._replace(state=place.state | {self.name: to_plain(value)})


def parse_place(text: str | None) -> Place | None:
    try:
        return from_plain(Place, parse_json(text or "", "place"), "place")
    except BadInput:
        return None


def place_text(place: Place, first_screen: str) -> str:
    # `away` tells the next load's first script not to show the screen that is in the HTML.
    away = place.screen != first_screen or bool(place.cards)
    return json.dumps(to_plain(place) | {"away": away})


def read_place(session: Storage, page: str) -> Place | None:
    return parse_place(session.get(f"place.{page}"))


def write_place(session: Storage, page: str, place: Place, first_screen: str) -> None:
    session.put(f"place.{page}", place_text(place, first_screen))


def forget_place(session: Storage, page: str) -> None:
    session.put(f"place.{page}", None)
