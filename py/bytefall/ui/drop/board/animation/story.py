"""How the board shows a key being worked on, cracked and left behind. Replays use these too."""

from typing import Final

from bytefall.games.drop import events as ev
from bytefall.ui.drop.board import looks
from bytefall.ui.drop.board.animation.animator import Animations, Animator, banner

_WAVE_MS: Final = 50
_HOLD_MS: Final = 750  # long enough for a finger that was dropping bits to stop
_FADE_MS: Final = 700


def _find_strength(show: Animator, event: ev.StrengthFound) -> None:
    key = event.key
    show.line.sound("reward", 7)
    show.report(notice=f"{key.name} // STRENGTH DECRYPTED", message=f"CRACK IT AT {key.target:,}")


def _crack(show: Animator, event: ev.KeyCracked) -> None:
    sprites, words = show.sprites, f"{event.key.name} CRACKED"
    show.line.sound("win")
    show.buzz(20, 40, 20)
    show.report(message=words)
    banner(sprites, words, "accent")
    row_light = looks.beam(sprites.size, 1, "bit", outlined=not sprites.calm)
    for row in range(sprites.size):
        sprites.glimpse(row_light, (0, row), _WAVE_MS, 260)
        show.line.wait(0 if sprites.calm else _WAVE_MS)
    show.line.wait(_HOLD_MS)


def _go_deeper(show: Animator, event: ev.WentDeeper) -> None:
    sprites, key = show.sprites, event.key
    show.line.wait(200)
    show.line.sound("zap")
    for cell, _ in event.blocks:
        sprites.shatter(cell, delay=cell[1] * _WAVE_MS)
    banner(sprites, key.name, "bit")
    show.line.wait(sprites.size * _WAVE_MS)
    tighter = key.rise_gap != event.gap_before
    news = f"LAYERS EVERY {key.rise_gap} DROPS" if tighter else "A CLEAN BOARD"
    show.readout = show.readout._replace(message=f"{key.name} // {news}")


def _disconnect(show: Animator, _: ev.Disconnected) -> None:
    """The bits fade where they stand: nothing burns."""
    show.line.sound("hang-up")
    show.report(message="ENCRYPTION CRACKED")
    for cell, (actor, _block) in show.sprites.cast.items():
        show.line.tween(actor, _FADE_MS - cell[1] * _WAVE_MS, "in", alpha=0)
    show.line.wait(_FADE_MS + 150)


ANIMATIONS: Final[Animations] = {
    ev.StrengthFound: _find_strength,
    ev.KeyCracked: _crack,
    ev.WentDeeper: _go_deeper,
    ev.Disconnected: _disconnect,
    ev.Stocked: lambda show, _: show.line.sound("buy"),
}
