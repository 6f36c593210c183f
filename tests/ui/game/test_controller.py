"""The controller alone, with MERGE's rules and a display that only takes notes."""

import pytest

from bytefall.games.arcade.merge.dealer import deal
from bytefall.games.arcade.merge.engine import RULES
from bytefall.games.rules import Refused
from bytefall.kit.work import finish
from bytefall.play.origin import Origin
from bytefall.play.session import Session
from bytefall.ui.game.controller import GameController
from bytefall.ui.game.spec import Display, GameSpec
from tests.ui.tab import Tab

SLOT = "merge/easy"


class Notes(Display):
    busy = False
    wants_clock = True

    def __init__(self):
        self.notes = []

    def animate(self, played, reward):
        self.notes.append(reward)

    def refuse(self, refusal):
        self.notes.append("refused")


class Game:
    def __init__(self, credit=lambda progress, played: (progress, "paid"), practice=False):
        self.tab, self.display = Tab("arcade"), Notes()
        session = Session.new(RULES, finish(deal("easy", "a")), "a", practice=practice)
        spec, career = GameSpec(RULES, credit), self.tab.page.career
        self.controller = GameController(
            self.tab.shell, career, spec, Origin(SLOT), session, self.display
        )
        self.tab.signal("visible", True)

    def play(self, count=1):
        for _ in range(count):
            assert any(self.controller.play(move) for move in "LURD")

    @property
    def saved(self):
        return self.tab.save.games[SLOT].record.moves.split()


def test_a_move_is_credited_saved_and_shown():
    game = Game()
    game.play()
    assert game.display.notes[-1] == "paid"
    assert len(game.saved) == 1


def test_practice_earns_nothing():
    game = Game(practice=True)
    game.play()
    assert game.display.notes[-1] is None


def test_a_move_that_the_career_refuses_is_not_made():
    def cannot_afford(progress, played):
        raise Refused("too dear")

    game = Game(cannot_afford)
    before = game.controller.state
    assert not any(game.controller.play(move) for move in "LURD")
    assert set(game.display.notes) == {"refused"}
    assert game.controller.state == before
    assert SLOT not in game.tab.save.games


def test_what_is_undone_can_be_redone_and_the_game_stays_aided():
    game = Game()
    game.play(3)
    moves = game.saved
    game.controller.undo()
    assert game.saved == moves[:2]
    game.controller.redo()
    assert game.saved == moves
    assert game.controller.aided and not game.controller.can_redo


def test_a_pause_waits_for_the_animation_and_takes_no_moves_meanwhile():
    game = Game()
    game.display.busy = True
    game.controller.pause()
    assert not game.controller.paused and not game.controller.takes_moves
    game.display.busy = False
    game.controller.caught_up()
    assert game.controller.paused


@pytest.mark.parametrize(("visible", "ms"), [(True, 5000), (False, 0)])
def test_the_clock_runs_only_while_the_game_is_in_view(visible, ms):
    game = Game()
    game.tab.signal("visible", visible)
    game.tab.wait(5000)
    game.tab.signal("visible", True)
    assert game.controller.stopwatch.read() == ms
