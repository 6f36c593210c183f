"""Sheets of the world's art, without a browser.

python -m bench.world_sheet out.png sprites visitors.table bots.gear
python -m bench.world_sheet out.png frames "scene=lake&at=2026-07-01T21:00" "weather=rain&after=20"
python -m bench.world_sheet out.png frames "season=halloween&visitor=ghost&shots=8&every=0.5"

A frame's words are the world's wishes, and: at, seed, width, height, after (seconds), shots, every.
"""

import sys
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qsl

from bench.world_paint import Image, painted, write_png
from bytefall.kit.calendar import Moment
from bytefall.world.art import Art
from bytefall.world.simulation import new_world
from bytefall.world.things import TICKS_A_SECOND

SHEET_WIDTH = 760
GAP = 4


def art_in(value):
    if isinstance(value, Art):
        yield value
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from art_in(item)


def drawn(art):
    image = Image(art.width, art.height, 2)
    image.paste(art, 0, 0)
    return image


def sprites(module):
    names = vars(import_module(f"bytefall.world.{module}"))
    found = art_in([value for name, value in names.items() if not name.startswith("__")])
    return [drawn(art) for art in dict.fromkeys(found)]


def frames(query):
    words = {"bots": "4"} | dict(parse_qsl(query))
    at = datetime.fromisoformat(words.get("at", "2026-05-12T12:00")).replace(tzinfo=UTC)
    start = int(at.timestamp() * 1000)
    world = new_world(words.get("seed", "sheet"), Moment(start), words)
    world.width, world.height = int(words.get("width", 180)), int(words.get("height", 90))
    waits = [words.get("after", 10)] + [words.get("every", 1)] * (int(words.get("shots", 1)) - 1)
    for seconds in waits:
        for _ in range(round(float(seconds) * TICKS_A_SECOND)):
            world.tick(Moment(start + round(world.time * 1000)))
        yield painted(world)


def write_sheet(path, images, zoom=2, ground="#0b1512"):
    """Lays images out in rows."""
    placed, left, top, row_height = [], 0, 0, 0
    for image in images:
        if left and left + image.width > SHEET_WIDTH:
            left, top, row_height = 0, top + row_height + GAP, 0
        placed.append((image, left, top))
        left, row_height = left + image.width + GAP, max(row_height, image.height)
    sheet = Image(max(left + image.width for image, left, _ in placed), top + row_height, 1)
    for image, left, top in placed:
        bottom = sheet.height - top - image.height
        sheet.pixels |= {(left + x, bottom + y): pixel for (x, y), pixel in image.pixels.items()}
    write_png(Path(path), sheet, zoom, ground)


if __name__ == "__main__":
    out, kind, *subjects = sys.argv[1:]
    make = {"sprites": sprites, "frames": frames}[kind]
    write_sheet(out, [image for subject in subjects for image in make(subject)])
