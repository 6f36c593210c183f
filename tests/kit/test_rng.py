from collections import Counter

from bytefall.kit.rng import Rng, stream


def test_it_gives_the_published_splitmix64_sequence():
    rng = Rng(1234567)

    assert [rng.bits(), rng.bits()] == [6457827717110365317, 3203168211198807973]


def test_streams_differ_by_seed_and_by_purpose():
    assert len({stream("a", "deal"), stream("b", "deal"), stream("a", "reveal")}) == 3


def test_between_covers_both_ends_evenly():
    rng = Rng(stream("even", "test"))

    counts = Counter(rng.between(1, 7) for _ in range(7000))

    assert sorted(counts) == [1, 2, 3, 4, 5, 6, 7]
    assert all(880 < count < 1120 for count in counts.values())


def test_a_shuffle_reaches_every_order():
    rng = Rng(1)

    assert len({tuple(rng.shuffled("abc")) for _ in range(100)}) == 6
