"""Which game to sit down at: its place in the save, its link, and how it is dealt."""

from typing import TYPE_CHECKING, Any, Final, NamedTuple
from urllib.parse import quote

from bytefall.games.arcade.common import LEVELS, Level
from bytefall.games.arcade.decode.gallery import deal_picture, linked_picture, next_picture, seed_of
from bytefall.kit.calendar import date_of
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.links import read_seed
from bytefall.play.session import Session
from bytefall.play.slots import Games, link_slot
from bytefall.ui.arcade.games import DAILY, GAMES, PICTURES, AnySession, Game

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge

_DAILY_LEVEL: Final[Level] = "normal"


class Ticket(NamedTuple):
    name: str
    mode: str
    seed: str = ""  # as a link spells it; a chosen seed makes the game practice
    challenge: "Challenge[Any] | None" = None  # which brings its own puzzle, as practice
    day: int | None = None  # of a daily whose link has a date
    daily: Daily | None = None  # once the cabinet has found which day's it is

    @property
    def game(self) -> Game:
        return GAMES[self.name]

    @property
    def slot(self) -> str:
        if self.challenge:
            return self.challenge.slot
        if self.daily:
            return self.daily.slot
        return link_slot(self._path) if self.seed else self._path

    @property
    def is_free_play(self) -> bool:
        return not (self.seed or self.challenge) and self.mode != DAILY

    @property
    def fragment(self) -> str:
        if self.challenge:
            return self.challenge.fragment
        return "" if self.is_free_play else f"play/{self._path}"

    def link(self, site: str) -> str:
        return f"{site}arcade.html#{quote(self.fragment)}"

    @property
    def _path(self) -> str:
        written = "" if self.day is None else str(date_of(self.day))
        return "/".join(filter(None, (self.name, self.mode, self.seed or written)))


def read_ticket(fragment: str, games: Games, today: int) -> Ticket:
    match fragment.split("/"):
        case ["play", name, mode, *ending] if name in GAMES and mode == DAILY:
            day = dailies.at_link(games, name, ending, today).day
            return Ticket(name, mode, day=day if ending else None)
        case ["play", name, mode, seed] if name in GAMES and mode in GAMES[name].modes:
            read_seed(seed)
            return Ticket(name, mode, seed)
    raise BadInput("a game's link looks like #play/trace/normal/SEED")


def ticket_to_share(ticket: Ticket, seed: str, picture: str) -> Ticket:
    """One that deals the same puzzle for anybody."""
    if not ticket.is_free_play:
        return ticket
    if picture:
        # Free play passes over the pictures already seen, so its own seed may lead elsewhere.
        seed = seed_of(picture) or seed
    return ticket._replace(seed=seed)


def deal(game: Game, mode: str, seed: str, seen: tuple[str, ...] | None = None) -> Work[AnySession]:
    """`seen` is the pictures that free play has shown. A link has none."""
    if mode == PICTURES:
        picture = linked_picture(seed) if seen is None else next_picture(seen, seed)[0]
        settings = yield from deal_picture(picture)
    else:
        level = next((level for level in LEVELS if level == mode), _DAILY_LEVEL)
        settings = yield from game.deal(level, seed)
    yield
    return Session.new(game.rules, settings, seed)
