"""The bottom row: side slots, patch slots, the BLACK MARKET and its BLACK BOXES."""

from typing import Final, NamedTuple, TypeGuard

from bytefall.games.drop.difficulty import RISE_GAP
from bytefall.games.drop.events import (
    Bought,
    BoxOpened,
    MarketOpened,
    Offered,
    RowRose,
    StarterUsed,
)
from bytefall.games.drop.exploits import EXPLOITS, arm
from bytefall.games.drop.infections import infect
from bytefall.games.drop.names import BoxName, ExploitName, ItemName, PatchName
from bytefall.games.drop.patches import PATCHES, apply_patch, is_useful
from bytefall.games.drop.pools import Pools
from bytefall.games.drop.state import PATCH_SLOTS, SIDE_SLOTS, Slot, State
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused
from bytefall.kit.rng import Rng

OFFER_DROPS: Final = 4
BOX_OFFER_PERCENT: Final = 25


class Box(NamedTuple):
    odds: tuple[int, int, int, int]  # percent: an exploit of tier 1, 2 or 3, or an infection
    share: int  # percent of the boxes that the market offers


BOXES: Final[dict[BoxName, Box]] = {
    "BLACK BOX I": Box((65, 20, 3, 12), share=60),
    "BLACK BOX II": Box((35, 45, 12, 8), share=30),
    "BLACK BOX III": Box((10, 45, 42, 3), share=10),
}


def is_exploit(item: str | None) -> TypeGuard[ExploitName]:
    return item in EXPLOITS


def is_box(item: str | None) -> TypeGuard[BoxName]:
    return item in BOXES


def is_patch(item: str | None) -> TypeGuard[PatchName]:
    return item in PATCHES


def opens_in(state: State) -> int:
    """The drops until offers can be bought: the first rise, or when it would have come."""
    if state.market_open:
        return 0
    return state.drops_to_rise if state.mode.rises else RISE_GAP - state.drops


def on_sale(state: State, place: int) -> ItemName:
    """What a slot sells at this moment. Raises Refused with the reason why it does not."""
    slot = state.slots[place]
    if slot.phase != "offer" or slot.item is None:
        raise Refused("nothing is for sale there")
    if drops := opens_in(state):
        raise Refused(f"opens in {drops} {'drop' if drops == 1 else 'drops'}")
    if is_patch(slot.item) and not is_useful(state, slot.item):
        raise Refused("not needed now")
    return slot.item


def set_up(turn: Turn) -> None:
    settings = turn.state.settings
    for place, item in zip(SIDE_SLOTS, settings.brought, strict=False):
        _set(turn, place, Slot("brought", item))
    for place in SIDE_SLOTS[len(settings.brought) : settings.side_slots]:
        _restock(turn, place)
    for place in PATCH_SLOTS[: settings.patch_slots]:
        _restock(turn, place)


def buy(turn: Turn, place: int, paid: tuple[int, ...]) -> None:
    item = on_sale(turn.state, place)
    turn.events.append(Bought(place, item, paid))
    if is_patch(item):
        apply_patch(turn, item)
        _set(turn, place, Slot("working" if item in turn.state.working else "used", item))
    else:
        _set(turn, place, Slot("held", item))


def use(turn: Turn, place: int) -> None:
    """Arms the exploit or opens the box that waits in a side slot."""
    phase, item, _ = turn.state.slots[place]
    if phase not in ("brought", "held") or item is None:
        raise Refused("nothing is waiting there")
    if phase == "brought":
        turn.events.append(StarterUsed(item))
    if is_exploit(item):
        arm(turn, item, "slot")
        _set(turn, place, Slot("armed", item))
    elif is_box(item):
        exploit = pull(turn.rng("box"), BOXES[item], turn.state.pools)
        turn.events.append(BoxOpened(place, item, exploit))
        _set(turn, place, Slot("held", exploit) if exploit else Slot("used", item))
        if exploit is None:
            infect(turn)


def after_drop(turn: Turn) -> None:
    state = turn.state
    if not (state.settings.side_slots or state.settings.patch_slots):
        return
    for place, slot in enumerate(state.slots):
        if slot.phase == "armed":
            _set(turn, place, Slot("used", slot.item))
        elif slot.phase == "used" or (slot.phase == "offer" and slot.item is None):
            _restock(turn, place)
        elif slot.phase == "offer" and state.market_open:
            _set(turn, place, slot._replace(pips=slot.pips - 1))
            if slot.pips == 1:
                _restock(turn, place)
    rose = any(isinstance(event, RowRose) for event in turn.events)
    if not state.market_open and (rose if turn.mode.rises else state.drops >= RISE_GAP):
        turn.state = turn.state._replace(market_open=True)
        turn.events.append(MarketOpened())


def tick_finished_patches(turn: Turn) -> None:
    for place in PATCH_SLOTS:
        slot = turn.state.slots[place]
        if slot.phase == "working" and slot.item not in turn.state.working:
            _set(turn, place, Slot("used", slot.item))


def pull(rng: Rng, box: Box, pools: Pools) -> ExploitName | None:
    """None for an infection."""
    tier = _weighted(rng, box.odds)
    return rng.choice(pools.tiers[tier]) if tier < len(pools.tiers) else None


def _weighted(rng: Rng, weights: tuple[int, ...]) -> int:
    """An index into `weights`, each as likely as its weight."""
    roll, index = rng.below(sum(weights)), 0
    while roll >= weights[index]:
        roll -= weights[index]
        index += 1
    return index


def _restock(turn: Turn, place: int) -> None:
    state, rng = turn.state._replace(meter=turn.meter), turn.rng("market")
    wares: list[ItemName]
    if place in PATCH_SLOTS:
        wares = [name for name in state.pools.patches if is_useful(state, name)]
    elif not state.settings.market or rng.chance(BOX_OFFER_PERCENT, 100):
        boxes = state.pools.boxes
        wares = [boxes[_weighted(rng, tuple(BOXES[name].share for name in boxes))]]
    else:
        wares = list(state.settings.market)
    if not wares:
        _set(turn, place, Slot("offer"))
        return
    shown = [slot.item for slot in state.slots]
    item = rng.choice([ware for ware in wares if ware not in shown] or wares)
    _set(turn, place, Slot("offer", item, OFFER_DROPS))
    turn.events.append(Offered(place, item))


def _set(turn: Turn, place: int, slot: Slot) -> None:
    slots = list(turn.state.slots)
    slots[place] = slot
    turn.state = turn.state._replace(slots=(slots[0], slots[1], slots[2], slots[3]))
