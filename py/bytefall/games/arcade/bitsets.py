"""Sets of small numbers held in one integer, so that a solver treats a whole board at once."""


def members(bitset: int) -> list[int]:
    """The numbers in `bitset`, lowest first."""
    numbers = []
    while bitset:
        highest = bitset.bit_length() - 1
        numbers.append(highest)
        bitset ^= 1 << highest
    numbers.reverse()
    return numbers
