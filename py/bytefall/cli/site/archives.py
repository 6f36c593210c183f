"""The archives that a page imports from: zips, stored and then compressed whole."""

import gzip
import io
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from bytefall.cli.site import toolchain
from bytefall.cli.site.sources import digest


def zipped(bytecode: Mapping[str, bytes], data: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_STORED) as archive:
        for name in sorted(bytecode):
            archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode[name])
        for name in sorted(data):
            archive.writestr(zipfile.ZipInfo(name), data[name])
    return buffer.getvalue()


def gzipped(content: bytes) -> bytes:
    """The browser inflates this natively, without holding up a frame."""
    return _compressed(content, "gz", lambda: gzip.compress(content, 9, mtime=0))


def squeezed(content: bytes) -> bytes:
    """As xz: over a quarter smaller than gzip, but slow to make and to inflate."""
    try:
        import lzma
    except ImportError:  # A Python built without it still builds the site.
        return gzipped(content)
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 22, "pb": 0}]
    return _compressed(
        content, "xz", lambda: lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)
    )


def _compressed(content: bytes, suffix: str, compress: Callable[[], bytes]) -> bytes:
    """Cached by content, since most archives are the same in the next build and in each edition."""
    cached = toolchain.packages().parent / f"{digest(content)}.{suffix}"
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
            scratch = Path(folder, cached.name)
            scratch.write_bytes(compress())
            scratch.replace(cached)
    return cached.read_bytes()
