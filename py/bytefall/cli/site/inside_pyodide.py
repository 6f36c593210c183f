"""Runs under Pyodide at build time, on the request that `bytecode.py` leaves in /job."""

import ast
import importlib
import json
import marshal
import sys
import traceback
from importlib.util import MAGIC_NUMBER
from pathlib import Path

JOB = Path("/job")
# A header that says: do not look for a source file to compare with.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def strip_signatures(tree: ast.AST) -> None:
    """Each function's annotations would compile to a second function, which nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None


def compile_sources(names: dict[str, str]) -> None:
    for key, name in names.items():
        tree = ast.parse((JOB / key).read_bytes(), name)
        if name.startswith("bytefall/"):
            strip_signatures(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
        (JOB / key).write_bytes(UNCHECKED_HEADER + marshal.dumps(code))


def list_loaded_files(modules: list[str]) -> None:
    for module in modules:
        try:
            importlib.import_module(module)
        except ModuleNotFoundError as error:
            # Most are `module.name`, where the name is no module. Any other has been trimmed away.
            if error.name != module or "." not in module:
                raise
    try:
        JOB.no_such_attribute()  # type: ignore[attr-defined]
    except AttributeError as error:
        traceback.format_exception(error)  # Reporting an error imports modules of its own.
    origins = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    paths = [spec.origin for spec in origins if spec and spec.origin and ".zip/" in spec.origin]
    (JOB / "answer").write_text(json.dumps(sorted({path.split(".zip/")[1] for path in paths})))


if __name__ == "__main__":
    request = json.loads((JOB / "request").read_text())
    if "compile" in request:
        compile_sources(request["compile"])
    else:
        list_loaded_files(request["import"])
