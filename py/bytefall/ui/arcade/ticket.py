"""Which game to sit down at: its place in the save, its link, and how it is dealt."""

from itertools import count
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from bytefall.games.arcade.common import LEVELS, Level
from bytefall.games.arcade.decode.gallery import deal_picture, next_picture
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.links import read_seed
from bytefall.play.session import Session
from bytefall.ui.arcade.games import DAILY, GAMES, PICTURES, AnySession, Game

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge

_DAILY_LEVEL: Final[Level] = "normal"


class Ticket(NamedTuple):
    name: str
    mode: str
    seed: str = ""  # as a link spells it; a chosen seed makes the game practice
    challenge: "Challenge[Any] | None" = None  # which brings its own puzzle, as practice

    @property
    def game(self) -> Game:
        return GAMES[self.name]

    @property
    def slot(self) -> str:
        if self.challenge:
            return self.challenge.slot
        return "/".join(filter(None, (self.name, self.mode, self.seed)))

    @property
    def is_free_play(self) -> bool:
        return not (self.seed or self.challenge) and self.mode != DAILY

    @property
    def fragment(self) -> str:
        if self.challenge:
            return self.challenge.fragment
        return "" if self.is_free_play else f"play/{self.slot}"

    def link(self, site: str) -> str:
        return f"{site}arcade.html#{self.fragment}"


def read_ticket(fragment: str) -> Ticket:
    match fragment.split("/"):
        case ["play", name, mode] if name in GAMES and mode == DAILY:
            return Ticket(name, mode)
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
        seed = next(n for n in map(str, count(1)) if next_picture((), n)[0].name == picture)
    return ticket._replace(seed=seed)


def deal(game: Game, mode: str, seed: str, pictures_seen: tuple[str, ...] = ()) -> Work[AnySession]:
    if mode == PICTURES:
        picture, _ = next_picture(pictures_seen, seed)
        settings = yield from deal_picture(picture)
    else:
        level = next((level for level in LEVELS if level == mode), _DAILY_LEVEL)
        settings = yield from game.deal(level, seed)
    yield
    return Session.new(game.rules, settings, seed)
