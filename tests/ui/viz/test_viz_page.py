import json
from itertools import groupby

import pytest

from bytefall.career.shared.storage import MemoryStorage
from bytefall.ui.viz.deck import LABELS_MS
from bytefall.ui.viz.files import LARGEST_MB, MOST_FILES
from bytefall.ui.viz.source import SourceChanged
from bytefall.ui.viz.visualizers import VISUALIZERS
from tests.ui.tab import Tab, walk

MICROPHONE = "MICROPHONE Whatever is playing out loud."


def scene(tab):
    return tab.last_call("viz", "show")[0]


def slide(tab, label, value):
    tab.signal("view", [tab.find(label)["on_input"], str(value)])


def with_files(*names):
    tab = Tab("viz")
    tab.signal("viz-files", [[name, 1000] for name in names])
    tab.signal("viz-source", "on")
    return tab


def test_the_groups_hold_twenty_four():
    groups = groupby(row.group for row in VISUALIZERS.values())
    assert [(name, len(list(rows))) for name, rows in groups] == [
        ("CLASSIC", 5),
        ("STEREO", 3),
        ("SHAPES", 5),
        ("RETRO", 3),
        ("OCEANS", 5),
        ("LAND & SPACE", 3),
    ]


def test_a_slider_can_reach_every_default_and_both_ends():
    for name, row in VISUALIZERS.items():
        for knob in row.knobs:
            for value in (knob.low, knob.default, knob.high):
                assert knob.nearest(value) == value, (name, knob.label)


def test_taps_go_round_every_style_and_the_choice_is_kept():
    tab = Tab("viz")
    for name in [*VISUALIZERS, "SPECTRUM"]:
        assert scene(tab)["name"] == name
        tab.press(f"{name} visualizer: next style")
    assert scene(tab.reload())["name"] == "WAVE"


def test_a_tap_on_the_picture_puts_the_drawer_away_and_keeps_the_style():
    tab = Tab("viz")
    tab.press("STYLES", "ORB", "ORB visualizer: close the styles")
    assert (scene(tab)["name"], tab.find("TUNNEL")) == ("ORB", None)


def test_settings_are_kept_for_each_style_until_they_are_put_back():
    tab = Tab("viz")
    tab.press("STYLES", "VECTORSCOPE")
    slide(tab, "TRAIL", 200)
    tab.press("LISSAJOUS")
    assert scene(tab)["settings"]["trail"] == 60
    slide(tab, "DOTS", 2.5)

    tab = tab.reload()
    assert "2.5 px" in tab.text
    tab.press("DEFAULT")
    assert scene(tab)["settings"]["dots"] == 1.5
    tab.press("VECTORSCOPE", "ALL DEFAULTS")
    assert scene(tab)["settings"]["trail"] == 200
    tab.press("CONFIRM?")
    assert scene(tab.reload())["settings"]["trail"] == 60


def test_the_sun_is_a_switch():
    tab = Tab("viz")
    tab.press("STYLES", "SYNTHWAVE GRID", "SUN")
    assert scene(tab.reload())["settings"]["sun"] == 0


def test_points_are_counted_only_while_the_count_is_shown():
    tab = Tab("viz")
    tab.press("STYLES", "OCEAN GRID")
    tab.signal("viz-reading", [None, 1247])
    assert scene(tab)["counting"]
    assert "1,250 points // 1,247 NOW" in tab.text
    tab.press("STYLES")
    assert not scene(tab)["counting"]


@pytest.mark.parametrize(
    ("saved", "used"),
    [(1e12, 96), (-3, 8), (13.2, 14), (2**63, 96), pytest.param(10**400, 28, id="damage")],
)
def test_a_saved_value_is_brought_into_range(saved, used):
    progress = {"style": "FROM A NEWER RELEASE", "tuned": {"SPECTRUM": {"bars": saved, "new": 1}}}
    local = MemoryStorage()
    local.put("viz", json.dumps({"format": 1, "progress": progress, "games": {}}))
    assert scene(Tab("viz", local=local))["settings"] == {"bars": used, "fall": 0.4, "lift": 3}


def test_in_full_screen_the_sides_change_style_and_the_labels_fade():
    def faded():
        return any(node.get("data_faded") for node in walk(tab.tree))

    tab = Tab("viz")
    tab.press("STYLES", "FULL SCREEN")
    assert tab.last_call("viz", "fillScreen") == (True,)
    tab.wait(LABELS_MS)
    assert faded()
    tab.press("Previous style")
    assert (scene(tab)["name"], faded()) == ("STAR FIELD", False)
    tab.signal("viz-left-full-screen")
    assert (tab.router.place.cards, tab.last_call("viz", "fillScreen")) == ((), (False,))


