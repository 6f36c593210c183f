"""The solver's speed against the plain one's, and how soon it refuses a stage that is too big."""

from time import process_time

from bytefall.games.bloxorz.campaign import CAMPAIGN
from bytefall.games.bloxorz.engine import opening
from bytefall.games.bloxorz.necessity import find_par
from bytefall.games.bloxorz.solver import STATE_LIMIT, TooManyStates, solve
from bytefall.games.bloxorz.stage import Split, Stage, Switch
from bytefall.kit.plain import to_plain
from bytefall.kit.work import finish
from tests.baselines import blox_reference as reference


def gauntlet(bridges: int) -> Stage:
    """A yard with a split switch, and a causeway on which each tile has a switch of its own."""
    causeway = ("b" * bridges).ljust(11, "#")
    rows = ("o.o.o.o.o.o.o..", "#############..", "o.o.o.o.o.#S##t", "............###")
    stage = Stage(f"{bridges} bridges", (*rows, f"G{causeway}###", "............###"))
    wired, spare = stage.cells("o")[:bridges], stage.cells("o")[bridges:]
    switches = tuple(Switch(at, toggle=((1 + n, 4),)) for n, at in enumerate(wired))
    stage = stage.with_tiles(dict.fromkeys(spare, "#"))
    return stage._replace(switches=switches, splits=(Split((14, 2), ((0, 1), (12, 1))),))


def compare(label: str, stages: list[Stage]) -> None:
    plain_stages = [to_plain(stage) for stage in stages]
    began = process_time()
    expected = [reference.optimum(stage) for stage in plain_stages]
    between = process_time()
    pars = [finish(find_par(stage)) for stage in stages]
    plain, ours = between - began, process_time() - between
    assert pars == expected
    print(f"{label}: plain {plain:.3f} s, ours {ours:.3f} s, {plain / ours:.1f} times as fast")


def refusal() -> None:
    stage = gauntlet(11).with_tiles({(0, 4): "#", (14, 0): "G"})  # the hole is out of reach
    began = last = process_time()
    longest = 0.0
    try:
        for _ in solve(opening(stage)):
            now = process_time()
            longest, last = max(longest, now - last), now
    except TooManyStates:
        print(f"refused at {STATE_LIMIT:,} states after {last - began:.1f} s")
    print(f"longest slice {longest * 1000:.1f} ms")


if __name__ == "__main__":
    compare("the 33 stages", [entry.stage for entry in CAMPAIGN])
    for count in (5, 7):
        compare(f"a split and {count} bridges", [gauntlet(count)])
    refusal()
