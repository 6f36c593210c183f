from bytefall.games.arcade.routing.engine import Mark
from bytefall.games.arcade.routing.hints import solution
from bytefall.kit.work import finish
from tests.ui.arcade.playing import (
    canvas,
    dealt,
    drag,
    game_of,
    key,
    own_list,
    pasted,
    spoken,
    walk_to,
)


def state_of(tab):
    return game_of(tab).session.state


def three_empty_squares(tab):
    rows = state_of(tab).settings.rows
    row = next(at for at, letters in enumerate(rows) if "..." in letters)
    first = rows[row].index("...")
    return [(first + at, row) for at in range(3)]


def test_a_drag_or_the_keys_pencil_marks_on_expert():
    tab = dealt("play/routing/expert/1")
    left, middle, right = three_empty_squares(tab)
    bare = len(canvas(tab))

    drag(tab, left, right)
    assert state_of(tab).marks == (Mark(left, middle, True), Mark(middle, right, True))
    assert len(canvas(tab)) == bare + 2

    walk_to(tab, middle)
    key(tab, "Space", "ArrowRight")
    assert state_of(tab).marks[-1] == Mark(middle, right, False)
    assert "Wall between" in spoken(tab)
    key(tab, "Space", "ArrowLeft")
    assert len(state_of(tab).marks) == 2


def test_there_is_no_pencil_below_expert():
    tab = dealt("play/routing/hard/1")
    drag(tab, *three_empty_squares(tab))

    assert state_of(tab).marks == ()


def test_a_grid_with_more_pairs_than_colours_is_won_by_drags():
    tab = pasted(own_list(), "\n".join(f"{letter}..{letter}" for letter in "ABCDEFGHIJKLMNOP"))
    tab.press("PLAY")
    tab.wait()
    for line in finish(solution(state_of(tab).settings))[::2]:
        drag(tab, *line)

    assert tab.state["status"] == "won"


def test_nine_rows_of_digits_in_pairs_are_read_as_a_numberlink():
    tab = pasted(own_list(), "\n".join(f"{digit}.......{digit}" for digit in range(1, 10)))

    assert [puzzle.game for puzzle in tab.save.progress.own] == ["routing"]
