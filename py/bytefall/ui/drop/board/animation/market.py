"""How patches, purchases and boxes look and sound."""

from typing import Final

from bytefall.games.drop import events as ev
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.animation.animator import Animations, Animator, banner

REEL_MS: Final = 1500


def _open_box(show: Animator, event: ev.BoxOpened) -> None:
    show.report(spinning=event.slot, message=f"OPENING {event.box}")
    show.line.sound("reel")
    show.line.wait(REEL_MS)
    if event.exploit:
        show.line.sound("reward")
    show.readout = show.readout._replace(message=event.exploit or "INFECTED")


def _restore(show: Animator, event: ev.Restored) -> None:
    sprites = show.sprites
    banner(sprites, "RESTORE POINT", "bit")
    show.line.sound("win")
    sweep = sprites.glimpse(looks.beam(sprites.size, 0.2, "bit"), (0, sprites.size), 500, 200)
    if not sprites.calm:
        show.line.tween(sweep, 500, y=sprites.where((0, 2))[1] - 0.2)
    for cell, _ in event.blocks:
        sprites.shatter(cell, delay=max(0, sprites.size - cell[1]) * 100)
    show.line.wait(700)


def _open_market(show: Animator, _: ev.MarketOpened) -> None:
    show.readout = show.readout._replace(message="THE BLACK MARKET IS OPEN")


ANIMATIONS: Final[Animations] = {
    ev.BoxOpened: _open_box,
    ev.Restored: _restore,
    ev.MarketOpened: _open_market,
    ev.Bought: lambda show, _: show.line.sound("buy"),
    ev.Offered: lambda show, _: show.sound_once("tick"),
    ev.PatchApplied: lambda show, event: banner(show.sprites, event.patch, "bit"),
}
