"""Playing any game through its screen. What to play is worked out from the replay link."""

from contextlib import suppress

from bytefall.games.bloxorz.solver import solve
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.dailies import DAILIES
from bytefall.games.drop.puzzles.hints import right_columns
from bytefall.games.rules import Refused
from bytefall.games.tron import autopilot
from bytefall.kit.work import finish
from bytefall.play.registry import GAMES
from bytefall.play.session import Session
from tests.ui.bloxorz.playing import BUTTONS
from tests.ui.drop.modes_play import good_column
from tests.ui.tron.playing import TICK_MS

ARCADE = ("codebreaker", "trace", "merge", "checksum", "defrag", "decode", "routing")
DAILY_LINKS = (
    *(f"bytefall.html#play/daily/{name}" for name in DAILIES),
    *(f"arcade.html#play/{name}/daily" for name in ARCADE),
    "bloxorz.html#daily",
    "tron.html#daily",
)


def state_of(tab):
    record = tab.record
    return Session.replay(GAMES[record.game].rules(), record).state


def move(tab, times=1):
    """Good moves, as long as the game lasts."""
    for _ in range(times):
        if tab.state["status"] == "playing":
            _MOVES.get(tab.record.game, _follow_a_hint)(tab)
    return tab


def play_out(tab):
    """To a win where one is within reach, and else to a quick loss."""
    game, mode = tab.record.game, tab.record.settings.get("mode", "")
    for turn in range(400):
        if tab.state["status"] != "playing":
            tab.wait(2500)
            tab.finish_animation()
            return tab
        if game == "tron":
            blunder(tab)
        elif game == "merge":
            tab.send("on_swipe", "ULDR"[turn % 4])
            tab.finish_animation()
        elif game.startswith("bytefall") and "puzzle" not in mode:
            blunder(tab)
        else:
            move(tab)
    raise AssertionError("the game did not end")


def blunder(tab):
    """A move that brings the end of ByteFall or TronSolitare nearer."""
    if tab.name == "tron":
        tab.press("Up" if state_of(tab).heading != "D" else "Left")
        tab.wait(10 * TICK_MS)
    else:
        tab.press("Drop in column A")


def board_is_live(tab):
    """Whether `move` would find its buttons."""
    wanted = {"bytefall": "Drop in column A", "arcade": "HINT"}.get(tab.name, "Up")
    button = tab.find(wanted)
    return bool(button and not button.get("disabled") and not tab.find("Play"))


def _drop(tab):
    state = state_of(tab)
    solving = state.mode.puzzle and finish(right_columns(state))
    tab.press(f"Drop in column {COLUMN_NAMES[solving[0]] if solving else _good_column(state)}")


def _good_column(state):
    with suppress(Refused):  # an exploit may need more than a column, or an ad may shut one
        return good_column(state)
    return "B"


def _drop_in_a_match(tab):
    tab.press(f"Drop in column {_good_column(state_of(tab).player.game)}")


def _roll(tab):
    tab.press(BUTTONS[(finish(solve(state_of(tab))) or "U")[0]])


def _steer(tab):
    before = tab.state["moves"]
    for _ in range(12):  # it may have to count down first
        if tab.state["moves"] > before or tab.state["status"] != "playing":
            return
        tab.press(BUTTONS[autopilot.choose(state_of(tab))])
        tab.wait(TICK_MS)


def _follow_a_hint(tab):
    tab.press("HINT")
    if tab.find("APPLY"):
        tab.press("APPLY")


_MOVES = {"bytefall": _drop, "bytefall-vs": _drop_in_a_match, "bloxorz": _roll, "tron": _steer}
