"""Which game to sit down at: its place in the save, its link, and how it is dealt."""

from typing import Final, NamedTuple

from bytefall.games.arcade.common import LEVELS, Level
from bytefall.games.arcade.decode.gallery import deal_picture, next_picture
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play.links import read_seed
from bytefall.play.session import Session
from bytefall.ui.arcade.games import DAILY, GAMES, PICTURES, AnySession, Game

_DAILY_LEVEL: Final[Level] = "normal"


class Ticket(NamedTuple):
    name: str
    mode: str
    seed: str = ""  # as a link spells it; a chosen seed makes the game practice

    @property
    def game(self) -> Game:
        return GAMES[self.name]

    @property
    def slot(self) -> str:
        return "/".join(filter(None, self))

    @property
    def fragment(self) -> str:
        return f"play/{self.slot}" if self.seed or self.mode == DAILY else ""


def read_ticket(fragment: str) -> Ticket:
    match fragment.split("/"):
        case ["play", name, mode] if name in GAMES and mode == DAILY:
            return Ticket(name, mode)
        case ["play", name, mode, seed] if name in GAMES and mode in GAMES[name].modes:
            read_seed(seed)
            return Ticket(name, mode, seed)
    raise BadInput("a game's link looks like #play/trace/normal/SEED")


def deal(game: Game, mode: str, seed: str, pictures_seen: tuple[str, ...] = ()) -> Work[AnySession]:
    if mode == PICTURES:
        picture, _ = next_picture(pictures_seen, seed)
        settings = yield from deal_picture(picture)
    else:
        level = next((level for level in LEVELS if level == mode), _DAILY_LEVEL)
        settings = yield from game.deal(level, seed)
    yield
    return Session.new(game.rules, settings, seed)
