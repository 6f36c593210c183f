"""Every shader as single frames, then the music player and ByteFall Viz in the real pages."""

import io
import math
import wave
from array import array

import pytest
from playwright.sync_api import expect

from bytefall.ui.viz.visualizers import VISUALIZERS
from e2e.easel import Easel
from e2e.studio import DEVICES

# Counts draws, and calls to Python.
WATCH = """
window.draws = 0;
const draw = WebGL2RenderingContext.prototype.drawArrays;
WebGL2RenderingContext.prototype.drawArrays = function (...values) {
  if (this.canvas.closest(".viz-canvas")) window.gl = this;
  if (this === window.gl) draws++;
  draw.apply(this, values);
};
window.isDrawing = async () => {
  const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
  await frames(3);
  const before = draws;
  await frames(4);
  return draws > before;
};
window.pythonRunsIn = async (frames) => {
  const names = [];
  addEventListener("python-ran", ({ detail }) => names.push(detail.name));
  while (frames--) await new Promise(requestAnimationFrame);
  return names.filter((name) => name !== "timer" && name !== "rest");
};
"""
NO_WEBGL = """
const get = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return kind === "webgl2" ? null : get.call(this, kind, options);
};
"""
SHOWS_CYAN = """() => {
  if (!window.gl) return false;
  const [width, height] = [gl.drawingBufferWidth, 40];
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels.some((red, at) => at % 4 === 0 && red < 80 && pixels[at + 2] > 140 &&
    pixels[at + 2] > pixels[at + 1]);
}"""
MICROPHONE = "MICROPHONE Whatever is playing out loud."
ANOTHER_TAB = "ANOTHER TAB Share a tab, with its audio on."


def tone_file(name):
    samples = array("h", (round(3277 * math.sin(at * 0.2)) for at in range(8000 * 30)))
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return {"name": name, "mimeType": "audio/wav", "buffer": content.getvalue()}


def is_drawing(player):
    return player.page.evaluate("() => isDrawing()")


def answer_prompt(player, number, answer):
    player.page.wait_for_function("number => prompts[number]", arg=number)
    player.page.evaluate(f"() => prompts[{number}].{answer}()")


def wait_for_release(player, number):
    script = "number => prompts[number].tracks.every((track) => track.readyState === 'ended')"
    player.page.wait_for_function(script, arg=number)


def wait_for_session(player, kind):
    player.page.wait_for_function("kind => navigator.audioSession.type === kind", arg=kind)


@pytest.mark.sweep
def test_every_shader_differs_hears_the_music_and_moves_in_silence(page):
    easel = Easel(page, seconds=1)
    assert easel.run("names") == list(VISUALIZERS)
    pictures = {}
    for name in VISUALIZERS:
        drawn = {
            "music": easel.draw(name),
            "silence": easel.draw(name, silent=True),
            "later in silence": easel.draw(name, silent=True, frames=50),
            "another theme": easel.draw(name, theme="paper"),
        }
        for case, frame in drawn.items():
            assert frame["fault"] == 0, (name, case)
            assert pictures.setdefault(frame["picture"], (name, case)) == (name, case)


@pytest.mark.sweep
def test_every_setting_changes_its_picture_and_density_holds_on_any_screen(page):
    easel = Easel(page, seconds=1)
    for name, row in VISUALIZERS.items():
        for knob in row.knobs:
            low, high = (
                easel.draw(name, {knob.key: value}, frames=65) for value in (knob.low, knob.high)
            )
            assert low["picture"] != high["picture"], (name, knob.label)
    for name in ("OCEAN GRID", "OCEAN MESH", "OCEAN HEX"):
        for size in ((60, 130), (130, 60)):
            assert 970 < easel.draw(name, {"density": 1000}, size=size)["points"] < 1030


