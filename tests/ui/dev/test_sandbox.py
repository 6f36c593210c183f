"""The bot sandbox's buttons, on the real world."""

import pytest

from bytefall.career.world.save import MINDS
from bytefall.world.bots.figure import INKS
from bytefall.world.scenes.table import SCENES
from bytefall.world.seasons.table import SEASONS
from bytefall.world.visitors.table import VISITORS
from bytefall.world.weather.table import WEATHERS
from tests.ui.monkey import play_at_random
from tests.ui.tab import Tab

METAL = [8.0, 180, "blast"]


class Sandbox(Tab):
    def __init__(self):
        super().__init__("dev", "bots")
        self.signal("world-room", [360, 640, 0, 0, 0, 0, 0, 2])
        self.signal("world-open")
        self.tool = self.page.launcher.tools["bots"].sandbox
        self.live(1)

    @property
    def world(self):
        return self.tool.world

    def live(self, seconds, music=None):
        for _ in range(round(seconds * 10)):
            self.signal("world-tick", music)

    def stamps(self):
        return [self.tool.picture.marks_of(bot)[0] for bot in self.world.bots]


@pytest.mark.parametrize(
    ("tab", "table"),
    [("VISITS", VISITORS), ("SEASON", SEASONS), ("SKY", WEATHERS), ("PLACE", SCENES)],
)
def test_every_row_of_a_table_has_a_button(tab, table):
    sandbox = Sandbox()
    sandbox.press(tab)
    assert [name for name in table if not sandbox.find(name)] == []


def test_bots_are_called_and_dismissed_and_their_minds_show_but_are_not_kept():
    sandbox = Sandbox()
    sandbox.press("BUNKER", "GLITCH")
    sandbox.live(1)
    assert {bot.name for bot in sandbox.world.bots} == INKS.keys()
    sandbox.press("INSANE", "BOT")
    assert "GLITCHINSANE" in sandbox.text
    sandbox.live(32)
    assert "BOTAWAY" in sandbox.text
    assert sandbox.local.get(MINDS.name) is None


def test_every_visitor_comes_when_sent_whatever_the_season():
    sandbox = Sandbox()
    sandbox.live(8)
    sandbox.press("VISITS")
    for name in VISITORS:
        sandbox.press(name)
        assert sandbox.world.named(name)
        sandbox.live(0.3)


def test_seasons_weather_scenes_and_fog_take_hold():
    sandbox = Sandbox()
    sandbox.press("SEASON", "CHRISTMAS", "SKY", "HAIL", "PLACE", "FARM")
    sandbox.live(3)
    assert "WINTER // CHRISTMAS // FARM // HAIL" in sandbox.text
    sandbox.press("SKY", "BLOOD FOG")
    sandbox.live(3)
    assert "haunted" in sandbox.world.conditions and len(sandbox.world.bots) == 2
    sandbox.press("LIFT THE FOG")
    assert not sandbox.world.conditions


def test_the_street_takes_a_view_and_cuts_in_when_asked():
    sandbox = Sandbox()
    sandbox.press("PLACE", "NIGHT MARKET", "RES 2X", "CLOSE-UP")
    sandbox.live(25)
    assert sandbox.world.scene == "CYBERPUNK STREET"
    assert "closeup" not in sandbox.world.wishes


def test_pixel_mode_redraws_the_bots_finer_with_hair_on_a_coarser_screen():
    sandbox = Sandbox()
    sandbox.press("CORE DUMP")
    sandbox.live(1, METAL)
    assert all(bot.drum for bot in sandbox.world.bots)
    assert {stamp.art.fine for stamp in sandbox.stamps()} == {1}
    window = sandbox.last_call("lane", "run")[0]
    sandbox.press("PIXEL MODE")
    assert {stamp.art.fine for stamp in sandbox.stamps()} == {2}
    assert sandbox.last_call("lane", "run")[0] != window
    sandbox.live(0.1, METAL)
    assert "'Line'" in str(sandbox.last_call("lane", "show"))


def test_the_bots_do_the_dance_from_the_frame_editor():
    sandbox = Sandbox()
    sandbox.press("DRAWN DANCE", "Dev & testing", "FRAME EDITOR", "TAP", "COPY")
    sandbox.press("Dev & testing", "BOT SANDBOX")
    seen = set()
    for _ in range(20):
        sandbox.live(1)
        seen |= {len(stamp.dance) for stamp in sandbox.stamps()}
    assert 3 in seen


def test_the_world_lives_through_any_buttons():
    sandbox = Sandbox()
    for seed in range(25):
        sandbox.reload = lambda: sandbox
        play_at_random(sandbox, seed, steps=4)
        sandbox.signal("link", "bots")
        sandbox.live(1.5, METAL if seed % 2 else None)
    assert sandbox.world.ticks
