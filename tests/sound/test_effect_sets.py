from math import log2

import pytest

from bytefall.sound.effect_sets import EFFECT_SETS, TERMINAL
from bytefall.sound.effect_sets.kit import SHARED
from bytefall.sound.effects import EFFECTS, RISING
from bytefall.sound.scales import read_key

OTHERS = [each for each in EFFECT_SETS.values() if each is not TERMINAL]
each_set = pytest.mark.parametrize("effect_set", OTHERS, ids=lambda each: each.name)


def midi_of(note):
    return round(69 + 12 * log2(note.hertz / 440))


def test_there_are_eight_sets_each_in_a_key_of_its_own():
    assert len({each.key for each in EFFECT_SETS.values()}) == 8


@each_set
def test_a_set_has_its_own_take_on_the_common_moments_and_leaves_the_voices_alone(effect_set):
    assert {"tick", "land", "clear", "reward", "warn", "refuse", "win"} <= set(effect_set.own)
    assert set(effect_set.own) <= set(effect_set.effects()) == set(EFFECTS) - SHARED


@each_set
def test_a_borrowed_effect_keeps_its_rhythm_and_takes_the_sets_key_and_wave(effect_set):
    tally = effect_set.effects()["tally"]
    assert [note.at_ms for note in tally] == [note.at_ms for note in EFFECTS["tally"]]
    assert {note.wave for note in tally} == {effect_set.wave}
    assert all(read_key(effect_set.key).has(midi_of(note)) for note in tally)


@each_set
def test_a_chain_climbs_the_sets_own_scale(effect_set):
    first = next(note for note in effect_set.own["clear"] if note.wave != "metal")
    steps = effect_set.steps()
    chain = [midi_of(first) + link - link % 12 + steps[link % 12] for link in RISING]
    assert chain == sorted(set(chain))
    assert all(map(read_key(effect_set.key).has, chain))
