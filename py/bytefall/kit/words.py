"""Small pieces of English."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """One or more words as a sentence lists them: "A, B and C"."""
    *others, last = words
    return f"{', '.join(others)} {joiner} {last}" if others else last
