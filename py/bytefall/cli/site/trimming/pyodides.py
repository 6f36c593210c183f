"""The two Pyodides, each a folder that `loadPyodide` can start from."""

import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import Final

from bytefall.cli.site import toolchain
from bytefall.cli.site.sources import digest
from bytefall.cli.site.trimming.binary import trim_binary
from bytefall.cli.site.trimming.script import trim_script
from bytefall.cli.site.trimming.wasm import Module
from bytefall.kit.errors import BadInput

LOADER, SCRIPT, BINARY = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"

# The digest of the script and the binary whose layout `script.py` and `binary.py` describe.
_KNOWN_PYODIDE: Final = "9e7e63863157"


def whole_pyodide() -> Path:
    return toolchain.packages() / "pyodide"


@cache
def trimmed_pyodide() -> Path:
    recipe = digest(*(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))
    folder = toolchain.packages().parent / f"pyodide-{recipe}"
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
            scratch = shutil.copytree(whole_pyodide(), Path(temporary, "pyodide"))
            trim(scratch)
            toolchain.publish(scratch, folder)
    return folder


def trim(folder: Path) -> None:
    script, binary = (folder / SCRIPT).read_bytes(), (folder / BINARY).read_bytes()
    if (found := digest(script, binary)) != _KNOWN_PYODIDE:
        raise BadInput(
            f"Pyodide has changed (its digest is {found}), so what the build trims from it must be"
            " checked again; see docs/developing/runtime.md"
        )
    module, loader = Module(binary), (folder / LOADER).read_text(encoding="utf-8")
    trimmed = trim_script(script.decode(), loader, {each.name for each in module.imports})
    trim_binary(module, trimmed.exports)
    (folder / SCRIPT).write_bytes(trimmed.text.encode())
    (folder / BINARY).write_bytes(module.to_bytes())
