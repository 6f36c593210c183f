"""Every save that a backup covers."""

from typing import Any, Final

from bytefall.career import drop_save, settings
from bytefall.career.save import SaveKind

SAVE_KINDS: Final[tuple[SaveKind[Any], ...]] = (
    drop_save.SAVE,
    settings.SAVE,
)
