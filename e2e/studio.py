"""Sound rendered offline in a blank page, by the site's own glue."""

import json
from pathlib import Path

from bytefall.cli.site.bundle import classic_script
from bytefall.kit.work import finish
from bytefall.sound.bloxorz import BLOXORZ_EFFECTS
from bytefall.sound.effect_sets import EFFECT_SETS
from bytefall.sound.effects import EFFECTS
from bytefall.sound.outputs import OUTPUTS
from bytefall.sound.score import arrange
from bytefall.sound.story_effects import STORY_EFFECTS
from bytefall.sound.tron import TRON_EFFECTS

DEVICES = Path(__file__).with_name("devices.js")
LIMITER_KNEE = 0.75  # a peak under this was never touched by the limiter
RATE = 32_000

EFFECT_TABLES = {name: effect_set.effects() for name, effect_set in EFFECT_SETS.items()} | {
    "TERMINAL": EFFECTS,  # the Arcade's too
    "STORY": STORY_EFFECTS,
    "BLOXORZ": BLOXORZ_EFFECTS,
    "TRON": TRON_EFFECTS,
}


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
        stages = OUTPUTS[output].stages
        start = 0.3 if stages else 0.01  # a compressor begins shut
        seconds = start + max(note.at_ms + note.ms for note in notes) / 1000 + 0.05
        job = {"notes": notes, "start": start, "seconds": seconds, "stages": stages}
        return self.run("effect", job)

    def nodes_through_an_hour(self, scores):
        """How many audio nodes the browser holds after each ten minutes: five songs."""
        tools = self.page.context.new_cdp_session(self.page)
        tools.send("Performance.enable")
        job = {"scores": scores, "notes": EFFECTS["blast"], "seconds": 3600, "songSeconds": 120}
        self.run("marathon", job | {"rate": 3000})
        for until in range(600, 3601, 600):
            # A node that has been collected is freed only as the sound goes on.
            for second in (until - 4, until - 2, until):
                self.run("playOn", {"until": second})
                tools.send("HeapProfiler.collectGarbage")
            metrics = tools.send("Performance.getMetrics")["metrics"]
            yield next(int(each["value"]) for each in metrics if each["name"] == "AudioHandlers")

    def run(self, method, job):
        text = json.dumps({"rate": RATE} | job)
        return self.page.evaluate(
            "([method, job]) => studio[method](JSON.parse(job))", [method, text]
        )
