"""STORY's moves: cracking a key, going deeper or stopping, the kit and TOLL's stock."""

from typing import Final

from bytefall.games.drop import infections, market, moves
from bytefall.games.drop.board import blocks
from bytefall.games.drop.events import (
    BoxOpened,
    Disconnected,
    KeyCracked,
    Stocked,
    StrengthFound,
    ToolUsed,
    WentDeeper,
)
from bytefall.games.drop.exploits import EXPLOITS, PLAYABLE, arm
from bytefall.games.drop.market import is_box, is_exploit, is_patch
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.patches import PATCHES, apply_patch, is_useful
from bytefall.games.drop.state import SIDE_SLOTS, Settings, State
from bytefall.games.drop.story_keys import (
    LAST_FILE,
    MARKET_FROM,
    OFFERS,
    OWN_STOCK_FROM,
    REVEALING_CHAIN,
    Key,
    introduced,
    key_at,
)
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused, UnknownMove
from bytefall.kit.errors import BadInput, excerpt

MOST_BROUGHT: Final = 2
EXPLOITS_SLOT: Final = SIDE_SLOTS[1]  # where a box is opened


def check(settings: Settings) -> None:
    start = settings.story
    if (settings.mode == "story") != (start is not None):
        raise BadInput("a STORY game, and no other, says how many files it starts with")
    if start is None:
        return
    if not 0 <= start.files <= LAST_FILE:
        raise BadInput(f"files must be from 0 to {LAST_FILE}")
    if settings != Settings(mode="story", patches=settings.patches, story=start):
        raise BadInput("STORY is played on NORMAL, with its own kit")
    own = {*settings.patches, *start.brought}
    if own and start.files < OWN_STOCK_FROM:
        raise BadInput("nothing can be brought into STORY yet")
    if len(start.brought) > MOST_BROUGHT or not {*start.brought} <= {*PLAYABLE}:
        raise BadInput(f"at most {MOST_BROUGHT} exploits can be brought, and no box")
    if not {*own, start.free_exploit} <= {*introduced(start.files), None}:
        raise BadInput("STORY has not introduced all of those")


def set_up(turn: Turn) -> None:
    if start := turn.state.settings.story:
        turn.state = turn.state._replace(brought=start.brought, free_exploit=start.free_exploit)
        _begin(turn, key_at(0, start.files))


def check_turn(state: State, move: str) -> None:
    """A cracked key holds the game until the player has chosen."""
    if state.key and state.key.cracked and move not in (moves.GO_DEEPER, moves.DISCONNECT):
        raise Refused("the key is cracked: go deeper or disconnect")


def after_drop(turn: Turn) -> None:
    key = turn.state.key
    if key is None:
        return
    if turn.score >= key.target:
        key = key._replace(cracked=True, revealed=True, files=key.file or key.files)
        turn.events.append(KeyCracked(key))
    elif turn.chain >= REVEALING_CHAIN and not key.revealed:
        key = key._replace(revealed=True)
        turn.events.append(StrengthFound(key))
    turn.state = turn.state._replace(key=key)


def go_deeper(turn: Turn) -> None:
    cracked = _cracked_key(turn.state)
    infections.cure(turn)
    turn.end_patch("FIREWALL DELAY")
    turn.state = turn.state._replace(tainted=False)
    swept = tuple(blocks(turn.board).items())
    turn.board = [[] for _ in turn.board]
    turn.events.append(WentDeeper(_begin(turn, cracked.deeper()), cracked.rise_gap, swept))


def disconnect(turn: Turn) -> None:
    _cracked_key(turn.state)
    turn.state = turn.state._replace(status="won")
    turn.events.append(Disconnected())


def hindrance(state: State, item: ItemName) -> str:
    """Why an item cannot be used at this moment, if it cannot."""
    key = _key(state)
    if not (key.patch_uses if is_patch(item) else key.exploit_uses):
        return "no uses left: they come back with the next key"
    if is_patch(item):
        return "" if is_useful(state, item) else "not now: it would do nothing"
    return f"not now: {state.armed} must be dropped first" if state.armed else ""


def use(turn: Turn, source: str, name: str) -> None:
    """Whether the player has the item is the career's to say."""
    key, own = _key(turn.state), source == moves.OWN
    item = _named(name, wares(key.files))
    if source not in (moves.KIT, moves.OWN):
        raise UnknownMove(f"no tool comes from {excerpt(source)}")
    if own and key.files < OWN_STOCK_FROM:
        raise Refused("only the kit can be used")
    if reason := hindrance(turn.state, item):
        raise Refused(reason)
    turn.events.append(ToolUsed(item, own))
    if is_patch(item):
        turn.state = turn.state._replace(key=key._replace(patch_uses=key.patch_uses - 1))
        apply_patch(turn, item)
        return
    turn.state = turn.state._replace(key=key._replace(exploit_uses=key.exploit_uses - 1))
    exploit = item if is_exploit(item) else None
    if is_box(item):
        exploit = market.pull(turn.rng("box"), market.BOXES[item], turn.state.pools)
        turn.events.append(BoxOpened(EXPLOITS_SLOT, item, exploit))
    if exploit:
        arm(turn, exploit, "slot")
    else:
        infections.infect(turn)


def buy(turn: Turn, name: str, price: str) -> None:
    key = _key(turn.state)
    item = _named(name, key.offers)
    left = tuple(offer for offer in key.offers if offer != item)
    turn.events.append(Stocked(item, moves.read_price(price)))
    turn.state = turn.state._replace(key=key._replace(offers=left))


def wares(files: int) -> tuple[ItemName, ...]:
    """What can be held in a kit. The BLACK BOX exploit is only ever earned."""
    return tuple(item for item in introduced(files) if item in PLAYABLE or not is_exploit(item))


def _begin(turn: Turn, key: Key) -> Key:
    pools = turn.state.pools
    if key.file > pools.story_files:
        key = key._replace(file=0)
    if key.files >= MARKET_FROM:
        stock = turn.rng("market").shuffled(filter(pools.has, wares(key.files)))
        key = key._replace(offers=tuple(stock[:OFFERS]))
    turn.state = turn.state._replace(key=key)
    turn.drops_to_rise = key.rise_gap
    return key


def _named(name: str, among: tuple[ItemName, ...]) -> ItemName:
    for item in among:
        if moves.one_word(item) == name:
            return item
    known = name in map(moves.one_word, (*EXPLOITS, *market.BOXES, *PATCHES))
    raise (Refused if known else UnknownMove)(f"{excerpt(name)} is not to be had")


def _key(state: State) -> Key:
    if state.key is None:
        raise Refused("only STORY has keys and a kit")
    return state.key


def _cracked_key(state: State) -> Key:
    key = _key(state)
    if not key.cracked:
        raise Refused("the key is not cracked yet")
    return key
