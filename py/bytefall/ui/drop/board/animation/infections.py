"""How infected bits and infections come and go on the canvas."""

from typing import Final

from bytefall.career.drop.purse import Purse
from bytefall.games.drop import events as ev
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.animation.animator import Animations, Animator, banner
from bytefall.ui.drop.board.signs import SIGNS
from bytefall.ui.drop.board.sprites import Sprites


def _appear(show: Animator, event: ev.InfectedBitAppeared) -> None:
    show.sprites.glimpse(looks.beam(1, 1, "danger"), event.cell, 400, 300)
    show.line.sound("warn", 6)
    show.report(notice="INFECTED BIT // CLEAR IT NEXT DROP")


def _quarantine(show: Animator, _: ev.Quarantined) -> None:
    banner(show.sprites, "QUARANTINED", "bit")
    show.line.sound("reward")


def _go_off(show: Animator, event: ev.InfectedBitWentOff) -> None:
    sprites = show.sprites
    sprites.change(event.cell, sprites.cast[event.cell][1]._replace(infected=False))
    if not sprites.calm:
        show.line.burst(*sprites.where(event.cell), "danger", 6, "!!!", force=1.8)
    show.line.wait(200)


def _scramble(sprites: Sprites, junk: str) -> None:
    sprites.junk = junk
    for cell, (_, block) in sprites.cast.items():
        if block.kind == "bit":
            sprites.change(cell, block)


def _infect(show: Animator, event: ev.Infected) -> None:
    banner(show.sprites, event.infection, "danger")
    show.line.sound("infect")
    show.buzz(40, 30, 40)
    if not show.sprites.calm:
        show.line.jolt(300, 0.08)
    if event.infection == "MALWARE":
        _scramble(show.sprites, SIGNS["MALWARE"][event.look].words)
    show.report(notice=f"INFECTED // {event.infection}")
    show.line.wait(350)


def _block(show: Animator, event: ev.InfectionBlocked) -> None:
    banner(show.sprites, f"{event.infection} BLOCKED", "bit")
    show.line.sound("reward")


def _end(show: Animator, event: ev.InfectionEnded) -> None:
    if event.infection == "MALWARE":
        _scramble(show.sprites, "")
    show.report(message=f"{event.infection} IS GONE")


def _lock(show: Animator, event: ev.Locked) -> None:
    for cell, block in event.blocks:
        show.sprites.change(cell, block)
        show.line.sound("crack", -7)
        show.line.wait(90)


def _unlock(show: Animator, event: ev.Unlocked) -> None:
    for cell in event.cells:
        show.sprites.change(cell, show.sprites.cast[cell][1]._replace(lock=0, ransom=0))
    show.line.sound("crack", 5)


def _extort(show: Animator, event: ev.Extorted) -> None:
    sprites, lost = show.sprites, f"-{Purse(event.keys).spoken()}"
    x, y = sprites.where(event.cell or (sprites.size // 2, sprites.size - 2))
    sprites.float_words(lost, "danger", 0.34, x + 0.5, y - 0.4)
    show.line.sound("buy", -12)
    show.report(message=f"{event.infection} {lost}")


ANIMATIONS: Final[Animations] = {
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
