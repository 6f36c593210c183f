"""Drawing frames, and their file."""

import base64
import json

import pytest

from bytefall.kit.errors import BadInput
from bytefall.ui.dev.frames.animation import (
    MOST_FRAMES,
    STARTS,
    read_animation,
    started_from,
    write_animation,
)
from bytefall.ui.dev.frames.pixels import BLANK, HEIGHT, WIDTH, flattened
from bytefall.world.bots.figure import INKS
from tests.ui.keyboard import press_key
from tests.ui.tab import Tab


def blank_sheet():
    tab = Tab("dev", "frames")
    tab.press("BLANK")
    return tab


def drag(tab, *cells, end="up"):
    tab.send("on_pointer", ["down", *cells[0], False])
    for cell in cells[1:]:
        tab.send("on_pointer", ["move", *cell, False])
    tab.send("on_pointer", [end, *cells[-1], False])


def exported(tab):
    tab.press("EXPORT")
    return json.loads(tab.last_call("files", "save")[1])


def inked(tab, frame=0):
    rows = exported(tab)["frames"][frame]
    return {(x, y): ink for y, row in enumerate(rows) for x, ink in enumerate(row) if ink != "."}


def import_file(tab, data):
    tab.press("IMPORT")
    tab.signal(
        "file-picked",
        {"name": "a.json", "size": len(data), "base64": base64.b64encode(data).decode()},
    )


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("bot", INKS)
def test_a_built_in_dance_makes_a_file_that_opens_and_draws_the_same(start, bot):
    animation = started_from(start, bot)
    assert read_animation(write_animation(animation)) == animation
    assert tuple(flattened(art, bot) for art in animation.dance(bot).frames) == animation.frames
    assert (BLANK in animation.frames) == (start == "BLANK")


def test_a_stroke_has_no_gaps_is_one_undo_and_outlives_a_refresh():
    tab = blank_sheet()
    drag(tab, (1, 1), (4, 1), (4, -3))
    stroke = dict.fromkeys([(1, 1), (2, 1), (3, 1), (4, 1), (4, 0)], "#")
    assert inked(tab) == stroke
    tab.press("UNDO")
    assert inked(tab) == {}
    tab.press("REDO")
    drag(tab, (9, 9), end="cancel")
    assert inked(tab.reload()) == stroke


def test_fill_stops_at_a_line_and_move_loses_nothing():
    tab = blank_sheet()
    drag(tab, (0, 1), (WIDTH, 1))
    tab.press("FILL", "Ink: red")
    drag(tab, (5, 0))
    tab.press("MOVE")
    drag(tab, (5, 5), (5, 4))
    rows = exported(tab)["frames"][0]
    assert (rows[0], rows[1], rows[-1]) == ("#" * WIDTH, "." * WIDTH, "r" * WIDTH)


def test_a_zoomed_sheet_is_panned_as_far_as_its_corner():
    tab = blank_sheet()
    tab.press("PAN")
    drag(tab, (10, 10), (-WIDTH, -HEIGHT))
    tab.press("PEN")
    drag(tab, (WIDTH // 2 - 1, HEIGHT // 2 - 1))
    assert inked(tab) == {(WIDTH - 1, HEIGHT - 1): "#"}


def test_frames_are_copied_reordered_and_deleted_within_their_limits():
    tab = blank_sheet()
    assert tab.find("Delete")["disabled"]
    tab.press("COPY")
    drag(tab, (0, 0))
    tab.press("FLIP", "Move earlier")
    assert (inked(tab, 0), inked(tab, 1)) == ({(WIDTH - 1, 0): "#"}, {})
    tab.press("Delete", *["COPY"] * (MOST_FRAMES - 1))
    assert tab.find("COPY")["disabled"] and inked(tab) == {}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"bot": "HAL"}, "the bot must be"),
        ({"beats": 3}, "beats must be"),
        ({"frames": []}, "from 1 to 16 frames"),
        ({"frames": [["#"]]}, "frame 1 must have"),
        ({"frames": [BLANK, ["?" * WIDTH] * HEIGHT]}, "frame 2 has a letter"),
        ({"frames": 7}, "frames"),
    ],
)
def test_a_faulty_file_is_refused_by_name(change, words):
    with pytest.raises(BadInput, match=words):
        read_animation(json.dumps(started_from("NOD", "BOT")._asdict() | change))


def test_an_import_can_be_undone_and_a_bad_one_loses_nothing():
    tab = blank_sheet()
    import_file(tab, write_animation(started_from("WALK", "GLITCH")).encode("utf-16"))
    for data in (b"{", b" " * 200_000):
        import_file(tab, data)
    assert "did not open" in tab.text and "limit of 128 KB" in tab.text
    assert exported(tab)["bot"] == "GLITCH"
    tab.press("UNDO")
    assert inked(tab) == {}


def test_the_keyboard_draws_the_stroke_that_a_finger_would():
    by_finger, by_key = blank_sheet(), blank_sheet()
    drag(by_finger, (1, 0), (1, 1), (2, 1))
    for key in ("ArrowUp", "ArrowRight", "Space", "ArrowDown", "ArrowRight", "Space", "ArrowDown"):
        press_key(by_key, key)

    assert by_key.save.progress == by_finger.save.progress
    assert by_key.save.progress != blank_sheet().save.progress
