"""Turns a move's events into one timeline: what moves, what sounds, and when the HUD follows."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

from bytefall.career.drop.purse import CURRENCIES, NOTHING, Purse
from bytefall.games.drop.blocks import LAYER
from bytefall.games.drop.board import Cell, Match, blocks
from bytefall.games.drop.events import (
    BonusPaid,
    Decrypted,
    Event,
    Fell,
    Landed,
    MeterFilled,
    MeterMoved,
    Peeled,
    RowRose,
    Traced,
)
from bytefall.games.drop.state import State
from bytefall.sound.effects import RISING
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.animation.ticks import falling_ticks
from bytefall.ui.drop.board.readout import readout_of
from bytefall.ui.drop.board.signs import junk_of
from bytefall.ui.drop.board.sprites import ROW_MS, TEXT_Z, Sprites
from bytefall.ui.shell.stage import Timeline

CUE: Final = "readout"

Animations = Mapping[type, Callable[["Animator", Any], None]]  # by the type of event


class Animator:
    def __init__(self, state: State, calm: bool, buzzes: bool, animations: Animations) -> None:
        self.sprites = Sprites(state.board, calm, junk_of(state))
        self._animations = animations
        self.readout = readout_of(state)
        self.buzzes = buzzes
        self.cue = CUE  # a second board on the screen has its own
        self._sounded: set[tuple[float, str]] = set()

    @property
    def line(self) -> Timeline:
        return self.sprites.line

    def perform(
        self, events: Iterable[Event], after: State, gained: Purse, stolen: Purse = NOTHING
    ) -> Timeline:
        self.readout = self.readout._replace(message="", gained=(), settled=False)
        for event in events:
            if animation := self._animations.get(type(event)):
                animation(self, event)
        if any(gained):
            _float_gains(self, gained)
        if any(stolen):
            _float_theft(self, stolen)
        return self._finish(after)

    def melt_into(self, fresh: State) -> Timeline:
        """Clears the board for a new game."""
        self.readout = self.readout._replace(message="", gained=())
        if self.sprites.cast:
            melt(self, heat_ms=350)
        self.sprites.junk = ""
        for cell, block in blocks(fresh.board).items():
            self.line.tween(self.sprites.add(cell, block, alpha=0), 150, alpha=1)
        return self._finish(fresh)

    def report(self, **changes: Any) -> None:
        """Brings the HUD up to this moment."""
        readout = self.readout._replace(**changes)
        self.line.cue(self.cue, readout)
        self.readout = readout._replace(notice="")

    def sound_once(self, effect: str) -> None:
        """For something that many blocks or slots do at the same moment."""
        if (self.line.at, effect) not in self._sounded:
            self._sounded.add((self.line.at, effect))
            self.line.sound(effect)

    def buzz(self, *pattern: int) -> None:
        if self.buzzes:
            self.line.vibrate(pattern)

    def _finish(self, state: State) -> Timeline:
        told = self.readout
        self._sounded.clear()
        self.readout = readout_of(state)
        self.report(message=told.message, gained=told.gained)
        return self.sprites.take_timeline()


def _float_gains(show: Animator, gained: Purse) -> None:
    parts = [part for part in zip(gained, CURRENCIES, Purse._fields, strict=True) if part[0]]
    size = show.sprites.size
    for place, (amount, currency, colour) in enumerate(parts):
        words = f"+{amount} {currency.singular if amount == 1 else currency.name}"
        show.sprites.float_words(words, colour, 0.3, size, 2 + place * 0.45)
    show.readout = show.readout._replace(gained=gained)


def _float_theft(show: Animator, stolen: Purse) -> None:
    """Up into the CRYPTOJACKER's sign."""
    for place, part in enumerate(stolen.spoken().split(", ")):
        show.sprites.float_words(f"-{part}", "danger", 0.3, 0, 2.4 + place * 0.45)
    show.line.sound("buy", -12)
    show.readout = show.readout._replace(message=f"CRYPTOJACKER STOLE {sum(stolen)}")


def _land(show: Animator, event: Landed) -> None:
    sprites, line = show.sprites, show.line
    column, row = event.cell
    _, y = sprites.where(event.cell)
    ms = ROW_MS * max(2, sprites.size - row) * 0.8
    if sprites.calm:
        line.tween(sprites.add(event.cell, event.block, alpha=0), 90, alpha=1)
        falling_ticks(line, 2, 90, column)
    else:
        actor = sprites.add(event.cell, event.block, y=-0.3)
        line.tween(actor, ms, "in", y=y)
        trail = looks.beam(0.5, y + 0.3, "bit", outlined=False)
        line.tween(
            sprites.glimpse(trail, (column, 0), ms, 160, x=column + 0.25, y=0, z=1, alpha=0),
            ms,
            alpha=1,
        )
        falling_ticks(line, sprites.size - row, ms, column)
        line.tween(actor, 0, wide=1.12, tall=0.8, y=y + 0.1)
        line.tween(actor, 60, "out", wide=1, tall=1, y=y)
    line.sound("land")
    show.buzz(8)
    line.wait(60)


def _light_lines(sprites: Sprites, matches: Iterable[Match], hold: float) -> None:
    """Frames each line that matched, so that the player can count it."""
    spans: dict[tuple[Cell, int, float], None] = {}
    for match in matches:
        column, row = match.cell
        if match.across:
            spans[(match.across.start, row), len(match.across), 1.0] = None
        if match.down:
            # A locked bit can hold a line off the floor.
            while (column, row + 1) in sprites.cast:
                row += 1
            top, foot = (column, row), (column, row + 1 - match.number)
            spans[top, 1, sprites.where(foot)[1] + 1 - sprites.where(top)[1]] = None
        sprites.glimpse("matched", match.cell, hold, 60)
    for corner, width, height in spans:
        sprites.glimpse(looks.beam(width, height, "accent"), corner, hold, 110)


