"""Single frames of the visualizers, drawn in a blank page by the site's own glue."""

import base64
import json

from bytefall.cli.site.bundle import classic_script
from bytefall.sound.tracks import COMPOSED
from bytefall.ui.viz.visualizers import scene
from e2e.studio import score_of

ROLES = ("ground", "rule", "dim", "ink", "accent", "bright", "danger")
INKS = {
    "terminal": "01120a 1c3d33 3aad79 39ff8f ffd166 b9f3d3 ff4d5e",
    "paper": "ebe5d7 bdb5a1 5a584f 1b1d1c 7d4700 2e302e a81c1c",
    "spectrum": "08080c 333340 9a9ab0 ff9494 f4f4ff dedee8 94ffc9",
}


class Easel:
    def __init__(self, page, seconds):
        self.page = page
        page.add_script_tag(content=classic_script("e2e/easel.js"))
        score = score_of(COMPOSED["BYTEFALL THEME"], sections="verse")
        self.run("record", {"score": score, "seconds": seconds})

    def draw(self, name, settings=None, *, theme="terminal", **changes):
        inks = [[byte / 255 for byte in bytes.fromhex(ink)] for ink in INKS[theme].split()]
        job = {
            "scene": scene(name, settings or {}, calm=False, counting=False),
            "colours": dict(zip(ROLES, inks, strict=True), rainbow=int(theme == "spectrum")),
            "size": (120, 80),
            "scale": 1,
            "frames": 20,
            "silent": False,
        }
        drawn = self.run("draw", job | changes)
        return drawn | {"picture": base64.b64decode(drawn["picture"].partition(",")[2])}

    def run(self, method, job=None):
        script = "([method, job]) => easel[method](JSON.parse(job))"
        return self.page.evaluate(script, [method, json.dumps(job)])
