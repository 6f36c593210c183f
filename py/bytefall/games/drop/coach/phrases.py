"""Bits, layers and chains as a player would say them."""

from typing import Final

from bytefall.games.drop.coach.outcome import Outcome

_COUNTS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def count(number: int) -> str:
    """Small counts are spelt out, so that a digit is always a bit's number."""
    return _COUNTS[number] if number < len(_COUNTS) else str(number)


def a_bit(number: int) -> str:
    return f"{'an' if number == 8 else 'a'} {number}"


def numbers(bits: list[int]) -> str:
    """
    >>> numbers([8]), numbers([4, 4, 4]), numbers([2, 5])
    ('an 8', 'three 4s', 'two bits')
    """
    if len(bits) == 1:
        return a_bit(bits[0])
    return f"{count(len(bits))} {bits[0] if len(set(bits)) == 1 else 'bit'}s"


def cleared(outcome: Outcome) -> str:
    return numbers([number for _, number in outcome.cleared])


def layers(number: int) -> str:
    return "a layer" if number == 1 else f"{count(number)} layers"


def chain(outcome: Outcome) -> str:
    return f"a chain of {count(outcome.chain)}{'' if outcome.exact else ' or more'}"
