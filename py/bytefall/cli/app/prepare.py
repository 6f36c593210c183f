"""Write an Android project that wraps the site, ready for Gradle or Android Studio."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from bytefall.cli.app.flavours import (
    DEFAULT_ID,
    ERROR_PAGE,
    FLAVOURS,
    LIVE,
    Flavour,
    Order,
    capacitor_config,
)
from bytefall.cli.app.project import NATIVE, customise
from bytefall.cli.inputs import Result
from bytefall.cli.site import toolchain
from bytefall.cli.site.build import build
from bytefall.cli.site.editions import DEV
from bytefall.cli.site.sources import ROOT
from bytefall.kit.errors import BadInput, excerpt
from bytefall.ui.drop.features.app.ad_units import SAMPLES, units_of

APP: Final = ROOT / "app"

_OLDEST_NODE: Final = 22  # for Capacitor's command line
_HIGHEST_VERSION_CODE: Final = 2_100_000_000  # Google Play's limit
_FOR_HOSTS_ONLY: Final = ("sw.js", "404.html", ".nojekyll")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("flavour", choices=FLAVOURS)
    parser.add_argument(
        "--live", default="", metavar="URL", help="load a TEST edition published there (test only)"
    )
    parser.add_argument(
        "--address", default="", metavar="URL", help="the public site, which shared links lead to"
    )
    parser.add_argument("--id", default=DEFAULT_ID, help="test and viz add their name to it")
    parser.add_argument("--version-code", type=int, default=1, metavar="N")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    order = _read_order(arguments)
    if not NATIVE.is_dir():
        raise BadInput("the app is made from a clone: run `pip install --editable .` in one")
    try:
        yield prepare(order, APP / "build" / arguments.flavour)
    except OSError as error:
        raise BadInput(f"cannot write {error.filename}: {error.strerror}") from None


def _read_order(arguments: argparse.Namespace) -> Order:
    for address in (arguments.live, arguments.address):
        if address and not re.fullmatch(r"https://[\w.:/~%@+-]+", address):
            raise BadInput(f"an address must look like https://host/folder, not {excerpt(address)}")
    if arguments.live and arguments.flavour != "test":
        raise BadInput("only the test app can be live")
    if not re.fullmatch(r"[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)+", arguments.id):
        raise BadInput(f"the id must look like com.example.game, not {excerpt(arguments.id)}")
    if not 1 <= arguments.version_code <= _HIGHEST_VERSION_CODE:
        raise BadInput(f"the version code must be from 1 to {_HIGHEST_VERSION_CODE}")
    flavour = LIVE if arguments.live else FLAVOURS[arguments.flavour]
    return Order(flavour, arguments.id, arguments.version_code, arguments.address, arguments.live)


def prepare(order: Order, folder: Path) -> Result:
    """Replaces `folder`, which must be under app/ for Node to find the plugins."""
    toolchain.check_node(_OLDEST_NODE, "preparing the app")
    _install_capacitor()
    shutil.rmtree(folder, ignore_errors=True)
    build(folder / "www", order.flavour.edition)
    trim_site(folder / "www", order.flavour)
    shutil.copy(APP / "package.json", folder)
    config = json.dumps(capacitor_config(order), indent=2)
    (folder / "capacitor.config.json").write_text(config, encoding="utf-8")
    capacitor = APP / "node_modules/@capacitor/cli/bin/capacitor"
    _run(folder, "node", str(capacitor), "add", "android")
    customise(folder / "android", order)
    _run(folder, "node", str(capacitor), "sync", "android")
    for warning in _warnings(order):
        toolchain.progress(f"Warning: {warning}")
    return {
        "project": str(folder / "android"),
        "flavour": order.flavour.name,
        "id": order.app_id,
        "version_code": order.version_code,
        "warnings": _warnings(order),
    }


def trim_site(www: Path, flavour: Flavour) -> None:
    shutil.rmtree(www / DEV, ignore_errors=True)
    for name in _FOR_HOSTS_ONLY:
        (www / name).unlink()
    if flavour.name == "viz":
        # Its credits and privacy pages lead back here.
        shutil.copy(www / flavour.page, www / "index.html")
    shutil.copy(NATIVE / ERROR_PAGE, www)


def _warnings(order: Order) -> list[str]:
    name, warnings = order.flavour.name, []
    if name == "release" and units_of(name) == SAMPLES:
        warnings.append(
            "this release shows test ads and RESET TEST PURCHASES; see docs/developing/app.md"
        )
    if name != "viz" and not order.address:
        warnings.append("without --address, links shared from the app lead nowhere")
    return warnings


def _install_capacitor() -> None:
    wanted = (APP / "package-lock.json").read_bytes()
    stamp = APP / "node_modules/.installed-package-lock.json"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        _run(APP, "npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")
        stamp.write_bytes(wanted)


def _run(folder: Path, program: str, *arguments: str) -> None:
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, cwd=folder, input="", capture_output=True, encoding="utf-8")
    print(done.stdout, done.stderr, sep="", end="", file=sys.stderr)
    if done.returncode:
        raise BadInput(f"`{program} {' '.join(arguments)}` failed; its output is above")
