"""The files of the Workshop's sandbox, which no other page loads."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Final, NamedTuple

from bytefall.cli.site import archives, bytecode, toolchain
from bytefall.cli.site.bundle import classic_script
from bytefall.cli.site.imports import needs_of
from bytefall.cli.site.sources import PACKAGE, digest
from bytefall.cli.site.trimming.pyodides import BINARY, SCRIPT, whole_pyodide
from bytefall.kit.errors import BadInput

_MICROPIP: Final = "0.11.1"
_MICROPIP_SHA256: Final = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
# What bots and micropip commonly import is compiled ahead. The rest is there as source.
_COMMON: Final = (
    "copy dataclasses enum functools heapq statistics typing "
    "hashlib importlib.metadata logging platform urllib.request"
)


class Sandbox(NamedTuple):
    files: dict[str, bytes]
    plan: dict[str, str]  # see `BootPlan` in the glue


def build_sandbox() -> Sandbox:
    contents = {
        "worker": (".js", classic_script("js-glue/workshop/worker.js").encode()),
        "library": (".bin", _library()),
        "core": (".mjs", (whole_pyodide() / SCRIPT).read_bytes()),
        "wasm": (".wasm", (whole_pyodide() / BINARY).read_bytes()),
    }
    plan = {
        name: f"runtime/sandbox-{digest(content)}{suffix}"
        for name, (suffix, content) in contents.items()
    }
    return Sandbox({plan[name]: content for name, (_, content) in contents.items()}, plan)


def micropip_licences() -> list[bytes]:
    """Its own, and those of the packages that it carries."""
    files = _unzipped(_micropip_wheel())
    return [f"{name}\n\n".encode() + text for name, text in files.items() if "/LICENSE" in name]


def _library() -> bytes:
    """The whole standard library, micropip and the guest. No engine is in it."""
    guest = needs_of(["bytefall.web.sandbox"], {"bytefall": PACKAGE})
    micropip = {
        name: source
        for name, source in _unzipped(_micropip_wheel()).items()
        if name.startswith("micropip/") and name.endswith(".py")
    }
    compiled = bytecode.compile_all(
        bytecode.stdlib_sources(guest.stdlib | set(_COMMON.split()), whole_pyodide())
        | {name: path.read_bytes() for name, path in guest.files.items()}
        | micropip
    )
    stdlib = _unzipped(whole_pyodide() / "python_stdlib.zip")
    uncompiled = {name: stdlib[name] for name in stdlib.keys() - compiled}
    return archives.gzipped(archives.zipped(compiled, uncompiled))


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _micropip_wheel() -> Path:
    """It cannot be a dependency of ours, since it asks for a newer Python than we do."""
    wheel = toolchain.cache_folder() / f"micropip-{_MICROPIP}-py3-none-any.whl"
    if wheel.exists():
        return wheel
    toolchain.progress("Fetching micropip (once)...")
    with tempfile.TemporaryDirectory(dir=wheel.parent) as folder:
        options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--dest", folder]
        pip = [sys.executable, "-m", "pip", "download", *options, f"micropip=={_MICROPIP}"]
        if subprocess.run(pip, capture_output=True).returncode:
            raise BadInput(f"pip could not fetch micropip {_MICROPIP}; check the connection")
        fetched = Path(folder, wheel.name)
        if hashlib.sha256(fetched.read_bytes()).hexdigest() != _MICROPIP_SHA256:
            raise BadInput(f"the micropip {_MICROPIP} that pip fetched is not the published one")
        fetched.replace(wheel)
    return wheel
