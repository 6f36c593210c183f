"""The achievements of STORY. Their words give nothing away."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups, best, secret, total
from bytefall.games.drop.story_keys import SEASONS

_FINALES: Final = ("LAID TO REST", "CASE CLOSED", "FOR THE RECORD", "END OF LINE")

GROUPS: Final[Groups] = {
    "STORY": (
        total("KEYHOLDER", "Crack a key in STORY.", "keys cracked"),
        total("TIMING ATTACK", "Find out a key's strength with a chain of 5.", "strengths found"),
        total("CLEAN EXIT", "DISCONNECT from a cracked key.", "disconnects"),
        best("DEEP WATER", "Crack a 512-BIT key.", "key depth", 5),
        best("CRUSH DEPTH", "Crack a 4096-BIT key.", "key depth", 8),
        best("ALL-NIGHTER", "Recover 4 files in one game.", "game files", 4),
        *(
            best(name, f"Recover every file of season {at + 1}.", "story files", season.files[-1])
            for at, (name, season) in enumerate(zip(_FINALES, SEASONS, strict=True))
        ),
        secret("PAID THE TOLL", "Buy something from TOLL.", "tolls paid"),
    ),
}
