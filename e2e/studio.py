"""Sound rendered offline in a blank page, by the site's own glue."""

import json

from bytefall.cli.site.bundle import classic_script
from bytefall.kit.work import finish
from bytefall.sound.outputs import OUTPUTS
from bytefall.sound.score import arrange

LIMITER_KNEE = 0.75  # a peak under this was never touched by the limiter
RATE = 32_000


def score_of(song, *, sections=None, solo=None):
    """`sections` replaces the form, and `solo` leaves one part playing, without echo or room."""
    if sections:
        played = {name: song.sections[name] for name in sections.split()}
        song = song._replace(form=sections, sections=played)
    score = finish(arrange(song))
    for channel in score["channels"] if solo else ():
        channel.update(echo=0, room=0)
        if channel["name"] != solo:
            channel["gains"] = [0] * len(channel["gains"])
    return score


def seconds_of(score):
    beats = sum(len(score["sections"][name]["beats"]) for name in score["form"])
    return beats * 60 / score["tempos"][1]


class Studio:
    def __init__(self, page):
        self.page = page
        page.add_script_tag(content=classic_script("e2e/studio.js"))

    def score(self, score, *, seconds=None, height=3, output="headphones", cues=()):
        job = {"score": score, "seconds": seconds or seconds_of(score), "height": height}
        return self.run("score", job | {"cues": cues, "stages": OUTPUTS[output].stages})

    def effect(self, notes, output="headphones"):
        seconds = max(note.at_ms + note.ms for note in notes) / 1000 + 0.05
        job = {"notes": notes, "seconds": seconds, "stages": OUTPUTS[output].stages}
        return self.run("effect", job)

    def run(self, method, job):
        text = json.dumps({"rate": RATE} | job)
        return self.page.evaluate(
            "([method, job]) => studio[method](JSON.parse(job))", [method, text]
        )
