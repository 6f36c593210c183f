"""A daily's share of the game screen: the rule for a newcomer, and the day's result."""

from typing import TYPE_CHECKING, TypeVar

from bytefall.career.drop import dailies
from bytefall.games.drop.dailies import official_tries
from bytefall.ui.drop.controls import DROP
from bytefall.ui.drop.modes.daily.sharing import can_share
from bytefall.ui.drop.modes.daily.sharing import share_button
from bytefall.ui.drop.modes.daily.sharing import trail_view
from bytefall.ui.drop.modes.daily.words import RULES
from bytefall.ui.drop.modes.daily.words import changeover
from bytefall.ui.drop.game.bottom_row import exploit_button
from bytefall.ui.drop.game.parts import Epilogue
from bytefall.ui.drop.game.parts import Trim
from bytefall.ui.drop.game.parts import onward_button
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.daily.game import DailyTable

DailyT_co = TypeVar("DailyT_co", bound="DailyTable", covariant=True)


class DailyTrim(Trim[DailyT_co]):
    def title(self) -> tuple[str, ...]:
        table = self.table
        late = not table.is_todays
        return (table.state.mode.label, "EARLIER DAY") if late else (table.state.mode.label,)

    def controls(self) -> Child:
        return h("div.bottom-row", exploit_button(self.table))

    def overlay(self) -> Child:
        return None if self.table.briefed or self.table.practice else self._briefing()

    def advice(self) -> str:
        if self.table.practice or self.table.state.drops:
            return super().advice()
        return "OFFICIAL FROM YOUR FIRST DROP"

    def stakes(self) -> str:
        table = self.table
        official = table.state.drops and not table.practice
        return "RESTART or QUIT ends this official try." if official else super().stakes()

    def epilogue(self) -> Epilogue:
        table, page = self.table, self.table.page
        attempt = dailies.next_try(page.profile, table.name, page.browser.now.utc_day)
        again = "PRACTICE" if attempt is None else "TODAY'S GAME"
        if table.daily and not table.daily.counts:
            again = "PRACTICE"
        elif attempt and attempt > 1:
            again = f"TRY {attempt} OF {official_tries(table.name)}"
        shareable = can_share(page.profile, table.name, table.day)
        buttons = [self.way_out()]
        if shareable and not table.practice:
            onward = share_button(page, table.name, table.day, ".primary.accent")
            onward |= {"data_autofocus": True}
            buttons.insert(0, button(again, table.restart))
        else:
            onward = onward_button(again, table.restart)
            buttons[:0] = [share_button(page, table.name, table.day)] if shareable else []
        return Epilogue(self.verdict(), onward, buttons, self._notes())

    def verdict(self) -> str:
        result = self.table.result
        return "OFFICIAL // NEW BEST" if result and result.new_best else "OFFICIAL"

    def _notes(self) -> Child:
        table, profile, now = self.table, self.table.page.profile, self.table.page.browser.now
        record = dailies.result_of(profile, table.name, table.day)
        streaks = {
            "STREAK": profile.daily_days.standing(now),
            "WIN STREAK": dailies.win_streak(profile, table.name, now),
        }
        figures = [h("span", f"{label} ", h("strong", count)) for label, count in streaks.items()]
        return [
            trail_view(record, table.name) if record and not table.practice else None,
            h("p.daily-facts", figures, changeover(now)),
        ]

    def _briefing(self) -> Node:
        """It lies on the board and blocks nothing, since a link leads straight into its game."""
        table = self.table

        def dismiss() -> None:
            table.briefed = True

        example = [h("span", number, data_lit=number == "3") for number in "635"]
        return h(
            "section.briefing",
            heading("HOW TO PLAY"),
            h(
                "div.first-rule",
                h("div", example, aria_hidden=True),
                h("p", "A [3] clears in a line of exactly 3, across or down."),
            ),
            h("p", RULES[table.name]),
            button("GOT IT", dismiss, data_keys=DROP),
            aria_label="How to play",
        )
