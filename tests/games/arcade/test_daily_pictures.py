"""The drawings of DECODE's daily, and the day on which each is dealt."""

from functools import cache
from hashlib import sha256
from itertools import combinations

from bytefall.games.arcade.decode.daily import dealer, drawings
from bytefall.games.arcade.decode.daily.dealer import FIRST_DAY
from bytefall.games.arcade.decode.daily.drawings import DRAWINGS
from bytefall.games.arcade.decode.daily.order import ORDER
from bytefall.games.arcade.decode.engine import RULES, settings_for
from bytefall.games.arcade.decode.pictures import PICTURES, Picture
from bytefall.games.arcade.decode.solver import grade
from bytefall.kit.work import finish

LONGEST_SIDE = 14


def puzzle(picture):
    return settings_for("normal", picture.rows, picture.name)


@cache
def arrangements(clue, length):
    if not clue:
        return ["." * length]
    run = "#" * clue[0] + "." * (len(clue) > 1)
    return [
        "." * gap + run + rest
        for gap in range(length - len(run) + 1)
        for rest in arrangements(clue[1:], length - gap - len(run))
    ]


def settled(clue, marks):
    """The line with all that its arrangements agree on. An unknown square is `?`."""
    known = [(place, mark) for place, mark in enumerate(marks) if mark != "?"]
    fitting = [
        line
        for line in arrangements(clue, len(marks))
        if all(line[place] == mark for place, mark in known)
    ]
    return "".join(each[0] if len({*each}) == 1 else "?" for each in zip(*fitting, strict=True))


def after_a_pass(settings, rows):
    """One look at every row, and then at every column. It shares no code with the solver."""
    rows = map(settled, settings.row_clues, rows)
    columns = map(settled, settings.column_clues, zip(*rows, strict=True))
    return tuple(map("".join, zip(*columns, strict=True)))


def unknown_grid(picture):
    return ("?" * len(picture.rows[0]),) * len(picture.rows)


def centred(rows):
    """The filled squares as bits, in the middle of the largest grid."""
    above = (LONGEST_SIDE - len(rows)) // 2
    squares = "." * LONGEST_SIDE * above + "".join(row.center(LONGEST_SIDE, ".") for row in rows)
    return sum(1 << place for place, mark in enumerate(squares) if mark == "#")


def digest_of_two_rounds():
    deals = (dealer.deal(FIRST_DAY + day) for day in range(2 * 212))
    facts = [(deal.level, deal.row_clues, deal.column_clues, deal.picture) for deal in deals]
    return sha256(repr(facts).encode()).hexdigest()[:16]


def test_there_are_at_least_200_and_no_name_is_used_twice_or_in_the_collection():
    names = [picture.name for picture in DRAWINGS + PICTURES]

    assert len(ORDER) >= 200
    assert len({*names}) == len(names)
    assert sorted(ORDER) == sorted(picture.name for picture in DRAWINGS)


def test_each_is_a_grid_of_no_more_squares_than_hard_has():
    for picture in DRAWINGS:
        width, height = len(picture.rows[0]), len(picture.rows)
        assert {*map(len, picture.rows)} == {width}, picture.name
        assert {*"".join(picture.rows)} == {"#", "."}, picture.name
        assert 10 <= min(width, height) <= max(width, height) <= LONGEST_SIDE, picture.name
        assert width * height <= 12 * 14, picture.name
        assert RULES.start(puzzle(picture), "").status == "playing"


def test_normal_techniques_solve_each():
    for picture in DRAWINGS:
        assert finish(grade(puzzle(picture))) in ("easy", "normal"), picture.name


def test_the_clues_force_each_drawing_but_not_in_one_pass():
    for picture in DRAWINGS:
        settings = puzzle(picture)
        rows, before = after_a_pass(settings, unknown_grid(picture)), None
        assert "".join(rows).count("?") >= 20, picture.name
        while rows != before:
            rows, before = after_a_pass(settings, rows), rows
        assert rows == picture.rows, picture.name


def test_no_drawing_is_a_near_copy_of_another_even_in_a_mirror():
    shapes = {
        picture.name: (centred(picture.rows), centred([row[::-1] for row in picture.rows]))
        for picture in DRAWINGS + PICTURES
    }
    daily = {picture.name for picture in DRAWINGS}
    for one, other in combinations(shapes, 2):
        if one in daily:
            differences = [(shapes[one][0] ^ shape).bit_count() for shape in shapes[other]]
            assert min(differences) >= 20, (one, other)


def test_no_picture_returns_until_all_have_had_their_day_whenever_one_starts():
    names = [dealer.deal(FIRST_DAY + day).picture for day in range(2 * len(ORDER))]

    for first in range(len(ORDER)):
        assert len({*names[first : first + len(ORDER)]}) == len(ORDER)


def test_a_date_keeps_its_picture_for_ever_even_if_drawings_are_added(monkeypatch):
    """If this fails, put the drawing or the order back. Never change the digest."""
    released = "95ace047e62ef06f"
    assert digest_of_two_rounds() == released

    monkeypatch.setattr(drawings, "DRAWINGS", (Picture("NEW", "red", "## ##"), *DRAWINGS))
    assert digest_of_two_rounds() == released


def test_a_puzzle_that_only_claims_a_name_is_not_that_picture():
    horse, camel = DRAWINGS[:2]

    assert dealer.picture_of(puzzle(horse)) == horse
    assert dealer.picture_of(puzzle(camel)._replace(picture=horse.name)) is None