def test_the_music_player_from_settings_to_full_screen_and_back(player):
    page, fetched = player.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.add_init_script(WATCH)
    page.add_init_script(path=DEVICES)
    player.open("bytefall.html?unlockall").wait_for_the_world()
    player.press("START")
    expect(player.button("SETTINGS")).to_be_visible()
    assert not [url for url in fetched if "player" in url or "viz" in url]

    player.press("SETTINGS", "SPECTRUM visualizer: next style")
    page.wait_for_function("() => draws")
    page.get_by_text("YOUR SAVES").scroll_into_view_if_needed()
    assert not is_drawing(player)

    player.press("OPEN MUSIC PLAYER")
    player.keys("ArrowRight", "Space")
    expect(page.get_by_role("heading", name="SLEEP MODE")).to_be_visible()
    expect(player.button("Play")).to_be_visible()
    assert is_drawing(player)
    assert page.evaluate("() => pythonRunsIn(30)") == []
    player.check_screen()

    # Space does not press again a button that was only tapped, and works under the drawer.
    page.get_by_role("switch", name="BACKGROUND PLAY").click()
    player.keys("Space")
    expect(player.button("Pause")).to_be_visible()
    player.press("STYLES")
    player.keys("ArrowRight")
    page.wait_for_function("() => navigator.mediaSession.metadata.title === 'BRUTE FORCE'")
    player.keys("Escape")

    wait_for_session(player, "playback")
    page.evaluate("() => hide(true)")
    page.wait_for_function("() => ahead() > 2")
    page.evaluate("() => audio.takeCall()")
    page.evaluate("() => { audio.inCall = false; lockScreenButtons.play(); }")
    page.wait_for_function("() => audio.state === 'running'")
    page.evaluate("() => { lockScreenButtons.nexttrack(); hide(false); }")
    expect(page.get_by_role("heading", name="DEEP WEB")).to_be_visible()

    player.press("FULL SCREEN")
    page.wait_for_function("() => document.fullscreenElement && wakeLocks.size === 1")
    for hidden, locks in ((True, 0), (False, 1)):
        page.evaluate("hidden => hide(hidden)", hidden)
        page.wait_for_function("locks => wakeLocks.size === locks", arg=locks)
    page.touchscreen.tap(350, 320)
    player.hears("WAVE")
    page.go_back()
    page.wait_for_function("() => !document.fullscreenElement && !wakeLocks.size")

    player.press("SOURCE BYTEFALL")
    wait_for_session(player, "play-and-record")
    player.keys("Escape")
    expect(player.button("OPEN MUSIC PLAYER")).to_be_attached()
    answer_prompt(player, 0, "allow")
    wait_for_release(player, 0)
    wait_for_session(player, "ambient")
    assert (
        page.evaluate("() => [navigator.mediaSession.metadata, lockScreenButtons.play]")
        == [None] * 2
    )
    player.keys("Escape")
    expect(player.button("SETTINGS")).to_be_visible()
    assert not is_drawing(player)


@pytest.mark.browser_context_args(is_mobile=False, has_touch=False)
def test_bytefall_viz_hears_each_source_and_survives_a_lost_context(player):
    page = player.page
    page.add_init_script(WATCH)
    page.add_init_script(path=DEVICES)
    player.open("viz.html?theme=cipher").press(MICROPHONE)
    page.wait_for_function(SHOWS_CYAN)
    answer_prompt(player, 0, "refuse")
    player.sees("The microphone was refused")

    player.press(MICROPHONE)
    page.wait_for_function("() => prompts[1]")
    player.press("MICROPHONE Tap to stop.", MICROPHONE)
    answer_prompt(player, 2, "allow")
    answer_prompt(player, 1, "allow")
    player.sees("IN: LEVEL 67")  # a tenth of full scale is -20 dB
    wait_for_release(player, 1)

    player.press(ANOTHER_TAB)
    wait_for_release(player, 2)
    answer_prompt(player, 3, "allowWithoutSound")
    player.sees("shared without its sound")
    wait_for_release(player, 3)
    player.press(ANOTHER_TAB)
    answer_prompt(player, 4, "allow")
    player.sees("IN: LEVEL 67")
    page.evaluate("() => prompts[4].tracks[0].dispatchEvent(new Event('ended'))")
    player.sees("STOPPED: TAP SOURCE")
    wait_for_release(player, 4)

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="SOUND FILES").click()
    notes = {"name": "notes.mp3", "mimeType": "audio/mpeg", "buffer": b"not sound"}
    assert chooser.value.element.evaluate("input => input.isConnected")
    assert ".mp3" in chooser.value.element.get_attribute("accept")
    chooser.value.set_files([tone_file("a tone.wav"), notes])
    expect(player.button("Pause")).to_be_visible()
    assert page.evaluate("() => navigator.mediaSession.metadata.title") == "a tone"
    player.sees("IN: LEVEL 67")
    page.evaluate("() => lockScreenButtons.pause()")
    player.sees("IN: SILENT")
    player.press("Next")
    player.sees("This browser cannot play notes.mp3")
    player.sees("IN: LEVEL 67")

    page.evaluate("() => (window.loser = gl.getExtension('WEBGL_lose_context')).loseContext()")
    player.sees("The graphics were interrupted")
    player.check_screen()
    player.press("STYLES", "OCEAN HEX")
    player.check_screen()
    page.evaluate("() => loser.restoreContext()")
    page.get_by_label("DENSITY").fill("200")
    player.sees("200 points //")
    assert is_drawing(player)
    assert page.evaluate("() => gl.getError()") == 0

    page.add_init_script(NO_WEBGL)
    player.reload().sees("need WebGL2")
    expect(page.get_by_label("DENSITY")).to_have_value("200")
