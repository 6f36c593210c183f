"""Tells a newcomer of each currency and kind of slot as it comes, one at a time and once."""

from typing import Final, Literal, NamedTuple

from bytefall.career.drop import introductions
from bytefall.games.drop.state import Settings
from bytefall.ui.drop.launcher import Launcher
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.game.events import GameChanged, GameOpened
from bytefall.ui.shell.events import CareerChanged, PlaceChanged, VisibilityChanged, on_any
from bytefall.ui.shell.feature import Feature
from bytefall.ui.widgets.buttons import button
from bytefall.ui.widgets.nodes import Child, h

DROPS_SHOWN: Final = 4

Spot = Literal["menu", "play", "result"]


class Wording(NamedTuple):
    art: str
    brief: str  # with its name, it must fit the one line under a board
    full: str


WORDINGS: Final = {
    "KEYS": Wording(
        "KEYS", "STORE MONEY. 1 FOR EVERY 10 BITS", "Money for the STORE. Ten bits earn one."
    ),
    "BUGS": Wording(
        "BUGS",
        "FROM COLUMN MATCHES, FOR THE STORE",
        "From matches down a column. Spend them in the STORE.",
    ),
    "CACHE": Wording(
        "CACHE",
        "FROM ROW MATCHES, FOR THE STORE",
        "From matches across a row. Spend it in the STORE.",
    ),
    "CRYPTO": Wording(
        "CRYPTO",
        "FROM LONG CHAINS, FOR THE STORE",
        "From chains of three or more. Spend it in the STORE.",
    ),
    "ROOTKITS": Wording(
        "ROOTKITS",
        "FROM 2-WAY MATCHES, FOR THE STORE",
        "From two-way matches and layers. Spend them in the STORE.",
    ),
    "MASTER KEYS": Wording(
        "MASTER KEYS", "ONE BUYS ANY EXPLOIT", "Rare. One buys any exploit, a power for one drop."
    ),
    "loadout slot": Wording(
        "terminal",
        "CHAINS CHARGE ITS EXPLOIT",
        "Holds an exploit, a power that chains charge. Pick it in EXPLOITS.",
    ),
    "side slot": Wording(
        "currency",
        "BUY AN EXPLOIT THERE AS YOU PLAY",
        "Under the board. It sells exploits as you play, or holds one that you bring.",
    ),
    "patch slot": Wording(
        "stick",
        "BUY A PATCH, TO BEND A RULE",
        "Under the board. It sells patches, which each bend one rule.",
    ),
}


class Introductions:
    """One counts as made once it is dismissed, left behind, or has lasted a few drops."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher, self._shell, self._career = launcher, launcher.shell, launcher.career
        self.topic = ""  # the one that is showing
        self._spot: Spot | None = None
        self._since_drop = 0

    def feature(self) -> Feature:
        causes = (PlaceChanged, VisibilityChanged, CareerChanged, GameOpened, GameChanged)
        return Feature(listeners=on_any(self._advance, *causes))

    def view(self) -> Child:
        """A line during play, and a panel on the menu and on a result."""
        if not self.topic:
            return None
        return self._line() if self._spot == "play" else self._panel()

    def _line(self) -> Child:
        art, brief, _ = WORDINGS[self.topic]
        return h("span.introduced", emblem(art), f"{self.topic.upper()}: {brief}")

    def _panel(self) -> Child:
        art, _, full = WORDINGS[self.topic]
        more = len(introductions.due(self._career.now)) > 1
        return h(
            "section.introduction",
            emblem(art),
            h("p", h("strong", f"{self.topic.upper()}: "), full),
            button("NEXT" if more else "GOT IT", self._finish, "#got-it"),
            aria_label="New to you",
        )

    def _advance(self) -> None:
        shell, career = self._shell, self._career
        if not shell.active or shell.router.screen == "start":
            return
        if career.now.introduced is None and not introductions.known(career.now):
            career.change(introductions.begin)
        spot = self._current_spot()
        if self.topic and self._spot == "play":
            if spot != "play":
                self.topic = ""  # it was cut short, so it is said again where there is time
            elif abs(self._drops() - self._since_drop) >= DROPS_SHOWN:
                self._finish()
        elif self.topic and spot != self._spot:
            self._finish()
        self._spot = spot
        waiting = [topic for topic in introductions.due(career.now) if self._suits(topic)]
        if self.topic not in waiting:
            self.topic = ""
        if waiting and not self.topic and shell.in_view:
            self._show(waiting[0])

    def _show(self, topic: str) -> None:
        self.topic, self._since_drop = topic, self._drops()
        self._shell.browser.say(f"New: {topic}. {WORDINGS[topic].full}")
        self._shell.browser.redraw()

    def _finish(self) -> None:
        topic, self.topic = self.topic, ""
        self._career.change(introductions.introduce, topic)

    def _current_spot(self) -> Spot | None:
        screen, opened = self._shell.router.screen, self._launcher.current
        if screen == "game" and opened:
            return "result" if opened.game.controller.shows_result else "play"
        return "menu" if screen == "menu" else None

    def _drops(self) -> int:
        opened = self._launcher.current
        return opened.game.state.drops if opened else 0

    def _suits(self, topic: str) -> bool:
        opened = self._launcher.current
        if self._spot == "play" and opened:
            state = opened.game.state
            line_is_taken = opened.parts().advice or state.infections or state.sniffs
            return not line_is_taken and _matters_in(state.settings, topic)
        return self._spot is not None


def _matters_in(settings: Settings, topic: str) -> bool:
    """A slot that opens in the middle of a game is only there in the next."""
    slots = {
        "loadout slot": len(settings.loadout),
        "side slot": settings.side_slots,
        "patch slot": settings.patch_slots,
    }
    return bool(slots.get(topic, True))
