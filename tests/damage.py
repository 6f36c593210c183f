"""Seeded damage to text and to plain data, for whatever reads them."""

import copy
from functools import cache, partial
from typing import Literal, get_args, get_origin, get_type_hints

_hints = cache(get_type_hints)

_SPLINTERS = (
    *"/#%-_=.,:;\"'\\[]{} \t\r\n\0",
    *("%zz", "%C3", "%00", "-1", "0", "9" * 30, "9" * 5000, "1e999", "null", "<b>"),
    *("\N{SUPERSCRIPT TWO}", "\N{ARABIC-INDIC DIGIT THREE}", "\N{SNOWMAN}", "\ufeff", "\ud800"),
)
# Of the right type, and so the hardest to notice.
ODD_VALUES = {
    bool: (True, False),
    int: (0, -1, 1, 9, 400, -(10**6), 10**9, 2**53, -(2**62)),
    float: (0, -1.5, 0.001, 1e18),
    str: ("", " ", "x", "0", "easy", "A B", "<b>", "\N{SNOWMAN}", "\ud800", "x" * 5000),
}
WRONG_VALUES = (None, True, 7, 0.5, 10**400, 1e300, "x", [], [[]], {}, {"x": None})


def damaged_text(text, chance):
    """Cut short, or with a piece dropped, doubled, changed or added."""
    start = chance.randrange(len(text) + 1)
    end = start + chance.choice([0, 1, 1, 3, 20])
    before, piece, after = text[:start], text[start:end], text[end:]
    splinter = chance.choice(_SPLINTERS)
    folder = text.rpartition("/")[0]
    return chance.choice(
        [
            before,
            before + after,
            before + piece * 2 + after,
            before + piece.swapcase() + after,
            before + splinter + after,
            f"{folder}/{splinter}",
        ]
    )


def paths_in(data, path=()):
    """The way to every value inside `data`."""
    members = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in members:
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from paths_in(value, (*path, key))


def damaged_data(data, chance):
    """A copy with one value missing, renamed, of the wrong type or, most often, just odd."""
    data = holder = copy.deepcopy(data)
    # Chosen by shape, or a long list would draw nearly all of the damage.
    shapes = {}
    for path in paths_in(data):
        shape = tuple(key if isinstance(key, str) else 0 for key in path[:2] + path[2:][-1:])
        shapes.setdefault(shape, []).append(path)
    if not shapes:
        return data
    *way, key = chance.choice(chance.choice([*shapes.values()]))
    for step in way:
        holder = holder[step]
    roll = chance.random()
    if roll < 0.1:
        del holder[key]
    elif roll < 0.2 and isinstance(holder, dict):
        holder[chance.choice(ODD_VALUES[str])] = holder.pop(key)
    elif roll < 0.3:
        holder[key] = copy.deepcopy(chance.choice(WRONG_VALUES))
    else:
        holder[key] = _odd(holder[key], chance)
    return data


def _odd(value, chance):
    if isinstance(value, list):
        return chance.choice([[], value[:1], value[::-1], value * 9, [*value, "x"], [*value, 99]])
    if isinstance(value, dict):
        return chance.choice([{}, value | {"x": next(iter(value.values()), 1)}])
    if isinstance(value, str) and chance.random() < 0.4:
        return damaged_text(value, chance)
    return chance.choice(ODD_VALUES.get(type(value), WRONG_VALUES))


def scrambled(value, kind, chance, share):
    """A value that is still a `kind`, with about that `share` of its parts made odd."""
    again = partial(scrambled, chance=chance, share=share)
    hit, inner = chance.random() < share, get_args(kind)
    if hasattr(value, "_fields"):
        return value._make(map(again, value, _hints(type(value)).values()))
    if get_origin(kind) is dict:
        members = {key: again(item, inner[1]) for key, item in value.items()}
        return _odd(members, chance) if hit and members else members
    if get_origin(kind) is tuple and inner[-1] is Ellipsis:
        items = tuple(again(item, inner[0]) for item in value)
        return chance.choice([(), items[1:], items[::-1], items * 9]) if hit else items
    if get_origin(kind) is tuple:
        return tuple(map(again, value, inner))
    if hit and get_origin(kind) is Literal:
        return chance.choice(inner)
    if hit and kind in ODD_VALUES:
        return chance.choice(ODD_VALUES[kind])
    return value
