"""The first screen: every tool, and every switch."""

from functools import partial
from typing import Final

from bytefall.career.drop.save import SAVE
from bytefall.career.drop.unlocks import TOP_LEVEL, level_at
from bytefall.career.shared.save import Save
from bytefall.ui.dev import switches
from bytefall.ui.dev.switches import ON, SWITCHES, Switch
from bytefall.ui.dev.tools import TOOLS
from bytefall.ui.dev.widgets import keypad
from bytefall.ui.drop.features.dev.switches import JUMP, level_wanted, set_switch
from bytefall.ui.look.settings_rows import banner_row
from bytefall.ui.shell.cards import confirm_button, dialog, title_or_refusal
from bytefall.ui.shell.feature import Card, Feature, Screen
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button, setting, switch
from bytefall.ui.widgets.icons import drawing, icon
from bytefall.ui.widgets.layout import heading, screen
from bytefall.ui.widgets.nodes import Child, Node, h

_JUMP_LEVELS: Final = 10
_MOST_IN_A_ROW: Final = 4  # a switch with more choices opens a list


class Home:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._browser = shell, shell.browser

    def feature(self, enter: Action) -> Feature:
        return Feature(
            screens={"home": Screen(self._view, enter=enter, is_menu=True)},
            cards={row.name: Card(partial(self._list, row), covers=False) for row in SWITCHES},
        )

    def _view(self) -> Node:
        shell = self._shell
        tools = [
            h(
                "div.panel.tool",
                drawing(row.icon),
                h(f"button#open-{name}", row.label, on_click=partial(shell.router.enter, name)),
                h("p.note", row.note),
            )
            for name, row in TOOLS.items()
        ]
        return screen(
            "home",
            h(
                "header.bar",
                h("a.button.square", icon("back"), href="./", aria_label="Home page"),
                title_or_refusal(shell, "DEV & TESTING", "h1"),
                h("a.button.square", icon("play"), href="bytefall.html", aria_label="ByteFall"),
            ),
            h(
                "div.scroller",
                h("nav.tools", tools, aria_label="Tools"),
                self._summary(),
                h(
                    "div.sections",
                    self._section("UNLOCKS", switches.UNLOCKS, self._levels()),
                    self._section("PURCHASES AND ADS", switches.OWNERSHIP),
                    self._section("LOOK", switches.LOOK, banner_row(shell, "BANNER LOOK")),
                    self._section("THE BOTS' WORLD", switches.WORLD, h("p.note", switches.NO_GAIN)),
                ),
                shell.updates.button(),
                data_scroll="home",
            ),
        )

    def _summary(self) -> Node:
        on = [row for row in SWITCHES if self._browser.switch(row.name) is not None]

        def all_off() -> None:
            for row in on:
                self._set(row.name, None)

        return h(
            "div.summary",
            h(
                "p.note",
                h("strong", f"SWITCHES ON: {len(on)}"),
                "They hold for this browser, and reach an open game at once.",
            ),
            button("ALL OFF", all_off, disabled=not on),
        )

    def _section(self, title: str, rows: tuple[Switch, ...], *more: Child) -> Node:
        return h("section.panel", heading(title), [*map(self._control, rows)], more)

    def _control(self, row: Switch) -> Node:
        value, choices = self._browser.switch(row.name), _choices(row)
        if row.values is ON:
            flipped = "1" if value is None else None
            return switch(row.label, not flipped, lambda _: self._set(row.name, flipped), row.note)
        if len(choices) <= _MOST_IN_A_ROW:
            return setting(row.label, choices, value, partial(self._set, row.name), row.note)
        shown = h("span.picked", choices.get(value, row.off), icon("down"), data_on=bool(value))
        opener = partial(self._shell.router.open_card, row.name)
        return button([row.label, " ", shown], opener, ".switch", aria_haspopup="dialog")

    def _list(self, row: Switch) -> Node:
        def pick(value: str | None) -> None:
            self._set(row.name, value)
            self._shell.router.back()

        choices = keypad(_choices(row), pick, self._browser.switch(row.name))
        return dialog(self._shell, row.label, choices, close="CANCEL")

    def _levels(self) -> Node:
        shell = self._shell
        # Only read: ByteFall itself makes the jump.
        level = level_at(Save(SAVE, self._browser.local).progress.xp)
        bound_for = min(TOP_LEVEL, max(level, level_wanted(self._browser)))
        jumps = {
            f"+{_JUMP_LEVELS} LEVELS": min(TOP_LEVEL, bound_for + _JUMP_LEVELS),
            f"JUMP TO LV {TOP_LEVEL}": TOP_LEVEL,
        }
        buttons = [
            confirm_button(
                shell, label, partial(self._set, JUMP, str(to)), disabled=to == bound_for
            )
            for label, to in jumps.items()
        ]
        waiting = [
            h("p.note", f"Lv {bound_for} when ByteFall is next open.", role="status"),
            button("CALL IT OFF", partial(self._set, JUMP, None)),
        ]
        return h(
            "div.setting",
            h("h3.sub-heading", "LEVEL ", h("strong", level)),
            h("div.row", buttons),
            waiting if bound_for > level else None,
            h("p.note", "This is real progress, with its rewards. Only RESET PROGRESS undoes it."),
        )

    def _set(self, name: str, value: str | None) -> None:
        if not set_switch(self._browser, name, value):
            self._shell.alerts.show(
                "This browser is not storing anything, so no switch can be kept."
            )
        self._shell.preferences.apply()


def _choices(row: Switch) -> dict[str | None, str]:
    return {None: row.off} | dict(row.values.items())
