"""The sound and infection testers, the list of tracks and the mixer."""

import ast

import pytest

from bytefall.games.drop.infections import INFECTIONS, LOOKS
from bytefall.kit.work import finish
from bytefall.sound.effect_sets import EFFECT_SETS
from bytefall.sound.effects import EFFECTS
from bytefall.sound.generator.styles import STYLES
from bytefall.sound.mixes import MIXES, SILENT, remixed
from bytefall.sound.outputs import OUTPUTS
from bytefall.sound.score import HEIGHTS, arrange
from bytefall.sound.story_effects import STORY_EFFECTS
from bytefall.sound.tracks import COMPOSED, TRACKS
from bytefall.ui.dev.audio.moments import MOMENTS
from bytefall.ui.drop.board.signs import SIGNS
from tests.ui.drop.careers import at_the_menu, veteran
from tests.ui.tab import Tab, text_of, walk


def press_first(tab, label):
    """Several games have a sound of one name, and ByteFall's comes first."""
    node = next(node for node in walk(tab.tree) if "on_click" in node and text_of(node) == label)
    tab.signal("view", [node["on_click"]])


def music_call(tab, method):
    return next(call[3] for call in tab.calls[::-1] if call[:3] == ("sound", "music", method))


def slide(tab, part, db):
    tab.signal("view", [tab.find(f"{part} level")["on_input"], str(db)])


def gains_of(score):
    return {channel["name"]: channel["gains"] for channel in score["channels"]}


def test_every_sound_of_bytefall_has_a_moment():
    assert MOMENTS.keys() == EFFECTS.keys() | STORY_EFFECTS.keys()


def test_each_moment_plays_its_sound_and_no_other():
    tab = Tab("dev", "sounds")
    for name, moment in MOMENTS.items():
        tab.calls.clear()
        press_first(tab, name.upper())
        assert [*tab.last_call("sound", "define")[0]] == [name]
        assert f"'play', '{name}'" in str(tab.calls), name
        assert moment.caption in tab.text
        tab.finish_animation()


def test_stepping_through_the_sets_plays_the_sound_again_in_each():
    tab, takes = Tab("dev", "sounds"), set()
    press_first(tab, "CLEAR")
    for _ in EFFECT_SETS:
        tab.press("Next set")
        takes.add(str(tab.last_call("sound", "restyle")[0]["clear"]))
    assert len(takes) == len(EFFECT_SETS)
    tab.signal("back")
    assert tab.last_call("sound", "restyle")[0] == {}
    assert tab.last_call("sound", "define")[0].keys() == EFFECTS.keys()


@pytest.mark.parametrize("name", INFECTIONS)
def test_an_infection_shows_each_of_its_looks_and_is_cured(name):
    tab = Tab("dev", "infections")
    for look in range(LOOKS):
        row = next(node for node in walk(tab.tree) if node.get("aria_label") == name)
        tab.signal("view", [[*walk(row)][1 + look]["on_click"]])
        tab.finish_animation()
        inks = [node["data_ink"] for node in walk(tab.tree) if "data_ground" in node]
        assert inks and {*inks} == {SIGNS[name][look].ink}
    tab.press("CURE ALL")
    tab.finish_animation()
    assert not [node for node in walk(tab.tree) if "data_ground" in node]


def test_the_music_tab_lists_every_track_and_style_and_stops_on_leaving():
    tab = Tab("dev", "music")
    assert all(name in tab.text for name in TRACKS) and all(map(tab.find, STYLES))
    tab.press("HOEDOWN")
    tab.wait()
    assert tab.page.context.player.song.style == "HOEDOWN" and music_call(tab, "load")
    tab.press("SOUNDS")
    assert music_call(tab, "load") is None


def test_a_link_opens_the_mixer_at_its_track():
    assert "SLEEP MODE" in Tab("dev", query="track=sleep-mode").text
    assert "no track called" in Tab("dev", query="track=silence").text


def test_a_fader_moves_one_part_at_one_height_on_one_output_while_the_song_plays():
    tab = Tab("dev", query="track=sleep-mode")
    tab.press("Play", "2 LEFT")
    tab.wait()
    written = gains_of(music_call(tab, "load"))
    slide(tab, "bass", -6)
    heard = dict(zip(written, music_call(tab, "remix"), strict=True))
    full = written["bass"][2]
    assert heard == written | {"bass": [full, full, pytest.approx(full / 2, rel=0.01), full]}
    tab.press("PHONE")
    assert music_call(tab, "remix") == [*written.values()]
    tab.press("Solo pad")
    assert [any(gains) for gains in music_call(tab, "remix")] == [n == "pad" for n in written]


def test_the_export_is_a_row_of_the_table_and_outlives_a_refresh():
    tab = Tab("dev", query="track=sleep-mode")
    slide(tab, "kick", 3)
    tab.press("TO EVERY HEIGHT", "CONFIRM?")
    slide(tab, "lead", -25)
    tab = tab.reload()
    tab.press("TO EVERY OUTPUT", "CONFIRM?", "EXPORT", "SAVE FILE")
    mix = {"lead": [0, 0, 0, SILENT], "kick": [SILENT, 3, 3, 3]}
    row = ast.literal_eval("{" + tab.last_call("files", "save")[1] + "}")
    assert row == {"SLEEP MODE": dict.fromkeys(OUTPUTS, mix)}
    tab.press("DONE", "RESET", "CONFIRM?", "EXPORT", "SAVE FILE")
    assert "lead" not in tab.last_call("files", "save")[1]


def test_the_game_plays_a_row_of_the_table_on_its_own_output_only(monkeypatch):
    title, mix = TRACKS[0], {"bass": [SILENT] * HEIGHTS}
    monkeypatch.setitem(MIXES, title, {"speakers": mix})
    tab = at_the_menu(veteran())
    tab.signal(tab.last_call("sound", "afterFirstTap")[1])
    tab.wait()
    written = gains_of(music_call(tab, "load"))
    assert any(written["bass"])
    tab.press("SETTINGS", "SPEAKERS")
    tab.wait()
    assert gains_of(music_call(tab, "load")) == written | {"bass": [0] * HEIGHTS}


def test_every_row_of_the_table_fits_its_track():
    for title, by_output in MIXES.items():
        assert by_output.keys() <= OUTPUTS.keys()
        for mix in by_output.values():
            assert mix.keys() <= COMPOSED[title].parts.keys()
            gains = gains_of(remixed(finish(arrange(COMPOSED[title])), mix))
            assert {*map(len, gains.values())} == {HEIGHTS}
