"""How patches, purchases and boxes look and sound."""

from typing import Final

from bytefall.games.drop import events as ev
from bytefall.ui.drop import looks
from bytefall.ui.drop.choreography import Choreography, Dances, banner

REEL_MS: Final = 1500


def _open_box(show: Choreography, event: ev.BoxOpened) -> None:
    show.report(spinning=event.slot, message=f"OPENING {event.box}")
    show.line.sound("reel")
    show.line.wait(REEL_MS)
    if event.exploit:
        show.line.sound("reward")
    show.readout = show.readout._replace(message=event.exploit or "INFECTED")


def _restore(show: Choreography, event: ev.Restored) -> None:
    puppets = show.puppets
    banner(puppets, "RESTORE POINT", "bit")
    show.line.sound("win")
    sweep = puppets.glimpse(looks.beam(puppets.size, 0.2, "bit"), (0, puppets.size), 500, 200)
    if not puppets.calm:
        show.line.tween(sweep, 500, y=puppets.where((0, 2))[1] - 0.2)
    for cell, _ in event.blocks:
        puppets.shatter(cell, delay=max(0, puppets.size - cell[1]) * 100)
    show.line.wait(700)


def _open_market(show: Choreography, _: ev.MarketOpened) -> None:
    show.readout = show.readout._replace(message="THE BLACK MARKET IS OPEN")


DANCES: Final[Dances] = {
    ev.BoxOpened: _open_box,
    ev.Restored: _restore,
    ev.MarketOpened: _open_market,
    ev.Bought: lambda show, _: show.line.sound("buy"),
    ev.Offered: lambda show, _: show.sound_once("tick"),
    ev.PatchApplied: lambda show, event: banner(show.puppets, event.patch, "bit"),
}
