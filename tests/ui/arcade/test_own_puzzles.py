import base64
import json

import pytest

from bytefall.career.arcade import own
from bytefall.career.arcade.save import KeptPuzzle, reset
from bytefall.career.today.under_way import on_every_page
from bytefall.ui.arcade.own.kinds import MOST_BYTES
from tests.ui.arcade.playing import (
    SUDOKU,
    dealt,
    drag,
    follow_hint,
    frame_code,
    key,
    opened,
    own_list,
    pasted,
    play_out_by_hints,
)

NON = 'title "<b>Box</b>"\nwidth 3\nheight 3\nrows\n3\n1,1\n3\ncolumns\n3\n1,1\n3\n'


def titles(tab):
    return [puzzle.title for puzzle in tab.save.progress.own]


def open_file(tab, name, content):
    tab.press("OPEN A FILE")
    encoded = base64.b64encode(content).decode()
    tab.signal("file-picked", {"name": name, "size": len(content), "base64": encoded})
    tab.wait()


def with_a_full_list(tab):
    kept = [KeptPuzzle("checksum", f"{at:081}", str(at), 9, 9) for at in range(own.MOST_KEPT)]
    tab.page.career.update(own=tuple(kept))
    tab.signal("visible", True)
    return tab


def test_a_typed_sudoku_outlasts_a_refresh_and_is_graded_and_played():
    tab = own_list()
    tab.press("TYPE A SUDOKU")
    key(tab, *SUDOKU.rstrip("0"), "9", "Backspace")
    tab = tab.reload()
    tab.press("TYPE A SUDOKU", "CHECK")
    tab.wait()

    assert "Its grade is EASY. It is now in your list, as Sudoku 1." in tab.text
    tab.press("PLAY")
    assert tab.router.place.fragment == f"own/checksum/{SUDOKU}"
    assert "SUDOKU 1 // PRACTICE" in tab.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_recognised_and_solving_it_earns_only_its_mark(encoding):
    tab = own_list()
    open_file(tab, "box.non", NON.replace("\n", "\r\n").encode(encoding))
    tab.press("PLAY")
    play_out_by_hints(tab)

    [puzzle] = tab.save.progress.own
    assert (puzzle.title, puzzle.solved) == ("<b>Box</b>", True)
    assert tab.save.progress == reset(tab.save.progress)
    tab.press("Menu")
    assert "SOLVED" in tab.text


def test_a_text_of_many_offers_them_a_page_at_a_time():
    tab = pasted(own_list(), f"{SUDOKU}\n" * 60)
    assert "1 TO 50 OF 60" in tab.text

    tab.press("Later puzzles", "60. Puzzle 60 ")
    tab.wait()
    assert titles(tab) == ["Puzzle 60"]


@pytest.mark.parametrize(
    ("text", "chosen", "cause"),
    [
        ("", "AUTO", "There is no text"),
        ("11" + "0" * 79, "AUTO", "This sudoku has no solution"),
        ("1" + "0" * 80, "AUTO", "more than one solution"),
        (SUDOKU[:-1], "AUTO", "As a sudoku, line 1 has 80 squares"),
        (NON.replace("width 3", "width 300"), "AUTO", "As a nonogram"),
        (SUDOKU.replace("0", ".").replace("7", "Z", 1), "AUTO", "As a sudoku, line 1 has 'Z'"),
        ("15x15#123456", "AUTO", "As a nonogram, this is a random seed"),
        ("\ufeffA..A\rB...\r....", "AUTO", "As a numberlink, B appears 1 time"),
        (SUDOKU, "NONOGRAM", "No nonogram was found"),
    ],
)
def test_a_fault_is_named_and_the_text_stays(text, chosen, cause):
    tab = pasted(own_list(), text, chosen)
    assert cause in tab.text

    tab.press("OK")
    assert tab.find("The puzzle, as text")["value"] == text
    assert titles(tab) == []


