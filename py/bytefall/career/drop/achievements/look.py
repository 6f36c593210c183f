"""The achievements of themes and fonts. `career.drop.full_sessions` feeds their counters."""

from typing import Final

from bytefall.career.drop.achievements.rows import Groups, total

# For a full session in each. The DAY ONE themes cannot be earned, so nothing asks for them.
BY_THEME: Final = {
    "TERMINAL": "GREEN SCREEN",
    "CIPHER": "COLD CASE",
    "AMBER CRT": "BURN-IN",
    "MONOCHROME": "GREY HAT",
    "ANAGLYPH": "THIRD DIMENSION",
    "SYNTHWAVE": "OUTRUN",
    "DOT MATRIX": "POCKET SIZED",
    "PAPER": "HARD COPY",
    "GLYPH": "CUTTING CORNERS",
    "SPECTRUM": "FULL SPECTRUM",
    "SEASONAL": "IN SEASON",
}
BY_FONT: Final = {
    "SHARE TECH MONO": "TECH SUPPORT",
    "PRESS START": "INSERT COIN",
    "BITCOUNT": "BIT BY BIT",
    "BYTESIZED": "BITE-SIZED",
    "ORBITRON": "IN ORBIT",
}

GROUPS: Final[Groups] = {
    "THEMES": (
        *(
            total(name, f"Play a full session in the {theme} theme.", f"themes:{theme}")
            for theme, name in BY_THEME.items()
        ),
        total(
            "CHAMELEON",
            f"Play a full session in each of these {len(BY_THEME)} themes.",
            "themes:kinds",
            len(BY_THEME),
        ),
    ),
    "FONTS": tuple(
        total(name, f"Play a full session in the {font} font.", f"fonts:{font}")
        for font, name in BY_FONT.items()
    ),
}
