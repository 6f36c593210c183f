from bytefall.ui.shell.browser import Surroundings
from tests.ui.app.phone import Phone
from tests.ui.drop.careers import names_starting, press_starting
from tests.ui.tab import Tab


class VizApp(Tab):
    surroundings = Surroundings(edition="test", app="viz")


class Release(Tab):
    surroundings = Surroundings(edition="release")


def in_the_player(flavour):
    app = Phone(flavour).launch()
    app.press("SETTINGS")
    app.wait()
    press_starting(app, "OPEN MUSIC PLAYER")
    return app


def tap_source(app):
    press_starting(app, "SOURCE")
    return names_starting(app, "SOURCE")[-1].removeprefix("SOURCE ")


def test_source_goes_round_and_other_apps_read_in_decibels():
    app = in_the_player("test")
    assert tap_source(app) == "OTHER APPS"

    app.signal("viz-source", "on")
    app.signal("viz-reading", [-20, None])
    assert "IN: -20 DB" in app.text
    assert [tap_source(app) for _ in range(3)] == ["MICROPHONE", "BYTEFALL", "OTHER APPS"]


def test_other_apps_stay_on_with_the_player_shut_and_start_again_after_stop():
    app = in_the_player("test")
    tap_source(app)
    app.signal("viz-source", "on")
    app.press("Back")
    assert ("viz", "stopListening") not in app.calls

    app.signal("viz-source", "ended")
    press_starting(app, "OPEN MUSIC PLAYER")
    assert "STOPPED: TAP SOURCE" in app.text
    assert tap_source(app) == "OTHER APPS"


def test_a_refusal_of_other_apps_does_not_bar_the_way_to_the_microphone():
    app = in_the_player("test")
    tap_source(app)
    app.signal("viz-source", "NoPermission")

    assert "audio permission" in app.text
    assert tap_source(app) == "MICROPHONE"


def test_the_release_has_no_source_to_listen_to():
    app = in_the_player("release")

    assert app.find("FULL SCREEN")
    assert not names_starting(app, "SOURCE")
    assert "MICROPHONE" not in Release("viz").text


def test_a_full_screen_visualizer_has_no_banner_over_it():
    app = in_the_player("release")
    app.press("FULL SCREEN")
    assert not app.phone.banner

    app.press("Leave full screen")
    assert app.phone.banner


def test_viz_asks_for_the_song_and_then_controls_it():
    assert "OTHER APPS" not in Tab("viz").text
    app = VizApp("viz")
    app.signal("other-song", {"allowed": False})
    app.press("SHOW THE SONG")
    app.signal("other-song", {"title": "Far Away", "artist": "Somebody", "playing": True})
    app.press("Pause", "Next")

    assert "Far Away" in app.text
    assert [call[1:] for call in app.calls if call[0] == "otherApps"] == [
        ("followSong",),
        ("allowControl",),
        ("control", "pause"),
        ("control", "next"),
    ]
