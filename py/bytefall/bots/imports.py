"""Unloads what a bot has imported, so that a module cannot remember one game in the next."""

import sys
from collections.abc import Collection
from pathlib import Path
from typing import Final

_COMPILED: Final = (".so", ".pyd")
_INSTALLED: Final = {"site-packages", "dist-packages"}


def forget_imports(loaded_before: Collection[str], bot_folder: Path) -> None:
    files = {name: _file_of(name) for name in list(sys.modules) if name not in loaded_before}
    theirs = {
        name: file
        for name, file in files.items()
        if file.parent == bot_folder or _package(name) not in sys.stdlib_module_names
    }
    # Python cannot load compiled code twice, and that code holds on to the libraries that it uses.
    kept = {_package(name) for name, file in theirs.items() if file.suffix in _COMPILED}
    if kept:
        kept |= {_package(name) for name, file in theirs.items() if _INSTALLED & set(file.parts)}
    for name in theirs:
        if _package(name) not in kept and _package(name) not in loaded_before:
            del sys.modules[name]


def _package(name: str) -> str:
    return name.partition(".")[0]


def _file_of(name: str) -> Path:
    spec = getattr(sys.modules[name], "__spec__", None)
    return Path(getattr(spec, "origin", None) or "")