@pytest.mark.parametrize(
    ("decibels", "words"),
    [(None, "NO DATA"), (-120, "SILENT"), (-70, "LEVEL 1"), (-30, "LEVEL 50"), (3, "LEVEL 100")],
)
def test_the_corner_says_what_is_coming_in(decibels, words):
    tab = Tab("viz")
    tab.press(MICROPHONE)
    tab.signal("viz-source", "on")
    tab.signal("viz-reading", [decibels, None])
    assert tab.page.deck.source.readout == f"IN: {words}"


@pytest.mark.parametrize(
    ("button", "news", "words"),
    [
        (MICROPHONE, "NotAllowedError", "The microphone was refused"),
        (MICROPHONE, "NotFoundError", "No microphone was found"),
        (MICROPHONE, "TypeError", "cannot listen to a microphone"),
        (MICROPHONE, "ended", "STOPPED: TAP SOURCE"),
        ("ANOTHER TAB Share a tab, with its audio on.", "NoSound", "without its sound"),
    ],
)
def test_a_source_that_fails_says_why_and_is_let_go(button, news, words):
    tab = Tab("viz")
    tab.press(button)
    tab.signal("viz-source", news)
    assert words in tab.text
    assert tab.last_call("viz", "stopListening") == ()
    assert tab.find(button)


def test_files_play_in_turn_and_obey_the_buttons_and_the_lock_screen():
    tab = with_files("one.mp3", "<b>two.ogg")
    assert tab.last_call("viz", "play") == (True, "one")
    tab.press("Pause")
    assert tab.last_call("viz", "play") == (False, "one")
    tab.signal("viz-source", "ended")
    assert tab.last_call("viz", "listen") == ("file", 1)
    assert "<b>twoFILE 2 OF 2" in tab.text
    tab.signal("viz-media-key", "nexttrack")
    assert tab.last_call("viz", "listen") == ("file", 0)


@pytest.mark.parametrize(("button", "broken"), [("Next", "b"), ("Previous", "d")])
def test_a_file_that_will_not_play_is_named_and_passed_over(button, broken):
    tab = with_files("a.mp3", "b.txt", "c.mp3", "d.txt")
    tab.press(button)
    tab.signal("viz-source", "NotSupportedError")
    tab.signal("viz-source", "on")
    assert tab.last_call("viz", "listen") == ("file", 2)
    assert f"This browser cannot play {broken}.txt." in tab.text
    assert tab.find("Pause")


def test_a_list_stops_once_every_file_has_broken():
    tab = with_files(*"abcde")
    for _ in range(5):
        tab.signal("viz-source", "on")
        tab.signal("viz-source", "broken")
    assert "cannot play a, b, c and 2 more." in tab.text
    assert tab.find("Play")
    assert tab.page.deck.source.kind is None


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ([["big.wav", LARGEST_MB * 10**6 + 1]], "big.wav is over the limit of 500 MB"),
        ([["a.mp3", 1]] * (MOST_FILES + 1), "Pick up to 200"),
    ],
)
def test_files_past_the_limits_are_refused_and_the_old_ones_play_on(files, words):
    tab = with_files("one.mp3")
    tab.calls.clear()
    tab.signal("viz-files", files)
    assert words in tab.text
    assert tab.find("Pause")
    assert not [call for call in tab.calls if call[0] == "viz"]


def test_a_tab_that_is_taken_over_stops_listening_and_drawing():
    tab = Tab("viz")
    tab.press(MICROPHONE)
    tab.signal("lock-lost", tab.name)
    assert (scene(tab), tab.last_call("viz", "stopListening")) == (None, ())


def test_the_scene_follows_another_tab_and_the_device():
    tab = Tab("viz")
    Tab("viz", local=tab.local).press("STYLES", "ORB")
    tab.signal("stored-elsewhere", "viz")
    assert (scene(tab)["name"], scene(tab)["calm"]) == ("ORB", False)
    tab.signal("device", {"reduced_motion": True})
    assert scene(tab)["calm"]


def test_each_change_of_source_is_announced():
    tab, kinds = with_files("one.mp3", "two.mp3"), []
    tab.shell.events.subscribe({SourceChanged: lambda _: kinds.append(tab.page.deck.source.kind)})
    tab.press("Next", MICROPHONE)
    tab.signal("viz-source", "NotAllowedError")
    assert kinds == ["microphone", None]
