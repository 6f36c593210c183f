"""Where the site's sources are: inside the package once installed, around it in a checkout."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Final

PACKAGE: Final = Path(__file__).parents[2]
_INSTALLED: Final = PACKAGE / "site_sources"
ROOT: Final = _INSTALLED if _INSTALLED.is_dir() else PACKAGE.parents[1]


def digest(*parts: bytes) -> str:
    """A short name that changes whenever the content does."""
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part).digest())
    return hashed.hexdigest()[:12]


def files_under(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not {"__pycache__", _INSTALLED.name} & set(
            path.relative_to(folder).parts
        ):
            yield path


def fingerprint() -> str:
    """Changes whenever anything that goes into the site does."""
    paths = [*sorted(ROOT.glob("*.html")), ROOT / "package-lock.json"]
    for folder in (PACKAGE, ROOT / "js-glue", ROOT / "static"):
        paths += files_under(folder)
    return digest(*(path.name.encode() + path.read_bytes() for path in paths))
