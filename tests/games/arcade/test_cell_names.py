import pytest

from bytefall.games.arcade.common import cell_name, parse_cell
from bytefall.games.rules import Refused, UnknownMove


def test_columns_past_z_take_two_letters():
    cells = [(0, 0), (25, 8), (26, 9), (51, 0), (52, 0), (79, 79)]
    assert [cell_name(cell) for cell in cells] == ["A1", "Z9", "AA10", "AZ1", "BA1", "CB80"]


def test_every_name_on_the_largest_board_reads_back():
    cells = [(column, row) for column in range(80) for row in range(80)]
    assert [parse_cell(cell_name(cell), 80, 80) for cell in cells] == cells


@pytest.mark.parametrize("name", ["", "A", "7", "a1", "AAA1", "A100", "A1A", "A-1", "A²"])
def test_other_text_names_no_cell(name):
    with pytest.raises(UnknownMove):
        parse_cell(name, 80, 80)


@pytest.mark.parametrize("name", ["CC1", "A81", "A0"])
def test_a_cell_off_the_board_is_refused(name):
    with pytest.raises(Refused, match="no cell"):
        parse_cell(name, 80, 80)
