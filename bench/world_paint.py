"""Paints the world's marks without a browser, as js-glue/world does, for looking at the art."""

import struct
import zlib
from functools import cache
from itertools import pairwise
from math import cos, floor, sin, tau

from bytefall.world.art import Sprite
from bytefall.world.marks import FLOOR, Burst, Haze, Line, Stamp, Swarm, Wash


@cache
def rgba(colour):
    red, green, blue, alpha = bytes.fromhex(colour[1:].ljust(8, "f"))
    return red, green, blue, alpha / 255


def noise(a, b=0):
    return sin(a * 127.1 + b * 311.7) * 43758.5453 % 1


class Image:
    """Pixels by column and row from the bottom left, `fine` to each of the world's."""

    def __init__(self, width, height, fine):
        self.width, self.height, self.fine = round(width * fine), round(height * fine), fine
        self.pixels = {}

    def box(self, colour, left, bottom, width, height, alpha=1, blend="over"):
        left, bottom = round(left * self.fine), round(bottom * self.fine)
        right = left + max(1, round(width * self.fine)) if width > 0 else left
        top = bottom + max(1, round(height * self.fine))
        for y in range(max(0, bottom), min(self.height, top)):
            for x in range(max(0, left), min(self.width, right)):
                under = self.pixels.get((x, y), (0, 0, 0, 0))
                self.pixels[x, y] = blended(under, colour, colour[3] * alpha, blend)

    def paste(self, art, left, bottom, flip=False, alpha=1, blend="over", scale=1, keep=None):
        source = baked(art)
        size = scale / source.fine
        for (x, y), colour in source.pixels.items():
            if keep is None or keep(x, y):
                across = source.width - 1 - x if flip else x
                self.box(colour, left + across * size, bottom + y * size, size, size, alpha, blend)


def blended(under, colour, alpha, blend):
    if blend == "erase":
        return *under[:3], under[3] * (1 - alpha)
    pairs = zip(under[:3], colour, strict=False)
    if blend == "atop":
        return *(old + (new - old) * alpha for old, new in pairs), under[3]
    kept = under[3] if blend == "add" else under[3] * (1 - alpha)
    cover = min(1, kept + alpha)
    return *(min(255, (old * kept + new * alpha) / (cover or 1)) for old, new in pairs), cover


@cache
def baked(art):
    image = Image(art.width, art.height, art.fine)
    if isinstance(art, Sprite):
        for y, row in enumerate(reversed(art.rows)):
            for x, letter in enumerate(row):
                if letter in art.palette:
                    image.pixels[x, y] = rgba(art.palette[letter])
        return image
    for paint, left, bottom, width, height, blend, alpha, flip in art.pieces:
        if isinstance(paint, str):
            image.box(rgba(paint), left, bottom, width, height, alpha, blend)
        else:
            image.paste(paint, left, bottom, flip, alpha, blend)
    return image


def stamp(image, mark, world):
    art = mark.art
    if mark.dance:
        art = mark.dance[int(world.beat / mark.beats % 1 * len(mark.dance))]
    width = art.width * mark.scale
    lefts = [floor(mark.x - width / 2 + 0.5)]
    if mark.tiled:
        first = (lefts[0] + mark.drift * world.time) % width - width
        lefts = [first + width * tile for tile in range(int(world.width / width) + 2)]
    lost = max(mark.dissolve, mark.scatter)

    def keep(x, y):
        return noise(x, y) >= lost and y >= mark.sunk * art.fine

    for left in lefts:
        bottom = mark.y + FLOOR - mark.sunk
        image.paste(art, left, bottom, mark.flip, mark.alpha, mark.blend, mark.scale, keep)


def wash(image, mark, world):
    stops = [rgba(colour) for colour in (*mark.colours, mark.colours[-1])]
    top = min(mark.top, world.height)
    for y in range(round(mark.bottom), round(top)):
        at, share = divmod((y - mark.bottom) / (mark.top - mark.bottom) * (len(stops) - 2), 1)
        at = max(0, int(at))
        colour = [a + (b - a) * share for a, b in zip(stops[at], stops[at + 1], strict=True)]
        image.box(colour, mark.left, y + FLOOR, mark.right - mark.left, 1, mark.alpha, mark.blend)


