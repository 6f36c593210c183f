"""Lets Python import from the packs that the glue has fetched."""

from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Final
from zipimport import zipimporter

_FOLDER: Final = Path("/lib/packs")


class PackFinder:
    """A package's own path leads only into the archive that it came from; this tries the rest."""

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        *parents, _ = name.split(".")
        if parents[:1] != ["bytefall"] or not _FOLDER.is_dir():
            return None
        for pack in _FOLDER.iterdir():
            if spec := zipimporter("/".join((str(pack), *parents))).find_spec(name):
                return spec
        return None
