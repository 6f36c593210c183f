"""Makes Capacitor's stock Android project ours: its code, manifest, art, version and signing."""

import shutil
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Final
from xml.etree import ElementTree

from bytefall.cli.app.drawables import vector_drawable
from bytefall.cli.app.flavours import Flavour, Order
from bytefall.cli.site.sources import ROOT
from bytefall.ui.drop.features.app.ad_units import units_of

NATIVE: Final = ROOT / "app/native"

# Capacitor's own activity, sample tests, icons and splash screens.
_STOCK: Final = ("main/java", "test", "androidTest", "main/res/drawable*", "main/res/mipmap*")


def customise(android: Path, order: Order) -> None:
    flavour, main = order.flavour, android / "app/src/main"
    for pattern in _STOCK:
        for folder in main.parent.glob(pattern):
            shutil.rmtree(folder)
    for layer in flavour.layers:
        for source, target in (("java", "java/bytefall/app"), ("res", "res")):
            if (NATIVE / layer / source).is_dir():
                shutil.copytree(NATIVE / layer / source, main / target, dirs_exist_ok=True)
    art = (ROOT / flavour.art).read_text(encoding="utf-8")
    files = {
        main / "AndroidManifest.xml": manifest(flavour),
        main / "res/drawable/art.xml": vector_drawable(art, layer=True),
        main / "res/mipmap-anydpi/ic_launcher.xml": vector_drawable(art, layer=False),
    }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    shutil.copy(NATIVE / "bytefall.gradle", android / "app")
    with (android / "app/build.gradle").open("a", encoding="utf-8") as gradle:
        gradle.write(
            f"\next.bytefallVersionCode = {order.version_code}"
            f'\next.bytefallVersionName = "{version("bytefall")}"'
            '\napply from: "bytefall.gradle"\n'
        )


def manifest(flavour: Flavour) -> str:
    """Each layer adds its permissions to the first's, and its parts to the first's application."""
    paths = [NATIVE / layer / "AndroidManifest.xml" for layer in flavour.layers]
    whole, *parts = [ElementTree.parse(path).getroot() for path in paths if path.exists()]
    (application,) = whole.findall("application")
    for part in parts:
        whole[:0] = part.findall("uses-permission")
        application.extend(part.findall("application/*"))
    ElementTree.indent(whole, "    ")
    text = ElementTree.tostring(whole, encoding="unicode")
    return Template(text).substitute(admob_app_id=units_of(flavour.name).app)
