"""The SEASONAL theme brings its own music and effects, and takes them away again."""

from typing import Any

from bytefall.career.settings import Settings
from bytefall.kit.seasons import season_on
from bytefall.sound.seasons import SEASONS
from bytefall.sound.tracks import GENERATED


def seasonal_changes(settings: Settings, local_day: int) -> dict[str, Any]:
    """The settings to change, if the theme has just been picked or left."""
    before = settings.before_seasonal
    if settings.theme == "seasonal" and not before:
        effects = SEASONS[season_on(local_day)].effects or settings.effect_set
        noted = {"track": settings.track, "effect_set": settings.effect_set, "put_on": effects}
        return {"track": GENERATED, "effect_set": effects, "before_seasonal": noted}
    if settings.theme == "seasonal" or not before:
        return {}
    # Whatever the player has changed since is theirs, and stays.
    seasonal = {"track": GENERATED, "effect_set": before.get("put_on")}
    untouched = [name for name in seasonal if getattr(settings, name) == seasonal[name]]
    return {name: before[name] for name in untouched if name in before} | {"before_seasonal": {}}
