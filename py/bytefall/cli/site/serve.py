"""Build the site if it has changed, serve it as GitHub Pages would, and open it."""

import argparse
import shutil
import tempfile
import threading
import time
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from bytefall.cli.inputs import Result
from bytefall.cli.site import toolchain
from bytefall.cli.site.build import build
from bytefall.cli.site.server import PagesServer
from bytefall.cli.site.sources import fingerprint
from bytefall.kit.errors import BadInput

# Saves belong to an address, so the port stays the same from run to run.
DEFAULT_PORT: Final = 8256
_IN_USE_SECONDS: Final = 3600  # another checkout may be serving or testing it
_BUILDS_KEPT: Final = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 takes any free port")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    if not 0 <= arguments.port < 2**16:
        raise BadInput(f"the port must be from 0 to 65535, not {arguments.port}")
    site = current_build()
    try:
        server = PagesServer(site, arguments.port)
    except OSError as error:
        reason = f"cannot use port {arguments.port}: {error.strerror}"
        raise BadInput(f"{reason}; choose another with --port") from None
    with server:
        yield {"url": server.url}
        toolchain.progress(f"Serving {server.url} (Ctrl+C stops it)")
        if not arguments.no_open:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def current_build() -> Path:
    """The site as the sources stand, from the cache if it is there."""
    cache = toolchain.cache_folder()
    site = cache / f"site-{fingerprint()}"
    if not site.is_dir():
        toolchain.progress("Building the site...")
        for old in sorted(cache.glob("site-*"), key=lambda path: path.stat().st_mtime)[
            :-_BUILDS_KEPT
        ]:
            if time.time() - old.stat().st_mtime > _IN_USE_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=cache) as temporary:
            build(Path(temporary, "site"))
            toolchain.publish(Path(temporary, "site"), site)
    site.touch()
    return site
