import pytest

from bytefall.games.drop import moves
from bytefall.games.drop.board import COLUMN_NAMES, format_board
from bytefall.games.drop.dailies import DAILIES, daily_game
from bytefall.games.drop.engine import RULES, start, step
from bytefall.games.drop.events import BitsRanOut, BoardCleared, LayerPaid, TimeRanOut, Traced
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.sight import visible_bits
from bytefall.games.drop.state import Settings, Setup
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish
from bytefall.play.session import Session

DAY = 20_800


def play(state, *played):
    events = ()
    for move in played:
        state, events = step(state, move)
    return state, events


def kinds(events):
    return [type(event) for event in events]


def daily(name, day=DAY):
    return start(*finish(daily_game(day, name)))


def puzzle(board, bits, hidden=()):
    return Settings(mode="puzzle", setup=Setup(board, hidden, bits))


def lesson(**fields):
    return Settings(mode="tutorial", setup=Setup(**fields))


def test_the_blitz_clock_starts_with_the_first_drop_and_ends_the_game_once():
    state = start(Settings(mode="blitz"), "test")
    with pytest.raises(Refused, match="no clock"):
        step(state, moves.TIME_UP)

    state, events = play(state, "A", moves.TIME_UP)

    assert (state.status, state.ending, kinds(events)) == ("won", "TIME'S UP", [TimeRanOut])
    with pytest.raises(Refused, match="over"):
        step(state, moves.TIME_UP)


def test_overtime_makes_the_clock_135_seconds_and_a_daily_blitz_has_60():
    state = start(Settings(mode="blitz", patches=("OVERTIME",)), "test")

    assert state.mode.seconds + state.extra_seconds == 135
    assert daily("blitz").mode.seconds == 60


def test_zen_has_no_clock_and_no_rise_but_can_still_be_traced():
    state = start(Settings(mode="zen"), "test")
    for _ in range(20):
        state, _ = step(state._replace(queue=(1,) * 4), "A")
    assert (state.drops, state.layers_left) == (20, 0)
    with pytest.raises(Refused, match="no clock"):
        step(state, moves.TIME_UP)

    tower = start(lesson(board=("33.....",) * 7), "test").board
    state, _ = step(state._replace(board=tower, queue=(5,) * 4), "A")

    assert (state.status, state.ending) == ("lost", "TRACED")


def test_a_puzzle_layer_opens_into_its_hidden_number_and_an_empty_board_wins():
    state = start(puzzle(("-......",), (2, 7), hidden=("1......",)), "test")
    assert visible_bits(state) == (2, 7)

    state, events = play(state, "B")

    assert (state.status, state.ending, state.score) == ("won", "SOLVED", 12 + 2 * 11)
    assert kinds(events)[-1] is BoardCleared


def test_a_puzzle_is_lost_when_its_bits_run_out():
    state = start(puzzle(("7......",), (6, 6, 5, 5, 4)), "test")
    assert visible_bits(state) == (6, 6, 5, 5)

    state, events = play(state, "C", "E", "G", "A")
    assert (state.bits_left, visible_bits(state)) == (1, (4,))
    state, events = play(state, "C")

    assert (state.status, state.ending, kinds(events)[-1]) == ("lost", "OUT OF BITS", BitsRanOut)


def test_daily_decrypt_ends_with_the_fortieth_bit_and_exploits_are_extra():
    state, _ = play(daily("decrypt")._replace(earned="RNG"), "arm", "A")
    assert state.bits_left == 40

    for _ in range(40):
        state, events = step(state._replace(board=((),) * 7), "D")

    assert (state.drops, state.status, state.ending) == (41, "won", "DONE")
    assert kinds(events)[-1] is BitsRanOut


def test_being_traced_by_the_last_bit_is_still_a_loss():
    state = daily("breach")
    tower = (state.board[0][:1] * 7, *((),) * 6)

    state, events = step(state._replace(board=tower, queue=(5,) * 4, bits_dropped=29), "A")

    assert (state.status, kinds(events)[-1]) == ("lost", Traced)


def test_breach_starts_with_three_rows_of_layers_that_change_with_the_day():
    state = daily("breach")

    assert (state.layers_left, state.bits_left, max(map(len, state.board))) == (21, 30, 3)
    assert set("".join(format_board(state.board))) == {"-", "="}
    assert state.board != daily("breach", DAY + 1).board


def test_an_empty_board_breaches_at_once():
    last_layer = start(lesson(board=("-......",)), "test").board
    state = daily("breach")._replace(board=last_layer, queue=(2,) * 4, set_reveals=(1,))

    state, events = step(state, "B")

    assert (state.score, state.ending) == (12 + 25 + 22 + 1000, "BREACHED")
    assert LayerPaid in kinds(events)


@pytest.mark.parametrize("name", DAILIES)
def test_a_daily_is_fixed_by_its_day_and_resumes_from_its_record(name):
    settings, seed = finish(daily_game(DAY, name))
    session = Session.new(RULES, settings, seed)
    session.play("D")

    assert (settings, seed) == finish(daily_game(DAY, name)) != finish(daily_game(DAY + 1, name))
    assert Session.resume(RULES, session.saved()).state == session.state
    assert Session.replay(RULES, session.record).state == session.state


def test_a_lesson_starts_from_its_own_board_bits_reveals_meter_rise_and_exploit():
    settings = lesson(
        board=("-......",),
        bits=(2, 3, 4, 5, 6, 7),
        reveals=(6,),
        meter=3,
        drops_to_rise=1,
        earned="WORM VIRUS",
        score=50,
    )
    state = start(settings, "test")
    assert (state.meter, state.earned) == (3, "WORM VIRUS")

    state, _ = play(state, "B")
    assert (format_board(state.board), state.score) == (["6......", "======="], 62)
    state, _ = play(state, "arm", "A")
    dealt = []
    for column in COLUMN_NAMES[:5]:
        dealt.append(state.queue[0])
        state, _ = step(state, column)

    assert dealt == [3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        (Settings(mode="puzzle"), "from 1 to 5 bits"),
        (puzzle(("7......",), (1,) * 6), "from 1 to 5 bits"),
        (puzzle(("7......",), (8,)), "numbers from 1 to 7"),
        (puzzle((), (1,)), "starts with blocks"),
        (puzzle(("1......",), (1,)), "none of which matches"),
        (puzzle(("-......",), (1,)), "hide a number"),
        (puzzle(("o......",), (1,)), "only bits"),
        (puzzle(("-......",), (1,), ("11.....",)), "shape"),
        (puzzle(("7......",), (1,), ("6......",)), "may differ"),
        (puzzle(("7",), (1,)), "7 cells"),
        (Settings(mode="puzzle", setup=Setup(("7......",), bits=(1,), score=9)), "has only"),
        (lesson(board=("=......",) * 8), "over the line"),
        (lesson(reveals=(0,)), "reveals"),
        (lesson(bits=(1,) * 101), "at most 100"),
        (lesson(meter=5), "meter"),
        (lesson(drops_to_rise=0), "drops_to_rise"),
        (lesson(score=-1), "score"),
        (Settings(setup=Setup()), "set board"),
        (Settings(layers=False), "only VS"),
        (Settings("hard", "daily-blitz", STANDARD_FIVE), "NORMAL"),
        (Settings("normal", "breach", ("SWAP",)), "own exploits"),
    ],
)
def test_settings_that_make_no_game_are_refused(settings, fault):
    with pytest.raises(BadInput, match=fault):
        start(settings, "test")
