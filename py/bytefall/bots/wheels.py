"""Checks a wheel that a player picked, and hands it to an installer."""

import io
import re
import tempfile
import zipfile
from collections.abc import Awaitable, Callable
from email.message import Message
from email.parser import BytesHeaderParser
from pathlib import Path
from typing import Final

from bytefall.kit.errors import BadInput, excerpt
from bytefall.kit.text import too_large

MAX_UNPACKED_BYTES: Final = 60 * 2**20
_NOT_A_WHEEL: Final = "this is not a wheel, or it is damaged. Get one with: pip download NAME"
# Pure Python, or compiled for the browser. micropip judges the finer points.
_MAY_RUN_HERE: Final = re.compile(r"(py3\d*|cp3\d+)-\w+-(any|\w+_wasm32)")


async def install(data: bytes, installer: Callable[[Path], Awaitable[object]]) -> str:
    """Returns the library's name and version, and the libraries that it says it needs."""
    metadata, tags = _read(data)
    name, version = str(metadata["Name"]), str(metadata["Version"])
    if not re.fullmatch(r"[\w.-]+ [\w.!+]+", f"{name} {version}"):
        raise BadInput(_NOT_A_WHEEL)
    tag = next(filter(_MAY_RUN_HERE.fullmatch, tags), None)
    if not tag:
        raise BadInput(
            f"it is built for {excerpt(tags[0], 60)}, which cannot run in a browser. "
            "Pick a wheel whose name ends in py3-none-any.whl"
        )
    with tempfile.TemporaryDirectory() as folder:
        # Named from its contents, since a browser renames a second download to "... (1).whl".
        path = Path(folder, f"{re.sub(r'[-_.]+', '_', name)}-{version}-{tag}.whl")
        path.write_bytes(data)
        try:
            await installer(path)
        except Exception as error:
            raise BadInput(f"micropip refused it: {error}".splitlines()[0]) from None
    # One with a condition is mostly an extra, or is for an older Python.
    needs = [need for need in map(str, metadata.get_all("Requires-Dist", [])) if ";" not in need]
    return f"{name} {version}" + (f" (needs {', '.join(needs)})" if needs else "")


def _read(data: bytes) -> tuple[Message, list[str]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as wheel:
            if sum(entry.file_size for entry in wheel.infolist()) > MAX_UNPACKED_BYTES:
                raise too_large("unpacked, it", MAX_UNPACKED_BYTES)
            [about] = filter(re.compile(r"[^/]+\.dist-info/WHEEL").fullmatch, wheel.namelist())
            parse = BytesHeaderParser().parsebytes
            first, *more = map(str, parse(wheel.read(about)).get_all("Tag", []))
            if wheel.testzip():
                raise BadInput(_NOT_A_WHEEL)
            return parse(wheel.read(about.removesuffix("WHEEL") + "METADATA")), [first, *more]
    except BadInput:
        raise
    except Exception:  # A damaged zip fails in many ways: in zlib, in a name, at an early end.
        raise BadInput(_NOT_A_WHEEL) from None
