"""The page as it reaches someone with an ad blocker, an emoji font or no colour vision."""

import json
import re
from pathlib import Path

from bytefall.games.drop.blocks import BITS, CRACKED_LAYER, LAYER, Block
from bytefall.ui.drop.board.looks import LOOKS, look_of

ROOT = Path(__file__).parents[3]
STYLES = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("static/styles/**/*.css")}
VIEWS = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("py/bytefall/ui/**/*.py")}

BLOCKED = re.compile(r"(^|[-_])(ads?|advert\w*|sponsor\w*|promo)([-_]|$)")
# The blocks of Unicode from which a phone takes emoji: arrows, shapes, dingbats and pictures.
PICTORIAL = "\u2190-\u2bff\U0001f000-\U0001faff"


def test_no_element_has_a_name_that_an_ad_blocker_hides():
    names = {name for text in STYLES.values() for name in re.findall(r"[.#]([a-z][\w-]*)", text)}
    for text in VIEWS.values():
        for selector in re.findall(r'"\w*((?:[.#][a-z][\w-]*)+)"', text):
            names.update(re.split("[.#]", selector))

    assert len(names) > 200
    assert [name for name in names if BLOCKED.search(name)] == []


def test_no_symbol_is_left_for_a_phone_to_draw_as_an_emoji():
    def unescaped(css):
        return re.sub(r"\\([0-9A-F]{4,5}) ?", lambda code: chr(int(code[1], 16)), css)

    texts = VIEWS | {path: unescaped(css) for path, css in STYLES.items()}
    bare = re.compile(f"[{PICTORIAL}](?<!\N{MINUS SIGN})(?!\N{VARIATION SELECTOR-15})")

    assert [path.name for path, text in texts.items() if bare.search(text)] == []


def test_every_kind_of_block_has_a_shape_of_its_own():
    def without_colour(data):
        if isinstance(data, dict):
            data = {key: data[key] for key in data.keys() - {"fill", "stroke", "glow", "alpha"}}
            return {key: without_colour(value) for key, value in data.items()}
        return [*map(without_colour, data)] if isinstance(data, list | tuple) else data

    three = BITS[3]
    blocks = [*BITS.values(), LAYER, CRACKED_LAYER, Block("bomb", 3), Block("trap", 0)]
    blocks += [three._replace(infected=True), three._replace(lock=2)]
    looks = [LOOKS[look] if isinstance(look, str) else look for look in map(look_of, blocks)]

    assert len({json.dumps(without_colour(look), sort_keys=True) for look in looks}) == len(blocks)


def test_a_shortfall_and_a_fault_have_a_frame_as_well_as_a_colour():
    css = "".join(STYLES.values())

    assert re.search(r"\[data-short\] \{[^}]*border: 1px dashed", css)
    assert re.search(r"\n\.fault \{[^}]*border: 1px solid", css)
