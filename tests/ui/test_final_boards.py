"""A result leaves the final board in sight and says what went wrong, after a refresh too."""

import json
from itertools import islice, permutations

import pytest

from bytefall.games.arcade.common import cell_name
from bytefall.ui.drop.board.looks import fatal_mark
from tests.ui.arcade.playing import opened as arcade_game
from tests.ui.drop.careers import in_the_game, play
from tests.ui.drop.matches import watch
from tests.ui.drop.modes_play import opened
from tests.ui.drop.test_career_infections import sick
from tests.ui.tab import text_of, walk


def nodes(tab, selector):
    return [node for node in walk(tab.tree) if node["$"].startswith(selector)]


def report(tab):
    return text_of(nodes(tab, "div.report"))


def on_the_board(tab):
    """The look and the column of each actor that the canvas is left with."""
    actors = {}
    for service, method, *values in tab.calls:
        if service != "stage" or values[0] != "board":
            continue
        if method == "show":
            actors.clear()
        for step in values[1]["steps"] if method == "play" else values[-1]:
            match step:
                case (_, "put", actor, look, pose):
                    actors[actor] = look, pose
                case (_, "remove", actor, *_):
                    actors.pop(actor, None)
    return [(look, pose.get("x")) for look, pose in actors.values()]


def marked_columns(tab):
    marks = [json.loads(json.dumps(fatal_mark(size))) for size in (7, 8)]
    return [column for look, column in on_the_board(tab) if look in marks]


def pile_up(tab, column):
    for _ in range(60):
        if tab.state["status"] == "playing":
            tab.signal("drop-key", str(column + 1))
            watch(tab, 300)
    watch(tab, 300)
    return tab


@pytest.mark.parametrize(
    "link",
    ["classic/normal/a", "classic/hard/a", "blitz/a", "daily/decrypt", "vs/a"],
)
def test_the_fatal_column_is_marked_and_named(link):
    lost = pile_up(opened(f"play/{link}"), 2)

    for tab in (lost, lost.reload()):
        assert "olumn C is over the line." in report(tab)
        assert nodes(tab, "canvas#board")
        assert marked_columns(tab) == [2]
        cells = [node["aria_label"] for node in nodes(tab, "div#cell-")]
        filled = [label for label in cells if not label.endswith("empty")]
        blocks = [look for look, _ in on_the_board(tab) if isinstance(look, str) and len(look) == 1]
        assert len(blocks) == len(filled) > 7


def test_the_next_game_has_no_mark():
    tab = pile_up(opened("play/classic/normal/a"), 2)
    play(tab, "NEW SESSION")

    assert marked_columns(tab) == []


def test_a_game_that_is_quit_shows_its_board_again_with_no_blame():
    tab = opened("play/zen/a")
    play(tab, "A", "A", "Pause", "QUIT", "CONFIRM?")

    assert "over the line" not in report(tab)
    assert len(on_the_board(tab)) > 7 * 8
    assert marked_columns(tab) == []


@pytest.mark.parametrize("name", ["MALWARE", "SCAREWARE"])
def test_no_infection_hides_the_final_board(name):
    lost = pile_up(in_the_game(sick(name, "", left=99)), 6)

    for tab in (lost, lost.reload()):
        labels = " ".join(node["aria_label"] for node in nodes(tab, "div#cell-"))
        assert "bit " in labels
        assert "scrambled" not in labels and "behind" not in labels
        assert {look for look, _ in on_the_board(tab) if isinstance(look, str)} & set("1234567")


def test_the_coach_says_what_it_is_for():
    coach = pile_up(opened("play/classic/normal/a"), 2).find("COACH")

    assert coach["aria_description"] == "See better drops"


def test_codebreaker_tells_the_code():
    tab = arcade_game("play/codebreaker/easy/a")
    code = tab.router.shown_session().state.settings.code
    guesses = ("".join(bits) for bits in permutations("123456", len(code)))
    for guess in islice((guess for guess in guesses if guess != code), 10):
        tab.press(*guess, "ENTER")
        tab.finish_animation()

    assert f"The code was {' '.join(code)}." in report(tab)


def test_trace_names_the_block_that_was_opened():
    tab = arcade_game("play/trace/easy/a")
    rows = tab.router.shown_session().state.settings.rows
    row = next(at for at, symbols in enumerate(rows) if "*" in symbols)
    cell = rows[row].index("*"), row
    for phase in ("down", "up"):
        tab.send("on_pointer", [phase, *cell, False])
    tab.finish_animation()

    for each in (tab, tab.reload()):
        each.wait()
        assert f"You opened {cell_name(cell)}." in report(each)
