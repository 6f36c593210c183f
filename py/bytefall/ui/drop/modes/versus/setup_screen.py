"""Choosing a match: the opponent, its level, the type and the two switches."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from bytefall.career.drop.versus_choices import choose, match_settings, opens_at
from bytefall.games.drop.difficulty import DIFFICULTIES
from bytefall.games.drop.versus.options import (
    BOTS,
    LEVELS,
    MATCH_TYPES,
    BotName,
    MatchSettings,
)
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.modes.versus.banter import ABOUT
from bytefall.ui.drop.modes.versus.faces import face
from bytefall.ui.drop.modes.versus.mood import BotMood, reward_pestering
from bytefall.ui.drop.modes.versus.stepper import goal_stepper
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.look.pieces import defrag
from bytefall.ui.shell.cards import title_or_refusal
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, icon_button, switch
from bytefall.ui.widgets.layout import screen, wordmark
from bytefall.ui.widgets.nodes import Child, Node, h

_SWITCHES: Final = ("layers", "exploits")


class SetupScreen:
    def __init__(self, shell: Shell, career: DropCareer, start: Callable[[], object]) -> None:
        self._shell, self._career = shell, career
        self._start = start
        self._bot_mood = BotMood(shell, "BOT", partial(reward_pestering, shell, career))

    def view(self) -> Node:
        chosen = match_settings(self._career.now, self._career.access)
        asking = self._shell.feedback.confirming == "START"
        return screen(
            "versus-setup",
            h(
                "header.bar",
                icon_button("back", "Main menu", self._shell.router.back, data_keys="Escape"),
                wordmark(),
                h("p.mode-line", "// VS"),
            ),
            h(
                "section.panel.mode-panel.match-setup",
                defrag("setup"),
                title_or_refusal(self._shell, "SET UP A MATCH"),
                h("div.scroller", self._opponent(chosen), self._rules(chosen)),
                button(
                    "CONFIRM?" if asking else "START",
                    self._start,
                    ".primary",
                    data_asking=asking,
                    data_keys="Enter",
                    data_autofocus=True,
                ),
            ),
        )

    def _opponent(self, chosen: MatchSettings) -> Node:
        mood, words = self._bot_mood.showing(chosen.level)
        level = LEVELS[chosen.level]
        size = DIFFICULTIES[level.difficulty].size
        bots = [
            self._option(
                "bot",
                name,
                chosen.bot,
                face(name, mood if name == chosen.bot else chosen.level),
                partial(self._tap_bot, name, chosen.bot),
            )
            for name in BOTS
        ]
        return h(
            "div.setting",
            h("div.choice.bots", bots, role="group", aria_label="Opponent"),
            h("p.note", f"{chosen.bot}: {words}" if words else ABOUT[chosen.bot]),
            self._options("level", LEVELS, chosen.level, "CPU level"),
            h("p.note", f"{size} by {size}, and {level.drop_ms / 1000:g} seconds for each drop."),
        )

    def _rules(self, chosen: MatchSettings) -> Node:
        match_type = MATCH_TYPES[chosen.match_type]
        switches = [
            switch(field.upper(), getattr(chosen, field), partial(self._choose, field))
            for field in _SWITCHES
        ]
        return h(
            "div.setting",
            self._options("match_type", MATCH_TYPES, chosen.match_type, "Match type"),
            h("p.note.type-note", match_type.summary),
            goal_stepper(chosen, self._choose),
            h("div.row", switches),
        )

    def _options(self, field: str, names: Iterable[str], chosen: str, label: str) -> Node:
        buttons = [self._option(field, name, chosen) for name in names]
        return h("div.choice", buttons, role="group", aria_label=label, data_field=field)

    def _option(
        self,
        field: str,
        value: str,
        chosen: str,
        picture: Child = None,
        press: Callable[[], object] | None = None,
    ) -> Node:
        level = opens_at(self._career.access, field, value)
        locked = level > self._career.access.level
        padlock = h("span.lock-tag", emblem("lock"), f"LV {level}", aria_hidden=True)
        return button(
            [picture, value.upper(), padlock if locked else None],
            press or partial(self._choose, field, value),
            aria_pressed=value == chosen,
            aria_description=f"Unlocks at Lv {level}." if locked else None,
            data_locked=locked,
        )

    def _choose(self, field: str, value: object) -> bool:
        self._shell.feedback.clear_refusal()
        return self._career.attempt(choose, self._career.access, field, value)

    def _tap_bot(self, name: BotName, chosen: BotName) -> None:
        """The first tap picks a bot, and the ones after it poke it."""
        if name != chosen and not self._choose("bot", name):
            return
        if self._bot_mood.bot != name:
            self._bot_mood = BotMood(
                self._shell, name, partial(reward_pestering, self._shell, self._career)
            )
        if name == chosen:
            self._bot_mood.tap()
