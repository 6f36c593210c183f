"""Screen state and cards that more than one part of the page knows of."""

from typing import Final

from bytefall.ui.shell.place import Remembered

RULES_SECTION: Final = Remembered("rules-section", str, "rules")  # of RULES & RECORDS
RECORDS_PART: Final = Remembered("records-part", str, "UNLOCKS")
ARCHIVE: Final = "archive"  # STORY's section
ARCHIVE_PAGE: Final = Remembered("archive-page", str, "")
TERMINAL_CARD: Final = "terminal"  # STORY's intro
PHONE_CARD: Final = "phone"
PLAYER_CARD: Final = "player"
SONG_LINK: Final = "song/"  # and then its code
