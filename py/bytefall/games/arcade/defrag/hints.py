"""The swap that pays most at once. It never looks at the bits that are still to come."""

from bytefall.games.arcade.common import Hint, cell_name
from bytefall.games.arcade.defrag.engine import State, move_for
from bytefall.games.arcade.defrag.events import Decrypted
from bytefall.games.arcade.defrag.greedy import ranked_swaps
from bytefall.kit.words import listed
from bytefall.kit.work import Work


def hint(state: State) -> Work[Hint]:
    if state.status != "playing":
        return Hint("There are no swaps left.", ())
    options = yield from ranked_swaps(state)
    outcome, cells = options[0]
    verdict = "no swap pays more at once" if len(options) > 1 else "it is the only swap that works"
    reason = (
        f"Swapping {cell_name(cells[0])} and {cell_name(cells[1])} {effects(outcome)}. "
        f"That scores {outcome.points}, and {verdict}."
    )
    evidence = tuple(cell for group in outcome.groups for cell in group.cells)
    return Hint(reason, (move_for(*cells),), cells, evidence)


def effects(outcome: Decrypted) -> str:
    deeds = [f"groups {len(group.cells)} bits numbered {group.number}" for group in outcome.groups]
    if outcome.freed:
        deeds.append(f"frees {_bits(len(outcome.freed), 'encrypted')}")
    if outcome.cleaned:
        deeds.append(f"cleans {_bits(len(outcome.cleaned), 'infected')}")
    return listed(deeds)


def _bits(count: int, kind: str) -> str:
    return f"an {kind} bit" if count == 1 else f"{count} {kind} bits"
