"""What the menu shows for VS. It imports late, since the menu loads this file at start-up."""

from typing import TYPE_CHECKING

from bytefall.career.drop.records import match_board_name
from bytefall.ui.widgets.nodes import Child, h

if TYPE_CHECKING:
    from bytefall.games.drop.versus.options import MatchSettings
    from bytefall.ui.drop.page import DropPage


def best(page: "DropPage") -> int:
    return page.profile.bests.get(match_board_name(_choices(page).level), 0)


def options(page: "DropPage") -> Child:
    from bytefall.ui.drop.modes.versus.faces import face

    chosen, counters = _choices(page), page.profile.counters
    wins = counters.get("vs wins", 0)
    return h(
        "div.next-rival",
        face(chosen.bot, chosen.level),
        h(
            "p",
            h("strong", f"{chosen.bot} // {chosen.level.upper()}"),
            h("span.note", f"WON {wins} // LOST {counters.get('vs matches', 0) - wins}"),
        ),
    )


def _choices(page: "DropPage") -> "MatchSettings":
    from bytefall.career.drop.versus_choices import match_settings

    return match_settings(page.profile, page.access)
