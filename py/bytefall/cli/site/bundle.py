"""The glue and the styles, bundled by esbuild under names that change with their content."""

import json
import tempfile
from pathlib import Path
from typing import Final, NamedTuple

from bytefall.cli.site import toolchain
from bytefall.cli.site.sources import ROOT

FIRST_SCRIPT: Final = "js-glue/boot/first.js"
INTERPRETER: Final = "js-glue/boot/interpreter.js"
SNAPSHOT_WORKER: Final = "js-glue/boot/snapshot-worker.js"
ORACLE_WORKER: Final = "js-glue/oracle/worker.js"

# The oldest browsers that can run Pyodide and inflate its archives.
_TARGET: Final = "--target=chrome112,firefox121,safari16.4"


class Bundle(NamedTuple):
    files: dict[str, bytes]
    outputs: dict[str, str]  # by the path of the entry point
    imports: dict[str, list[str]]  # the chunks that each output loads at once


def bundle(entries: list[str], generated: dict[str, str], **constants: object) -> Bundle:
    """`entries` are paths under the root. They may import `generated/NAME`."""
    with tempfile.TemporaryDirectory() as temporary:
        out = Path(temporary).resolve()
        (out / "generated").mkdir()
        for name, text in generated.items():
            (out / "generated" / name).write_text(text, encoding="utf-8")
        _esbuild(
            *entries,
            *_defines(constants),
            "--format=esm",
            "--splitting",
            "--loader:.woff2=file",
            "--loader:.svg=file",
            f"--alias:generated={out / 'generated'}",
            "--entry-names=[name]-[hash]",
            f"--outdir={out / 'assets'}",
            f"--metafile={out / 'meta.json'}",
        )
        files = {f"assets/{path.name}": path.read_bytes() for path in (out / "assets").iterdir()}
        result = Bundle(files, {}, {})
        for path, output in json.loads((out / "meta.json").read_text())["outputs"].items():
            if entry := output.get("entryPoint"):
                result.outputs[entry] = _asset(path)
            static = [item for item in output["imports"] if item["kind"] != "dynamic-import"]
            result.imports[_asset(path)] = [_asset(item["path"]) for item in static]
    return result


def classic_script(entry: str, **constants: object) -> str:
    """One script with no imports, in which each of `constants` is replaced by its value."""
    return _esbuild(entry, "--format=iife", *_defines(constants)).strip()


def _defines(constants: dict[str, object]) -> list[str]:
    return [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]


def _esbuild(*arguments: str) -> str:
    esbuild = toolchain.packages() / "esbuild/bin/esbuild"
    return toolchain.node(esbuild, "--bundle", "--minify", _TARGET, *arguments, cwd=ROOT)


def _asset(path: str) -> str:
    return f"assets/{Path(path).name}"
