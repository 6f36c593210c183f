"""The archive: a month's calendar of what was played, and the dailies of the chosen day."""

from functools import partial
from typing import Final

from bytefall.career.today import archive, medals
from bytefall.career.today.catalog import DAILIES
from bytefall.kit.calendar import date_of
from bytefall.kit.errors import BadInput
from bytefall.play.dailies import not_out_yet, read_day
from bytefall.ui.home.home import Home
from bytefall.ui.home.tiles import share_button, tiles
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import icon_button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Node, h

_CARD: Final = "archive"
_CHOSEN: Final = Remembered("archive-day", int, -1)
_LATE: Final = "A game begun now is late: it fills the calendar, but earns no streak and no KEYS."


class Calendar:
    def __init__(self, shell: Shell, home: Home) -> None:
        self._shell, self._home, self._diary = shell, home, home.diary

    def feature(self) -> Feature:
        return Feature(cards={_CARD: Card(self._view)}, links={"": self._open_link})

    @property
    def _today(self) -> int:
        return self._shell.browser.now.utc_day

    def _open_link(self, fragment: str) -> None:
        word, _, written = fragment.partition("/")
        if word != _CARD:
            raise BadInput("a day's link looks like #archive/2026-06-01")
        day = read_day(written) if written else self._today
        if day > self._today:
            raise not_out_yet(day)
        self._shell.router.go("today")
        self._choose(day)
        self._shell.router.open_card(_CARD)

    def _choose(self, day: int) -> None:
        self._shell.router.remember(_CHOSEN, day)

    def _view(self) -> Node:
        shell, diary, today = self._shell, self._diary.now, self._today
        day = shell.router.recall(_CHOSEN)
        day = day if 0 <= day <= today else today
        chosen = h(
            "section.setting",
            heading(f"{date_of(day)}{' // TODAY' * (day == today)}"),
            h("p.note", _LATE) if day < today else None,
            tiles(diary, DAILIES.values(), day, self._home.links_under_way),
            share_button(shell, diary, day),
        )
        return card(shell, "ARCHIVE", h("div.archive", self._month(day), chosen))

    def _month(self, chosen: int) -> Node:
        first = chosen - date_of(chosen).day + 1
        following = first + 32 - date_of(first + 32).day + 1
        later = partial(self._choose, min(following, self._today))
        weekdays = [h("i", letter, aria_hidden=True) for letter in "MTWTFSS"]
        blanks = [h("span")] * date_of(first).weekday()
        cells = [self._cell(day, chosen) for day in range(first, following)]
        return h(
            "section.setting",
            h(
                "div.bar",
                icon_button(
                    "left", "Earlier month", partial(self._choose, first - 1), disabled=not first
                ),
                h("h2.heading", f"{date_of(first):%B %Y}".upper(), aria_live="polite"),
                icon_button("right", "Later month", later, disabled=following > self._today),
            ),
            h(
                "div.month",
                weekdays,
                blanks,
                cells,
                role="group",
                aria_label="Days",
                translate="no",
            ),
        )

    def _cell(self, day: int, chosen: int) -> Node:
        results = archive.results_on(self._diary.now, day)
        earned = [medals.medal_of(name, result) for name, result in results.items()]
        best = next((medal.lower() for medal in reversed(medals.MEDALS) if medal in earned), "")
        late = bool(results) and all(result.late for result in results.values())
        # The label opens with the figures that show, so that voice control can name the button.
        played = f"{len(results)} played" if results else "none played"
        about = [f"{date_of(day).day}: {played}", best, "late" * late, f"{date_of(day):%B %Y}"]
        return h(
            "button.button",
            h("strong", date_of(day).day),
            " ",
            h("small", len(results) or None, data_medal=best or None),
            on_click=partial(self._choose, day),
            aria_label=", ".join(filter(None, about)),
            aria_pressed=day == chosen,
            disabled=day > self._today,
            data_played="late" if late else bool(results),
            key=day,
        )
