"""Each game's own controls, by pointer and by keyboard."""

from itertools import pairwise

from bytefall.games.arcade.checksum.grid import cell_of
from bytefall.games.arcade.defrag import board as defrag
from bytefall.games.arcade.routing.hints import solution
from bytefall.kit.work import finish
from tests.ui.arcade.playing import canvas, drag, game_of, key, opened, point, spoken, walk_to
from tests.ui.tab import walk

ARROWS = {(0, -1): "ArrowUp", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft", (1, 0): "ArrowRight"}


def state_of(tab):
    return game_of(tab).session.state


def read_aloud(tab, name):
    return next(node["aria_label"] for node in walk(tab.tree) if node["$"] == f"i#cell-{name}")


def closed_blocks(tab, truth):
    state = state_of(tab)
    return [
        (column, row)
        for row, symbols in enumerate(state.seen)
        for column, symbol in enumerate(symbols)
        if symbol == "#" and state.settings.rows[row][column] == truth
    ]


def test_a_short_or_repeated_try_is_refused_and_stays_in_the_entry():
    tab = opened("play/codebreaker/easy/1")
    key(tab, "1", "1", "Enter")
    assert "A TRY NEEDS 4 BITS" in tab.text

    key(tab, "1", "1", "Enter", "1", "1", "1", "1", "Enter")
    assert "THAT WAS TRY 1" in tab.text
    key(tab, "Backspace", "2", "Enter")
    assert [bits for bits, _ in state_of(tab).tries] == ["1111", "1112"]
    assert spoken(tab).startswith("Try 2, 1 1 1 2: ")


def test_a_hold_a_right_click_the_tool_and_the_key_each_plant_a_flag():
    tab = opened("play/trace/normal/1")
    held, clicked, tapped, keyed = closed_blocks(tab, "*")[:4]
    for phase in ("down", "hold", "up"):
        point(tab, phase, held)
    for phase in ("down", "up"):
        point(tab, phase, clicked, secondary=True)
    tab.press("TAP: OPEN")
    drag(tab, tapped)
    walk_to(tab, keyed)
    key(tab, "f")

    assert state_of(tab).flags_left == 12
    assert tab.state["status"] == "playing"


def test_sliding_off_a_block_calls_the_tap_off():
    tab = opened("play/trace/normal/1")
    first, second = closed_blocks(tab, "*")[:2]
    drag(tab, first, second, first)

    assert tab.state["moves"] == 0


def test_trace_reads_out_no_infection_until_the_game_is_lost():
    tab = opened("play/trace/normal/1")
    assert "infected" not in str([node.get("aria_label") for node in walk(tab.tree)])

    drag(tab, closed_blocks(tab, "*")[0])
    labels = [node["aria_label"] for node in walk(tab.tree) if node.get("role") == "gridcell"]
    assert sum("infected" in label for label in labels) == 16


def test_checksum_takes_notes_and_numbers_and_refuses_an_unfinished_grid():
    tab = opened("play/checksum/easy/1")
    square = state_of(tab).grid.index(".")
    name = f"{'ABCDEFGHI'[square % 9]}{square // 9 + 1}"
    drag(tab, cell_of(square))
    key(tab, "n", "2", "7")
    assert read_aloud(tab, name) == f"{name}, notes 2 7"

    key(tab, "n", "5", "Enter")
    assert state_of(tab).grid[square] == "5"
    assert "EMPTY SQUARES" in tab.text
    key(tab, "Backspace")
    assert read_aloud(tab, name) == f"{name}, empty"


def test_defrag_swaps_by_drag_by_two_taps_and_by_keys():
    tab = opened("play/defrag/easy/1")

    def working_swap():
        first, second, _ = next(defrag.working_swaps(state_of(tab).board))
        return defrag.cell_of(first), defrag.cell_of(second)

    drag(tab, *working_swap())
    for cell in working_swap():
        drag(tab, cell)
    first, second = working_swap()
    walk_to(tab, first)
    key(tab, "Space", ARROWS[second[0] - first[0], second[1] - first[1]])

    assert tab.state["moves"] == 3


def test_a_swap_that_makes_no_group_slides_back_for_free():
    tab = opened("play/defrag/easy/1")
    board, before = state_of(tab).board, canvas(tab)
    working = {swap[:2] for swap in defrag.working_swaps(board)}
    column = next(
        at
        for at in range(6)
        if (at, at + 1) not in working and board[at].kind == board[at + 1].kind == "plain"
    )
    drag(tab, (column, 0), (column + 1, 0))

    assert "MAKES NO GROUP" in tab.text
    assert (tab.state["moves"], canvas(tab)) == (0, before)


def test_a_decode_drag_is_one_move_along_its_line_and_a_hold_crosses_out():
    tab = opened("play/decode/easy/1")
    drag(tab, (1, 1), (2, 1), (4, 3))
    for phase in ("down", "hold", "up"):
        point(tab, phase, (0, 1))
    walk_to(tab, (6, 1))
    key(tab, "Space", "ArrowRight", "x")

    assert state_of(tab).rows[1] == "x####.#x"
    assert tab.state["moves"] == 4


def test_a_cancelled_drag_leaves_nothing():
    tab = opened("play/decode/easy/1")
    before = canvas(tab)
    point(tab, "down", (1, 1))
    point(tab, "move", (3, 1))
    assert canvas(tab) != before

    point(tab, "cancel", (0, 0))
    assert (tab.state["moves"], canvas(tab)) == (0, before)


def test_routing_is_won_by_drags_or_by_keys_alone():
    by_hand, by_keys = opened("play/routing/hard/1"), opened("play/routing/hard/1")
    for line in finish(solution(state_of(by_hand).settings))[::2]:
        drag(by_hand, *line)
        walk_to(by_keys, line[0])
        steps = [ARROWS[to[0] - at[0], to[1] - at[1]] for at, to in pairwise(line)]
        key(by_keys, "Space", *steps)
    by_hand.finish_animation()

    assert by_hand.state == by_keys.state
    assert "PERFECT ROUTE" in by_hand.text
