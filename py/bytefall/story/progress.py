"""Moves a player's STORY on. It is part of the profile, so a move and its file are one write."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from bytefall.career.drop import runs, store
from bytefall.career.drop.holdings import spare
from bytefall.career.drop.ledger import Ledger, check_funds
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.purse import Purse
from bytefall.games.drop import moves
from bytefall.games.drop.events import (
    Disconnected,
    Event,
    KeyCracked,
    Stocked,
    StrengthFound,
    ToolUsed,
    Traced,
)
from bytefall.games.drop.market import is_patch
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.state import State
from bytefall.games.drop.story_keys import (
    GIFT,
    INFECTIONS_FROM,
    INTRODUCES,
    MARKET_FROM,
    METER_FROM,
    OWN_STOCK_FROM,
    SEASONS,
    Key,
    number_in_season,
    season_of,
)
from bytefall.games.rules import Refused
from bytefall.kit.calendar import Moment
from bytefall.story import library
from bytefall.story.script import Piece

DAYS_AWAY: Final = 3
_STAGES: Final = {
    METER_FROM: "THE CHAIN METER",
    INFECTIONS_FROM: "INFECTED BITS",
    MARKET_FROM: "THE BLACK MARKET",
    OWN_STOCK_FROM: "YOUR OWN PATCHES AND EXPLOITS",
}


def after_move(
    profile: Profile,
    seed: str,
    before: State,
    after: State,
    events: Sequence[Event],
    now: Moment,
    elapsed_ms: int = 0,
) -> runs.Outcome:
    """Like `runs.after_move`. It also raises Refused for a tool that the player has not got."""

    def move_story_on(ledger: Ledger) -> None:
        _change(ledger, played_on=now.local_day)
        start = after.settings.story
        if start and after.key:
            ledger.best("game files", after.key.files - start.files)
            for name in start.brought if not before.drops and after.drops else ():
                ledger.stock(name, -1)
        for event in events:
            _hear(ledger, before, event)

    if not before.steps:
        profile = runs.begin(profile, seed, before.settings)
    return runs.after_move(profile, seed, before, after, events, now, elapsed_ms, move_story_on)


def held(profile: Profile, state: State, item: ItemName) -> tuple[int, int]:
    """How many of an item are in the kit, and how many of the player's own may be used."""
    start, key = state.settings.story, state.key
    own = spare(profile, "story").stock.get(item, 0) if key and key.files >= OWN_STOCK_FROM else 0
    # What was brought in is not paid for until the first drop.
    promised = (*start.brought, *state.settings.patches) if start and not state.drops else ()
    return profile.story.kit.get(item, 0), max(0, own - promised.count(item))


def use_move(profile: Profile, state: State, item: ItemName) -> str:
    """The kit is used up first."""
    return moves.tool(item, own=not held(profile, state, item)[0])


def buy_move(profile: Profile, item: ItemName, now: Moment, *, master_key: bool = False) -> str:
    price = store.cost(profile, item, now, master_key=master_key)
    check_funds(profile.purse, price)
    return moves.stock(item, price)


def news_of(file: int) -> list[tuple[str, str]]:
    """What a file brings besides its words: a headline and a detail for each."""
    tools = [
        f"+{GIFT} {item} IN YOUR KIT" if is_patch(item) else item
        for item in INTRODUCES.get(file, ())
    ]
    news = []
    if file == library.NAMED_FROM:
        news.append(("CONTACT SAVED", library.INFORMANT))
    if brought := [*filter(None, [_STAGES.get(file)]), *tools]:
        news.append(("INTRODUCED", ", ".join(brought)))
    season = season_of(file)
    if file == season.files[-1]:
        news.append(("SEASON COMPLETE", season.name))
        if season != SEASONS[-1]:
            news.append(("SEASON OPENED", season_of(file + 1).name))
    return news


