"""Makes the Arcade's moves as a player does: with a finger on the board, or with keys."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from bytefall.games.arcade.common import parse_cell
from bytefall.games.arcade.routing.hints import solution
from bytefall.kit.work import finish
from bytefall.play.links import read_replay
from bytefall.play.session import Session
from bytefall.ui.arcade.games import GAMES

ARROWS = {(-1, 0): "ArrowLeft", (1, 0): "ArrowRight", (0, -1): "ArrowUp", (0, 1): "ArrowDown"}
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}


def cells_in(text):
    return [parse_cell(name, 80, 80) for name in re.findall(r"[A-Z]+\d+", text)]


class Hands:
    def __init__(self, player):
        self.player = player
        self.grid = player.page.locator("#arcade-grid")
        self._touchscreen = player.page.context.new_cdp_session(player.page)

    @property
    def session(self):
        """The game on screen, rebuilt from its replay link."""
        record = read_replay(self.player.state["link"].partition("#")[2])
        return Session.replay(GAMES[record.game].rules, record)

    def good_moves(self):
        """What a hint would play, worked out here so that the game stays unaided."""
        session = self.session
        return finish(GAMES[session.record.game].hint(session.state)).moves

    # A finger

    def touch(self, kind, *points):
        event = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self._touchscreen.send("Input.dispatchTouchEvent", event)

    def places(self, cells):
        script = """(grid, cells) => cells.map(([column, row]) => {
            const box = grid.children[row].children[column].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        })"""
        return self.grid.evaluate(script, [list(cell) for cell in cells])

    def drag(self, *cells):
        first, *others = self.places(cells)
        self.touch("Start", first)
        for place in others:
            self.touch("Move", place)
        self.touch("End")

    def pinch(self, middle, start_px, end_px):
        """The second finger lands once the first is down."""
        x, y = middle
        self.touch("Start", (x - start_px / 2, y))
        for kind, spread in (
            ("Start", start_px),
            ("Move", (start_px + end_px) / 2),
            ("Move", end_px),
        ):
            self.touch(kind, (x - spread / 2, y), (x + spread / 2, y))
        self.touch("End")

    def hold(self, cell, until):
        self.touch("Start", *self.places([cell]))
        self.player.hears(until)
        self.touch("End")

    def tap(self, *names):
        for name in names:
            box = self.player.button(name).bounding_box()
            self.player.page.touchscreen.tap(box["x"] + 12, box["y"] + 12)

    # Keys

    def walk_to(self, cell):
        [(column, row)] = cells_in(self.grid.get_attribute("aria-activedescendant"))
        across, down = cell[0] - column, cell[1] - row
        self.player.keys(*["ArrowRight"] * across, *["ArrowLeft"] * -across)
        self.player.keys(*["ArrowDown"] * down, *["ArrowUp"] * -down)

    def steer_along(self, cells):
        steps = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(cells)]
        self.player.keys(*[ARROWS[step] for step in steps])

    def wait_for_board(self, title):
        expect(self.grid).to_have_attribute("aria-label", f"{title} board")


# Each of these makes the next good move in one game.


def try_a_code(hands, by_key):
    [bits] = hands.good_moves()
    if by_key:
        hands.player.keys(*bits, "Enter")
    else:
        hands.tap(*bits, "ENTER")


def open_or_flag(hands, by_key):
    move = hands.good_moves()[0]
    [cell], flagging = cells_in(move), move.startswith("!")
    if by_key:
        hands.walk_to(cell)
        hands.player.keys("f" if flagging else "Space")
    elif flagging:
        hands.hold(cell, until=f"{move[1:]} flagged")
    else:
        hands.drag(cell)


def slide(hands, by_key):
    """The first slide that moves anything, which soon fills the board."""
    before = hands.player.state["moves"]
    for across, down in STEPS.values():
        if by_key:
            hands.player.keys(ARROWS[across, down])
        else:
            hands.drag((1, 1), (1 + across, 1 + down))
        if hands.player.state["moves"] > before:
            return


def write_a_number(hands, by_key):
    move = hands.good_moves()[0]
    if move == "confirm":
        hands.tap("CONFIRM")
    elif by_key:
        hands.walk_to(*cells_in(move))
        hands.player.keys(move[-1])
    else:
        hands.drag(*cells_in(move))
        hands.tap(move[-1])


def swap(hands, by_key):
    cells = cells_in(*hands.good_moves())
    if by_key:
        hands.walk_to(cells[0])
        hands.player.keys("Space")
        hands.steer_along(cells)
    else:
        hands.drag(*cells)


def mark_squares(hands, by_key):
    move = hands.good_moves()[0]
    cells, crossing = cells_in(move), move.startswith("cross")
    if by_key:
        hands.walk_to(cells[0])
        hands.player.keys("x" if crossing else "Space")
        return
    other_tool = "TAP: FILL" if crossing else "TAP: MARK"
    if hands.player.button(other_tool).count():
        hands.tap(other_tool)
    hands.drag(*cells)


def draw_a_line(hands, by_key):
    state = hands.session.state
    line = finish(solution(state.settings))[2 * len(state.joined)]
    if by_key:
        hands.walk_to(line[0])
        hands.player.keys("Space")
        hands.steer_along(line)
    else:
        hands.drag(*line)


MOVES = {
    "codebreaker": try_a_code,
    "trace": open_or_flag,
    "merge": slide,
    "checksum": write_a_number,
    "defrag": swap,
    "decode": mark_squares,
    "routing": draw_a_line,
}
