"""STORY's share of the game screen: the key, the phone's button and the bottom row."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.games.drop.market import is_patch
from bytefall.games.drop.story import EXPLOITS_SLOT
from bytefall.games.drop.story_keys import MARKET_FROM, key_name
from bytefall.ui.drop.controls import PHONE, SLOTS
from bytefall.ui.drop.game.bottom_row import exploit_button
from bytefall.ui.drop.game.bottom_row import reel
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.drop.modes.story.kit import usable
from bytefall.ui.drop.modes.story.noise import glyphs
from bytefall.ui.drop.game.parts import Epilogue
from bytefall.ui.drop.game.parts import Trim
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.nodes import Child, Node, h

if TYPE_CHECKING:
    from bytefall.ui.drop.modes.story.game import StoryTable

_NEARLY: Final = 80  # percent
_ASSEMBLY_MS: Final = 1300
_TIMER: Final = "story-assembly"


class StoryTrim(Trim["StoryTable"]):
    def __init__(self, table: "StoryTable") -> None:
        super().__init__(table)
        self._assembled = self._buttons()  # those that need no entrance

    def title(self) -> tuple[str, ...]:
        key = self.table.shown_key
        target = f"{key.target:,}" if self.table.knows(key) else glyphs(5, key.name)
        return "STORY", f"{key.name}: {target}"

    def gauge(self) -> Child:
        table, key = self.table, self.table.shown_key
        if not table.knows(key):
            return h("span.story-gauge", data_hidden=True)
        way = 100 * (table.board.readout.score - key.floor) // (key.target - key.floor)
        share = {"--share": f"{min(max(0, way), 100)}%"}
        return h("span.story-gauge", style=share, data_lit=way >= _NEARLY)

    def corner(self) -> Child:
        story = self.table.page.profile.story
        if not story.begun:
            return None
        # What is about to come in on the card is no news yet.
        new = len(story.new_messages) if not self.table.key.cracked or self.table.over else 0
        return button(
            [picture("phone"), h("span.dot") if new else None],
            partial(self.table.phone.pick_up, "home"),
            "#phone.square",
            aria_label="Phone",
            aria_description=f"New messages: {new}." if new else None,
            data_keys=PHONE,
        )

    def interlude(self) -> Node | None:
        return self.table.card.view() if self.table.card else None

    def controls(self) -> Child:
        table, key, present = self.table, self.table.shown_key, self._buttons()
        if table.page.place.cards:
            present &= self._assembled  # An entrance waits until it can be seen.
        spinning = table.board.readout.spinning == EXPLOITS_SLOT
        buttons = {
            "patches": self._kit_button("patches", key.patch_uses, SLOTS[0]),
            "exploit": exploit_button(table),
            "exploits": self._kit_button("exploits", key.exploit_uses, SLOTS[-1], spinning),
        }
        places = [
            h(
                "div",
                made if name in present else None,
                data_assembles=name in present - self._assembled,
            )
            for name, made in buttons.items()
        ]
        return h("div.bottom-row.story-bottom-row", places)

    def advice(self) -> str:
        table, key = self.table, self.table.shown_key
        if not table.state.decrypted:
            return super().advice()
        if table.knows(key):
            return f"{max(0, key.target - table.board.readout.score):,} TO GO"
        return "A CHAIN OF 5 SHOWS THE KEY'S STRENGTH"

    def stakes(self) -> str:
        return (
            "Files and KEYS are kept, however the game ends."
            if self._cracked()
            else super().stakes()
        )

    def ending(self) -> str:
        return "ENCRYPTION CRACKED" if self.table.state.status == "won" else super().ending()

    def epilogue(self) -> Epilogue:
        cracked = self._cracked()
        notes = h("p.verdict", f"CRACKED: {key_name(cracked - 1)}") if cracked else None
        return super().epilogue()._replace(notes=notes)

    def settle(self) -> None:
        page, present = self.table.page, self._buttons()
        if not self.table.state.steps:
            self._assembled = present
        elif self.table.card or page.place.cards:
            page.browser.cancel(_TIMER)
        elif present - self._assembled and not page.browser.waiting_on(_TIMER):
            page.browser.after(_TIMER, _ASSEMBLY_MS, partial(self._assembled.update, present))

    def _cracked(self) -> int:
        return self.table.key.depth + self.table.key.cracked

    def _buttons(self) -> set[str]:
        table, key = self.table, self.table.shown_key
        items = usable(table, key.files)
        wanted = {
            "patches": any(map(is_patch, items)),
            "exploit": bool(key.exploits),
            "exploits": key.files >= MARKET_FROM,
        }
        return {name for name, is_there in wanted.items() if is_there}

    def _kit_button(self, name: str, uses: int, key: Control, spinning: bool = False) -> Node:
        table = self.table
        face = [reel(), h("span.hidden", name)] if spinning else h("span.story-label", name.upper())
        return button(
            [face, h("span.corner", uses, aria_hidden=True)],
            partial(table.page.open_card, f"kit-{name}"),
            ".slot",
            aria_description=f"Uses left with this key: {uses}.",
            disabled=not table.takes_drops,
            data_spent=not uses,
            data_keys=key,
        )
