"""The setting that gives each number a colour."""

import json
from itertools import combinations, pairwise
from math import dist

import pytest

from bytefall.cli.site.look.colours import contrast
from bytefall.cli.site.look.roles import main_roles, number_roles
from bytefall.cli.site.look.sheets import generated_files, palettes
from bytefall.games.drop.blocks import BITS, CRACKED_LAYER, LAYER
from bytefall.ui.drop.board.looks import LOOKS, look_of
from bytefall.ui.look.numbers import NUMBERS, fill_of, ink_of
from tests.ui.arcade.playing import opened
from tests.ui.drop.careers import at_the_menu, in_the_game, staged, veteran
from tests.ui.tab import Tab, text_of, walk

SWITCH = "A COLOUR FOR EACH NUMBER"
GROUNDS = ("page", "page-lit", "panel", "board", "bit-fill")
TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))

every_palette = pytest.mark.parametrize("palette", palettes().values(), ids=palettes())


def oklab(colour):
    """A space in which distance is how different two colours look. 0.02 can just be seen."""

    def times(matrix, vector):
        return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]

    light = [(channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:])]
    return times(TO_OKLAB, [cone ** (1 / 3) for cone in times(TO_CONES, light)])


def drawn(block, junk=""):
    look = look_of(block, junk)
    return json.dumps(LOOKS[look] if isinstance(look, str) else look)


@every_palette
def test_each_number_is_legible_on_all_that_it_is_drawn_on(palette):
    roles = main_roles(palette) | number_roles(palette)
    ratios = {
        (number, ground): contrast(roles[ink_of(number)], roles[ground])
        for number in range(1, 10)
        for ground in (*GROUNDS, fill_of(number))
    }

    assert min(ratios.values()) >= palette.least_contrast >= 4.5, min(ratios, key=ratios.get)


@every_palette
def test_no_two_look_alike_and_neighbours_least_of_all(palette):
    roles = number_roles(palette)
    inks = [oklab(roles[ink_of(number)]) for number in NUMBERS]

    assert min(dist(*pair) for pair in combinations(inks, 2)) >= 0.06
    assert min(dist(*pair) for pair in pairwise(inks)) >= 0.14


def test_a_theme_of_greys_gives_the_arcade_its_hues_back():
    roles = number_roles(palettes()['[data-theme="monochrome"]'])

    assert dist(oklab(roles["hue-red"]), oklab(roles["hue-green"])) > 0.2


def test_forced_colours_win():
    sheet = generated_files()["numbers.css"]

    assert sheet.startswith("@media not (forced-colors: active) {")
    assert sheet.count("@media") == 1


def test_only_a_number_that_shows_has_its_colour():
    for number, bit in BITS.items():
        for block in (bit, bit._replace(infected=True), bit._replace(lock=2)):
            assert ink_of(number) in drawn(block)
            assert drawn(block, "%") == drawn(block._replace(number=1), "%")
            assert "number-" not in drawn(block, "%")
        for layer in (LAYER, CRACKED_LAYER):
            assert "number-" not in drawn(layer._replace(hidden=number))


def test_current_is_marked_with_the_number_that_it_shows():
    [piece] = [node for node in walk(in_the_game(staged()).tree) if node["$"] == "span.piece"]

    assert str(piece["data_number"]) == text_of(piece)


@pytest.mark.parametrize("game", ["checksum", "decode"])
def test_the_arcade_colours_the_numbers_that_it_draws_alike(game):
    tab = opened(f"play/{game}/easy/a")

    assert ink_of(2) in str([call for call in tab.calls if call[:2] == ("stage", "define")])


def test_it_starts_off_and_both_pages_share_it():
    tab = at_the_menu(veteran())
    assert tab.shell.settings.numbers == "plain"
    tab.press("SETTINGS", SWITCH)
    assert tab.last_call("device", "look")[0]["numbers"] == "coloured"

    arcade = Tab("arcade", local=tab.local)
    assert arcade.last_call("device", "look")[0]["numbers"] == "coloured"
    arcade.router.open_card("settings")
    arcade.signal("visible", True)
    arcade.press(SWITCH)
    assert arcade.last_call("device", "look")[0]["numbers"] == "plain"
