"""The row under the drop buttons: patch slot, side slot, exploit button, side slot, patch slot."""

from functools import cache, partial
from typing import Final

from bytefall.career.drop.unlocks import Kind, level_at, level_for
from bytefall.games.drop import moves
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.market import OFFER_DROPS, is_box, is_patch
from bytefall.games.drop.names import ItemName
from bytefall.games.drop.patches import PATCHES
from bytefall.games.drop.state import Phase, Slot
from bytefall.ui.drop.board.aiming import Seat
from bytefall.ui.drop.controls import EXPLOIT, SLOTS
from bytefall.ui.drop.game.solo import SoloGame
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.shell.place import Remembered
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h

MARKET_SLOT: Final = Remembered("market", int, 0)  # the slot whose window is open

_UNLOCKS: Final[tuple[tuple[Kind, str], ...]] = (
    ("patch slot", "PATCH SLOT L"),
    ("side slot", "SIDE SLOT L"),
    ("side slot", "SIDE SLOT R"),
    ("patch slot", "PATCH SLOT R"),
)
_SPOKEN: Final[dict[Phase, str]] = {
    "offer": "For sale: {}",
    "brought": "Use {}",
    "held": "Use {}",
    "armed": "{} is armed",
    "working": "{} is working",
    "used": "{} was used",
}
# Keeps the place of a slot that means nothing to a newcomer yet.
_UNSEEN: Final = h("span.slot.unseen")
_REEL_LENGTH: Final = 8
_PASSING: Final = 4


def bottom_row(game: SoloGame) -> Node:
    slots = [_slot(game, place) for place in range(len(_UNLOCKS))]
    exploit = exploit_button(game)
    can_fill = game.state.settings.loadout or exploit["data_phase"] != "empty"
    if not (can_fill or game.career.knows("loadout slot")):
        exploit = _UNSEEN
    return h("div.bottom-row", slots[:2], exploit, slots[2:])


def exploit_button(game: Seat) -> Node:
    shown = game.board.shown
    waiting = [name for name in (shown.earned, shown.free_exploit, *shown.brought) if name]
    name = shown.armed or next(iter(waiting), None)
    return h(
        "button#exploit.button.slot",
        emblem(name or "terminal"),
        h("span.corner", len(waiting), aria_hidden=True) if len(waiting) > 1 else None,
        on_click=partial(game.play, moves.ARM),
        aria_label=f"{name} is armed" if shown.armed else f"Arm {name}" if name else "No exploit",
        aria_description=f"Then {waiting[1]}." if len(waiting) > 1 else None,
        disabled=game.paused or game.over,
        data_phase="armed" if shown.armed else "held" if name else "empty",
        data_keys=EXPLOIT,
    )


def _slot(game: SoloGame, place: int) -> Node:
    shown = game.board.shown
    slot = shown.slots[place]
    if slot.phase == "locked":
        if not game.career.knows(_UNLOCKS[place][0]):
            return _UNSEEN
        level = level_for(*_UNLOCKS[place])
        ahead = not game.controller.practice and level > level_at(game.career.now.xp)
        label, face = _padlock(level if ahead else 0)
    elif game.board.readout.spinning == place:
        label, face = "Opening the box", reel()
    else:
        label, face = _contents(slot, shown.market_open)
    return h(
        f"button#slot-{place}.button.slot",
        face,
        on_click=partial(_press, game, place, label),
        aria_label=label,
        disabled=game.paused or game.over,
        data_phase=slot.phase,
        data_waiting=slot.phase == "offer" and not shown.market_open,
        data_box=is_box(slot.item),
        data_quarantined=slot.phase == "used" and is_box(slot.item) and not shown.infections,
        data_keys=SLOTS[place],
    )


@cache
def _padlock(level: int) -> tuple[str, Child]:
    if not level:
        return "Closed in this game", emblem("lock")
    return f"Opens at Lv {level}", [
        emblem("lock"),
        h("span.caption", f"LV {level}", aria_hidden=True),
    ]


@cache
def reel() -> Child:
    return h("span.reel", h("span", [emblem(name) for name in PLAYABLE[:_REEL_LENGTH]]))


def _turnover(item: ItemName) -> Node:
    """A few others of its kind roll past, and the new offer stops in the window."""
    kind = PATCHES if is_patch(item) else PLAYABLE
    others = [emblem(name) for name in kind if name != item][:_PASSING]
    return h("span.reel.stopping", h("span", emblem(item), others), key=item)


@cache
def _contents(slot: Slot, market_open: bool) -> tuple[str, Child]:
    if slot.item is None:
        return "Nothing for sale", emblem("currency")
    if slot.phase == "used" and is_box(slot.item):
        return f"{slot.item} was infected", [emblem("virus"), h("span.corner", icon("check"))]
    label = _SPOKEN[slot.phase].format(slot.item)
    fresh = market_open and slot.phase == "offer" and slot.pips == OFFER_DROPS
    face = [_turnover(slot.item) if fresh else emblem(slot.item)]
    if slot.phase == "offer":
        face.append(h("span.corner", emblem("currency")))
        if market_open:
            label += f", {slot.pips} of {OFFER_DROPS} drops left"
            face.append(h("span.pips", style={"--lit": str(slot.pips)}, data_last=slot.pips == 1))
    elif slot.phase in ("held", "used") and not is_box(slot.item):
        face.append(h("span.corner", icon("check")))
    return label, face


def _press(game: SoloGame, place: int, label: str) -> None:
    slot = game.state.slots[place]
    if game.board.readout.spinning == place or not game.takes_drops:
        return
    if slot.phase in ("brought", "held"):
        game.play(moves.use(place))
    elif slot.phase == "offer" and slot.item:
        game.shell.router.remember(MARKET_SLOT, place)
        game.shell.router.open_card("market")
    else:
        game.shell.feedback.refuse(label.upper())
