"""Nothing flashes more than three times a second: WCAG 2.3.1, which guards against seizures.

The world's lightning and its LIGHTS OUT are tested with the world.
"""

import json
import re
import subprocess
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest

from bytefall.career.shared.settings import ANIMATION_SPEEDS
from bytefall.games.drop.names import ExploitName
from bytefall.ui.game.replay.viewer import SPEEDS
from tests.ui.drop.careers import in_the_game, staged
from tests.ui.drop.stories import with_a_chain
from tests.ui.replay.records import game_of, watching

MOST_FLASHES = 3
ROOT = Path(__file__).parents[3]
STYLES = ROOT / "static/styles"
LIGHT = re.compile(r"(?<![\w-])(?:opacity|visibility|filter|(?:\w+-)?(?:color|shadow)):[^;]+")
# When a visualizer pulses, in three seconds of a drum that is struck ten times a second.
PULSES = """
  import { Hearing } from "./js-glue/viz/hearing.js";
  const hearing = new Hearing();
  hearing.ear.listen = () => {};
  const times = [];
  for (let frame = 0; frame < 180; frame++) {
    hearing.ear.levels.fill(frame % 6 ? 0 : 1);
    if (hearing.listen(undefined, 1 / 60, frame / 60, {}).pulse === 1) times.push(frame / 60);
  }
  console.log(JSON.stringify(times));
"""


def busiest_second(times):
    return max((sum(0 <= other - time < 0.999 for other in times) for time in times), default=0)


def changes_of_light(keyframes):
    """How far through a cycle each one ends, from 0 to 1."""
    lights = {0: [], 100: []}
    for stops, body in re.findall(r"([^{}]+)\{([^}]*)\}", keyframes):
        for stop in re.findall(r"[\d.]+", stops.replace("from", "0").replace("to", "100")):
            lights[float(stop)] = LIGHT.findall(body) or lights.get(float(stop))
    stops = sorted((stop, light) for stop, light in lights.items() if light is not None)
    stops.append((100, stops[0][1]))
    return [stop / 100 for (_, before), (stop, light) in pairwise(stops) if light != before]


def flash_rates(css):
    """Flashes in the busiest second of each animation. A flash is a change there and back."""
    for name, keyframes in re.findall(r"@keyframes ([\w-]+) \{(.*?)\n\}", css, re.DOTALL):
        changes = changes_of_light(keyframes)
        for use in re.findall(rf"(?:animation:|--motion:|,)\s+{name} ([^;,]*)", css):
            # Where a variable sets the length, one cycle is taken to fall within a second.
            timed = re.match(r"([\d.]+)s", use)
            seconds = float(timed[1]) if timed else 0.9
            count = timed and re.search(r" (\d+|infinite)(?: |$)", use)
            cycles = int(count[1].replace("infinite", "20")) if count else 1
            times = [(cycle + at) * seconds for cycle in range(cycles) for at in changes]
            yield f"{name} {use}", busiest_second(times) // 2


def test_a_strobe_is_found_and_a_shiver_is_not():
    css = """a { animation: strobe 0.2s steps(1) infinite; } b { animation: strobe 0.2s 2; }
        i { animation: shiver 0.1s infinite; }
        @keyframes strobe { 50% { opacity: 0; }\n} @keyframes shiver { to { translate: 1px; }\n}"""

    assert [rate for _, rate in flash_rates(css)] == [5, 2, 0]


def test_no_style_sheet_flashes_too_fast():
    css = "".join(path.read_text() for path in STYLES.rglob("*.css"))
    rates = dict(flash_rates(css))
    hurried = re.findall(r"animation-duration: ([\d.]+)s", css)

    assert len(rates) > 50
    assert {use: rate for use, rate in rates.items() if rate > MOST_FLASHES} == {}
    assert all(float(seconds) * MOST_FLASHES >= 1 for seconds in hurried)


def flashes_on_the_board(game):
    """When each actor is lit, and when a wash is laid over a quarter of the board or more."""
    tab = in_the_game(game)
    tab.press("Drop in column A")
    flashes = defaultdict(set)
    for ms, action, *values in tab.last_call("stage", "play")[1]["steps"]:
        second = ms / 1000 / ANIMATION_SPEEDS["fast"]
        if action in ("put", "tween") and values[-1].get("flash"):
            flashes[values[0]].add(second)
        if action == "put" and cells_washed(values[1]) >= 12:
            flashes["large"].add(second)
    return flashes


def cells_washed(look):
    """A look that goes by name is a block."""
    if isinstance(look, str):
        return 1
    width, height, shapes = look
    return width * height if any("fill" in shape for shape in shapes) else 0


def test_a_long_chain_does_not_flash_too_fast():
    game = staged()
    game.state = with_a_chain(game.state, 5)
    flashes = flashes_on_the_board(game)

    assert len(flashes) >= 5
    assert max(map(busiest_second, flashes.values())) <= MOST_FLASHES


@pytest.mark.parametrize("exploit", sorted(set(get_args(ExploitName)) - {"PIVOT", "SWAP"}))
def test_no_exploit_flashes_too_fast(exploit):
    flashes = flashes_on_the_board(staged().set("65=.... 756=567", armed=exploit))

    assert max(map(busiest_second, flashes.values()), default=0) <= MOST_FLASHES


def metered(tab, speed):
    """When each cell lights up, if all that the page has played is shown at this speed."""
    calls = [call[1:] for call in tab.calls if call[0] == "stage"]
    looks = {name: look for call in calls if call[0] == "define" for name, look in call[1].items()}
    timelines = [call[2] for call in calls if call[0] == "play"]
    *_, size, steps = next(call for call in calls if call[0] == "show")
    job = {"looks": looks, "size": size, "steps": steps, "timelines": timelines, "speed": speed}
    meter = Path(__file__).with_name("light_meter.js")
    return json.loads(subprocess.check_output(["node", meter], input=json.dumps(job), text=True))


@pytest.mark.parametrize("kind", ["classic", "merge", "codebreaker", "defrag", "decode"])
def test_no_cell_flashes_too_fast_at_any_speed_of_a_game_or_a_replay(kind):
    tab = watching(game_of(kind))
    tab.press("Watch")
    tab.wait(1_000_000)

    for speed in (1, ANIMATION_SPEEDS["fast"], max(SPEEDS), ANIMATION_SPEEDS["instant"]):
        onsets = metered(tab, speed)
        assert onsets or speed > 1
        assert max(map(busiest_second, onsets), default=0) <= MOST_FLASHES, speed


def test_the_visualizers_skip_the_beats_of_a_drum_roll():
    printed = subprocess.check_output(["node", "--input-type=module", "-e", PULSES], cwd=ROOT)

    assert busiest_second(json.loads(printed)) == MOST_FLASHES
