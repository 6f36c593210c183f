"""Takes out of Pyodide's script what it does only so that a library in C can be loaded later."""

import re
from collections.abc import Container
from typing import Final, NamedTuple

# A variable for each of 4,900 exports, and the function that fills them in.
_VARIABLES: Final = re.compile(
    r"var (?P<names>[\w$,]+);function assignWasmExports\(wasmExports\)\{(?P<assignments>.*?)\}"
)
_NAMED_EXPORT: Final = re.compile(r'wasmExports(?:\["|\.)(\w+)')
_MAIN: Final = "__main_argc_argv"  # looked up under another name
# What C may call, such as all of SDL and WebGL, and the signature of each.
_OFFERED: Final = re.compile(r"(?<=var wasmImports=\{)([^}]*)")
_SIGNATURE: Final = re.compile(r'(?<=[;}])[\w$]+\.sig="\w+";')
# Each visits every function at every start, to note its address for other libraries.
_LINKING: Final = ("updateGOT(origExports);", "updateTableMap(0,wasmTable.length)")


class Script(NamedTuple):
    text: str
    exports: set[str]  # those of the WebAssembly that it uses


def trim_script(text: str, loader: str, imports: Container[str]) -> Script:
    """`imports` are the names that the WebAssembly asks for."""
    for statement in _LINKING:
        before, after = text.split(statement)
        text = before + after
    text = _offering_only(imports, _SIGNATURE.sub(";", text))
    text = _without_unused_exports(text, loader)
    return Script(text, {_MAIN, *_NAMED_EXPORT.findall(text)})


def _offering_only(imports: Container[str], text: str) -> str:
    before, offered, after = _OFFERED.split(text)
    wanted = [each for each in offered.split(",") if each.partition(":")[0] in imports]
    return before + ",".join(wanted) + after


def _without_unused_exports(text: str, loader: str) -> str:
    before, names, assignments, after = _VARIABLES.split(text)
    # An export is used through its variable, or as the property of `Module` with the same name.
    words = set(re.findall(r"[\w$]+", f"{before} {after} {loader}"))
    used = [each for each in assignments.split(";") if each.partition("=")[0] in words]
    variables = [name for name in names.split(",") if name in words]
    function = f"function assignWasmExports(wasmExports){{{';'.join(used)}}}"
    return f"{before}var {','.join(variables)};{function}{after}"
