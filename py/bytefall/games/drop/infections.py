"""The six infections: how they start, what they demand and how they end."""

from collections.abc import Callable, Mapping
from typing import Final, Literal, NamedTuple

from bytefall.games.drop.blocks import Block
from bytefall.games.drop.board import Cell, Columns, blocks, free_bits
from bytefall.games.drop.events import (
    Extorted,
    Infected,
    InfectedBitWentOff,
    InfectionBlocked,
    InfectionEnded,
    Locked,
    PopupClosed,
    PopupOpened,
    Quarantined,
    Unlocked,
)
from bytefall.games.drop.names import InfectionName
from bytefall.games.drop.state import Infection, Popup, State
from bytefall.games.drop.turn import Turn
from bytefall.games.rules import Refused
from bytefall.kit.rng import Rng

Ending = Literal["expired", "paid", "cured"]
Creditor = InfectionName | Cell  # an infection with a demand, or a locked bit

LOOKS: Final = 4
LOCKED_BITS: Final = 3
MOST_POPUPS: Final = 4
POPUP_REST_MS: Final = 3000  # no pop-up comes sooner than this after one is closed

# KEYS, from and to.
DEMAND: Final = (10, 20)
DEMAND_PER_TAP: Final = (1, 3)
RANSOM: Final = (8, 24)
RANSOM_PER_TAP: Final = (1, 8)


class Strain(NamedTuple):
    lasts: int
    summary: str
    demands: bool = False
    counts_exploits: bool = True  # whether an exploit's drop brings its end nearer
    strike: Callable[[Turn, Infection], None] | None = None


def locked_bits(board: Columns) -> dict[Cell, Block]:
    return {cell: block for cell, block in blocks(board).items() if block.lock}


def _lock_bits(turn: Turn, infection: Infection) -> None:
    rng, bits = turn.rng("infection"), free_bits(turn.board)
    locked = {
        cell: bits[cell]._replace(lock=infection.left, ransom=rng.between(*RANSOM))
        for cell in sorted(rng.shuffled(bits)[:LOCKED_BITS])
    }
    turn.put(locked)
    turn.events.append(Locked(tuple(locked.items())))
    _end_ransomware_without_locks(turn, "expired")


def _scare(turn: Turn, _: Infection) -> None:
    _open_popups(turn, 1)


INFECTIONS: Final[dict[InfectionName, Strain]] = {
    "ADWARE": Strain(3, "An ad shuts one column.", demands=True),
    "SPYWARE": Strain(3, "Your next bits are hidden until they land.", counts_exploits=False),
    "RANSOMWARE": Strain(5, "Locked bits neither decrypt nor fall.", strike=_lock_bits),
    "MALWARE": Strain(3, "The numbers on the board turn to junk."),
    "CRYPTOJACKER": Strain(5, "The resources that you earn are stolen.", demands=True),
    "SCAREWARE": Strain(8, "False alarms cover the board.", demands=True, strike=_scare),
}


def infect(turn: Turn) -> None:
    """Lets out one at random, unless an ANTIVIRUS is waiting."""
    name = turn.rng("infection").choice(turn.state.pools.infections)
    if "ANTIVIRUS" in turn.state.working:
        turn.events.append(InfectionBlocked(name))
        turn.end_patch("ANTIVIRUS")
    else:
        strike(turn, name)


def strike(turn: Turn, name: InfectionName) -> None:
    strain, rng = INFECTIONS[name], turn.rng("infection")
    earlier = turn.state.infection(name) or Infection(name, 0, 0, 0, rng.below(len(turn.board)))
    demand = earlier.demand + (rng.between(*DEMAND) if strain.demands else 0)
    infection = earlier._replace(left=strain.lasts, look=rng.below(LOOKS), demand=demand)
    _keep(turn, infection)
    turn.events.append(Infected(name, infection.look))
    if strain.strike:
        strain.strike(turn, infection)


def count_down(turn: Turn, *, after_exploit: bool) -> None:
    """One drop has passed. Bits whose locks run out fall, and may decrypt."""
    if not turn.state.infections:
        return
    if locked := locked_bits(turn.board):
        turn.put({cell: bit._replace(lock=bit.lock - 1) for cell, bit in locked.items()})
        if freed := {cell: bit for cell, bit in locked.items() if bit.lock == 1}:
            _unlock(turn, freed)
            turn.fall()
            turn.cascade()
    _end_ransomware_without_locks(turn, "expired")
    for infection in turn.state.infections:
        if after_exploit and not INFECTIONS[infection.name].counts_exploits:
            continue
        if infection.left > 1:
            _keep(turn, infection._replace(left=infection.left - 1))
        else:
            _end(turn, infection.name, "expired")


def judge_infected_bit(turn: Turn) -> None:
    """Quarantines an infected bit that has gone, or sets off one that has outstayed a drop."""
    state = turn.state
    if not state.tainted:
        return
    found = [(cell, block) for cell, block in blocks(turn.board).items() if block.infected]
    if not found:
        turn.state = state._replace(tainted=False)
        turn.events.append(Quarantined())
    elif state.drops != state.infected_at:
        cell, bit = found[0]
        turn.put({cell: bit._replace(infected=False)})
        turn.state = state._replace(tainted=False)
        turn.events.append(InfectedBitWentOff(cell))
        infect(turn)