def begin(profile: Profile, now: Moment) -> Profile:
    """The intro has played, and its email and IM are on the phone."""
    unseen = tuple(piece.id for piece in library.between("intro"))
    story = profile.story._replace(begun=True, new_messages=unseen, played_on=now.local_day)
    return profile._replace(story=story)


def come_back(profile: Profile, now: Moment) -> Profile:
    """For the menu. If there is nothing new it returns the same profile."""
    story = profile.story
    if now.local_day - story.played_on < DAYS_AWAY or not _is_due(profile, "away"):
        return profile
    ledger = Ledger(profile, now)
    _send_aside(ledger, "away")
    return ledger.close()


def waiting_aside(profile: Profile) -> Piece | None:
    story = library.within_bounds(profile.story)
    sent = (library.between(aside)[0] for aside in story.asides)
    return next((piece for piece in sent if piece.id in story.new_messages), None)


def mark_seen(profile: Profile, pieces: Iterable[Piece], file: int = 0) -> Profile:
    """Takes NEW off some messages, and off a file."""
    story, seen = profile.story, {piece.id for piece in pieces}
    read = story._replace(
        new_files=tuple(new for new in story.new_files if new != file),
        new_messages=tuple(new for new in story.new_messages if new not in seen),
    )
    return profile if read == story else profile._replace(story=read)


def _hear(ledger: Ledger, before: State, event: Event) -> None:
    match event:
        case KeyCracked(key):
            _crack(ledger, key)
        case StrengthFound(key):
            ledger.add("strengths found")
            _change(ledger, known=key.file or ledger.profile.story.known)
        case ToolUsed(item, own):
            if not held(ledger.profile, before, item)[own]:
                raise Refused(f"you have no {item}")
            if own:
                ledger.stock(item, -1)
            else:
                _add_to_kit(ledger, item, -1)
        case Stocked(item):
            ledger.add("tolls paid")
            _add_to_kit(ledger, item, 1)
        case Disconnected():
            ledger.add("disconnects")
            _send_aside(ledger, "disconnected")
        case Traced():
            _send_aside(ledger, "traced")


def _crack(ledger: Ledger, key: Key) -> None:
    ledger.earn(Purse(key.reward), f"CRACKED // {key.name}")
    ledger.add("keys cracked")
    ledger.best("key depth", key.depth + 1)
    story, file = ledger.profile.story, key.file
    if file != story.files + 1:
        return
    document, *messages = library.delivery(file)
    _change(ledger, files=file, new_files=(*story.new_files, file))
    _send(ledger, (*library.everyday(file), *messages))
    title = f"{season_of(file).name} FILE {number_in_season(file)}"
    ledger.announce("story", title, document.title, quiet=True)
    for headline, detail in news_of(file):
        ledger.announce("story", headline, detail)
    for item in filter(is_patch, INTRODUCES.get(file, ())):
        _add_to_kit(ledger, item, GIFT)
    ledger.best("story files", file)


def _is_due(profile: Profile, aside: str) -> bool:
    story = profile.story
    return story.files >= library.ASIDES[aside] and aside not in story.asides


def _send_aside(ledger: Ledger, aside: str) -> None:
    story = ledger.profile.story
    if _is_due(ledger.profile, aside):
        _change(ledger, asides=story.asides | {aside: story.files})
        _send(ledger, library.between(aside))


def _send(ledger: Ledger, pieces: Iterable[Piece]) -> None:
    unseen = ledger.profile.story.new_messages
    _change(ledger, new_messages=(*unseen, *(piece.id for piece in pieces)))


def _add_to_kit(ledger: Ledger, item: ItemName, change: int) -> None:
    kit = ledger.profile.story.kit
    counts = kit | {item: kit.get(item, 0) + change}
    _change(ledger, kit={name: count for name, count in counts.items() if count > 0})


def _change(ledger: Ledger, **fields: Any) -> None:
    ledger.profile = ledger.profile._replace(story=ledger.profile.story._replace(**fields))
