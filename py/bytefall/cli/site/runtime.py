"""The files that run Python: Pyodide, PyScript, the standard library and each page's code.

Each is named by its content, so a release that leaves one alone does not download it again.
"""

import json
from typing import Final, NamedTuple

from bytefall.cli.site import bytecode, toolchain
from bytefall.cli.site.imports import needs_of
from bytefall.cli.site.sources import PACKAGE, digest
from bytefall.ui.registry import PAGES

_PYODIDE_FILES: Final = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# The rest of PyScript is its editor and terminal, which are switched off.
_PYSCRIPT_FILES: Final = ("core.js", "core-*.js", "error-*.js")
_PLUGINS: Final = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"


class Runtime(NamedTuple):
    files: dict[str, bytes]
    pyodide: str  # a folder
    pyscript: str  # a folder
    stdlib: str
    apps: dict[str, str]  # by page
    abi: dict[str, str]  # all that is needed of Pyodide's package index, since none is loaded

    @property
    def modules(self) -> list[str]:
        return [name for name in self.files if name.endswith((".js", ".mjs"))]


def pyscript_config(interpreter: str) -> str:
    plugins = [f"!{plugin}" for plugin in _PLUGINS.split()]
    return json.dumps({"interpreter": f"./{interpreter}", "plugins": plugins})


def build_runtime() -> Runtime:
    npm = toolchain.packages()
    files: dict[str, bytes] = {}

    def add_folder(name: str, contents: dict[str, bytes]) -> str:
        folder = f"runtime/{name}-{digest(*contents.values())}/"
        files.update({folder + file: content for file, content in contents.items()})
        return folder

    def add_archive(name: str, modules: dict[str, bytes]) -> str:
        content = bytecode.archive(modules)
        path = f"runtime/{name}-{digest(content)}.bin"
        files[path] = content
        return path

    pyscript = npm / "@pyscript/core"
    packages = {"bytefall": PACKAGE, "pyscript": pyscript / "src/stdlib/pyscript"}
    needs = {
        page: needs_of(["pyscript", "bytefall.web.main", module], packages)
        for page, module in PAGES.items()
    }
    stdlib = bytecode.stdlib_sources(set().union(*(need.stdlib for need in needs.values())))
    ours = {name: path.read_bytes() for need in needs.values() for name, path in need.files.items()}
    compiled = bytecode.compile_all(stdlib | ours)
    scripts = [path for name in _PYSCRIPT_FILES for path in (pyscript / "dist").glob(name)]
    return Runtime(
        files,
        add_folder(
            "pyodide", {name: (npm / "pyodide" / name).read_bytes() for name in _PYODIDE_FILES}
        ),
        add_folder("pyscript", {path.name: path.read_bytes() for path in scripts}),
        add_archive("stdlib", {name: compiled[name] for name in stdlib}),
        {
            page: add_archive(page, {name: compiled[name] for name in need.files})
            for page, need in needs.items()
        },
        json.loads((npm / "pyodide/pyodide-lock.json").read_bytes())["info"],
    )
