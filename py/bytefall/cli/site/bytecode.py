"""Bytecode for the browser, so that no Python is compiled while a player waits.

Only Pyodide's own Python can write its bytecode. Its answers are cached by their content.
"""

import json
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from bytefall.cli.site import toolchain
from bytefall.cli.site.sources import ROOT, digest
from bytefall.cli.site.trimming.pyodides import whole_pyodide

_SCRIPT: Final = Path(__file__).with_name("inside_pyodide.py")
_LAUNCHER: Final = ROOT / "js-glue/build/run-in-pyodide.js"

# Imported by name at run time, where no import statement shows it.
_BY_NAME: Final = (
    "tokenize",  # by `decode_source`
    *(f"encodings.{name}" for name in ("ascii", "cp437", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    # What the `# coding:` line of a bot is likely to name.
    *(f"encodings.cp{page}" for page in range(1250, 1259)),
    *(f"encodings.{name}" for name in ("latin_1", "iso8859_2", "iso8859_15", "koi8_r")),
)


def stdlib_sources(modules: set[str], pyodide: Path) -> dict[str, bytes]:
    """The part of the standard library that this Pyodide's start and `modules` load."""
    wanted = sorted(modules | set(_BY_NAME))
    listing = _cache() / f"{pyodide.name}-{digest(' '.join(wanted).encode())}.json"
    if not listing.exists():
        with _job({"import": wanted}, {}, pyodide) as folder:
            (folder / "answer").replace(listing)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        return {name: library.read(name) for name in json.loads(listing.read_text())}


def compile_all(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Bytecode for each source, under the name of the source."""
    cache = _cache()
    keys = {name: digest(name.encode(), source) for name, source in sources.items()}
    missing = {key: name for name, key in keys.items() if not (cache / key).exists()}
    if missing:
        toolchain.progress(f"Compiling {len(missing)} modules with Pyodide...")
        files = {key: sources[name] for key, name in missing.items()}
        with _job({"compile": missing}, files, whole_pyodide()) as folder:
            for key in missing:
                (folder / key).replace(cache / key)
    return {name: (cache / key).read_bytes() for name, key in keys.items()}


def run_script(folder: Path, pyodide: Path) -> str:
    """Runs the folder's `script.py`, which sees the folder as /job. Returns what it prints."""
    return toolchain.node(pyodide, folder, script=_LAUNCHER)


def _cache() -> Path:
    compiler = digest(_SCRIPT.read_bytes(), _LAUNCHER.read_bytes())
    folder = toolchain.packages().parent / f"bytecode-{compiler}"
    folder.mkdir(exist_ok=True)
    return folder


@contextmanager
def _job(request: object, files: Mapping[str, bytes], pyodide: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=_cache()) as temporary:
        folder = Path(temporary)
        (folder / "request").write_text(json.dumps(request))
        for name, content in files.items():
            (folder / name).write_bytes(content)
        (folder / "script.py").write_bytes(_SCRIPT.read_bytes())
        run_script(folder, pyodide)
        yield folder
