"""Turns what happens in a game into the counters behind the stats and the achievements."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from bytefall.career.drop.earnings import Yield
from bytefall.career.drop.ledger import Ledger
from bytefall.career.drop.prices import day_of_year
from bytefall.career.drop.profile import Run
from bytefall.games.drop import events as happened
from bytefall.games.drop.events import Event
from bytefall.games.drop.exploits import EXPLOITS
from bytefall.games.drop.state import State
from bytefall.kit.calendar import date_of

COLD_STREAK: Final = 12
COMEBACK_HEIGHT: Final = 3
LAST_MOMENTS_MS: Final = 3000
_FRIDAY: Final = 4
_SPECIAL_DATES: Final = ("02-29", "03-14", "09-23")


def _decrypted(ledger: Ledger, event: happened.Decrypted) -> None:
    ledger.best("chain", event.link)
    ledger.best("link bits", len(event.matches))


def _wiped(ledger: Ledger, event: happened.Wiped) -> None:
    ledger.add("wiped", len(event.blocks))
    ledger.best(f"wiped:{event.cause}", len(event.blocks))
    ledger.best(f"layers wiped:{event.cause}", _layers_among(event))


def _armed(ledger: Ledger, event: happened.Armed) -> None:
    ledger.add("free exploits", event.source == "free")
    ledger.add("unboxed", event.unboxed)


def _box_opened(ledger: Ledger, event: happened.BoxOpened) -> None:
    ledger.collect("boxes", event.box)
    found = f"tier {EXPLOITS[event.exploit].tier}" if event.exploit else "infected"
    ledger.add(f"{event.box}:{found}")


def _extorted(ledger: Ledger, event: happened.Extorted) -> None:
    ledger.add("keys extorted", event.keys)
    ledger.add("ransoms", event.settled and event.cell is not None)


def _layers_among(event: happened.Wiped | happened.Renumbered) -> int:
    return sum(block.kind == "layer" for _, block in event.blocks)


def _one_more(counter: str) -> Callable[[Ledger, Event], None]:
    return lambda ledger, _: ledger.add(counter)


_BY_EVENT: Final[dict[type, Callable[[Ledger, Any], None]]] = {
    happened.Decrypted: _decrypted,
    happened.Wiped: _wiped,
    happened.Armed: _armed,
    happened.BoxOpened: _box_opened,
    happened.Extorted: _extorted,
    happened.BonusPaid: lambda ledger, event: ledger.add(event.bonus.name, event.times),
    happened.ExploitRan: lambda ledger, event: ledger.collect("exploits", event.exploit),
    happened.Infected: lambda ledger, event: ledger.collect("infections", event.infection),
    happened.InfectionEnded: lambda ledger, event: ledger.add(f"ended:{event.how}"),
    happened.Renumbered: lambda ledger, event: ledger.best("buried", _layers_among(event)),
    happened.TrapSprung: lambda ledger, event: ledger.best("caught", len(event.caught)),
    happened.RowRose: _one_more("rises"),
    happened.Quarantined: _one_more("quarantined"),
    happened.InfectionBlocked: _one_more("blocked"),
    happened.PopupClosed: _one_more("popups"),
    happened.Restored: _one_more("restored"),
    happened.Bought: _one_more("market buys"),
    happened.Stocked: _one_more("market buys"),
}


def count_play(
    ledger: Ledger, before: State, after: State, events: Sequence[Event], paying: Yield
) -> None:
    """What counts in every mode, VS and the puzzles included."""
    for event in events:
        if count := _BY_EVENT.get(type(event)):
            count(ledger, event)
    ledger.add("bits", paying.bits)
    ledger.add("bits down", paying.down)
    ledger.add("bits across", paying.across)
    ledger.add("bits crossed", paying.crossed)
    ledger.add("layers", paying.layers)
    if after.drops != before.drops:
        ledger.add("drops")
        _count_decrypts(ledger, before, after, events, paying)


def count_move(
    ledger: Ledger, run: Run, before: State, after: State, events: Sequence[Event], paying: Yield
) -> Run:
    """A move in a session: a game played alone, for a score."""
    count_play(ledger, before, after, events, paying)
    ledger.add("points", after.peak - before.peak)
    ledger.add("negative scores", after.score < 0 <= before.score)
    ledger.best("score", after.peak)
    ledger.best(f"score:{after.settings.difficulty}", after.peak)
    ledger.best("infections at once", len(after.infections))
    if after.drops == before.drops:
        return run
    run = _count_game_so_far(ledger, run, before, after, events)
    return _count_board(ledger, run, before, after, events)


def _count_decrypts(
    ledger: Ledger, before: State, after: State, events: Sequence[Event], paying: Yield
) -> None:
    numbers: list[int] = []
    risen = False
    for event in events:
        risen = risen or isinstance(event, happened.RowRose)
        if isinstance(event, happened.Decrypted):
            numbers += [match.number for match in event.matches]
            ledger.best("rise chain", event.link if risen else 0)
    ledger.add("eights", numbers.count(8))
    ledger.best("drop sevens", numbers.count(7))
    ledger.best("drop numbers", len(set(numbers)))
    figures = {
        "bits": paying.bits,
        "layers": paying.layers,
        "points": after.score - before.score,
        "chain": after.last_chain,
    }
    ledger.best("drop bits", paying.bits)
    ledger.best("drop layers", paying.layers)
    if before.armed:
        for figure, value in figures.items():
            ledger.best(f"{figure}:{before.armed}", value)
        ledger.add("renewed keyloggers", 0 < before.keylogger <= after.keylogger)
    else:
        ledger.add("sniffed hits", bool(before.sniffs and numbers))


def _count_game_so_far(
    ledger: Ledger, run: Run, before: State, after: State, events: Sequence[Event]
) -> Run:
    rose = any(isinstance(event, happened.RowRose) for event in events)
    run = run._replace(
        exploits=run.exploits + bool(before.armed),
        rises=run.rises + (rose and after.status != "lost"),
        streak=max(run.streak, 0) + 1 if after.last_chain else min(run.streak, 0) - 1,
    )
    if before.armed:
        earned = any(isinstance(event, happened.ExploitEarned) for event in events)
        ledger.add("chained exploits", earned)
    ledger.best("drop points", after.score - before.score)
    ledger.best("game drops", after.drops)
    ledger.best("game exploits", run.exploits)
    ledger.best("game rises", run.rises)
    ledger.best("hot streak", run.streak)
    ledger.best("loadout", len(after.settings.loadout))
    ledger.add("cold streaks", run.streak == -COLD_STREAK)
    if not (run.exploits or run.patches):
        ledger.best("bare score", after.peak)
    return run


def _count_board(
    ledger: Ledger, run: Run, before: State, after: State, events: Sequence[Event]
) -> Run:
    if after.status == "lost" or after.restored != before.restored:
        return run._replace(touched_line=False)
    size, heights = len(after.board), [len(stack) for stack in after.board]
    lowest, tallest = min(heights), max(heights)
    ledger.add("clean boards", run.rises > 0 and tallest == 0 and any(before.board))
    ledger.add("flat boards", lowest == tallest >= 4)
    ledger.add("full boards", lowest == size)
    first = events[0]
    ledger.add("close calls", isinstance(first, happened.Landed) and first.cell[1] == size)
    came_back = run.touched_line and tallest <= COMEBACK_HEIGHT
    ledger.add("comebacks", came_back)
    return run._replace(touched_line=tallest == size or (run.touched_line and not came_back))


def count_mode(ledger: Ledger, before: State, after: State, elapsed_ms: int) -> None:
    if after.drops == before.drops:
        return
    name, mode = after.settings.mode, after.mode
    emptied = any(before.board) and not any(after.board)
    ledger.best(f"score:{name}", after.peak)
    ledger.best(f"drops:{name}", after.drops)
    ledger.best(f"emptied at:{name}", after.drops if emptied else 0)
    if mode.seconds and after.seconds * 1000 - elapsed_ms <= LAST_MOMENTS_MS:
        ledger.best("late chain", after.last_chain)
    if mode.layer_rows:
        ledger.best("layers breached", mode.layer_rows * len(after.board) - after.layers_left)
        ledger.add("breaches", emptied)


def count_finish(ledger: Ledger, state: State, elapsed_ms: int) -> None:
    count_time(ledger, elapsed_ms)
    if state.mode.puzzle:
        return
    score, digits = state.score, str(state.score)
    ledger.add("games")
    if state.settings.mode == "classic":
        ledger.collect("difficulty", state.settings.difficulty)
    if score in (404, 1337):
        ledger.add(f"finish:{score}")
    ledger.add("finish:power", score >= 256 and score.bit_count() == 1)
    ledger.add("finish:mirror", score >= 1000 and digits == digits[::-1])
    ledger.add("finish:fast", state.status == "lost" and state.drops <= 10)
    ledger.add("finish:night", ledger.now.local_time.startswith("03:"))
    today = date_of(ledger.now.local_day)
    if (month_and_day := today.isoformat()[5:]) in _SPECIAL_DATES:
        ledger.add(f"date:{month_and_day}")
    ledger.add("date:friday 13", (today.weekday(), today.day) == (_FRIDAY, 13))
    ledger.add("date:day 256", day_of_year(today) == 256)


def count_quit(ledger: Ledger, state: State, elapsed_ms: int) -> None:
    at_the_line = max(map(len, state.board)) == len(state.board)
    ledger.add("rage quits", at_the_line and not state.mode.puzzle)
    count_time(ledger, elapsed_ms)


def count_time(ledger: Ledger, elapsed_ms: int) -> None:
    ledger.add("ms", elapsed_ms)
    ledger.best("minutes", ledger.profile.counters.get("ms", 0) // 60_000)
