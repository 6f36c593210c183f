"""A day's dailies, as tiles that lead to them and as text to share."""

from collections.abc import Container, Iterable
from typing import Final

from bytefall.career.today import archive, days, medals
from bytefall.career.today.catalog import DAILIES, DailyGame
from bytefall.career.today.medals import DayResult
from bytefall.career.today.save import Diary
from bytefall.kit.calendar import date_of
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import link_button
from bytefall.ui.widgets.icons import drawing
from bytefall.ui.widgets.medal import medal_badge
from bytefall.ui.widgets.nodes import Child, Node, h

_PICTURES: Final = {
    "decrypt": "M8 4H5v16h3M16 4h3v16h-3M10 8h4l-2.5 8",
    "puzzle": "M4 20h16M5 14h5v6H5zM10 14h5v6h-5zM10 4h5v5h-5zM12.5 9v3",
    "blitz": "M13 3L5 14h6l-1 7 8-11h-6z",
    "breach": "M3 10h6M15 10h6M3 15h18M3 20h18M8 15v5M16 15v5M12 3v8M9.5 8.5L12 11l2.5-2.5",
    "codebreaker": "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3M12 15v1.5",
    "trace": "M7 21V4M7 4l11 4-11 4M4 21h7",
    "merge": "M3 8h7v8H3zM14 8h7v8h-7zM10 12h4",
    "checksum": "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
    "defrag": "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    "decode": "M9 9h12v12H9zM15 9v12M9 15h12M12 3v3M18 3v3M3 12h3M3 18h3",
    "routing": "M5 7v5h14v5M5 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4M19 17a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
    "bloxorz": "M12 3l6 3v12l-6 3-6-3V6zM6 6l6 3 6-3M12 9v12",
    "tron": "M3 20h8v-7H5V5h14v9M17 14h4v4h-4z",
}
_SIGNS: Final = {
    "GOLD": "\N{FIRST PLACE MEDAL}",
    "SILVER": "\N{SECOND PLACE MEDAL}",
    "BRONZE": "\N{THIRD PLACE MEDAL}",
    "": "\N{WHITE LARGE SQUARE}",
}


def tiles(diary: Diary, games: Iterable[DailyGame], day: int, begun: Container[str]) -> Node:
    """`begun` has the links of the games under way."""
    results = archive.results_on(diary, day)
    return h(
        "ul.tiles",
        [
            h(
                "li",
                _tile(game, day, results.get(game.name), game.link(day) in begun),
                key=game.name,
            )
            for game in games
        ],
    )


def share_button(shell: Shell, diary: Diary, day: int) -> Child:
    def text() -> str:
        return share_text(diary, day, shell.browser.surroundings.site)

    if not archive.results_on(diary, day):
        return None
    return shell.clipboard.button("SHARE THE DAY", text, share=True, selector="#share-day.accent")


def share_text(diary: Diary, day: int, site: str) -> str:
    """It gives away no puzzle."""
    results, streak = archive.results_on(diary, day), diary.streak.length_at(day)
    chosen = days.my_dailies(diary)
    done = len(chosen) - len(days.left_on(diary, day))
    title = f"ByteFall {date_of(day)} // {done}/{len(chosen)}"
    lines = [
        f"{_SIGNS[medals.medal_of(name, result)]} {DAILIES[name].title} {_state(name, result)}"
        for name, result in results.items()
    ]
    link = f"{site}today.html#archive/{date_of(day)}"
    return "\n".join([f"{title} // {streak}-day streak" if streak > 1 else title, *lines, link])


def _state(name: str, result: DayResult) -> str:
    return medals.result_in_words(name, result) + (" // LATE" if result.late else "")


def _tile(game: DailyGame, day: int, result: DayResult | None, begun: bool) -> Node:
    done = result is not None and not result.tries_left
    medal = medals.medal_of(game.name, result) if result else ""
    state = "UNDER WAY" if begun and not done else _state(game.name, result) if result else ""
    words = h("span", h("strong", game.title), " ", h("small", state or game.known_as))
    picture = medal_badge(medal) if medal else drawing(_PICTURES[game.name])
    progress = "done" if done else "begun" if state else "new"
    return link_button(
        [picture, words], game.link(day), f"#daily-{game.name}.tile", data_state=progress
    )
