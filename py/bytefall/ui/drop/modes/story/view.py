"""STORY's share of the game screen: the key, the phone's button and the bottom row."""

from functools import partial
from typing import Final

from bytefall.games.drop.market import is_patch
from bytefall.games.drop.story import EXPLOITS_SLOT
from bytefall.games.drop.story_keys import MARKET_FROM, key_name
from bytefall.ui.drop.controls import PHONE, SLOTS
from bytefall.ui.drop.game.bottom_row import exploit_button, reel
from bytefall.ui.drop.game.parts import (
    Epilogue,
    ModeParts,
    usual_advice,
    usual_epilogue,
    usual_stakes,
)
from bytefall.ui.drop.modes.story.cracked import CrackedCard
from bytefall.ui.drop.modes.story.game import StoryGame
from bytefall.ui.drop.modes.story.kit import usable
from bytefall.ui.drop.modes.story.noise import glyphs
from bytefall.ui.drop.modes.story.phone import Phone
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.control import Control
from bytefall.ui.widgets.nodes import Child, Node, h

_NEARLY: Final = 80  # percent
_ASSEMBLY_MS: Final = 1300
_TIMER: Final = "story-assembly"


class StoryView:
    def __init__(self, game: StoryGame, phone: Phone) -> None:
        self._game, self._phone = game, phone
        self._card: CrackedCard | None = None
        self._assembled = self._buttons()  # those that need no entrance
        game.on_change(self._follow_key)
        game.on_change(self._follow_buttons)
        game.on_close(self._close_card)

    def parts(self) -> ModeParts:
        kept = "Files and KEYS are kept, however the game ends."
        return ModeParts(
            self._title(),
            self._controls(),
            self._advice(),
            kept if self._cracked() else usual_stakes(self._game),
            corner=self._corner(),
            gauge=self._gauge(),
            interlude=self._card.view() if self._card else None,
        )

    def epilogue(self) -> Epilogue:
        cracked = self._cracked()
        notes = h("p.verdict", f"CRACKED: {key_name(cracked - 1)}") if cracked else None
        ending = "ENCRYPTION CRACKED" if self._game.state.status == "won" else ""
        return usual_epilogue(self._game)._replace(notes=notes, ending=ending)

    def _follow_key(self) -> None:
        """A cracked key holds the game, once its drop has been shown."""
        game = self._game
        if not game.key.cracked or game.over or game.board.busy or game.paused:
            self._close_card()
            return
        if self._card is None:
            self._card = CrackedCard(game, self._phone, self._close_card)
            game.shell.browser.redraw()
        self._card.follow_attention()

    def _close_card(self) -> None:
        if self._card:
            self._card.close()
            self._card = None

    def _follow_buttons(self) -> None:
        shell, present = self._game.shell, self._buttons()
        if not self._game.state.steps:
            self._assembled = present
        elif self._card or shell.router.cards:
            shell.browser.cancel(_TIMER)
        elif present - self._assembled and not shell.browser.waiting_on(_TIMER):
            shell.browser.after(_TIMER, _ASSEMBLY_MS, partial(self._assembled.update, present))

    def _title(self) -> tuple[str, ...]:
        key = self._game.shown_key
        target = f"{key.target:,}" if self._game.knows(key) else glyphs(5, key.name)
        return "STORY", f"{key.name}: {target}"

    def _gauge(self) -> Child:
        game, key = self._game, self._game.shown_key
        if not game.knows(key):
            return h("span.story-gauge", data_hidden=True)
        way = 100 * (game.board.readout.score - key.floor) // (key.target - key.floor)
        share = {"--share": f"{min(max(0, way), 100)}%"}
        return h("span.story-gauge", style=share, data_lit=way >= _NEARLY)

    def _corner(self) -> Child:
        story = self._game.career.now.story
        if not story.begun:
            return None
        # What is about to come in on the card is no news yet.
        new = len(story.new_messages) if not self._game.key.cracked or self._game.over else 0
        return button(
            [picture("phone"), h("span.dot") if new else None],
            partial(self._phone.pick_up, "home"),
            "#phone.square",
            aria_label="Phone",
            aria_description=f"New messages: {new}." if new else None,
            data_keys=PHONE,
        )

    def _controls(self) -> Child:
        game, key, present = self._game, self._game.shown_key, self._buttons()
        if game.shell.router.cards:
            present &= self._assembled  # An entrance waits until it can be seen.
        spinning = game.board.readout.spinning == EXPLOITS_SLOT
        buttons = {
            "patches": self._kit_button("patches", key.patch_uses, SLOTS[0]),
            "exploit": exploit_button(game),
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

    def _advice(self) -> str:
        game, key = self._game, self._game.shown_key
        if not game.state.decrypted:
            return usual_advice(game)
        if game.knows(key):
            return f"{max(0, key.target - game.board.readout.score):,} TO GO"
        return "A CHAIN OF 5 SHOWS THE KEY'S STRENGTH"

    def _cracked(self) -> int:
        return self._game.key.depth + self._game.key.cracked

    def _buttons(self) -> set[str]:
        game, key = self._game, self._game.shown_key
        items = usable(game, key.files)
        wanted = {
            "patches": any(map(is_patch, items)),
            "exploit": bool(key.exploits),
            "exploits": key.files >= MARKET_FROM,
        }
        return {name for name, is_there in wanted.items() if is_there}

    def _kit_button(self, name: str, uses: int, key: Control, spinning: bool = False) -> Node:
        game = self._game
        face = [reel(), h("span.hidden", name)] if spinning else h("span.story-label", name.upper())
        return button(
            [face, h("span.corner", uses, aria_hidden=True)],
            partial(game.shell.router.open_card, f"kit-{name}"),
            ".slot",
            aria_description=f"Uses left with this key: {uses}.",
            disabled=not game.takes_drops,
            data_spent=not uses,
            data_keys=key,
        )
