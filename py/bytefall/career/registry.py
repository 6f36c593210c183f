"""Every save that a backup covers."""

from typing import Any, Final

from bytefall.career import (
    arcade_save,
    bloxorz_save,
    drop_save,
    settings,
    tron_save,
    viz_save,
    workshop_save,
    world_save,
)
from bytefall.career.save_format import SaveKind

SAVE_KINDS: Final[tuple[SaveKind[Any], ...]] = (
    drop_save.SAVE,
    arcade_save.SAVE,
    bloxorz_save.SAVE,
    tron_save.SAVE,
    world_save.SAVE,
    world_save.MINDS,
    viz_save.SAVE,
    workshop_save.SAVE,
    settings.SAVE,
)
