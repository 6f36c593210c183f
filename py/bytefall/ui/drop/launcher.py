"""The modes, the ways into their games, and the game that is open."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from bytefall.career.drop.credit import SoloSession
from bytefall.career.drop.records import best_score
from bytefall.games.drop.dailies import DAILIES
from bytefall.games.drop.state import Settings
from bytefall.kit.errors import BadInput
from bytefall.play.dailies import Daily
from bytefall.play.origin import Origin
from bytefall.play.record import Record
from bytefall.play.session import Session
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.game.parts import OpenGame, with_usual_parts
from bytefall.ui.drop.game.solo import SPEC, SoloGame
from bytefall.ui.game.controller import give_up
from bytefall.ui.game.dailies import Dailies
from bytefall.ui.game.replay.replays import Replays
from bytefall.ui.game.spec import GameSpec
from bytefall.ui.shell.feature import Feature
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.nodes import Child

if TYPE_CHECKING:
    from bytefall.ui.game.replay.adapter import Adapter


class Offer(NamedTuple):
    """The game that PLAY would open, in a mode whose games are each opened by a link."""

    link: str
    slot: str
    label: str  # of the button, unless the game is under way
    standing: tuple[str, str]  # a label and a figure, in place of BEST


class Mode(NamedTuple):
    name: str  # also the slot of its own game
    about: str
    options: Callable[[], Child]  # the buttons on the menu's panel
    settings: Callable[[], Settings] = Settings  # of the next game
    best: Callable[[], int] | None = None  # if it is not that of the next game's settings
    screen: str = "game"  # where PLAY leads
    offer: Callable[[], Offer | None] = lambda: None
    flips_to: str = ""  # the mode that shares its button, and that a second tap brings up
    feature: Feature = Feature()

    @property
    def label(self) -> str:
        return self.name.upper()


class OtherRules(NamedTuple):
    """How to end and to replay a game that is not ByteFall played alone."""

    spec: Callable[[], GameSpec[Any, Any, Any, Any]]
    adapter: Callable[[Record], "Adapter[Any, Any]"]


class Launcher:
    def __init__(self, shell: Shell, career: DropCareer, replays: Replays) -> None:
        self.shell, self.career, self.replays = shell, career, replays
        links: dict[str, str] = {name: f"play/daily/{name}" for name in DAILIES}
        self.dailies = Dailies(shell, career, links, lambda daily: self.give_up(daily.slot, daily))
        self.modes: dict[str, Mode] = {}  # in the menu's order
        self.other_rules: dict[str, OtherRules] = {}  # by the game that a record names
        self.current: OpenGame | None = None

    def add_modes(self, modes: Iterable[Mode]) -> None:
        for mode in modes:
            self.modes[mode.name] = mode
            self.shell.install(mode.feature)

    # The menu's mode. Each has a game of its own, in a slot of the mode's name.

    @property
    def mode_name(self) -> str:
        name = self.career.now.mode
        # Lessons point at CLASSIC's panel.
        return name if name in self.modes and self.shell.router.screen != "tutorial" else "classic"

    @property
    def mode(self) -> Mode:
        return self.modes[self.mode_name]

    def pick_mode(self, name: str) -> None:
        self.career.update(mode=name)

    def best(self) -> int:
        mode = self.mode
        return mode.best() if mode.best else best_score(self.career.now, mode.settings())

    @property
    def slot(self) -> str:
        return self.career.slot_of(self.mode_name)

    @property
    def game_under_way(self) -> bool:
        return self.career.save.under_way(self.slot)

    @property
    def last_mode_under_way(self) -> str | None:
        save, modes = self.career.save, {self.career.slot_of(name): name for name in self.modes}
        begun = (slot for slot in reversed(save.games) if save.under_way(slot))
        return next((modes[slot] for slot in begun if slot in modes), None)

    def set_previewing(self, on: bool) -> None:
        self.career.set_previewing(on)
        if on and (mode := self.last_mode_under_way):
            self.pick_mode(mode)  # a preview's own choice of mode is never saved

    # Starting and ending games

    def play(self) -> None:
        if offer := self.mode.offer():
            self.play_at(offer.link, offer.slot)
            return
        if not self.game_under_way:
            self.career.save.drop(self.slot)
        self.shell.router.enter(self.mode.screen)

    def resume(self, fragment: str) -> None:
        """Follows a link to a mode's own game. Without one under way, it stops at the menu."""
        name = fragment.partition("/")[2]
        if name not in self.modes:
            raise BadInput(f"the modes are {', '.join(self.modes)}")
        self.shell.router.go("menu")
        self.pick_mode(name)
        if self.game_under_way:
            self.play()

    def play_at(self, link: str, slot: str) -> None:
        """Like following the link, except that a finished game there gives way to a new one."""
        if not self.career.save.under_way(slot):
            self.career.save.drop(slot)
        self.shell.router.open_link(link)

    def play_own_game(self) -> None:
        """On arriving at the game screen. Another tab may have picked another mode meanwhile."""
        mode = self.mode
        if mode.screen != "game":
            self.shell.router.enter(mode.screen)
        elif mode.offer():
            self.shell.router.go("menu")
        else:
            game = SoloGame(self.shell, self.career, Origin(self.slot), self._deal)
            self.show(with_usual_parts(game))

    def give_up(self, slot: str, daily: Daily | None = None) -> None:
        """Ends a saved game. What it earned is kept, and goes to the notice line."""
        saved = self.career.save.games.get(slot)
        other = self.other_rules.get(saved.record.game) if saved else None
        give_up(self.shell, self.career, other.spec() if other else SPEC, Origin(slot, daily))

    def end_game_for(self, reason: str, mode: str = "") -> bool:
        """Ends a mode's game for a change that needs a new one. One under way asks first."""
        slot = self.career.slot_of(mode or self.mode_name)
        if self.career.save.under_way(slot) and not self.shell.feedback.confirmed(reason):
            return False
        self.give_up(slot)
        return True

    # The game that is open, unless it is a match

    @property
    def game(self) -> SoloGame:
        assert self.current
        return self.current.game

    def open(self, fragment: str, make: Callable[[], OpenGame]) -> None:
        self.shell.router.go("game", fragment)
        self.show(make())

    def show(self, opened: OpenGame) -> None:
        """On the present screen."""
        self.close()
        self.current = opened

    def close(self) -> None:
        if self.current:
            self.current.game.close()
        self.current = None

    def session(self) -> SoloSession | None:
        return self.current.game.controller.session if self.current else None

    def _deal(self) -> SoloSession:
        seed = self.shell.browser.new_seed()
        return Session.new(SPEC.rules, self.mode.settings(), seed, practice=self.career.previewing)
