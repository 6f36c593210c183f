"""The menu: a ring of cards, with the modes and buttons of the one in the middle."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.games.arcade.decode.pictures import PICTURES as DRAWINGS
from bytefall.ui.arcade import records
from bytefall.ui.arcade.games import DAILY, GAMES, PICTURES, Game
from bytefall.ui.arcade.preview import Preview
from bytefall.ui.arcade.ticket import Ticket
from bytefall.ui.common.unfinished import unfinished_button
from bytefall.ui.look.pieces import defrag
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.widgets.buttons import button, choice, icon_button
from bytefall.ui.widgets.clock import daily_countdown
from bytefall.ui.widgets.nodes import Child, Node, Pointer, h, pointer_area

if TYPE_CHECKING:
    from bytefall.ui.arcade.cabinet import Cabinet

_NAMES: Final = tuple(GAMES)
_STRIPS: Final = 16  # a card is cut into these, to tell a swipe from a tap
_SWIPE_STRIPS: Final = 2


class Menu:
    def __init__(self, cabinet: "Cabinet") -> None:
        self._cabinet = cabinet
        self._page = page = cabinet.page
        self._save = cabinet.save
        self._previews = {name: Preview(page, game) for name, game in GAMES.items()}
        self._pressed_strip = 0
        wanted = (page.browser.query.get("game"), self._save.progress.game, _NAMES[0])
        self.game = GAMES[next(name for name in wanted if name in GAMES)]

    @property
    def ticket(self) -> Ticket:
        return self._cabinet.ticket_for(self.game)

    def run_previews(self, watched: bool) -> None:
        for name, preview in self._previews.items():
            preview.run(watched and abs(self._offset(name)) <= 1)

    def view(self, header: Child) -> Node:
        game, cabinet = self.game, self._cabinet
        modes = {mode: mode.upper() for mode in game.modes}
        return h(
            "div.arcade-menu",
            header,
            h("div.arcade-ring", [self._card(game) for game in GAMES.values()]),
            self._pips(),
            h(
                "div.arcade-menu-controls",
                choice("Level", modes, self.ticket.mode, self._pick_mode),
                self._play_buttons(),
                unfinished_button(cabinet.own_page) if cabinet.own_page else None,
                h(
                    "div.arcade-toolbar",
                    cabinet.dailies and self._daily_button(),
                    button("RULES", partial(cabinet.open_rules, game), "#arcade-rules"),
                    button("RECORDS", partial(cabinet.open_records, game), "#arcade-records"),
                ),
            ),
            key="menu",
        )

    def _offset(self, name: str) -> int:
        """How many places round the ring a card is from the middle, the short way."""
        half = len(_NAMES) // 2
        return (_NAMES.index(name) - _NAMES.index(self.game.name) + half) % len(_NAMES) - half

    def _card(self, game: Game) -> Node:
        offset, ticket = self._offset(game.name), self._cabinet.ticket_for(game)
        face = [
            h("h2", game.title),
            h("p.motto", game.motto),
            h("div.arcade-screenlet", self._previews[game.name].view()),
            h("p.note", game.modes[ticket.mode]),
            h("p.standing", self._standing(ticket)),
        ]
        return h(
            "section.arcade-card",
            defrag(game.name) if offset == 0 else None,
            # A card to the side hangs off the screen, and is only there to be tapped.
            [part | {"inert": offset != 0} for part in face],
            key=game.name,
            data_offset=str(offset),
            aria_hidden=offset != 0,
            **pointer_area(partial(self._touch, game), _STRIPS, 1),
        )

    def _standing(self, ticket: Ticket) -> str:
        progress = self._save.progress
        if self._cabinet.is_under_way(ticket):
            return "GAME UNDER WAY"
        if ticket.mode == PICTURES and progress.pictures:
            return f"{len(progress.pictures)} OF {len(DRAWINGS)} SOLVED"
        tally = progress.tally(ticket.name, ticket.mode)
        if best := records.best_in_words(ticket.game, tally):
            return f"BEST {best}"
        return "NO WIN YET" if tally.finished else "NOT PLAYED"

    def _pips(self) -> Node:
        pips = [
            h(
                f"button#arcade-pip-{game.name}.arcade-pip",
                on_click=partial(self._centre, game),
                aria_label=game.title,
                aria_pressed=game is self.game,
            )
            for game in GAMES.values()
        ]
        turn = {"data_repeats": True}
        return h(
            "nav.arcade-pips",
            icon_button(
                "left", "Previous", partial(self._turn, -1), data_keys="ArrowLeft PadLB", **turn
            ),
            pips,
            icon_button(
                "right", "Next", partial(self._turn, 1), data_keys="ArrowRight PadRB", **turn
            ),
            aria_label="Games",
        )

    def _play_buttons(self) -> Node:
        under_way = self._cabinet.is_under_way(self.ticket)
        label = "RESUME" if under_way else "PLAY"
        return h(
            "div.arcade-toolbar",
            button(label, self._play, "#arcade-play.primary", data_keys="Enter"),
            under_way and confirm_button(self._page, "NEW GAME", partial(self._play, fresh=True)),
        )

    def _daily_button(self) -> Node:
        ticket, now = Ticket(self.game.name, DAILY), self._page.browser.now
        if self._cabinet.has_played_daily(self.game):
            label: Child = ["DAILY DONE", daily_countdown(now)]
        else:
            label = ["DAILY", self._cabinet.is_under_way(ticket) and h("span", "UNDER WAY")]
        return button(label, partial(self._cabinet.sit, ticket), "#arcade-daily.accent.stacked")

    def _centre(self, game: Game) -> None:
        self.game = game
        self._page.feedback.confirming = ""
        self._remember_game()
        self._page.browser.say(f"{game.title}. {game.motto}")

    def _turn(self, places: int) -> None:
        self._centre(GAMES[_NAMES[(_NAMES.index(self.game.name) + places) % len(_NAMES)]])

    def _touch(self, game: Game, pointer: Pointer) -> None:
        swiped = pointer.column - self._pressed_strip
        if pointer.phase == "down":
            self._pressed_strip = pointer.column
        if pointer.phase != "up" or pointer.secondary:
            self._page.browser.keep_view()
            return
        self._page.play_sound("tick")
        if abs(swiped) >= _SWIPE_STRIPS:
            self._turn(-1 if swiped > 0 else 1)
        elif game is self.game:
            self._play()
        else:
            self._centre(game)

    def _pick_mode(self, mode: str) -> None:
        progress = self._save.progress
        self._page.feedback.confirming = ""
        self._save.progress = progress._replace(modes=progress.modes | {self.game.name: mode})

    def _play(self, fresh: bool = False) -> None:
        self._remember_game()
        saved = self._save.games.get(self.ticket.slot)
        if fresh or (saved and saved.over):
            self._cabinet.give_up(self.ticket)
        self._cabinet.sit(self.ticket)

    def _remember_game(self) -> None:
        if self._save.progress.game != self.game.name:
            self._save.progress = self._save.progress._replace(game=self.game.name)
