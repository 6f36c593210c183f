"""Real touches and keys, by the DevTools protocol. A touch carries its own time."""

import time

# Paths of a thumb that means to go left, in pixels from where it lands.
SWIPES = {
    "straight": [(-12, 0), (-40, 1), (-90, 2)],
    "arc": [(-10, -1), (-28, -6), (-50, -20), (-66, -45), (-72, -80)],
    "diagonal start": [(-9, -10), (-17, -18), (-45, -24), (-85, -26)],
    "hook": [(-30, 0), (-80, 3), (-88, 20), (-84, 52)],
    "spring back": [(-35, 2), (-85, 4), (-60, 4), (-40, 5)],
    "wobble": [(4, 5), (-3, -6), (-30, 9), (-55, -18), (-85, 14)],
}
# The character at each of these positions.
POSITIONS = ("KeyW", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyY", "KeyH", "KeyJ", "Slash", "KeyT")
LAYOUTS = {
    "US": "wasdzyhj/t",
    "AZERTY": "zqsdwyhj!t",
    "QWERTZ": "wasdyzhj-t",
    "Dvorak": ",aoe;fdhzy",
    "Cyrillic": "цфывянро.е",  # noqa: RUF001
    "Greek": "ςασδζυηξ/τ",
}
CTRL, META, SHIFT = 2, 4, 8


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._time = 0.0

    def touch(self, phase, *points, after_ms=10):
        """`points` are (x, y) or (x, y, finger): those that are down, or for End that lift."""
        self._time = self._time + after_ms / 1000 if self._time else time.time()
        touches = [{"x": x, "y": y, "id": sum(finger)} for x, y, *finger in points]
        event = {"type": f"touch{phase}", "touchPoints": touches, "timestamp": self._time}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, point, held_ms=40):
        self._time = 0
        self.touch("Start", point)
        self.touch("End", after_ms=held_ms)

    def swipe(self, start, *paths):
        """A finger for each path, side by side."""
        self._time = 0
        starts = [(start[0], start[1] + 50 * finger, finger) for finger in range(len(paths))]
        self.touch("Start", *starts)
        for steps in zip(*paths, strict=True):
            moved = zip(starts, steps, strict=True)
            self.touch(
                "Move", *((x + across, y + down, at) for (x, y, at), (across, down) in moved)
            )
        self.touch("End")

    def overlapping_taps(self, first, second):
        self._time = 0
        self.touch("Start", (*first, 0))
        self.touch("Start", (*first, 0), (*second, 1), after_ms=70)
        self.touch("End", (*first, 0))
        self.touch("End")

    def key(self, key, code, modifiers=0, repeat=False):
        event = {"key": key, "code": code, "modifiers": modifiers, "autoRepeat": repeat}
        text = {"text": "\r"} if key == "Enter" else {}
        self._devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", **event, **text})

    def position(self, layout, code):
        self.key(LAYOUTS[layout][POSITIONS.index(code)], code)

    def letter(self, layout, letter, modifiers=0):
        """The key that has the letter printed on it."""
        characters = LAYOUTS[layout] if letter in LAYOUTS[layout] else LAYOUTS["US"]
        at = characters.index(letter)
        self.key(LAYOUTS[layout][at], POSITIONS[at], modifiers)