def test_a_file_in_a_windows_code_page_is_refused_with_how_to_save_it():
    tab = own_list()
    open_file(tab, "box.non", f"Café\n{NON}".encode("cp1252"))
    assert "save it again with the encoding UTF-8" in tab.text


def test_typing_goes_on_where_it_was_left_and_a_clash_is_not_checked():
    tab = own_list()
    tab.press("TYPE A SUDOKU", "5", "Back", "TYPE A SUDOKU", "5", "CHECK")
    assert "THE UNDERLINED NUMBERS CLASH" in tab.text and "NOT ADDED" not in tab.text


def test_too_much_text_is_refused_unread():
    tab = own_list()
    open_file(tab, "big.txt", b"1" * (MOST_BYTES + 1))
    assert "larger than the limit of 256 KB" in tab.text

    tab.press("OK", "PASTE TEXT")
    tab.send("on_input", "1" * (MOST_BYTES + 1))
    assert "larger than the limit of 256 KB" in tab.text


def test_a_check_can_be_cancelled():
    tab = opened(f"own/checksum/{SUDOKU}")
    assert tab.last_call("readiness", "hold") == (True,)
    tab.press("CANCEL")
    tab.wait()

    assert tab.last_call("readiness", "hold") == (False,)
    assert (tab.state, titles(tab)) == (None, [])


def test_a_link_with_dots_or_zeros_resumes_the_same_game_and_today_lists_it():
    tab = dealt(f"own/checksum/{SUDOKU.replace('0', '.')}")
    follow_hint(tab)
    played = tab.state

    assert tab.reload().state == played
    assert opened(f"own/checksum/{SUDOKU}", local=tab.local).state == played
    [listed] = on_every_page(tab.local)["arcade"]
    assert listed.title == "CHECKSUM Sudoku 1"
    assert opened(listed.link.partition("#")[2], local=tab.local).state == played


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"own/checksum/{SUDOKU[:-1]}", "81 digits"),
        ("own/checksum/" + "." * 81, "more than one solution"),
        ("own/decode/3x3-zzz", "cut short or altered"),
        ("own/chess/1", "looks like"),
        ("resume/own/decode/00000000", "not in your list"),
    ],
)
def test_a_bad_link_says_why(link, cause):
    tab = dealt(link)

    assert cause in tab.alerts[0]
    assert tab.last_call("readiness", "hold") == (False,)
    assert tab.router.screen == "menu"


def test_a_puzzle_is_renamed_shared_and_deleted_with_its_game():
    tab = dealt(f"own/decode/{frame_code(4)}")
    drag(tab, (0, 0))
    tab.press("Menu", "Rename, share or delete Nonogram 1")
    tab.send("on_input", "  My\tbox ")
    tab.press("COPY LINK")

    assert titles(tab) == ["My box"]
    assert tab.last_call("files", "copy")[0].endswith(f"arcade.html#own/decode/{frame_code(4)}")
    tab.press("DELETE", "CONFIRM?")
    assert (titles(tab), tab.save.games) == ([], {})


def test_a_full_list_refuses_more_but_a_link_still_plays_and_resumes():
    tab = pasted(with_a_full_list(own_list()), SUDOKU)
    assert "Your list is full" in tab.text

    tab = dealt(f"own/checksum/{SUDOKU}", local=tab.local)
    assert "not kept with your puzzles" in tab.alerts[0]
    follow_hint(tab)
    assert len(titles(tab)) == own.MOST_KEPT
    [listed] = on_every_page(tab.local)["arcade"]
    assert opened(listed.link.partition("#")[2], local=tab.local).state == tab.state


def test_room_is_set_aside_for_a_game_as_it_starts():
    tab = dealt(f"own/decode/{frame_code(80)}")
    drag(tab, (0, 0))
    tab.press("Menu")
    pasted(tab, frame_code(79)).press("PLAY")

    assert "no room for another" in tab.text
    assert len(titles(tab)) == 2
    assert len(json.dumps(tab.local.get("arcade"))) < own.ROOM
