"""The cards that show a player around: the bottom row, the pause, and what opens from there."""

from functools import partial
from typing import Final

from bytefall.career.drop.days import STREAK_DAYS, STREAK_REWARD
from bytefall.career.drop.ledger import ACHIEVEMENT_REWARD
from bytefall.career.drop.unlocks import TOP_LEVEL, XP_PER_LEVEL
from bytefall.games.drop.difficulty import METER_SEGMENTS
from bytefall.games.drop.engine import STARTING_PATCHES
from bytefall.games.drop.market import OFFER_DROPS
from bytefall.games.drop.moves import ARM
from bytefall.ui.drop.features.rules.playing import opening_levels
from bytefall.ui.drop.features.tutorial.step import Lesson, Step, scene
from bytefall.ui.drop.features.tutorial.targets import cells
from bytefall.ui.drop.game.bottom_row import MARKET_SLOT
from bytefall.ui.drop.places import RECORDS_PART, RULES_SECTION
from bytefall.ui.game.pause import PAUSE_CARD

_BACKDROP: Final = scene(".6.4...", bits=(5,))
_OPEN_SLOTS: Final = scene(".6.4...", bits=(5, 3), rise_in=1)._replace(
    side_slots=1, patch_slots=2, market=("TROJAN",)
)

_in_loadout = partial(Step, cards=(PAUSE_CARD, "loadout"))
_in_settings = partial(Step, cards=(PAUSE_CARD, "settings"))
_in_store = partial(Step, cards=("store",), on_menu=True)


def _in_rules(words: str, frames: tuple[str, ...], section: str, part: str = "UNLOCKS") -> Step:
    tabs = (RULES_SECTION, section), (RECORDS_PART, part)
    return Step(words, frames=frames, cards=(PAUSE_CARD, "rules"), remembered=tabs)


EXPLOITS: Final[Lesson] = (
    Step(
        f"The CHAIN METER has {METER_SEGMENTS - 1} of its {METER_SEGMENTS} bars."
        " Drop your [1] on its own for the last.",
        frames=(".meter",),
        scene=scene("....4..", "....2..", "....7..", "....3..", "....2..", bits=(1, 6), meter=4),
        moves=("A", "B"),
    ),
    Step("A full meter earns an exploit. Arm it!", "happy", moves=(ARM,), shows_sum=True),
    Step(
        "A WORM VIRUS! It drops in place of a bit, and eats a whole column. E looks filling.",
        "smug",
        frames=cells("E1", "E2", "E3", "E4", "E5"),
        moves=("E",),
    ),
    Step(
        "Good worm. Now tap PAUSE, and I'll show you its friends.",
        "happy",
        tap="#pause",
        shows_sum=True,
    ),
    Step("They live in EXPLOITS.", tap="#open-loadout", cards=(PAUSE_CARD,)),
    _in_loadout(
        "This is your loadout. A full meter picks one of these. Levels open more slots.",
        frames=(".loadout",),
    ),
    _in_loadout(
        "Tap one between games to equip it. The first few are free; the rest cost resources.",
        frames=("#tier-1...",),
    ),
)

BOTTOM_ROW: Final[Lesson] = (
    Step(
        "This is the bottom row: your exploit in the middle, and four slots that levels unlock.",
        frames=(".bottom-row",),
        scene=_BACKDROP,
    ),
    Step(
        f"The side slots hold what you bring from the STORE. {opening_levels('side slot')}",
        frames=("#slot-1", "#slot-2"),
    ),
    Step(
        "I picked a few locks. An empty slot is a BLACK MARKET, shut until the first layers rise.",
        "smug",
        frames=("#slot-1",),
        scene=_OPEN_SLOTS,
        moves=("F", "G"),
    ),
    Step(
        f"Open for business! Its pips count the {OFFER_DROPS} drops until the offer changes.",
        "happy",
        tap="#slot-1",
    ),
    Step(
        "Psst. One TROJAN, barely used. Pay now, then tap its slot whenever you need it.",
        "smug",
        cards=("market",),
        remembered=((MARKET_SLOT, 1),),
    ),
    Step(
        f"The patch slots sell patches, which act at once. {opening_levels('patch slot')}",
        frames=("#slot-0", "#slot-3"),
    ),
    Step(
        "A BLACK BOX may hold an infection. So may a layer: clear a bit framed in red at once!",
        "worried",
    ),
)

RECORDS: Final[Lesson] = (
    Step("Let's look at your file. Tap PAUSE.", scene=_BACKDROP, tap="#pause"),
    Step(
        "Everything stops while you're here. Open RULES & RECORDS.",
        tap="#open-rules",
        cards=(PAUSE_CARD,),
    ),
    _in_rules(
        "RULES has a folder for each part of the game. I'm in most of them.",
        (".rules-folder",),
        "rules",
    ),
    _in_rules(
        "RECORDS keeps what you have unlocked, earned and played.",
        ("#rules-section-records", ".small-tabs"),
        "records",
    ),
    _in_rules(
        f"Each bit you clear is 1 XP, and {XP_PER_LEVEL} make a level.", (".level",), "records"
    ),
    _in_rules(
        f"At Lv {TOP_LEVEL} you can RANK UP: back to Lv 0, with better pay and steeper prices.",
        ("#rank-up",),
        "records",
    ),
    _in_rules(
        f"An achievement pays {ACHIEVEMENT_REWARD.spoken()}. Some are secret. No, I won't tell.",
        ("#records-part-achievements",),
        "records",
        "ACHIEVEMENTS",
    ),
    _in_rules(
        "NOTICES keeps the news that you were too busy to read.",
        ("#rules-section-notices",),
        "notices",
    ),
)

STORE: Final[Lesson] = (
    Step("Shopping! My favourite. Tap STORE.", "happy", tap="#open-store", on_menu=True),
    _in_store("These are your KEYS and resources. You earn them by playing.", frames=("#purse",)),
    _in_store("Prices move from day to day. Weekends are cheap.", frames=("#prices",)),
    _in_store(
        f"The DAILY DROP is free. Come {STREAK_DAYS} days in a row for {STREAK_REWARD.spoken()}.",
        "happy",
        (".daily-drop",),
    ),
    _in_store("A patch bends one rule for one game.", frames=("#shelf-patches...",)),
    _in_store("An exploit from this shelf is good for one use.", frames=("#shelf-exploits...",)),
    _in_store(
        "A BLACK BOX is a cheap exploit. Or an infection. No refunds.",
        "smug",
        ("#shelf-black-boxes...",),
    ),
    Step(
        f"Before a game, switch on up to {STARTING_PATCHES} PATCHES here, and pack your EXPLOITS.",
        frames=(".kit",),
        on_menu=True,
    ),
)

SETTINGS: Final[Lesson] = (
    Step("You can change settings in mid-game. Tap PAUSE.", scene=_BACKDROP, tap="#pause"),
    Step("Now SETTINGS.", tap="#open-settings", cards=(PAUSE_CARD,)),
    _in_settings(
        "Pick your music here. SOUND off silences my lovely voice.", "worried", ("#sound...",)
    ),
    _in_settings(
        "DISPLAY moves the drop buttons, calms the effects and sets the pace.",
        frames=("#display...",),
    ),
    _in_settings("Level up for new themes and fonts. I suit all of them.", frames=("#look...",)),
    _in_settings("Dropping bits by accident? Try TAP TO CONFIRM.", frames=("#extras...",)),
    _in_settings(
        "Your progress lives on this device alone. BACKUP keeps a copy, or moves it to another.",
        frames=("#saves...",),
    ),
)
