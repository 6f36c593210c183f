"""The Android project. Capacitor's own steps need Node 22, and run under BYTEFALL_CAPACITOR=1."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bytefall.cli.app import prepare
from bytefall.cli.app.drawables import ANDROID, vector_drawable
from bytefall.cli.app.flavours import FLAVOURS, LIVE, Order, capacitor_config
from bytefall.cli.app.project import NATIVE, manifest
from bytefall.cli.main import main
from bytefall.cli.site.sources import ROOT

NAME = f"{{{ANDROID}}}name"


def names(flavour, path):
    return {part.get(NAME) for part in ElementTree.fromstring(manifest(flavour)).findall(path)}


def test_the_release_has_no_microphone_and_no_service():
    release = FLAVOURS["release"]

    assert names(release, "uses-permission") == {
        "android.permission.INTERNET",
        "android.permission.VIBRATE",
    }
    assert names(release, "application/service") == set()


@pytest.mark.parametrize("flavour", [*FLAVOURS.values(), LIVE], ids=lambda flavour: flavour.name)
def test_a_manifest_names_only_what_its_flavour_has(flavour):
    sources = {path.stem for layer in flavour.layers for path in (NATIVE / layer).rglob("*.java")}
    parts = names(flavour, "application/activity") | names(flavour, "application/service")
    has_ad_id = "ca-app-pub-" in manifest(flavour)

    assert {part.removeprefix("bytefall.app.") for part in parts} <= sources
    assert has_ad_id == any("admob" in plugin for plugin in flavour.plugins)


def test_the_apps_install_side_by_side_but_live_replaces_test():
    ids = [Order(flavour).app_id for flavour in FLAVOURS.values()]
    live = capacitor_config(Order(LIVE, live="https://example.org/test/"))
    bundled = capacitor_config(Order(FLAVOURS["test"]))

    assert len(set(ids)) == 3
    assert (live["appId"], live["server"]) == (bundled["appId"], bundled["server"])
    assert live["plugins"]["Live"] == {"site": "https://example.org/test"}


def test_the_app_and_the_site_pin_the_same_plugins():
    site, app = (
        json.loads((folder / "package.json").read_text())["dependencies"]
        for folder in (ROOT, prepare.APP)
    )
    for plugin in ("@capacitor/core", *FLAVOURS["release"].plugins):
        assert site[plugin] == app[plugin]


@pytest.mark.parametrize("art", {flavour.art: None for flavour in FLAVOURS.values()})
def test_an_icon_keeps_every_shape_and_its_layer_loses_only_the_background(art):
    svg = (ROOT / art).read_text()
    whole, layer = (ElementTree.fromstring(vector_drawable(svg, layer=on)) for on in (False, True))
    shapes = svg.count("<path") + svg.count("<rect")

    assert (len(whole.findall(".//path")), len(layer.findall(".//path"))) == (shapes, shapes - 1)
    assert layer.get(f"{{{ANDROID}}}viewportWidth") == "96"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["release", "--live", "https://example.org"], "only the test app"),
        (["test", "--live", "http://example.org"], "https://host/folder"),
        (["test", "--id", "ByteFall"], "com.example.game"),
        (["test", "--version-code", "0"], "version code"),
    ],
)
def test_bad_input_is_refused_in_one_line(arguments, cause, capsys):
    assert main(["app", *arguments]) == 2
    assert cause in capsys.readouterr().err


@pytest.fixture
def folder():
    if not os.environ.get("BYTEFALL_CAPACITOR"):
        pytest.skip("set BYTEFALL_CAPACITOR=1, with Node 22 or newer")
    (prepare.APP / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=prepare.APP / "build") as temporary:
        yield Path(temporary)


@pytest.mark.parametrize(
    "flavour", [LIVE, FLAVOURS["release"], FLAVOURS["viz"]], ids=lambda flavour: flavour.name
)
def test_capacitor_makes_a_project_with_our_code_and_the_flavours_plugins(flavour, folder):
    order = Order(flavour, version_code=77, live="https://example.org" * (flavour is LIVE))
    prepare.prepare(order, folder)
    main_source = folder / "android/app/src/main"
    site = main_source / "assets/public"
    plugins = json.loads((main_source / "assets/capacitor.plugins.json").read_text())
    gradle = (folder / "android/app/build.gradle").read_text()

    assert {plugin["pkg"] for plugin in plugins} == set(flavour.plugins)
    assert f'applicationId "{order.app_id}"' in gradle
    assert "bytefallVersionCode = 77" in gradle
    assert (main_source / "AndroidManifest.xml").read_text() == manifest(flavour)
    assert [path.name for path in (main_source / "java").iterdir()] == ["bytefall"]
    assert not list((main_source / "res").rglob("*.png"))
    assert f'data-edition="{flavour.edition}"' in (site / flavour.page).read_text()
    assert not (site / "dev").exists()
    assert not (site / "sw.js").exists()
    if shutil.which("git") and (ROOT / ".git").exists():
        assert subprocess.run(["git", "check-ignore", "-q", folder], cwd=ROOT).returncode == 0
