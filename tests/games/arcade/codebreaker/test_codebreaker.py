from collections import Counter, defaultdict
from itertools import product

import pytest

from bytefall.games.arcade.codebreaker.codes import codebook
from bytefall.games.arcade.codebreaker.dealer import deal
from bytefall.games.arcade.codebreaker.engine import (
    LOCKS,
    Cracked,
    LockedOut,
    Pips,
    Repeated,
    Settings,
    Tried,
    pips,
    start,
    step,
)
from bytefall.games.arcade.codebreaker.hints import best_try, hint
from bytefall.games.arcade.common import LEVELS
from bytefall.games.rules import Refused
from bytefall.kit.errors import BadInput
from bytefall.kit.work import finish


def played(code, *tries):
    state = start(Settings("normal", code), "seed")
    for attempt in tries:
        state, _ = step(state, attempt)
    return state


@pytest.mark.parametrize(
    ("code", "attempt", "expected"),
    [
        ("1123", "1211", (1, 2, 1)),
        ("1234", "4321", (0, 4, 0)),
        ("1234", "1111", (1, 0, 3)),
        ("1111", "2341", (1, 0, 3)),
        ("1234", "5677", (0, 0, 4)),
    ],
)
def test_each_bit_of_the_code_is_matched_once_at_most(code, attempt, expected):
    assert pips(code, attempt) == expected


def test_the_last_try_can_still_win_and_a_tenth_miss_loses():
    state = played("7777", *(f"11{a}{b}" for a in "123" for b in "123"))

    won, winning = step(state, "7777")
    lost, losing = step(state, "7771")

    assert (won.status, winning[-1]) == ("won", Cracked("7777", 10))
    assert (lost.status, losing) == ("lost", (Tried(9, "7771", Pips(3, 0, 1)), LockedOut("7777")))


@pytest.mark.parametrize("attempt", ["123", "12345", "1238", "0123", "١٢٣٤"])
def test_a_try_must_be_four_bits_in_range(attempt):
    with pytest.raises(Refused, match="4 bits, each from 1 to 7"):
        step(played("1234"), attempt)


def test_a_repeated_try_names_the_earlier_row():
    with pytest.raises(Repeated) as refusal:
        step(played("1234", "1111", "2222", "3333"), "2222")

    assert refusal.value.row == 1


def test_only_the_easy_code_never_repeats_a_bit():
    for level in LEVELS:
        codes = [finish(deal(level, str(seed))).code for seed in range(40)]
        assert any(len(set(code)) < len(code) for code in codes) == (level != "easy")
    with pytest.raises(BadInput):
        start(Settings("easy", "1123"), "seed")


@pytest.mark.parametrize("attempt", ["1111", "1213", "7654", "2525"])
def test_the_codebook_groups_codes_as_marking_each_one_would(attempt):
    book = codebook(LOCKS["normal"])
    expected = defaultdict(int)
    for number, code in enumerate(product("1234567", repeat=4)):
        lit = sum(a == b for a, b in zip(code, attempt, strict=True))
        shared = (Counter(code) & Counter(attempt)).total()
        expected[lit, shared - lit, 4 - shared] |= 1 << number

    assert book.by_pips(book.possible, attempt) == expected


@pytest.mark.sweep
@pytest.mark.parametrize("level", LEVELS)
def test_the_hinted_tries_crack_every_possible_code_in_time(level):
    book = codebook(LOCKS[level])

    def most_tries(codes):
        if codes.bit_count() <= 2:
            return codes.bit_count()
        attempt, _ = finish(best_try(book, codes))
        groups = book.by_pips(codes, attempt)
        del groups[len(attempt), 0, 0]
        return 1 + max(map(most_tries, groups.values()))

    assert most_tries(book.possible) <= LOCKS[level].tries


def test_a_hint_depends_on_the_pips_and_not_on_the_code():
    one, other = (finish(hint(played(code, "1122"))) for code in ("3456", "7777"))

    assert one == other
    assert one.reason.startswith("625 codes fit the pips so far. None of them has 1 or 2.")


def test_a_hint_first_points_out_a_try_that_was_already_ruled_out():
    reason = finish(hint(played("3456", "1122", "1345"))).reason

    assert reason.startswith("Your last try could not have been the code: try 1")
