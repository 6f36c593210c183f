"""The SEASONAL theme brings its own music and effects, and takes them away again."""

from typing import Any

from bytefall.career.shared.settings import Settings
from bytefall.kit.seasons import season_on
from bytefall.sound.seasons import SEASONS
from bytefall.sound.tracks import GENERATED


def seasonal_changes(settings: Settings, local_day: int) -> dict[str, Any]:
    """The settings to change, if the theme has been picked or left, or the season has turned.

    Whatever the player has changed in the meantime is theirs, and stays.
    """
    before = settings.before_seasonal
    if settings.theme != "seasonal":
        return _restored(settings) if before else {}
    noted = before or {"track": settings.track, "effect_set": settings.effect_set}
    effects = SEASONS[season_on(local_day)].effects or noted.get("effect_set", "")
    changes = {"effect_set": effects, "before_seasonal": noted | {"put_on": effects}}
    if not before:
        return changes | {"track": GENERATED}
    return changes if settings.effect_set == before.get("put_on") != effects else {}


def _restored(settings: Settings) -> dict[str, Any]:
    before = settings.before_seasonal
    seasonal = {"track": GENERATED, "effect_set": before.get("put_on")}
    untouched = [name for name in seasonal if getattr(settings, name) == seasonal[name]]
    return {name: before[name] for name in untouched if name in before} | {"before_seasonal": {}}
