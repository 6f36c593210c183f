"""What goes into the next game: the loadout, the starting patches and the exploits brought."""

from collections.abc import Iterable

from bytefall.career.drop.holdings import check_spare, spare
from bytefall.career.drop.profile import Profile
from bytefall.career.drop.unlocks import Access, level_for
from bytefall.games.drop.difficulty import DIFFICULTIES, DifficultyName
from bytefall.games.drop.engine import STARTING_PATCHES
from bytefall.games.drop.exploits import PLAYABLE
from bytefall.games.drop.modes import MODES, ModeName
from bytefall.games.drop.names import BoxName, ExploitName, PatchName
from bytefall.games.drop.state import Settings
from bytefall.games.rules import Refused


def equipped(profile: Profile, access: Access) -> tuple[ExploitName, ...]:
    """The loadout, without whatever is no longer allowed."""
    owned = tuple(name for name in dict.fromkeys(profile.loadout) if access.owns(name))
    return owned[: access.count("loadout slot")]


def loadout_locked(profile: Profile) -> bool:
    """During a game of the mode that is picked. Any other game keeps the loadout that it had."""
    modes = [run.mode for run in profile.runs.values() if run.steps and run.mode == profile.mode]
    return any(MODES[mode].extras or mode == "vs" for mode in modes)


def toggle_equipped(profile: Profile, access: Access, name: ExploitName) -> Profile:
    loadout = equipped(profile, access)
    if loadout_locked(profile):
        raise Refused("loadout locked")
    if name in loadout:
        return profile._replace(loadout=tuple(other for other in loadout if other != name))
    check_unlocked(access, name)
    if not access.owns(name):
        raise Refused("buy it first")
    if len(loadout) == access.count("loadout slot"):
        raise Refused("slots full")
    return profile._replace(loadout=(*loadout, name))


def fill_free_slots(profile: Profile, access: Access, names: Iterable[ExploitName]) -> Profile:
    loadout = equipped(profile, access)
    added = [name for name in names if access.owns(name) and name not in loadout]
    if not added:
        return profile
    return profile._replace(loadout=(*loadout, *added)[: access.count("loadout slot")])


def check_unlocked(access: Access, name: ExploitName) -> None:
    if not access.has("exploit", name):
        raise Refused(f"unlocks at Lv {level_for('exploit', name)}")


def patches_on(profile: Profile, mode: ModeName) -> tuple[PatchName, ...]:
    """Those switched on for the mode, as long as one of each is in stock."""
    chosen, stock = dict.fromkeys(profile.patches_on.get(mode, ())), spare(profile, mode).stock
    usable = [name for name in chosen if name in stock and name in MODES[mode].patches]
    return tuple(usable[:STARTING_PATCHES])


def toggle_patch(profile: Profile, mode: ModeName, name: PatchName) -> Profile:
    """A third patch takes the place of the first."""
    on = patches_on(profile, mode)
    if name not in MODES[mode].patches:
        raise Refused(f"{name} does nothing in {MODES[mode].label}")
    check_spare(profile, mode, name)
    if name in on:
        on = tuple(other for other in on if other != name)
    else:
        on = (*on, name)[-STARTING_PATCHES:]
    return profile._replace(patches_on={**profile.patches_on, mode: on})


def bringing(
    profile: Profile, access: Access, mode: ModeName = "classic"
) -> tuple[ExploitName | BoxName, ...]:
    """What will wait in the side slots: the player's choice, as far as the stock goes."""
    chosen, stock = profile.bringing, spare(profile, mode).stock
    in_stock = tuple(
        item for place, item in enumerate(chosen) if chosen[:place].count(item) < stock.get(item, 0)
    )
    return in_stock[: access.count("side slot")]


def toggle_brought(
    profile: Profile, access: Access, item: ExploitName | BoxName, mode: ModeName = "classic"
) -> Profile:
    """One tap brings one, another a second if there is one, and the next takes them out."""
    chosen, room = bringing(profile, access, mode), access.count("side slot")
    if not room:
        raise Refused(f"opens at Lv {level_for('side slot', 'SIDE SLOT L')}")
    check_spare(profile, mode, item)
    others = tuple(other for other in chosen if other != item)
    count = chosen.count(item) + 1
    if count > min(room, spare(profile, mode).stock[item]):
        return profile._replace(bringing=others)
    return profile._replace(bringing=(*others, *(item,) * count)[-room:])


def settings_for(
    profile: Profile,
    access: Access,
    mode: ModeName = "classic",
    difficulty: DifficultyName = "normal",
    *,
    infected_bits: bool = True,
) -> Settings:
    """A new game's settings. HARD falls back to NORMAL while it is locked."""
    rules = MODES[mode]
    if difficulty == "hard" and not access.has("mode", "HARD MODE"):
        difficulty = "normal"
    # A LOOKAHEAD would be wasted where the next bit shows anyway.
    wasted = "LOOKAHEAD" if DIFFICULTIES[difficulty].previews else None
    settings = Settings(
        difficulty,
        mode,
        loadout=equipped(profile, access) if rules.meter else (),
        infected_bits=infected_bits and rules.infected_bits,
        patches=tuple(name for name in patches_on(profile, mode) if name != wasted),
    )
    if not rules.extras:
        return settings
    return settings._replace(
        free_exploit=spare(profile, mode).free_exploit,
        side_slots=access.count("side slot"),
        patch_slots=access.count("patch slot"),
        brought=bringing(profile, access, mode),
        market=tuple(name for name in PLAYABLE if access.has("exploit", name)),
    )
