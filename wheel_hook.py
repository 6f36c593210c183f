"""Puts the site's sources into the wheel, where `bytefall.cli.site.sources` looks for them."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCES = ("*.html", "package.json", "package-lock.json", "LICENSE", "js-glue", "static")


class SiteSources(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It uses the checkout's own files.
            return
        for pattern in SOURCES:
            for path in Path(self.root).glob(pattern):
                build_data["force_include"][str(path)] = f"bytefall/site_sources/{path.name}"
