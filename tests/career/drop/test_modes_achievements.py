"""Each deed is a generator that plays up to the brink, yields, and then earns its achievement."""

import pytest

from bytefall.career.drop import dailies, puzzles, runs
from bytefall.career.drop.achievements.modes import GROUPS
from bytefall.career.drop.puzzles import Puzzle
from bytefall.games.drop import moves
from bytefall.games.drop.dailies import daily_game
from bytefall.games.drop.engine import start
from bytefall.games.drop.puzzles.sets import puzzle_settings
from bytefall.kit.calendar import DAY_MS, Moment
from bytefall.kit.work import finish
from tests.career.drop.player import Player, at
from tests.ui.drop.modes_play import good_column, right_column, wrong_column

MONDAY = at("2027-01-11").utc_day
ROWS = [row for group in GROUPS.values() for row in group]


class ModePlayer(Player):
    elapsed_ms = 0

    def session(self, mode):
        self.account = lambda *move: runs.after_move(self.profile, self.seed, *move)
        return self.begin(mode=mode)

    def daily(self, name, day=MONDAY):
        self.now = Moment(day * DAY_MS)
        self.state = start(*finish(daily_game(day, name)))
        self.account = lambda *move: dailies.after_move(self.profile, name, day, *move)
        return self

    def puzzle(self, set_name, number):
        puzzle = Puzzle(set_name, number)
        self.state = start(puzzle_settings(*puzzle), puzzle.seed)
        self.account = lambda *move: puzzles.after_move(self.profile, puzzle, *move)
        return self

    def tell(self, after, events):
        outcome = self.account(self.state, after, events, self.now, self.elapsed_ms)
        self.profile, self.state = outcome.profile, after
        return self

    def solve(self):
        for _ in range(self.state.bits_left):
            self.play(right_column(self.state))
        return self

    def fail(self):
        return self.play(wrong_column(self.state))

    def lone_one(self, **fields):
        return self.set("", 1, **fields).play("A")


def first_drop(player, _):
    player.daily("blitz")
    yield
    player.play("A")


def days_in_a_row(*played):
    def deed(player, goal):
        # A missed day starts the count again.
        for day in (MONDAY - 2, *range(MONDAY, MONDAY + goal - 1)):
            player.daily("blitz", day).play("A", moves.TIME_UP)
        yield
        player.daily("blitz", MONDAY + goal - 1).play(*played)

    return deed


def sweep(player, _):
    player.daily("puzzle", MONDAY - 7).play("A")
    for name in ("decrypt", "blitz", "breach"):
        player.daily(name).play("A")
    yield
    player.daily("puzzle").play("A")


def every_bit(player, _):
    player.daily("decrypt")
    for _ in range(39):
        player.play(good_column(player.state))
    yield
    player.play(good_column(player.state))


def score_in(begin):
    def deed(player, goal):
        player.session("classic").lone_one(score=goal)
        begin(player).lone_one(score=goal - 12)
        yield
        player.lone_one()

    return deed


def drops_in(mode):
    def deed(player, goal):
        player.session(mode)
        for _ in range(goal - 1):
            player.lone_one()
        yield
        player.lone_one()

    return deed


def dig(player, _):
    player.daily("breach").set("-...... =====..", 7).play("G")
    yield
    player.set(bit=3).play("A")


def breach(player, _):
    player.daily("breach").play("A")
    yield
    player.set("-......", 2, set_reveals=(1,)).play("B")


def first_try(player, _):
    player.daily("puzzle").fail().daily("puzzle").solve()
    yield
    player.daily("puzzle", MONDAY + 1).solve()


def fourth_try(player, _):
    for _ in range(3):
        player.daily("puzzle").fail()
    yield
    player.daily("puzzle").solve()


def sunday(player, _):
    player.daily("puzzle", MONDAY + 5).solve()
    yield
    player.daily("puzzle", MONDAY + 6).solve()


def solves(player, goal):
    for number in range(1, goal):
        player.puzzle("easy", number).solve().puzzle("easy", 1).solve()
    yield
    player.puzzle("easy", goal).solve()


def whole_set(name):
    def deed(player, _):
        player.has(solved={name: 98}, counters={f"puzzles:{name}": 98}).puzzle(name, 99).solve()
        yield
        player.puzzle(name, 100).solve()

    return deed


def unaided(player, _):
    player.has(solved={"normal": 80}).puzzle("normal", 81).play("hint:column:A").solve()
    yield
    player.puzzle("normal", 82).solve()


def undone(player, _):
    player.puzzle("easy", 1).solve()
    before = player.puzzle("easy", 2).state
    player.profile = puzzles.after_undo(player.fail().profile, Puzzle("easy", 2))
    player.state = before
    yield
    player.solve()


def late_chain(player, _):
    player.session("blitz")
    player.elapsed_ms = 116_999
    player.set(".43.2..", 7).play("D")
    yield
    player.elapsed_ms = 117_000
    player.set(".43.2..", 7).play("D")


def empty_mind(player, goal):
    player.session("zen").set("2......", 2, drops=goal - 2).play("B")
    yield
    player.set("2......", 2).play("B")


DEEDS = {
    "dailies": first_drop,
    "daily streak": days_in_a_row("A"),
    "dailies today": sweep,
    "daily win streak": days_in_a_row("A", moves.TIME_UP),
    "daily wins:daily-decrypt": every_bit,
    "score:daily-decrypt": score_in(lambda player: player.daily("decrypt")),
    "score:daily-blitz": score_in(lambda player: player.daily("blitz")),
    "layers breached": dig,
    "breaches": breach,
    "daily puzzle try:1": first_try,
    "daily puzzle try:4": fourth_try,
    "sunday puzzles": sunday,
    "puzzles": solves,
    **{f"puzzles:{name}": whole_set(name) for name in ("easy", "normal", "hard")},
    "unaided bits": unaided,
    "undone solves": undone,
    "score:blitz": score_in(lambda player: player.session("blitz")),
    "drops:blitz": drops_in("blitz"),
    "late chain": late_chain,
    "drops:zen": drops_in("zen"),
    "score:zen": score_in(lambda player: player.session("zen")),
    "emptied at:zen": empty_mind,
}


@pytest.mark.parametrize("row", ROWS, ids=[row.name for row in ROWS])
def test_an_achievement_is_earned_by_its_deed_and_not_before(row):
    player = ModePlayer()
    deed = DEEDS[row.counter](player, row.goal)

    next(deed)
    assert row.name not in player.profile.achievements
    finish(deed)

    assert row.name in player.profile.achievements


def test_a_lost_run_ends_a_win_streak_but_not_the_daily_streak():
    player, wednesday = ModePlayer(), Moment((MONDAY + 2) * DAY_MS)
    for day in (MONDAY, MONDAY + 1):
        player.daily("blitz", day).play("A", moves.TIME_UP)
    assert dailies.win_streak(player.profile, "blitz", wednesday) == 2

    player.daily("blitz", MONDAY + 2).lose()

    assert dailies.win_streak(player.profile, "blitz", wednesday) == 0
    assert player.profile.daily_days.standing(wednesday) == 3
