"""Write the whole static site. It works from any folder of any host."""

import argparse
import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from bytefall.cli.inputs import Result
from bytefall.cli.site import toolchain
from bytefall.cli.site.bundle import classic_script
from bytefall.cli.site.pages import build_pages
from bytefall.cli.site.runtime import build_runtime
from bytefall.cli.site.sandbox import micropip_licences
from bytefall.cli.site.sources import ROOT, digest, files_under, fingerprint
from bytefall.kit.errors import BadInput, excerpt

EDITIONS: Final = ("web", "test", "release")

_SHIPPED_PACKAGES: Final = (
    "@pyscript/core",
    "snabbdom",
    "workbox-core",
    "twgl.js",
    "@fontsource/cousine",
    "@fontsource/share-tech-mono",
    "@fontsource/press-start-2p",
    "@fontsource/bitcount-single",
    "@fontsource/bytesized",
    "@fontsource/orbitron",
)
# CodeMirror, and all that it brings with it.
_EDITOR_PACKAGES: Final = (
    "@codemirror/*",
    "@lezer/*",
    "@marijn/find-cluster-break",
    "codemirror",
    "crelt",
    "style-mod",
    "w3c-keyname",
)
_APP_PACKAGES: Final = (
    "@capacitor/core",
    "@capacitor/app",
    "@capacitor/haptics",
    "@capacitor/preferences",
    "@capacitor-community/admob",
    "@capawesome/capacitor-app-update",
    "@capgo/native-purchases",
)
_MANIFEST: Final = "build.json"
_HASHED_FOLDERS: Final = ("assets/", "runtime/")
_NO_GAME_NEEDS: Final = re.compile(r"\b(dev|workshop|sandbox)[-./]")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--edition", choices=EDITIONS, default="web")
    parser.add_argument(
        "--address",
        default="",
        metavar="URL",
        help="where the site will be, for link previews and the way back from a missing page",
    )


def run(arguments: argparse.Namespace) -> Iterator[Result]:
    try:
        yield build(arguments.out, arguments.edition, arguments.address)
    except OSError as error:
        raise BadInput(f"cannot write {error.filename}: {error.strerror}") from None


def build(out: Path, edition: str = "web", address: str = "") -> Result:
    if address and not re.fullmatch(r"https?://[\w.:/~%@+-]+", address):
        raise BadInput(f"the address must look like https://host/folder, not {excerpt(address)}")
    if out.exists() and any(out.iterdir()) and not (out / _MANIFEST).exists():
        raise BadInput(f"{out} holds other files; give an empty folder or an earlier build")
    build_id = fingerprint()
    runtime = build_runtime(edition)
    files = runtime.files | build_pages(runtime, edition, _describe_build(build_id))
    public = ROOT / "static/public"
    files |= {
        path.relative_to(public).as_posix(): path.read_bytes() for path in files_under(public)
    }
    if address:
        _make_absolute(files, f"{address.rstrip('/')}/".encode())
    files["licences.txt"] = _licences(edition)
    files["sw.js"] = _service_worker(files).encode()
    files[".nojekyll"] = b""
    files[_MANIFEST] = json.dumps({"build": build_id, "edition": edition}).encode()

    for folder in _HASHED_FOLDERS:
        shutil.rmtree(out / folder, ignore_errors=True)
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    size = sum(map(len, files.values()))
    return {
        "out": str(out),
        "edition": edition,
        "build": build_id,
        "files": len(files),
        "bytes": size,
    }


def _make_absolute(files: dict[str, bytes], site: bytes) -> None:
    """Only what is read from outside the site's folder needs to know where that is."""
    preview = b'property="og:image" content="'
    for name in files:
        if name.endswith(".html"):
            files[name] = files[name].replace(preview, preview + site)
    files["404.html"] = files["404.html"].replace(b'href="./"', b'href="' + site + b'"')


def _licences(edition: str) -> bytes:
    texts = [b"ByteFall\n\n" + (ROOT / "LICENSE").read_bytes()]
    npm = toolchain.packages()
    for pattern in (
        _SHIPPED_PACKAGES + _EDITOR_PACKAGES + (() if edition == "web" else _APP_PACKAGES)
    ):
        for package in sorted(npm.glob(pattern)):
            name, licence = package.relative_to(npm).as_posix(), next(package.glob("LICENSE*"))
            texts.append(f"{name}\n\n".encode() + licence.read_bytes())
    texts += micropip_licences()
    texts.append((ROOT / "static/partials/runtime-licences.txt").read_bytes())
    return b"\n\n=====\n\n".join(texts)


def _service_worker(files: dict[str, bytes]) -> str:
    precache = [
        {"url": name, "revision": None if name.startswith(_HASHED_FOLDERS) else digest(content)}
        for name, content in sorted(files.items(), key=lambda file: _turn_to_be_stored(file[0]))
    ]
    return classic_script("js-glue/service-worker.js", PRECACHE=precache)


def _turn_to_be_stored(name: str) -> tuple[bool, str]:
    """The games come first: a download that breaks off keeps what it has, and carries on."""
    return bool(_NO_GAME_NEEDS.search(name)), name


def _describe_build(build_id: str) -> str:
    """For the footer: the build, then the date and commit where a checkout can tell them."""
    if (ROOT / ".git").exists() and shutil.which("git"):
        last_commit = ["git", "log", "-1", "--format=%cs // commit %h"]
        answer = subprocess.run(last_commit, cwd=ROOT, capture_output=True, text=True)
        if answer.returncode == 0:
            return f"build {build_id[:7]} // {answer.stdout.strip()}"
    return f"build {build_id[:7]} // {datetime.now(UTC).date()}"
