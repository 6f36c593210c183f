"""Node and the pinned npm packages, which are fetched into the user's cache on first use."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import Final

from platformdirs import user_cache_path

from bytefall.cli.site.sources import ROOT, digest
from bytefall.kit.errors import BadInput

_OLDEST_NODE: Final = 20
_MANIFESTS: Final = ("package.json", "package-lock.json")


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def cache_folder() -> Path:
    folder = Path(os.environ.get("BYTEFALL_CACHE") or user_cache_path("bytefall")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def publish(scratch: Path, folder: Path) -> None:
    """Gives a finished folder its name, so that an interrupted one is never taken for it."""
    try:
        scratch.rename(folder)
    except OSError:
        if not folder.is_dir():  # If it is, another build finished the same work first.
            raise


@cache
def packages() -> Path:
    """The node_modules folder."""
    folder = cache_folder() / f"npm-{digest((ROOT / 'package-lock.json').read_bytes())}"
    if not folder.is_dir():
        check_node(_OLDEST_NODE, "building the site")
        progress(f"Fetching Pyodide, PyScript and the build tools into {folder} (once)...")
        with tempfile.TemporaryDirectory(dir=cache_folder()) as temporary:
            scratch = Path(temporary, "npm")
            scratch.mkdir()
            for name in _MANIFESTS:
                shutil.copy(ROOT / name, scratch)
            options = [
                "--omit=dev",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "--loglevel=http",
            ]
            install = [_program("npm"), "ci", *options]
            if subprocess.run(install, cwd=scratch, stdout=subprocess.DEVNULL).returncode:
                raise BadInput("npm could not fetch the site's packages; check the connection")
            publish(scratch, folder)
    return folder / "node_modules"


def node(*arguments: str | Path, script: Path | None = None, cwd: Path | None = None) -> str:
    """Runs Node and returns its output. A `script` is piped in, so that it finds the packages."""
    result = subprocess.run(
        [_program("node"), *(["--input-type=module", "-"] if script else []), *arguments],
        input=script.read_text(encoding="utf-8") if script else "",
        cwd=cwd or packages().parent,
        env=os.environ | {"NODE_PATH": str(packages())},
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        raise RuntimeError(f"node failed:\n{result.stderr[-4000:]}")
    return result.stdout


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BadInput(f"building the site needs Node {_OLDEST_NODE} or newer, and {name} is missing")


def check_node(oldest: int, purpose: str) -> None:
    version = subprocess.check_output([_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < oldest:
        raise BadInput(f"{purpose} needs Node {oldest} or newer, not {version}")
