"""The achievements of the soundtrack. `career.drop.full_sessions` counts their sessions."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups, best, total
from bytefall.career.drop.unlocks import level_for

# For a whole session with each track, by its title.
BY_TRACK: Final = {
    "BYTEFALL THEME": "OPENING CREDITS",
    "SLEEP MODE": "POWER NAP",
    "BRUTE FORCE": "BUTTON MASHER",
    "DEEP WEB": "UNINDEXED",
    "ZERO DAY": "BREAKBEAT",
    "SYSTEM RESTORE": "STUDY BREAK",
    "NIGHT DRIVE": "TAIL LIGHTS",
    "STANDBY MODE": "PLEASE HOLD",
    "CORE DUMP": "HEADBANGER",
    "HANDSHAKE": "LINK CABLE",
    "STACK OVERFLOW": "ACCELERANDO",
    "RACE CONDITION": "IN THE POCKET",
    "COLD STORAGE": "LAST WALTZ",
    "SIDE CHANNEL": "EAVESDROPPER",
    "ROOT ACCESS": "ENCORE",
    "GENERATED": "WORLD PREMIERE",
}

GROUPS: Final[Groups] = {
    "MUSIC": (
        best("COLLECTOR", "Unlock all 16 tracks", "level", level_for("track", "TRACK 15")),
        total("DJ", "Put on each of the 16 tracks", "tracks picked:kinds", len(BY_TRACK)),
        total(
            "AUDIOPHILE",
            "Play a full session to each of the 16 tracks",
            "tracks:kinds",
            len(BY_TRACK),
        ),
        *(
            total(name, f"Play a full session to {title}", f"tracks:{title}")
            for title, name in BY_TRACK.items()
        ),
    )
}