def cure(turn: Turn) -> None:
    """Ends every infection. Freed bits hang where they are until the next drop."""
    if locked := locked_bits(turn.board):
        _unlock(turn, locked)
    for infection in turn.state.infections:
        _end(turn, infection.name, "cured")
    _close_popups(turn)


def blocked_column(state: State) -> int | None:
    """The column that ADWARE shuts. The ad gives way when no other column has room."""
    adware = state.infection("ADWARE")
    if adware is None:
        return None
    size = len(state.board)
    with_room = [column for column, stack in enumerate(state.board) if len(stack) < size]
    return None if with_room == [adware.column] else adware.column


def toll(state: State, creditor: Creditor) -> int:
    """The KEYS that the next tap on `creditor` asks for. Asking changes nothing."""
    return _draw_toll(state, creditor, Rng(state.streams.toll))


def pay(turn: Turn, creditor: Creditor, keys: int) -> None:
    """`keys` is the toll, or all that the player had."""
    if not 1 <= keys <= _draw_toll(turn.state, creditor, turn.rng("toll")):
        raise Refused("that is not what it asks for")
    if isinstance(creditor, tuple):
        _pay_ransom(turn, creditor, keys)
    elif infection := turn.state.infection(creditor):
        _keep(turn, infection._replace(demand=infection.demand - keys))
        turn.events.append(Extorted(creditor, keys, None, settled=keys == infection.demand))
        if keys == infection.demand:
            _end(turn, creditor, "paid")


def pop_up(turn: Turn) -> None:
    """SCAREWARE's clock has run out: one pop-up comes, or now and then a burst."""
    if not turn.state.infection("SCAREWARE"):
        raise Refused("no SCAREWARE is running")
    rng = turn.rng("popup")
    _open_popups(turn, 1 if rng.chance(3, 4) else rng.between(2, MOST_POPUPS))


def close_popup(turn: Turn, number: int) -> None:
    popup = next((popup for popup in turn.state.popups if popup.number == number), None)
    if popup is None:
        raise Refused("that pop-up is not open")
    others = tuple(other for other in turn.state.popups if other != popup)
    turn.state = turn.state._replace(popups=others)
    turn.events.append(PopupClosed(popup))


def _open_popups(turn: Turn, wanted: int) -> None:
    state, rng = turn.state, turn.rng("popup")
    count = min(wanted, MOST_POPUPS - len(state.popups))
    opened = [
        Popup(state.popups_opened + offset, rng.below(101), rng.below(101), rng.below(LOOKS))
        for offset in range(count)
    ]
    turn.state = state._replace(
        popups=(*state.popups, *opened),
        popups_opened=state.popups_opened + count,
        popup_wait_ms=rng.between(6000, 11000),
    )
    turn.events += map(PopupOpened, opened)


def _close_popups(turn: Turn) -> None:
    turn.state = turn.state._replace(popups=())


def _draw_toll(state: State, creditor: Creditor, rng: Rng) -> int:
    if isinstance(creditor, tuple):
        bit = locked_bits(state.board).get(creditor)
        owed, per_tap = (bit.ransom if bit else 0), RANSOM_PER_TAP
    else:
        infection = state.infection(creditor)
        owed, per_tap = (infection.demand if infection else 0), DEMAND_PER_TAP
    if not owed:
        raise Refused("nothing is owed there")
    return min(owed, rng.between(*per_tap))


def _pay_ransom(turn: Turn, cell: Cell, keys: int) -> None:
    bit = locked_bits(turn.board)[cell]
    turn.put({cell: bit._replace(ransom=bit.ransom - keys)})
    turn.events.append(Extorted("RANSOMWARE", keys, cell, settled=keys == bit.ransom))
    if keys == bit.ransom:
        _unlock(turn, {cell: bit})
        _end_ransomware_without_locks(turn, "paid")
        turn.fall()
        turn.cascade()
        judge_infected_bit(turn)


def _unlock(turn: Turn, bits: Mapping[Cell, Block]) -> None:
    turn.put({cell: bit._replace(lock=0, ransom=0) for cell, bit in bits.items()})
    turn.events.append(Unlocked(tuple(bits)))


def _end_ransomware_without_locks(turn: Turn, how: Ending) -> None:
    if turn.state.infection("RANSOMWARE") and not locked_bits(turn.board):
        _end(turn, "RANSOMWARE", how)


def _keep(turn: Turn, infection: Infection) -> None:
    running = {other.name: other for other in turn.state.infections} | {infection.name: infection}
    turn.state = turn.state._replace(infections=tuple(running.values()))


def _end(turn: Turn, name: InfectionName, how: Ending) -> None:
    others = tuple(other for other in turn.state.infections if other.name != name)
    turn.state = turn.state._replace(infections=others)
    turn.events.append(InfectionEnded(name, how))
    if name == "SCAREWARE" and how == "paid":
        _close_popups(turn)
