import json
from typing import Literal, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bytefall.kit import codes
from bytefall.kit.errors import BadInput
from bytefall.kit.plain import from_plain, layout, to_plain
from bytefall.kit.text import parse_json


class Spot(NamedTuple):
    at: tuple[int, int]
    colour: Literal["red", "green"] = "red"


class Chart(NamedTuple):
    spots: tuple[Spot, ...]
    names: dict[str, str | None]


CHART = Chart((Spot((1, 2)), Spot((3, 4), "green")), {"a": None, "b": "bee"})


def test_a_value_survives_json_by_name_and_by_position():
    assert from_plain(Chart, json.loads(json.dumps(to_plain(CHART))), "chart") == CHART
    assert from_plain(Chart, json.loads(json.dumps(CHART)), "chart", positional=True) == CHART


@pytest.mark.parametrize(
    ("spot", "message"),
    [
        ({}, r"chart.spots\[0\].at is missing"),
        ({"at": [1, True]}, r"at\[1\] must be a whole number, not True"),
        ({"at": [1]}, "must be a list of 2"),
        ({"at": [1, 2], "colour": "blue"}, "must be one of red, green"),
        ([[1, 2], "red"], "must be an object"),
    ],
)
def test_a_fault_names_its_field(spot, message):
    with pytest.raises(BadInput, match=message):
        from_plain(Chart, {"spots": [spot], "names": {}}, "chart")


@pytest.mark.parametrize(
    "number", [10**400, -(2**64), float("inf")], ids=["long", "low", "endless"]
)
def test_a_number_that_no_game_could_have_written_is_refused(number):
    with pytest.raises(BadInput, match="score is out of range"):
        from_plain(float, number, "score")


def test_a_layout_names_nested_fields():
    assert "colour" in layout(Chart)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_text_is_read_however_it_was_saved(encoding):
    data = '{"name":\r\n"café"}\r\n'.encode(encoding)

    assert parse_json(data, "file") == {"name": "café"}


@pytest.mark.parametrize(
    "data", ['"Мост"'.encode("cp1251"), '"café"'.encode("cp1252"), '"Мост'.encode() + b'\xff"']
)
def test_text_that_is_not_unicode_is_refused_with_the_way_to_save_it(data):
    with pytest.raises(BadInput, match="not valid UTF-8; save it again with the encoding UTF-8"):
        parse_json(data, "file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nesting_is_limited_whatever_the_bytes_look_like(encoding):
    # In UTF-16 this letter has the byte of a quotation mark.
    letter = "\N{CYRILLIC CAPITAL LETTER TE}"
    with pytest.raises(BadInput, match="nested more than 40"):
        parse_json(f'["{letter}",{"[" * 5000}'.encode(encoding), "file")


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, "NaN", "9" * 5000])
def test_broken_json_is_refused(text):
    with pytest.raises(BadInput):
        parse_json(text, "file")


def test_brackets_inside_text_are_not_nesting():
    assert parse_json(json.dumps(['\\"' + "[" * 100]), "file") == ['\\"' + "[" * 100]


def test_a_code_is_read_as_people_paste_it():
    code = codes.pack({"moves": "A B C"})

    assert codes.unpack(f' "{code[:9]}\n{code[9:]}". ', "code", 100) == {"moves": "A B C"}


def test_a_code_cut_anywhere_is_refused():
    code = codes.pack({"moves": "A B C"})
    for length in range(len(code)):
        with pytest.raises(BadInput, match="cut short"):
            codes.unpack(code[:length], "code", 100)


def test_a_code_opens_without_the_dashes_and_underscores_at_its_end():
    games = [[number**3, "z" * (number % 97)] for number in range(20_000)]
    packed = {number: codes.pack(games[number]) for number in range(20_000)}
    endings = {number: code for number, code in packed.items() if code[-1] in "-_"}
    assert {len(code) - len(code.rstrip("-_")) for code in endings.values()} >= {1, 2}
    for number, code in endings.items():
        assert codes.unpack(code.rstrip("-_"), "code", 4096) == games[number]


def test_a_code_that_unpacks_past_its_limit_is_refused():
    with pytest.raises(BadInput, match="limit of 4 KB"):
        codes.unpack(codes.pack("a" * 1_000_000), "code", 4096)


@given(st.text())
def test_text_that_is_no_code_is_refused(text):
    with pytest.raises(BadInput):
        codes.unpack(text, "code", 4096)