def line(image, mark, world):
    size = mark.thickness
    for (x, y), (to_x, to_y) in pairwise(mark.points):
        steps = max(1, round(max(abs(to_x - x), abs(to_y - y)) / size))
        for step in range(steps + 1):
            at = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps + FLOOR
            image.box(rgba(mark.colour), *at, size, size, mark.alpha)


def swarm(image, mark, world):
    width, height = world.width + 20, max(1, min(mark.top, world.height) - mark.bottom)
    for speck in range(round(mark.density * width * height / 10_000)):
        time = world.time * (0.7 + 0.6 * noise(speck, 3))
        phase = noise(speck, 4) * tau
        x = (noise(speck, 1) * width + mark.vx * time + mark.sway * sin(time + phase)) % width - 10
        y = noise(speck, 2) * height + mark.vy * time + mark.sway / 2 * cos(time * 1.3 + phase)
        y = y % height + mark.bottom
        alpha = mark.alpha * (0.5 + sin(time * mark.twinkle * tau + phase) / 2) ** (
            mark.twinkle > 0
        )
        look = mark.looks[speck % len(mark.looks)]
        if isinstance(look, str):
            tail = x - mark.vx * mark.streak, y - mark.vy * mark.streak
            line(image, Line(0, look, ((x, y), tail), alpha, mark.size), world)
        else:
            image.paste(look, x, y + FLOOR, alpha=alpha)


def haze(image, mark, world):
    rows = max(1, round((mark.top - mark.bottom) / mark.grain))
    for x in range(0, round(world.width), mark.grain):
        ends = min(1, max(0, min(x - mark.left, mark.right - x) / 40))
        turn = (x - mark.drift * world.time) / mark.grain / 96 * tau
        for row in range(rows):
            billow = sin(3 * turn + 2 * sin(row * 0.5 + mark.z)) + sin(7 * turn + row * 0.9) / 2
            thickness = min(1, max(0, 1.1 * (1 - row / rows) * (0.8 + 0.22 * billow)))
            alpha = round(thickness * 6) / 6 * ends * mark.alpha
            bottom = mark.bottom + FLOOR + row * mark.grain
            image.box(rgba(mark.colour), x, bottom, mark.grain, mark.grain, alpha)


def burst(image, mark, world):
    age = world.time - mark.born
    for speck in range(mark.specks):
        angle = (speck + noise(speck, mark.born)) / mark.specks * tau
        reach = mark.speed * (0.4 + 0.6 * noise(speck, mark.x)) * age * (1 - age / mark.seconds / 2)
        x, y = mark.x + cos(angle) * reach, mark.y + sin(angle) * reach - mark.gravity * age**2 / 2
        colour = rgba(mark.colours[speck % len(mark.colours)])
        image.box(colour, x, y + FLOOR, mark.size, mark.size, max(0, 1 - (age / mark.seconds) ** 2))


PAINTERS = {Stamp: stamp, Wash: wash, Line: line, Swarm: swarm, Haze: haze, Burst: burst}


def painted(world, fine=2):
    image = Image(world.width, world.height + FLOOR, fine)
    marks = [mark for thing in world.things for mark in thing.draw()]
    for mark in sorted(marks, key=lambda mark: mark.z):
        PAINTERS[type(mark)](image, mark, world)
    return image


def write_png(path, image, zoom, ground):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    lines = []
    for y in reversed(range(image.height)):
        row = (image.pixels.get((x, y), (0, 0, 0, 0)) for x in range(image.width))
        shown = (blended(rgba(ground), pixel, pixel[3], "over")[:3] for pixel in row)
        lines += [b"\0" + b"".join(bytes(map(int, pixel)) * zoom for pixel in shown)] * zoom
    header = struct.pack(">IIBBBBB", image.width * zoom, image.height * zoom, 8, 2, 0, 0, 0)
    body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(lines)))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + body + chunk(b"IEND", b""))
