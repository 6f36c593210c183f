"""Sheets of the world's art. CPython runs the world, and the site's own painter draws it.

python -m bench.world_sheet out.png sprites visitors.sprites.monsters bots.dancing
python -m bench.world_sheet out.png frames "scene=lake&at=2026-07-01T21:00" "weather=rain&after=20"
python -m bench.world_sheet out.png frames "season=halloween&visitor=ghost&shots=8&every=0.5"

A frame's words are the world's wishes, and: at, seed, width, height, after (seconds), shots, every.
"""

import json
import sys
from datetime import UTC, datetime
from importlib import import_module
from math import inf
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from bench.harness import chromium
from bytefall.kit.calendar import Moment
from bytefall.world.art import Art
from bytefall.world.marks import FLOOR, Stamp, Z
from bytefall.world.picture import FIELDS, Picture
from bytefall.world.simulation import new_world
from bytefall.world.things import TICKS_A_SECOND
from bytefall.world.world import World

GLUE = Path(__file__).parents[1] / "js-glue"
SHEET = "<body style='width: 1500px; margin: 0; background: #0b1512'>"
PAINT = """async (json) => {
  const { Screen } = await import("/world/screen.js");
  const [fields, pictures] = JSON.parse(json);
  for (const [shown, changes] of pictures) {
    const screen = new Screen(() => {}, fields, Number.MIN_VALUE);
    screen.show(changes);
    screen.run(shown);
    screen.rest();
    screen.canvas.hidden = false;
    screen.canvas.style.margin = "4px";
    document.body.append(screen.canvas);
  }
}"""


def picture_of(world, scale=2):
    window = ("lane", world.width, world.height, FLOOR, 6, scale, 0, False)
    return window, Picture(art_a_tick=inf).changes(world)


def art_in(value):
    if isinstance(value, Art):
        yield value
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from art_in(item)


def sprites(module):
    names = vars(import_module(f"bytefall.world.{module}"))
    found = art_in([value for name, value in names.items() if not name.startswith("__")])
    for art in dict.fromkeys(found):
        stand = World("sheet", Moment(0))
        stand.width, stand.height = art.width, art.height - FLOOR
        stand.show(1, Stamp(Z.PROPS, art, art.width / 2, -FLOOR))
        yield picture_of(stand, scale=4)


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
        yield picture_of(world)


def answer(route):
    if path := urlsplit(route.request.url).path.lstrip("/"):
        route.fulfill(path=GLUE / path)
    else:
        route.fulfill(body=SHEET, content_type="text/html")


def write_sheet(browser, path, pictures):
    page = browser.new_page()
    page.route("**/*", answer)
    page.goto("http://sheet.invalid/")
    page.evaluate(PAINT, json.dumps([FIELDS, pictures]))
    page.locator("body").screenshot(path=path)
    page.close()


def main(out, kind, *subjects):
    make = {"sprites": sprites, "frames": frames}[kind]
    with chromium() as browser:
        write_sheet(browser, out, [picture for subject in subjects for picture in make(subject)])


if __name__ == "__main__":
    main(*sys.argv[1:])
