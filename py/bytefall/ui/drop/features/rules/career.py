"""The pages about what lies between games."""

from bytefall.career.drop.days import DAILY_DROP, STREAK_DAYS, STREAK_REWARD
from bytefall.career.drop.ledger import (
    ACHIEVEMENT_REWARD,
    LEVEL_KEYS,
    LEVELS_PER_MASTER_KEY,
    NOTICES_KEPT,
)
from bytefall.career.drop.prices import FULL_PRICE, HIGHEST, LOWEST
from bytefall.career.drop.purse import CURRENCIES, RESOURCE_CAP
from bytefall.career.drop.unlocks import TOP_LEVEL, XP_PER_LEVEL, rank_percent
from bytefall.games.drop.engine import STARTING_PATCHES
from bytefall.games.drop.patches import PATCHES
from bytefall.ui.drop.features.rules.pieces import glossary, part
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.widgets.nodes import Child


def resources() -> Child:
    raise_percent = rank_percent(1) - rank_percent(0)
    most_percent = rank_percent(TOP_LEVEL) - rank_percent(0)
    return [
        part(
            "RESOURCES",
            glossary(([emblem(name), name], source) for name, _, source in CURRENCIES),
            f"You can hold any number of KEYS, and {RESOURCE_CAP} of each of the rest. CLASSIC pays"
            " in full; some modes pay less, and practice pays nothing.",
        ),
        part(
            "LEVELS",
            f"A decrypted bit is 1 XP, and {XP_PER_LEVEL} XP make a level. Each level pays"
            f" {LEVEL_KEYS} KEYS, with a MASTER KEY every {LEVELS_PER_MASTER_KEY} levels. Levels"
            " unlock exploits, slots, opponents, music, themes and fonts.",
        ),
        part(
            "RANK UP",
            f"At Lv {TOP_LEVEL} you can start again from Lv 0, one DECRYPTOR rank higher. Unlocks"
            " and the exploits that you bought to keep are lost; your resources stay. A rank opens"
            f" one more loadout slot from the start, and adds {raise_percent}% to earnings and"
            f" prices, up to {most_percent}%.",
        ),
    ]


def store() -> Child:
    lowest, highest = (100 * factor // FULL_PRICE for factor in (LOWEST, HIGHEST))
    return [
        part(
            "THE DAILY DROP",
            f"Claim {DAILY_DROP.spoken()} and a free exploit, once a day. Every {STREAK_DAYS} days"
            f" in a row that you come by pay {STREAK_REWARD.spoken()}.",
        ),
        part(
            "PRICES",
            f"Sales and busy days move prices between {lowest}% and {highest}% of normal. After a"
            " few lean games, YOUR DEAL takes a little off. KEYS and resources are earned by"
            " playing, and never sold.",
        ),
        part(
            "EXPLOITS AND BLACK BOXES",
            "Each is good for one use. Bring it into a game with the EXPLOITS button above PLAY."
            " A MASTER KEY pays for an exploit that you cannot afford.",
        ),
        part(
            "PATCHES",
            f"A patch bends one rule for one game. Switch on up to {STARTING_PATCHES} with the"
            " PATCHES button above PLAY.",
            glossary(([emblem(name), name], patch.summary) for name, patch in PATCHES.items()),
        ),
    ]


def records() -> Child:
    parts = {
        "UNLOCKS": "What each level opens, and RANK UP.",
        "ACHIEVEMENTS": f"Each pays {ACHIEVEMENT_REWARD.spoken()}. A secret one stays encrypted"
        " until you earn it.",
        "STATS": "Best scores, lifetime totals, and RESET PROGRESS.",
        "HISTORY": "Your latest games, with what each earned and its replay. Its LEDGER gives the"
        " cause of every gain and loss.",
    }
    return [
        part("RULES", "These folders. Most have a lesson, which leaves a game under way as it is."),
        part("RECORDS", glossary(parts.items())),
        part(
            "NOTICES", f"The last {NOTICES_KEPT} pieces of news. A dot means that some are unread."
        ),
        part("ARCHIVE", "The files that you have recovered in STORY, to read again."),
    ]


def settings() -> Child:
    sound = {
        "SOUND, MUSIC": "A switch each. MUTE, on the pause screen, turns off both.",
        "SOUND OUTPUT": "Suits the sound to headphones, small speakers or a phone's own.",
        "GAME MUSIC": "LAYERED builds as your stack climbs. FULL has every instrument in.",
        "SOUND EFFECTS": "Eight sets, each in a key of its own.",
        "PLAYLIST": "Levels open more tracks. GENERATED writes a new song every day.",
    }
    display = {
        "DROP BUTTONS": "Under the grid, or above it.",
        "EFFECTS": "REDUCED does without glows and shakes.",
        "ANIMATION SPEED": "How fast a drop plays out.",
        "THEME, FONT": "More of each open as your level rises. The Arcade wears them too.",
        "COLOURS, TEXT SIZE": "Light, high contrast and larger text are always free.",
        "A COLOUR FOR EACH NUMBER": "Each number keeps a colour of its own, in every theme.",
        "CRT DISPLAY": "Lays an old tube over the screen.",
        "BANNERS": "The kind of sign that announces an achievement.",
    }
    extras = {
        "WANDERING BOTS": "They live at the foot of the screen, and can be poked.",
        "SCREEN SAVER": "The bots take over a screen that is left alone, but never a game.",
        "TAP TO CONFIRM": "The first tap on a column aims, and the second drops.",
        "VIBRATION": "On devices that have it.",
    }
    return [
        part("CONTROLS", "Lists the keys and a gamepad's buttons, and lets you change them."),
        part("SOUND", glossary(sound.items())),
        part("DISPLAY", glossary(display.items())),
        part("EXTRAS", glossary(extras.items())),
        part(
            "YOUR SAVES",
            "Each mode keeps its own game, saved after every move on this device alone. BACKUP"
            " makes a file or a code that restores everything, here or on another device. It also"
            " keeps a restore point from before each import or reset.",
        ),
    ]
