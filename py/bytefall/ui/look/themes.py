"""The themes. A new one is a row here, and a level in `career/drop/unlocks.py` if it is earned."""

from typing import Final, NamedTuple

from bytefall.ui.look.palette import Grounds, Inks, Palette, turning

_RAINBOW: Final = ("#ff6b6b", "#ffe45c", "#5cff7d", "#5cf0ff", "#8492ff", "#ff70ec")
_FOIL: Final = ("#3fe8d0", "#6fb4ff", "#b98aff", "#ffffff", "#ffd166", "#8ff0a8")


class Theme(NamedTuple):
    note: str
    palette: Palette | None  # None follows the calendar
    day_one: bool = False  # given by the app, and never earned
    fade_ms: int = 1000


THEMES: Final = {
    "TERMINAL": Theme(
        "Green phosphor on black.",
        Palette(
            Grounds("#020403", "#0d1b16", "#0b1512", "#01120a", "#1c3d33"),
            Inks("#b9f3d3", "#3aad79", "#39ff8f", "#777777", "#ffd166", "#ff5e6d"),
        ),
    ),
    "CIPHER": Theme(
        "Cyan bits behind magenta layers.",
        Palette(
            Grounds("#01050a", "#0a1a28", "#08141f", "#01101a", "#17394d"),
            Inks("#c2eefa", "#47a9c4", "#3fe6ff", "#ff4fd8", "#ffe14d", "#ff6a48"),
        ),
    ),
    "AMBER CRT": Theme(
        "The warm tube of an old terminal.",
        Palette(
            Grounds("#060300", "#1f1506", "#181005", "#120b02", "#46330f"),
            Inks("#f7e0ae", "#bd9138", "#ffc33d", "#777777", "#4fe3e0", "#ff6152"),
            wash=0.35,
        ),
    ),
    "MONOCHROME": Theme(
        "Greys alone. The shapes say it all.",
        Palette(
            Grounds("#030303", "#191919", "#121212", "#080808", "#383838"),
            Inks("#cfcfcf", "#9a9a9a", "#dcdcdc", "#8a8a8a", "#ffffff", "#ffffff"),
            wash=1,
        ),
    ),
    "ANAGLYPH": Theme(
        "Red and cyan fringes. Bring 3D glasses.",
        Palette(
            Grounds("#040406", "#15171e", "#101218", "#08090c", "#323744"),
            Inks("#d3dae1", "#929cab", "#eef3f7", "#c9445f", "#29dcff", "#ff5c7a"),
            bits="fringed",
        ),
    ),
    "SYNTHWAVE": Theme(
        "Pink neon over a purple horizon.",
        Palette(
            Grounds("#08020f", "#230c38", "#190a29", "#0e0418", "#42216b"),
            Inks("#f3d2f7", "#b385e0", "#ff6fd6", "#9d6bff", "#ffa53a", "#3fe6ff"),
        ),
    ),
    "DOT MATRIX": Theme(
        "The olive screen of a pocket console.",
        Palette(
            Grounds("#061006", "#142a12", "#10220f", "#0b1a0b", "#2f4f1e"),
            Inks("#cbe08a", "#8aab45", "#a9cb16", "#6b8f2a", "#e0f0a8", "#ff8262"),
            wash=0.5,
            glows=False,
        ),
    ),
    "PAPER": Theme(
        "Ink on paper, for daylight.",
        Palette(
            Grounds("#e9e3d3", "#f7f3e8", "#f5f0e3", "#ebe5d7", "#bdb5a1"),
            Inks("#2e302e", "#5a584f", "#1b1d1c", "#757572", "#7d4700", "#a81c1c"),
            glows=False,
        ),
        fade_ms=1250,
    ),
    "GLYPH": Theme(
        "A bit is a shape: count its corners.",
        Palette(
            Grounds("#020815", "#0c1d3c", "#0a1830", "#051024", "#223c66"),
            Inks("#c3d6f2", "#8aa3cb", "#d8e8ff", "#6f86ab", "#ffc857", "#ff7070"),
            bits="glyph",
        ),
    ),
    "SPECTRUM": Theme(
        "Every bit goes round the rainbow by itself.",
        Palette(
            Grounds("#040406", "#15151e", "#101017", "#08080c", "#333340"),
            Inks(
                "#dedee8",
                turning(45, 70),
                turning(100, 79),
                "#6e6e6e",
                "#f4f4ff",
                turning(100, 79, 150),
            ),
            bits="sheen",
            sheen=_RAINBOW,
            blocks=_RAINBOW,
        ),
    ),
    "ZERO DAY": Theme(
        "Gold cast on obsidian, with a passing glint.",
        Palette(
            Grounds("#030303", "#18140c", "#12100b", "#090806", "#40351a"),
            Inks("#efe2bd", "#b09a5e", "#f5c542", "#b3a47f", "#fff0b8", "#ff5c5c"),
            bits="cast",
            wash=0.25,
        ),
        day_one=True,
    ),
    "HOLO FOIL": Theme(
        "Light runs over the bits as over a foil card.",
        Palette(
            Grounds("#05060c", "#171a2e", "#121525", "#0a0c17", "#343a5c"),
            Inks("#dcdff5", "#9aa0cc", "#5ff2dc", "#9aa3bd", "#ffffff", "#ff6b93"),
            bits="foil",
            sheen=_FOIL,
            blocks=_FOIL,
        ),
        day_one=True,
    ),
    "BLUEPRINT": Theme(
        "White lines on a drafting grid.",
        Palette(
            Grounds("#08234d", "#0e3268", "#0b2b5c", "#0a2a5a", "#3760a0"),
            Inks("#dbeaff", "#9fc0ee", "#ffffff", "#8fb4e8", "#ffe94d", "#ffa099"),
            bits="drafted",
            glows=False,
        ),
        day_one=True,
    ),
    "FIRST LIGHT": Theme(
        "Rose gold, as dawn comes up over indigo.",
        Palette(
            Grounds("#090720", "#1c1545", "#161138", "#0e0b2b", "#3a3075"),
            Inks("#f1dde6", "#ab9bdb", "#f7b9a3", "#9c8be0", "#ffdf5e", "#ff7396"),
        ),
        day_one=True,
    ),
    "SEASONAL": Theme("Follows the calendar, through eight looks a year.", None),
}

# Free to all, and worn in place of any theme. Their text meets WCAG AAA.
CONTRASTS: Final = {
    "high": Palette(
        Grounds("#000000", "#000000", "#000000", "#000000", "#8c8c8c"),
        Inks("#ffffff", "#dcdcdc", "#5cffa4", "#c8c8c8", "#ffe14d", "#ff9aa4"),
        glows=False,
        least_contrast=7,
    ),
    "light": Palette(
        Grounds("#f4f7f5", "#ffffff", "#ffffff", "#f6faf7", "#a3b5ab"),
        Inks("#101814", "#3b4d43", "#00522b", "#66706a", "#6b3f00", "#8c0014"),
        glows=False,
        least_contrast=7,
    ),
}
