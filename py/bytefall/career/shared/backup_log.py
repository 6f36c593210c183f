"""What this device remembers of its backups, and when to suggest one. No backup holds it."""

from typing import Final, Literal, NamedTuple

from bytefall.career.shared.save_format import SaveKind
from bytefall.kit.calendar import Moment

# Why a restore point was made.
Reason = Literal["import", "reset", "restore", "pruning", "earlier import", "other address"]

# Keys that hold saves which no page reads. Each becomes a restore point.
LEFTOVERS: Final[dict[str, Reason]] = {
    "before-import": "earlier import",  # format 1 kept what its last import replaced
    "stray": "other address",  # see js-glue/services/strays.js
}
WORTH_KEEPING: Final = 3  # games
QUIET_DAYS: Final = 30  # after a backup, or after suggesting one


class BackupLog(NamedTuple):
    taken: Moment | None = None
    suggested_on: int | None = None  # the local day
    before_import: str = ""  # the restore point that UNDO IMPORT brings back
    imported: tuple[str, ...] = ()  # the saves that it brings back; none means all
    # Opening a page changes a save a little. These are the ids of the saves as they were last
    # imported or restored, and as they were once the page had opened on them: the two are equal.
    brought_in: str = ""
    opened_as: str = ""

    def is_due(self, today: int) -> bool:
        """Whether to suggest a backup. A date ahead of `today` was a wrong clock's."""
        days = (self.suggested_on, self.taken.local_day if self.taken else None)
        return not any(day is not None and abs(today - day) < QUIET_DAYS for day in days)


SAVE: Final = SaveKind("backups", "The date of your backup", BackupLog, lambda _: "", shared=True)
