"""The files that run Python: Pyodide, PyScript, the standard library and each page's code.

Each is named by its content, so a release that leaves one alone does not download it again.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from bytefall.cli.site import archives, bytecode, toolchain
from bytefall.cli.site.editions import shipped
from bytefall.cli.site.imports import Needs, needs_of
from bytefall.cli.site.sandbox import build_sandbox
from bytefall.cli.site.sources import PACKAGE, digest
from bytefall.cli.site.trimming.pyodides import BINARY, LOADER, SCRIPT, trimmed_pyodide
from bytefall.games.drop.oracle.weights import NETWORKS, SEARCHES
from bytefall.story import library, proofs
from bytefall.ui.registry import PACKS, PAGES
from bytefall.ui.workshop.games import EXAMPLES_FOLDER

# The rest of PyScript is its editor and terminal, which are switched off.
_PYSCRIPT_FILES: Final = ("core.js", "core-*.js", "error-*.js")
_EVERY_PAGE_HAS: Final = ("pyscript", "bytefall.web.main", "bytefall.web.snapshot")
_LARGEST_TO_START: Final = ("stdlib", "bytefall")


class Runtime(NamedTuple):
    files: dict[str, bytes]
    pyodide: str  # a folder
    pyscript: str  # a folder
    stdlib: str
    apps: dict[str, str]  # by page, and by `page-pack`
    abi: dict[str, str]  # all that is needed of Pyodide's package index, since none is loaded
    sandbox: dict[str, str]  # the Workshop's own files

    @property
    def modules(self) -> list[str]:
        shared = [name for name in self.files if name.startswith((self.pyodide, self.pyscript))]
        return [name for name in shared if name.endswith((".js", ".mjs"))]


def build_runtime(edition: str) -> Runtime:
    # Each set of texts goes into whichever archive holds the module that reads it.
    texts_by_reader = {
        "bytefall/story/library.py": _story_texts(),
        "bytefall/ui/workshop/games.py": _example_bots(),
        **{
            f"bytefall/games/drop/oracle/{search}.py": _oracle_weights(search)
            for search in SEARCHES.values()
        },
    }
    npm = toolchain.packages()
    sandbox = build_sandbox()
    files = dict(sandbox.files)

    def add_folder(name: str, contents: dict[str, bytes]) -> str:
        folder = f"runtime/{name}-{digest(*contents.values())}/"
        files.update({folder + file: content for file, content in contents.items()})
        return folder

    def add_archive(name: str, modules: dict[str, bytes]) -> str:
        texts: dict[str, bytes] = {}
        for reader in texts_by_reader.keys() & modules.keys():
            texts |= texts_by_reader[reader]
        # An app reads its files from the device, where inflating quickly is all that counts.
        small = name in _LARGEST_TO_START and edition == "web"
        compress = archives.squeezed if small else archives.gzipped
        content = compress(archives.zipped(modules, texts))
        path = f"runtime/{name}-{digest(content)}.bin"
        files[path] = content
        return path

    pyscript = npm / "@pyscript/core"
    packages = {"bytefall": PACKAGE, "pyscript": pyscript / "src/stdlib/pyscript"}
    needs = _needs_by_archive(packages, edition)
    pyodide = trimmed_pyodide()
    imported = set().union(*(need.stdlib for need in needs.values()))
    stdlib = bytecode.stdlib_sources(imported, pyodide)
    ours = {name: path.read_bytes() for need in needs.values() for name, path in need.files.items()}
    compiled = bytecode.compile_all(stdlib | ours)
    scripts = [path for name in _PYSCRIPT_FILES for path in (pyscript / "dist").glob(name)]
    return Runtime(
        files,
        add_folder(
            "pyodide", {name: (pyodide / name).read_bytes() for name in (LOADER, SCRIPT, BINARY)}
        ),
        add_folder("pyscript", {path.name: path.read_bytes() for path in scripts}),
        add_archive("stdlib", {name: compiled[name] for name in stdlib}),
        {
            app: add_archive(app, {name: compiled[name] for name in need.files})
            for app, need in needs.items()
        },
        json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        sandbox.plan,
    )


def _story_texts() -> dict[str, bytes]:
    """By their path inside an archive. Raises BadInput for a fault in one."""
    texts = proofs.read_texts()
    proofs.check_texts(texts)
    folder = library.TEXTS.relative_to(PACKAGE.parent).as_posix()
    return {f"{folder}/{name}.txt": text.encode() for name, text in texts.items()}


def _example_bots() -> dict[str, bytes]:
    return _by_path_in_archive(EXAMPLES_FOLDER.glob("*.py"))


def _oracle_weights(search: str) -> dict[str, bytes]:
    names = [name for name, reader in SEARCHES.items() if reader == search]
    return _by_path_in_archive(path for name in names for path in NETWORKS.glob(f"{name}-*.bin"))


def _by_path_in_archive(paths: Iterable[Path]) -> dict[str, bytes]:
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def _needs_by_archive(packages: dict[str, Path], edition: str) -> dict[str, Needs]:
    """A pack holds only what its page does not."""
    needs = {}
    for page, module in shipped(PAGES, edition).items():
        packs = PACKS.get(page, {})
        entrances = set(packs.values())
        needs[page] = core = needs_of([*_EVERY_PAGE_HAS, module], packages, entrances)
        for pack, entrance in shipped(packs, edition).items():
            whole = needs_of([entrance], packages, entrances - {entrance})
            extra = {name: path for name, path in whole.files.items() if name not in core.files}
            needs[f"{page}-{pack}"] = whole._replace(files=extra)
    return needs
