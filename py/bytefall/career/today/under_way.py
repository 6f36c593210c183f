"""The games under way in a save, each with the link that carries on with it."""

from typing import Any, Final, NamedTuple

from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import Storage
from bytefall.career.today.catalog import DAILIES
from bytefall.kit.calendar import date_of
from bytefall.play.links import RESUME
from bytefall.play.record import SavedGame
from bytefall.play.slots import daily_in, is_linked, link_slot

TITLES: Final = {"bytefall": "BYTEFALL", "arcade": "", "bloxorz": "BLOXORZ", "tron": "TRONSOLITARE"}
_NOT_LISTED: Final = ("preview/", "coach/", "trial")
_LEFT_OUT_OF_A_TITLE: Final = ("play", "game", "locked", "practice")


class UnderWay(NamedTuple):
    title: str
    link: str  # from the site's folder


def games_under_way(save: Save[Any]) -> list[UnderWay]:
    """The latest first."""
    titles, listed = save.kind.titles(save.progress), []
    for slot, saved in reversed(save.games.items()):
        if saved.begun and not saved.over and (found := _listed(save.kind.name, slot, saved)):
            listed.append(found._replace(title=titles.get(slot, found.title)))
    return listed


def _listed(page: str, slot: str, saved: SavedGame) -> UnderWay | None:
    path = slot.removeprefix(link_slot(""))
    if daily := daily_in(path) or daily_in(saved.link.replace("daily/", f"daily/{page}/")):
        game, day = DAILIES.get(daily[0]), daily[1]
        return game and UnderWay(f"DAILY {game.title} {date_of(day)}", game.link(day))
    fragment = saved.link or _fragment(page, path, linked=is_linked(slot))
    if path.startswith(_NOT_LISTED) or not fragment:
        return None
    words = path.replace("-", " ").replace("/", " ").split()
    if path.startswith("challenge/"):
        words = [*words[1:2], "challenge"] if page == "arcade" else ["challenge"]
    elif path.startswith("shared-"):
        words = ["shared stage"]
    elif path.startswith("own/"):
        words = [*words[1:2], "shared puzzle"]
    named = [word[:16].upper() for word in words if word not in _LEFT_OUT_OF_A_TITLE]
    return UnderWay(" ".join([TITLES[page], *named]).strip(), f"{page}.html#{fragment}")


def _fragment(page: str, path: str, *, linked: bool) -> str:
    """Empty for a game that only its own long link can open."""
    if path.startswith(("challenge/", "shared-")):
        return ""
    if path == "two-players" or (page == "arcade" and linked):
        return f"play/{path}"
    if linked or path.startswith(("play/", "stage-")):
        return path.removeprefix("practice-").removesuffix("/locked")
    return f"{RESUME}/{path}"


def on_every_page(storage: Storage) -> dict[str, list[UnderWay]]:
    """The page last played comes first."""
    # Imported late: it brings in the save of every game.
    from bytefall.career.registry import SAVE_KINDS

    saves = [Save(kind, storage) for kind in SAVE_KINDS if kind.name in TITLES]
    saves.sort(key=lambda save: -save.played_ms)
    return {save.kind.name: games_under_way(save) for save in saves}
