"""How infected bits and infections come and go on the canvas."""

from typing import Final

from bytefall.career.drop.purse import Purse
from bytefall.games.drop import events as ev
from bytefall.ui.drop import looks
from bytefall.ui.drop.choreography import Choreography, Dances, banner
from bytefall.ui.drop.extras.signs import SIGNS
from bytefall.ui.drop.puppets import Puppets


def _appear(show: Choreography, event: ev.InfectedBitAppeared) -> None:
    show.puppets.glimpse(looks.beam(1, 1, "danger"), event.cell, 400, 300)
    show.line.sound("warn", 6)
    show.report(notice="INFECTED BIT // CLEAR IT NEXT DROP")


def _quarantine(show: Choreography, _: ev.Quarantined) -> None:
    banner(show.puppets, "QUARANTINED", "bit")
    show.line.sound("reward")


def _go_off(show: Choreography, event: ev.InfectedBitWentOff) -> None:
    puppets = show.puppets
    puppets.change(event.cell, puppets.cast[event.cell][1]._replace(infected=False))
    if not puppets.calm:
        show.line.burst(*puppets.where(event.cell), "danger", 6, "!!!", force=1.8)
    show.line.wait(200)


def _scramble(puppets: Puppets, junk: str) -> None:
    puppets.junk = junk
    for cell, (_, block) in puppets.cast.items():
        if block.kind == "bit":
            puppets.change(cell, block)


def _infect(show: Choreography, event: ev.Infected) -> None:
    banner(show.puppets, event.infection, "danger")
    show.line.sound("infect")
    show.buzz(40, 30, 40)
    if not show.puppets.calm:
        show.line.jolt(300, 0.08)
    if event.infection == "MALWARE":
        _scramble(show.puppets, SIGNS["MALWARE"][event.look].words)
    show.report(notice=f"INFECTED // {event.infection}")
    show.line.wait(350)


def _block(show: Choreography, event: ev.InfectionBlocked) -> None:
    banner(show.puppets, f"{event.infection} BLOCKED", "bit")
    show.line.sound("reward")


def _end(show: Choreography, event: ev.InfectionEnded) -> None:
    if event.infection == "MALWARE":
        _scramble(show.puppets, "")
    show.report(message=f"{event.infection} IS GONE")


def _lock(show: Choreography, event: ev.Locked) -> None:
    for cell, block in event.blocks:
        show.puppets.change(cell, block)
        show.line.sound("crack", -7)
        show.line.wait(90)


def _unlock(show: Choreography, event: ev.Unlocked) -> None:
    for cell in event.cells:
        show.puppets.change(cell, show.puppets.cast[cell][1]._replace(lock=0, ransom=0))
    show.line.sound("crack", 5)


def _extort(show: Choreography, event: ev.Extorted) -> None:
    puppets, lost = show.puppets, f"-{Purse(event.keys).spoken()}"
    x, y = puppets.where(event.cell or (puppets.size // 2, puppets.size - 2))
    puppets.float_words(lost, "danger", 0.34, x + 0.5, y - 0.4)
    show.line.sound("buy", -12)
    show.report(message=f"{event.infection} {lost}")


DANCES: Final[Dances] = {
    ev.InfectedBitAppeared: _appear,
    ev.Quarantined: _quarantine,
    ev.InfectedBitWentOff: _go_off,
    ev.Infected: _infect,
    ev.InfectionBlocked: _block,
    ev.InfectionEnded: _end,
    ev.Locked: _lock,
    ev.Unlocked: _unlock,
    ev.Extorted: _extort,
    ev.PopupOpened: lambda show, _: show.line.sound("warn", 12),
}
