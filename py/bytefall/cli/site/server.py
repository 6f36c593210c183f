"""A loopback server that answers as GitHub Pages does: a sub-path, gzip, no special headers."""

import gzip
import re
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Final
from urllib.parse import unquote, urlsplit

from bytefall.cli.site.sources import digest

SUB_PATH: Final = "/ByteFall/"

_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED: Final = {".bin", ".png", ".webp", ".woff2", ".zip"}


@lru_cache(maxsize=256)
def _load(path: Path, _modified_ns: int) -> tuple[bytes, bytes | None, str]:
    content = path.read_bytes()
    packed = None if path.suffix in _ALREADY_COMPRESSED else gzip.compress(content, 6)
    return content, packed, f'"{digest(content)}"'


class PagesHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "PagesServer"

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        path = re.sub("/+", "/", unquote(url.path))
        if path in ("/", SUB_PATH.rstrip("/")):
            self._answer(HTTPStatus.FOUND, {"Location": SUB_PATH})
        elif file := self._find(path):
            self._send_file(HTTPStatus.OK, file)
        elif file := self._find(f"{SUB_PATH}404.html"):
            self._send_file(HTTPStatus.NOT_FOUND, file)
        else:
            self._answer(HTTPStatus.NOT_FOUND, {})

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""

    def _find(self, path: str) -> Path | None:
        if not path.startswith(SUB_PATH) or not path.isprintable():
            return None
        site = self.server.site.resolve()
        name = path.removeprefix(SUB_PATH)
        for candidate in (name, f"{name}.html", f"{name}index.html"):
            file = (site / candidate[:200]).resolve()
            if file.is_relative_to(site) and file.is_file():
                return file
        return None

    def _send_file(self, status: HTTPStatus, file: Path) -> None:
        content, packed, tag = _load(file, file.stat().st_mtime_ns)
        headers = {
            "Content-Type": _TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=600",
            "Vary": "Accept-Encoding",
            "ETag": tag,
        }
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == tag:
            self._answer(HTTPStatus.NOT_MODIFIED, headers)
        elif packed and "gzip" in self.headers.get("Accept-Encoding", ""):
            self._answer(status, headers | {"Content-Encoding": "gzip"}, packed)
        else:
            self._answer(status, headers, content)

    def _answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


class PagesServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(
        self, site: Path, port: int = 0, handler: type[PagesHandler] = PagesHandler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site = site

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers drop connections all the time.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
