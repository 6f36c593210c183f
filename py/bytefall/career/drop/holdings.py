"""What games under way hold of the stock. Each mode has a game, but an item is used once."""

from collections import Counter

from bytefall.career.drop.profile import Profile, Run
from bytefall.games.drop.modes import MODES, ModeName
from bytefall.games.drop.state import State
from bytefall.games.rules import Refused


def held_in(state: State, run: Run) -> tuple[str, ...]:
    """What the player brought into a game, and has not yet been charged for."""
    start = state.settings.story
    patches = [
        name
        for name in state.settings.patches
        if (not state.restored if name == "RESTORE POINT" else not run.patches_paid)
    ]
    waiting = [slot.item for slot in state.slots if slot.phase == "brought" and slot.item]
    return (*patches, *waiting, *(start.brought if start and not state.drops else ()))


def spare(profile: Profile, mode: ModeName) -> Profile:
    """The profile as a game of `mode` finds it: without what the other modes' games hold."""
    others = [run for run in profile.runs.values() if run.mode != mode]
    stock = Counter(profile.stock) - Counter(item for run in others for item in run.holds)
    gift = None if any(run.holds_free_exploit for run in others) else profile.free_exploit
    return profile._replace(stock=dict(stock), free_exploit=gift)


def check_spare(profile: Profile, mode: ModeName, item: str) -> None:
    if item in spare(profile, mode).stock:
        return
    holder = next((run.mode for run in profile.runs.values() if item in run.holds), None)
    raise Refused(f"it is in your {MODES[holder].label} game" if holder else f"you have no {item}")
