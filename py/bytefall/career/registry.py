"""Every save that a backup covers."""

from typing import Any, Final

from bytefall.career.arcade import save as arcade_save
from bytefall.career.bloxorz import save as bloxorz_save
from bytefall.career.drop import save as drop_save
from bytefall.career.shared import settings
from bytefall.career.shared.save_format import SaveKind
from bytefall.career.today import save as today_save
from bytefall.career.tron import save as tron_save
from bytefall.career.viz import save as viz_save
from bytefall.career.workshop import save as workshop_save
from bytefall.career.world import save as world_save

SAVE_KINDS: Final[tuple[SaveKind[Any], ...]] = (
    drop_save.SAVE,
    arcade_save.SAVE,
    bloxorz_save.SAVE,
    tron_save.SAVE,
    today_save.SAVE,
    world_save.SAVE,
    world_save.MINDS,
    viz_save.SAVE,
    workshop_save.SAVE,
    settings.SAVE,
)
