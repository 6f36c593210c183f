import pytest

from bytefall.career.today import archive, medals
from bytefall.career.today.medals import DayResult
from bytefall.career.today.save import Diary
from bytefall.kit.calendar import day_of
from bytefall.kit.work import finish
from tests.ui.home import regular


@pytest.mark.parametrize(
    ("name", "result", "medal", "in_reach"),
    [
        ("merge", DayResult(1999, marks=(2000, 6000, 20000)), "", ("BRONZE", 2000)),
        ("merge", DayResult(6000, marks=(2000, 6000, 20000)), "SILVER", ("GOLD", 20000)),
        ("merge", DayResult(30000, aided=True, marks=(2000, 6000, 20000)), "BRONZE", None),
        ("trace", DayResult(75, won=True, marks=(0, 180, 75)), "GOLD", ("GOLD", 75)),
        ("trace", DayResult(999, won=True, marks=(0, 180, 75)), "BRONZE", ("BRONZE", 0)),
        ("trace", DayResult(5, marks=(0, 180, 75)), "", ("GOLD", 75)),
        (
            "bloxorz",
            DayResult(30, won=True, marks=medals.marks_by_par(20)),
            "SILVER",
            ("SILVER", 30),
        ),
    ],
)
def test_a_medal_follows_from_the_marks_stored_with_its_result(name, result, medal, in_reach):
    assert (medals.medal_of(name, result), medals.next_medal(name, result)) == (medal, in_reach)


@pytest.mark.parametrize(
    ("name", "marks"),
    [("decrypt", (968, 1347, 1472)), ("blitz", (923, 1256, 1397)), ("breach", (770, 811, 1342))],
)
def test_the_bots_set_the_same_marks_in_every_release(name, marks):
    assert finish(medals.marks_by_bots(name, day_of("2027-01-01"))) == marks


def test_a_month_that_a_backup_brings_in_damaged_is_empty():
    good = regular.diary().months["2026-05"]
    for month, code in (("2026-05", good[:-9]), ("May", good), ("2026-05", "")):
        assert archive.results_in(Diary({month: code}), month) == {}
    assert len(archive.results_in(Diary({"2026-05": good}), "2026-05")) > 200