def _decrypt(show: Animator, event: Decrypted) -> None:
    sprites, line = show.sprites, show.line
    cells = [match.cell for match in event.matches]
    _light_lines(sprites, event.matches, hold=190)
    line.wait(130)
    for cell in cells:
        line.tween(sprites.cast[cell][0], 60, flash=1.2)
    line.wait(60)
    growth = min(event.link - 1, 5)
    for cell in cells:
        sprites.shatter(cell, force=1 + growth * 0.2)
    places = [sprites.where(cell) for cell in cells]
    x = sum(x for x, _ in places) / len(places) + 0.5
    words = f"{event.points:+}" + (f" ×{event.link}" if event.link > 1 else "")
    colour = "danger" if event.points < 0 else "accent" if event.link > 1 else "bit"
    sprites.float_words(words, colour, 0.38 + growth * 0.06, x, min(y for _, y in places))
    if event.link > 2 and not sprites.calm:
        line.jolt(140, 0.015 * growth)
    line.sound("clear", RISING[min(event.link, len(RISING)) - 1])
    show.buzz(14)
    show.report(score=show.readout.score + event.points, chain=event.link)
    line.wait(70)


def _peel(show: Animator, event: Peeled) -> None:
    sprites = show.sprites
    sprites.change(event.cell, event.block)
    if not sprites.calm:
        opened = event.block.kind == "bit"
        show.line.burst(*sprites.where(event.cell), "accent" if opened else "layer", 3, force=0.7)
    show.sound_once("crack")


def _fall(show: Animator, event: Fell) -> None:
    show.line.wait(30)
    show.sprites.shift(dict(event.falls))
    show.line.wait(30)


def banner(sprites: Sprites, words: str, colour: str) -> None:
    """Large words across the top of the board. Play goes on under them."""
    look = looks.label(words, colour, 0.5, sprites.size)
    swell = 1 if sprites.calm else 1.25
    actor = sprites.glimpse(look, (0, sprites.size - 1), 900, 200, z=TEXT_Z, wide=swell, tall=swell)
    sprites.line.tween(actor, 350, "out", wide=1, tall=1)


def _pay_bonus(show: Animator, event: BonusPaid) -> None:
    times = f"{event.times} × " if event.times > 1 else ""
    banner(show.sprites, f"{times}{event.bonus.name} {event.points:+}", "accent")
    show.line.sound("reward")
    message = f"{times}{event.bonus.name} DECRYPTED {event.points:+}"
    show.report(score=show.readout.score + event.points, message=message)


def _move_meter(show: Animator, event: MeterMoved) -> None:
    show.readout = show.readout._replace(meter=event.segments)


def _fill_meter(show: Animator, _: MeterFilled) -> None:
    show.line.sound("reward", 5)
    show.report(message="CHAIN METER FULL")
    show.line.wait(300)


def _rise(show: Animator, _: RowRose) -> None:
    sprites, line = show.sprites, show.line
    line.sound("warn")
    show.report(drops_to_rise=0, message="ENCRYPTION LAYER RISING")
    line.wait(250)
    for column in range(sprites.size):
        sprites.add((column, -1), LAYER)
    line.sound("rise")
    sprites.shift({(column, row): (column, row + 1) for column, row in sprites.cast}, ms=180)
    if not sprites.calm:
        line.jolt(180, 0.07)
    show.buzz(30)
    show.readout = show.readout._replace(message="")
    line.wait(110)


def _trace(show: Animator, event: Traced) -> None:
    sprites, line = show.sprites, show.line
    column_light = looks.beam(1, looks.scene_height(sprites.size), "danger")
    for column in event.columns:
        sprites.glimpse(column_light, (column, sprites.size), 900, 400)
    sprites.mark_fatal(event.columns)
    line.sound("lose")
    show.buzz(60, 40, 140)
    show.report(message="TRACE COMPLETE", near_the_line=True)
    line.wait(350)
    fallen = dict(sprites.cast)
    melt(show, heat_ms=600)
    # The board comes back as it stood, to show what went wrong.
    for cell, (_, block) in fallen.items():
        line.tween(sprites.add(cell, block, alpha=0), 150, alpha=1)
    line.wait(150)


def melt(show: Animator, heat_ms: float) -> None:
    """Every block heats toward white, then bursts in its own time."""
    sprites = show.sprites
    if not sprites.calm:
        show.line.jolt(heat_ms * 1.6, 0.03)
    for cell, (actor, _) in list(sprites.cast.items()):
        delay = heat_ms * (0.6 + actor * 7 % 13 / 13)
        show.line.tween(actor, delay, "in", flash=2)
        sprites.shatter(cell, 0.8, delay, "danger" if actor % 2 else "accent")
    show.line.wait(heat_ms * 1.6 + 150)


ANIMATIONS: Final[Animations] = {
    Landed: _land,
    Decrypted: _decrypt,
    Peeled: _peel,
    Fell: _fall,
    BonusPaid: _pay_bonus,
    MeterMoved: _move_meter,
    MeterFilled: _fill_meter,
    RowRose: _rise,
    Traced: _trace,
}
