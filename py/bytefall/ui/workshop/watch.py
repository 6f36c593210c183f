"""Watching a bot play one game."""

from functools import partial
from typing import TYPE_CHECKING, Final

from bytefall.bots.arena import goes_on
from bytefall.kit.words import counted
from bytefall.play.links import challenge_link, replay_link
from bytefall.ui.widgets.buttons import button, choice, icon_button
from bytefall.ui.widgets.nodes import Child, Node, h
from bytefall.ui.workshop.bot import Bot
from bytefall.ui.workshop.shows import SHOWS

if TYPE_CHECKING:
    from bytefall.ui.workshop.page import WorkshopPage

PACES: Final = {"slow": "SLOW", "fast": "FAST", "max": "MAX"}
_FAST: Final = 5
_GLIMPSE_MS: Final = 150  # between pictures at full speed
_TIMER: Final = "watch"


class Watch:
    def __init__(self, page: "WorkshopPage", seed: str, pace: str = "") -> None:
        self._page = page
        self.bot = Bot(page)
        self.session = self.bot.arena.begin(seed)
        self._show = SHOWS[self.bot.draft.game](page, self.session)
        self._pace = pace or page.tab("pace", "slow")
        self._paused = False
        self._drawn_at: float | None = None  # while the picture is behind the game
        self.bot.begin_game(seed)

    @property
    def haste(self) -> float:
        return _FAST if self._pace == "fast" else 1

    def settle(self) -> None:
        page, bot = self._page, self.bot
        playing = bot.running and page.in_view and not self._paused
        if playing and not bot.thinking and not page.browser.waiting_on(_TIMER):
            bot.choose(self.session.state, self._make)
        elif not playing and not bot.thinking:
            self._catch_up()

    def stop(self) -> None:
        self.bot.stop()

    def view(self) -> Child:
        controls = self._controls() if self.bot.running else self._afterwards()
        return [self._show.view(), h("p.status", self._status(), role="status"), controls]

    def _make(self, move: str) -> None:
        browser = self._page.browser
        if self._pace == "max" and not self._paused:
            self.session.play(move)
            self._glimpse()
        else:
            self._catch_up()
            wait_ms = self._show.animate(self.session.play(move))
            browser.after(_TIMER, wait_ms, browser.keep_view)
        if not goes_on(self.session):
            self.stop()
            browser.view_is_current = False

    def _glimpse(self) -> None:
        browser = self._page.browser
        if self._drawn_at is None:
            self._drawn_at = browser.clock_ms
        if browser.clock_ms - self._drawn_at < _GLIMPSE_MS:
            browser.keep_view()
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        if self._drawn_at is not None:
            self._drawn_at = None
            self._show.catch_up()
            self._page.browser.view_is_current = False

    def _step(self) -> None:
        self._paused = True
        if not self.bot.thinking:
            self.bot.choose(self.session.state, self._make)

    def _set_pace(self, pace: str) -> None:
        self._pace, self._paused = pace, False
        self._page.pick_tab("pace", pace)

    def _status(self) -> str:
        bot, (moves, _, status) = self.bot, self.session.summary
        if bot.running:
            if not bot.awake:
                return "STARTING THE SANDBOX"
            return f"{'PAUSED' if self._paused else 'PLAYING'} // SEED {self.session.record.seed}"
        ending = "STOPPED" if status == "playing" else status
        return f"{ending} after {counted(moves, bot.game.move)}".upper()

    def _controls(self) -> Node:
        toggle = partial(setattr, self, "_paused", not self._paused)
        return h(
            "div.controls",
            icon_button("play", "Carry on", toggle, data_keys="Space")
            if self._paused
            else icon_button("pause", "Pause", toggle, data_keys="Space"),
            icon_button("last", "One move", self._step, data_keys="ArrowRight", data_repeats=True),
            choice("Pace", PACES, self._pace, self._set_pace),
            button("STOP", self.stop, ".danger"),
        )

    def _afterwards(self) -> Node:
        page, record = self._page, self.session.record
        if self.bot.failed and page.place.screen != "code":
            again = button("AGAIN", partial(page.watch, record.seed))
            return h("div.row", button("BACK TO CODE", page.to_code, ".accent.narrow-only"), again)
        links = [
            h("a.button", "REPLAY", href=replay_link(record)),
            h("a.button.accent", "RACE ITS GHOST", href=challenge_link(record)),
        ]
        return h(
            "div.row.afterwards",
            button("AGAIN", partial(page.watch, record.seed)),
            button("NEXT SEED", partial(page.watch, page.seed_after(record.seed))),
            links if record.moves else None,
        )
