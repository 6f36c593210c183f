"""Which game to play: its place in the save, its link, and how it is dealt."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final, NamedTuple
from urllib.parse import quote

from bytefall.career.arcade.save import OWN, Progress
from bytefall.career.arcade.scoring import DAILY, PICTURES, AnySession, mode_in_words
from bytefall.games.arcade.common import GRADES, Level, Size
from bytefall.games.arcade.decode.daily import dealer as daily_pictures
from bytefall.games.arcade.decode.gallery import deal_picture, linked_picture, next_picture, seed_of
from bytefall.kit.calendar import date_of, day_of_seed
from bytefall.kit.errors import BadInput
from bytefall.kit.work import Work
from bytefall.play import dailies
from bytefall.play.dailies import Daily
from bytefall.play.links import read_seed
from bytefall.play.origin import Origin
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.play.slots import Games, is_linked, link_slot
from bytefall.ui.arcade.games import GAMES, Game

if TYPE_CHECKING:
    from bytefall.play.challenge import Challenge

_DAILY_LEVEL: Final[Level] = "normal"


class OwnGame(NamedTuple):
    """A puzzle that the player has brought."""

    slot: str
    code: str
    title: str
    start: Record


def own_fragment(game: str, code: str) -> str:
    return f"{OWN}/{game}/{code}"


class Setup(NamedTuple):
    name: str
    mode: str
    seed: str = ""  # as a link spells it; a chosen seed makes the game practice
    challenge: "Challenge[Any] | None" = None  # which brings its own puzzle, as practice
    day: int | None = None  # of a daily whose link has a date
    daily: Daily | None = None  # once `with_its_day` has found it
    size: Size | None = None  # where it is not the level's own
    own: OwnGame | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.name]

    @property
    def ranked_as(self) -> str:
        """The mode as the records know it. One size never competes with another."""
        return f"{self.mode}/{self.size}" if self.size else self.mode

    @property
    def label(self) -> str:
        return self.own.title if self.own else mode_in_words(self.ranked_as)

    @property
    def is_slow_to_deal(self) -> bool:
        return self.size is not None or self.mode == "expert"

    @property
    def slot(self) -> str:
        if self.own:
            return self.own.slot
        if self.challenge:
            return self.challenge.slot
        if self.daily:
            return self.daily.slot
        return link_slot(self._path) if self.seed else self._path

    @property
    def origin(self) -> Origin:
        opened_by = self.fragment if self.own and is_linked(self.slot) else ""
        return Origin(self.slot, self.daily, self.challenge, opened_by)

    @property
    def is_free_play(self) -> bool:
        return not (self.seed or self.challenge or self.own) and self.mode != DAILY

    @property
    def fragment(self) -> str:
        if self.own:
            return own_fragment(self.name, self.own.code)
        if self.challenge:
            return self.challenge.fragment
        return "" if self.is_free_play else f"play/{self._path}"

    def link(self, site: str) -> str:
        return f"{site}arcade.html#{quote(self.fragment)}"

    def with_its_day(self, games: Games, today: int) -> "Setup":
        if self.mode != DAILY:
            return self
        if self.day is None:
            return self._replace(daily=dailies.current(games, self.name, today))
        return self._replace(daily=dailies.dated(games, self.name, self.day, today))

    def to_share(self, seed: str, picture: str) -> "Setup":
        """One that deals the same puzzle for anybody."""
        if not self.is_free_play:
            return self._replace(day=self.daily.day) if self.daily else self
        if picture:
            # Free play passes over the pictures already seen, so its own seed may lead elsewhere.
            seed = seed_of(picture) or seed
        return self._replace(seed=seed)

    @property
    def _path(self) -> str:
        written = "" if self.day is None else str(date_of(self.day))
        return "/".join(filter(None, (self.name, self.ranked_as, self.seed or written)))


def first_shown(progress: Progress, query: Mapping[str, str]) -> Game:
    """The game that the menu starts on."""
    return GAMES[next(name for name in (query.get("game"), progress.game, *GAMES) if name in GAMES)]


def free_play(progress: Progress, game: Game) -> Setup:
    """In the mode and the size last chosen."""
    mode = progress.modes.get(game.name, "")
    mode = mode if mode in game.modes else game.first_mode
    return Setup(game.name, mode, size=game.sizes.named(mode, progress.sizes.get(game.name, "")))


def at_link(fragment: str, games: Games, today: int) -> Setup:
    match fragment.split("/"):
        case ["play", name, mode, *ending] if name in GAMES and mode == DAILY:
            day = dailies.at_link(games, name, ending, today).day
            return Setup(name, mode, day=day if ending else None)
        case ["play", name, mode, seed] if name in GAMES and mode in GAMES[name].modes:
            read_seed(seed)
            return Setup(name, mode, seed)
        case ["play", name, mode, size, seed] if name in GAMES and GAMES[name].sizes.at(mode):
            return Setup(name, mode, read_seed(seed), size=read_size(GAMES[name], mode, size))
    raise BadInput("a game's link looks like #play/trace/normal/SEED")


def read_size(game: Game, mode: str, written: str) -> Size | None:
    names = [str(size) for size in game.sizes.at(mode)]
    if written not in names:
        raise BadInput(f"the sizes of {game.title} on {mode} are {', '.join(names) or 'fixed'}")
    return game.sizes.named(mode, written)


def deal(
    game: Game, mode: str, seed: str, seen: tuple[str, ...] | None = None, size: Size | None = None
) -> Work[AnySession]:
    """`seen` is the pictures that free play has shown. A link has none."""
    if mode == PICTURES:
        picture = linked_picture(seed) if seen is None else next_picture(seen, seed)[0]
        settings = yield from deal_picture(picture)
    elif mode == DAILY and PICTURES in game.modes and day_of_seed(seed) >= daily_pictures.FIRST_DAY:
        settings = daily_pictures.deal(day_of_seed(seed))
    else:
        level = mode if mode in GRADES else _DAILY_LEVEL
        settings = yield from game.deal(level, seed, size) if size else game.deal(level, seed)
    yield
    return Session.new(game.rules, settings, seed)
